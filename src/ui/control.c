#include "ui/control.h"

enum { VALUE_WIDTH = 100, VALUE_MARGIN = 8, STEPPER_WIDTH = 78 };

bool control_is_adjustable(const control *self) {
    return self->kind == CONTROL_CHOICE || self->kind == CONTROL_SLIDER ||
           self->kind == CONTROL_STEPPER;
}

hl_box control_value_box(const control *self) {
    hl_box box = self->box;
    if (self->kind == CONTROL_STEPPER) {
        return (hl_box){box.x + box.w - STEPPER_WIDTH, box.y, STEPPER_WIDTH, box.h};
    }
    if (!self->name.text[0]) {
        return (hl_box){box.x + VALUE_MARGIN, box.y, box.w - 2 * VALUE_MARGIN, box.h};
    }
    return (hl_box){box.x + box.w - VALUE_MARGIN - VALUE_WIDTH, box.y, VALUE_WIDTH, box.h};
}

int control_click_step(const control *self, hl_point at) {
    hl_box value = control_value_box(self);
    int along = at.x - value.x;
    if (self->kind == CONTROL_STEPPER) {
        return along < 0 ? 0 : along < value.w / 2 ? -1 : 1;
    }
    if (!control_is_adjustable(self) || along < -VALUE_MARGIN) {
        return 0;
    }
    if (self->kind == CONTROL_CHOICE) {
        return along < value.w / 4 ? -1 : 1;
    }
    int level = along < 0 ? 0 : along * SLIDER_STEPS / value.w + 1;
    return int_min(level, SLIDER_STEPS) - self->level;
}
