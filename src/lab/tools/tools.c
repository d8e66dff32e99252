#include "lab/tools/tools.h"

#include "lab/widgets/sidebar.h"
#include "lab/widgets/thumbs.h"

#define TAB_FUNCTIONS(name, shown)                  \
    static void open_##name(lab *self, int steps) { \
        (void)steps;                                \
        lab_open_page(self, &(shown));              \
    }                                               \
    static bool on_##name(const lab *self) {        \
        return self->page == &(shown);              \
    }

TAB_FUNCTIONS(lesson, PAGE_LESSON)
TAB_FUNCTIONS(methods, PAGE_METHODS)
TAB_FUNCTIONS(masks, PAGE_MASKS)
TAB_FUNCTIONS(swarm, PAGE_SWARM)
TAB_FUNCTIONS(sandbox, PAGE_SANDBOX)

static void leave(lab *self, int steps) {
    (void)steps;
    self->leaving = true;
}

static void pick_image(lab *self, int steps) {
    (void)steps;
    self->host.pick_files(self->host.context);
}

static const tool PICKER_TOOLS[] = {
    {{364, 3, 48, TOOL_HEIGHT},
     "Open…",
     "I",
     .more = SDLK_i,
     .act = pick_image,
     .hint = "Chooses images of your own. They never leave this device."},
    {.name = NULL},
};

#define TAB(place) \
    { 52 + 61 * (place), 3, 59, TOOL_HEIGHT }

/* The pages come first. */
static const tool TAB_TOOLS[] = {
    {TAB(0), "Lesson", "1", .more = SDLK_1, .act = open_lesson, .is_on = on_lesson,
     .hint = "From two boxes to the pixel test, a step at a time."},
    {TAB(1), "Methods", "2", .more = SDLK_2, .act = open_methods, .is_on = on_methods,
     .hint = "Five ways to test for a collision, side by side."},
    {TAB(2), "Masks", "3", .more = SDLK_3, .act = open_masks, .is_on = on_masks,
     .hint = "How an image or a sheet becomes masks, and how to take one away."},
    {TAB(3), "Swarm", "4", .more = SDLK_4, .act = open_swarm, .is_on = on_swarm,
     .hint = "What it costs with thousands of sprites."},
    {TAB(4), "Sandbox", "5", .more = SDLK_5, .act = open_sandbox, .is_on = on_sandbox,
     .hint = "Terrain to paint and blast, with walkers, balls and a ray."},
    {{FRAME_WIDTH - 59, 3, 54, TOOL_HEIGHT},
     "Back",
     "Esc",
     .more = SDLK_ESCAPE,
     .act = leave,
     .hint = "Leaves the Lab. It keeps your images until the game ends."},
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
    const tool *groups[] = {TAB_TOOLS,
                            self->host.pick_files ? PICKER_TOOLS : NULL,
                            self->page->more_tools ? self->page->more_tools(self) : NULL,
                            self->page->tools,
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

const char *lab_explanation(const lab *self) {
    const tool *hovered = lab_hovered_tool(self, NULL);
    const char *glossed = gloss_at(self->page->glosses, self->input.pointer);
    return hovered && hovered->hint ? hovered->hint : glossed ? glossed : self->page->hint(self);
}
