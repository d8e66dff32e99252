#include "lab/tools.h"

#include "lab/sidebar.h"
#include "lab/thumbs.h"

static void open_page(lab *self, const page *wanted) {
    if (!wanted->open || lab_check(self, wanted->open(self))) {
        self->page = wanted;
    }
}

static void open_methods(lab *self, int steps) {
    (void)steps;
    open_page(self, &PAGE_METHODS);
}

static void open_masks(lab *self, int steps) {
    (void)steps;
    open_page(self, &PAGE_MASKS);
}

static void open_swarm(lab *self, int steps) {
    (void)steps;
    open_page(self, &PAGE_SWARM);
}

static void leave(lab *self, int steps) {
    (void)steps;
    self->leaving = true;
}

static bool on_methods(const lab *self) {
    return self->page == &PAGE_METHODS;
}

static bool on_masks(const lab *self) {
    return self->page == &PAGE_MASKS;
}

static bool on_swarm(const lab *self) {
    return self->page == &PAGE_SWARM;
}

static void pick_image(lab *self, int steps) {
    (void)steps;
    self->pick_files();
}

static const tool PICKER_TOOLS[] = {
    {{285, 3, 66, TOOL_HEIGHT},
     "Open…",
     "I",
     .more = SDLK_i,
     .act = pick_image,
     .hint = "Chooses images of your own. They never leave this device."},
    {.name = NULL},
};

/* The pages come first. */
static const tool TAB_TOOLS[] = {
    {{62, 3, 66, TOOL_HEIGHT},
     "Methods",
     "1",
     .more = SDLK_1,
     .act = open_methods,
     .is_on = on_methods,
     .hint = "Five ways to test for a collision, side by side."},
    {{131, 3, 66, TOOL_HEIGHT},
     "Masks",
     "2",
     .more = SDLK_2,
     .act = open_masks,
     .is_on = on_masks,
     .hint = "How an image becomes a mask."},
    {{200, 3, 66, TOOL_HEIGHT},
     "Swarm",
     "3",
     .more = SDLK_3,
     .act = open_swarm,
     .is_on = on_swarm,
     .hint = "What it costs with thousands of sprites."},
    {{FRAME_WIDTH - 59, 3, 54, TOOL_HEIGHT},
     "Back",
     "Esc",
     .more = SDLK_ESCAPE,
     .act = leave,
     .hint = "Leaves the Lab."},
    {.name = NULL},
};

void lab_turn_page(lab *self, int steps) {
    int current = 0;
    int count = 1;
    for (; TAB_TOOLS[count].is_on; count++) {
        current = TAB_TOOLS[count].is_on(self) ? count : current;
    }
    TAB_TOOLS[int_wrap(current + steps, count)].act(self, 1);
}

const tool *lab_tool_at(const lab *self, int index) {
    bool has_sheets = self->page->has_sprites && self->devices->for_thumbs;
    const tool *groups[] = {TAB_TOOLS, self->pick_files ? PICKER_TOOLS : NULL, self->page->tools,
                            self->page->has_sprites ? SIDEBAR_TOOLS : NULL,
                            has_sheets ? SHEET_TOOLS : NULL};
    for (size_t group = 0; group < SDL_arraysize(groups); group++) {
        for (const tool *each = groups[group]; each && each->name; each++) {
            if (index-- == 0) {
                return each;
            }
        }
    }
    return NULL;
}

void lab_lay_out(const lab *self, menu *controls) {
    controls->count = 0;
    for (const tool *each; (each = lab_tool_at(self, controls->count)) != NULL;) {
        hl_box box = each->box;
        control_kind kind = each->value ? CONTROL_STEPPER : CONTROL_BUTTON;
        control *added = menu_add(controls, controls->count, kind, &box, each->name);
        added->keys = each->key_names;
        added->value = each->value ? each->value(self) : added->value;
        added->on = each->is_on && each->is_on(self);
    }
    if (self->devices->for_thumbs) {
        thumbs_enlarge(self, controls);
    }
}

const tool *lab_hovered_tool(const lab *self, int *step) {
    menu controls;
    lab_lay_out(self, &controls);
    const control *hovered = menu_control_at(&controls, self->input.pointer);
    if (hovered && step) {
        *step = control_click_step(hovered, self->input.pointer);
    }
    return hovered ? lab_tool_at(self, hovered->id) : NULL;
}

const tool *lab_tool_for_key(const lab *self, SDL_Keycode key) {
    for (int i = 0; key != SDLK_UNKNOWN; i++) {
        const tool *each = lab_tool_at(self, i);
        if (!each || each->less == key || each->more == key) {
            return each;
        }
    }
    return NULL;
}
