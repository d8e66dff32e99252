#include "lab/local.h"

enum { STEPPER_WIDTH = 78, ARROW_WIDTH = 9, INK_BUTTON = 0x1C1938, INK_HOVERED = 0x2E2A55 };

static hl_box stepper_box(const control *self) {
    return (hl_box){self->box.x + self->box.w - STEPPER_WIDTH, self->box.y, STEPPER_WIDTH,
                    self->box.h};
}

int control_direction(const control *self, hl_point pointer) {
    return self->value && pointer.x < stepper_box(self).x + STEPPER_WIDTH / 2 ? -1 : 1;
}

static int text_top(hl_box box) {
    return box.y + (box.h - TEXT_CAPITAL_HEIGHT) / 2;
}

static void draw_stepper(const control *self, canvas *target, const lab *owner, bool hovered) {
    hl_box box = stepper_box(self);
    int y = text_top(box);
    lab_write(owner, target, self->box.x, y, INK_TEXT, self->name);
    text_draw(target, owner->face, (hl_point){box.x - 3, y},
              (text_style){.color = INK_KEY, .align = ALIGN_RIGHT}, self->key_names);
    canvas_fill(target, box, hovered ? INK_HOVERED : INK_BUTTON);
    int lit = hovered ? control_direction(self, owner->input.pointer) : 0;
    lab_write(owner, target, box.x + 3, y, lit < 0 ? INK_MINT : INK_DIM, "◀");
    text_draw(target, owner->face, (hl_point){box.x + box.w - 3, y},
              (text_style){.color = lit > 0 ? INK_MINT : INK_DIM, .align = ALIGN_RIGHT}, "▶");
    label value = self->value(owner);
    text_draw(target, owner->face, (hl_point){box.x + box.w / 2, y},
              (text_style){.color = INK_WHITE, .align = ALIGN_CENTER},
              label_fitted(owner->face, value.text, box.w - 2 * ARROW_WIDTH).text);
}

static void draw_button(const control *self, canvas *target, const lab *owner, bool hovered) {
    hl_box box = self->box;
    bool on = self->is_on && self->is_on(owner);
    canvas_fill(target, box, on ? INK_MINT : hovered ? INK_HOVERED : INK_BUTTON);
    lab_write(owner, target, box.x + 4, text_top(box), on ? INK_NIGHT : INK_TEXT, self->name);
    text_draw(target, owner->face, (hl_point){box.x + box.w - 4, text_top(box)},
              (text_style){.color = on ? 0x176048 : INK_KEY, .align = ALIGN_RIGHT},
              self->key_names);
}

void control_draw(const control *self, canvas *target, const lab *owner) {
    bool hovered = box_holds(self->box, owner->input.pointer);
    if (self->value) {
        draw_stepper(self, target, owner, hovered);
    } else {
        draw_button(self, target, owner, hovered);
    }
}
