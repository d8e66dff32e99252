#include "lab/widgets/thumbs.h"

#include "lab/widgets/sidebar.h"

/* A control that keeps its size is hit from this far off. */
enum { SLACK = 14, LEAST_PITCH = 30 };

static bool is_in_sidebar(hl_box box) {
    return box.x >= SIDEBAR_LEFT && box.y >= PAGE_TOP;
}

typedef struct sheets {
    int count, tools_on_each, pitch;
} sheets;

/* They take the room that the tools take for a mouse, and its last row turns them. A page
 * without sprites has room for all of its own. */
static sheets sheets_of(const lab *self) {
    const page *shown = self->page;
    const tool *groups[] = {shown->tools, shown->more_tools ? shown->more_tools(self) : NULL,
                            shown->has_sprites ? SIDEBAR_TOOLS : NULL};
    int tools = 0;
    int height = 3 * LEAST_PITCH;
    for (size_t i = 0; i < SDL_arraysize(groups); i++) {
        for (const tool *each = groups[i]; each && each->name; each++) {
            tools += is_in_sidebar(each->box);
            height = is_in_sidebar(each->box)
                         ? int_max(height, each->box.y + each->box.h + 2 - ROW_TOP(0))
                         : height;
        }
    }
    if (!shown->has_sprites) {
        return (sheets){1, tools, LEAST_PITCH};
    }
    int rows = height / LEAST_PITCH;
    return (sheets){(tools + rows - 2) / (rows - 1), rows - 1, height / rows};
}

static void turn_sheet(lab *self, int steps) {
    self->sheet = int_wrap(self->sheet + steps, sheets_of(self).count);
}

static label sheet_number(const lab *self) {
    return label_of("%d of %d", int_min(self->sheet + 1, sheets_of(self).count),
                    sheets_of(self).count);
}

const tool SHEET_TOOLS[] = {
    {WHOLE_ROW(0), "More", "", .act = turn_sheet, .value = sheet_number,
     .hint = "Shows the other controls of this page."},
    {.name = NULL},
};

void thumbs_enlarge(const lab *self, menu *controls) {
    sheets layout = sheets_of(self);
    int row = -int_min(self->sheet, layout.count - 1) * layout.tools_on_each;
    int kept = 0;
    for (int i = 0; i < controls->count; i++) {
        control each = controls->controls[i];
        bool is_shown = true;
        each.keys = "";
        each.slack = is_in_sidebar(each.box) ? 1 : SLACK;
        if (is_in_sidebar(each.box)) {
            bool turns = self->page->has_sprites && i == controls->count - 1;
            int top = ROW_TOP(0) + layout.pitch * (turns ? layout.tools_on_each : row);
            each.box = (hl_box){ROW_LEFT, top, ROW_WIDTH, layout.pitch - 2};
            is_shown = turns || (row >= 0 && row < layout.tools_on_each);
            row++;
        } else if (each.box.x >= SIDEBAR_LEFT) {
            /* Above the sidebar it would have no slack. */
            each.box.x = SIDEBAR_LEFT - each.box.w - SLACK;
        }
        if (is_shown) {
            controls->controls[kept++] = each;
        }
    }
    controls->count = kept;
}
