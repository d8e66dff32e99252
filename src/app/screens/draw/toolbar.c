#include "app/screens/draw/toolbar.h"

#include "stages/drawing/drawing.h"
#include "stages/legend.h"

enum { PITCH = 36, FLY_WIDTH = 62, SWATCH_RADIUS = 7 };

static const struct {
    int id;
    const char *name, *about;
} TOOLS[] = {
    {TOOL_BACK, "BACK", "The drawing is kept"},
    {PIGMENT_GROUND, "LAND", "Land: floors, roofs and walls, of any size"},
    {PIGMENT_ROCK, "ROCK", "Rock: a Cut splits it"},
    {PIGMENT_ICE, "ICE", "Ice: a Cut cracks on through it"},
    {PIGMENT_METAL, "IRON", "Iron: nothing cuts it"},
    {PIGMENT_TUMBLER, "SPIN", "Rock that spins"},
    {PIGMENT_OPEN, "ERASE", "The eraser"},
    {TOOL_SIZE, "SIZE", "The brush's size"},
    {TOOL_MARK, "", "Marks: gems, repairs, lamps, comets and the start"},
    {TOOL_WORD, "WORD", "A word in large letters"},
    {TOOL_UNDO, "UNDO", "Takes back the last stroke"},
    {TOOL_REDO, "REDO", "Brings it back"},
    {TOOL_LEFT, "◀", "Towards the start"},
    {TOOL_RIGHT, "▶", "Further on: the stage grows as you draw"},
    {TOOL_MORE, "MORE", "Title, world, speed and goal; saving; a new drawing"},
    {TOOL_FLY, "FLY", "Flies it from here. Finish it from its start to send it"},
};

enum { TOOL_COUNT = SDL_arraysize(TOOLS) };

void toolbar_lay_out(menu *controls) {
    for (int i = 0; i < TOOL_COUNT; i++) {
        hl_box box = {2 + i * PITCH + (i > 0) * 8 + (i > 6) * 6 + (i > 9) * 6 + (i > 13) * 8, 0,
                      TOOLS[i].id == TOOL_FLY ? FLY_WIDTH : PITCH - 1, TOOLBAR_HEIGHT - 1};
        menu_add(controls, TOOLS[i].id, CONTROL_CELL, &box, TOOLS[i].name);
    }
}

void toolbar_pick(drawing_tools *self, int id) {
    if (id == TOOL_SIZE) {
        self->brush = (self->brush + 1) % BRUSH_COUNT;
        self->paint = self->paint >= PIGMENT_START ? PIGMENT_ROCK : self->paint;
    } else if (id == TOOL_MARK) {
        pigment next = self->mark + 1 < PIGMENT_COUNT ? self->mark + 1 : PIGMENT_START;
        self->paint = self->mark = self->paint == self->mark ? next : self->mark;
    } else {
        self->paint = (pigment)id;
    }
}

label toolbar_explain(const drawing_tools *self, int id) {
    if (id == NO_CONTROL && self->paint >= PIGMENT_START) {
        return label_of("Puts down a %s. Press the mark again for another kind",
                        LEGEND[self->paint].name);
    }
    int place = 0;
    while (place + 1 < TOOL_COUNT &&
           TOOLS[place].id != (id == NO_CONTROL ? (int)self->paint : id)) {
        place++;
    }
    return label_of("%s", TOOLS[place].about);
}

uint32_t toolbar_color_of(pigment paint, const world_theme *world) {
    return paint == PIGMENT_GROUND ? world->ground : LEGEND[paint].looks;
}

static void draw_disc(canvas *target, hl_circle disc, uint32_t color) {
    for (int y = -disc.radius; y <= disc.radius; y++) {
        int half = int_sqrt(disc.radius * (disc.radius + 1) - y * y);
        canvas_fill(target, (hl_box){disc.center.x - half, disc.center.y + y, 2 * half + 1, 1},
                    color);
    }
}

/* False if the tool has none. */
static bool draw_swatch(const drawing_tools *self, canvas *target, int id, hl_point at,
                        const world_theme *world) {
    if (id == PIGMENT_OPEN) {
        canvas_ring(target, (hl_circle){at, SWATCH_RADIUS}, INK_TEXT, OPAQUE_INK);
    } else if (id < PIGMENT_COUNT) {
        draw_disc(target, (hl_circle){at, SWATCH_RADIUS}, toolbar_color_of((pigment)id, world));
    } else if (id == TOOL_SIZE) {
        draw_disc(target, (hl_circle){at, 2 + 3 * self->brush}, INK_TEXT);
    } else if (id == TOOL_MARK) {
        canvas_ring(target, (hl_circle){at, SWATCH_RADIUS}, LEGEND[self->mark].looks, OPAQUE_INK);
        draw_disc(target, (hl_circle){at, 3}, LEGEND[self->mark].looks);
    }
    return id <= TOOL_SIZE;
}

void toolbar_draw(const drawing_tools *self, ui_context ui, const world_theme *world,
                  int pointed_at) {
    menu controls = {.count = 0};
    toolbar_lay_out(&controls);
    canvas_fill(ui.target, (hl_box){0, 0, FRAME_WIDTH, TOOLBAR_HEIGHT}, INK_PANEL);
    for (const control *each = controls.controls; each < controls.controls + controls.count;
         each++) {
        const hl_point middle = box_center(each->box);
        bool is_in_hand = each->id == (self->paint >= PIGMENT_START ? TOOL_MARK : (int)self->paint);
        bool is_lit = is_in_hand || each->id == TOOL_FLY;
        canvas_tint(ui.target, each->box, is_lit ? INK_DEEP_MINT : INK_BORDER,
                    (is_lit ? 70 : 50) + (each->id == pointed_at) * 70);
        canvas_outline(ui.target, is_in_hand ? each->box : (hl_box){0}, INK_MINT, 0);
        bool has_swatch = draw_swatch(self, ui.target, each->id, (hl_point){middle.x, 12}, world);
        text_style style = {is_lit ? INK_MINT : INK_TEXT, each->id == TOOL_FLY ? 2 : 1,
                            ALIGN_CENTER, false};
        text_draw(ui.target, ui.face,
                  (hl_point){middle.x + 1, has_swatch ? 23 : middle.y - 4 * style.scale + 1}, style,
                  each->id == TOOL_MARK ? label_upper(LEGEND[self->mark].name).text
                                        : each->name.text);
    }
}
