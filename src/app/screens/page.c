#include "app/screens/page.h"

#include <assert.h>

enum { PAGE_VEIL = 130, BUTTON_MARGIN = 24 };

void page_draw(const screen *self, ui_context ui, hl_box box, const char *heading) {
    assert(self->kind->is_page);
    screen *lowest = screen_lowest(self->app);
    lowest->kind->backdrop.draw(lowest, ui.target);
    widget_veil(ui, PAGE_VEIL);
    widget_page(ui, box, heading);
    screen_draw_menu(self, ui);
}

int page_row_height(const app *host) {
    return host->devices.for_thumbs ? THUMB_HEIGHT : ROW_HEIGHT;
}

hl_box page_centered(int width, int room) {
    int height = HEADING_HEIGHT + room + PAGE_MARGIN;
    assert(height <= FRAME_HEIGHT);
    return (hl_box){(FRAME_WIDTH - width) / 2, int_max((widget_hints_box().y - height) / 2, 0),
                    width, height};
}

hl_box page_first_row(const app *host, hl_box box) {
    return (hl_box){box.x + PAGE_MARGIN, box.y + HEADING_HEIGHT, box.w - 2 * PAGE_MARGIN,
                    page_row_height(host)};
}

int page_add_button(const screen *self, menu *controls, int id, hl_point corner, const char *name) {
    int width = text_width(self->app->face, name, 1) + BUTTON_MARGIN;
    hl_box box = {corner.x - width, corner.y + 6, width, 21};
    menu_add(controls, id, CONTROL_CELL, &box, name)->slack = (THUMB_HEIGHT - 20) / 2;
    return box.x - COLUMN_GAP;
}
