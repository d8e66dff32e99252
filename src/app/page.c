#include "app/page.h"

#include <assert.h>

enum { PAGE_VEIL = 130, PAGE_MARGIN = 8 };

void page_draw(const screen *self, ui_context ui, hl_box box, const char *heading) {
    assert(self->kind->is_page);
    screen *lowest = screen_lowest(self->app);
    lowest->kind->backdrop.draw(lowest, ui.target);
    widget_veil(ui, PAGE_VEIL);
    widget_page(ui, box, heading);
    screen_draw_menu(self, ui);
}

hl_box page_first_row(hl_box box) {
    return (hl_box){box.x + PAGE_MARGIN, box.y + HEADING_HEIGHT, box.w - 2 * PAGE_MARGIN,
                    ROW_HEIGHT};
}
