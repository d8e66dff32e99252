#include "app/screens/stages/preview_crop.h"

enum {
    STEPS = 32, /* of a corner, across the picture */
    SLACK = 8,  /* on screen: a drag may begin so far outside, and a shorter one is a click */
};

cropping cropping_begin(const image_pane *pane) {
    return (cropping){CROP_FIRST, {{0, 0}, pane->size}};
}

hl_box cropping_area(const cropping *self) {
    const hl_point *at = self->corners;
    return (hl_box){int_min(at[0].x, at[1].x), int_min(at[0].y, at[1].y),
                    SDL_abs(at[1].x - at[0].x), SDL_abs(at[1].y - at[0].y)};
}

crop_news cropping_take_pointer(cropping *self, const image_pane *pane, const input_event *event) {
    if (!pane->shown || !input_is_pointer(event) || event->finger != 0) {
        return CROP_UNMOVED;
    }
    hl_point pixel = image_pane_pixel(pane, event->at);
    if (event->kind == INPUT_POINTER_DOWN && event->button == POINTER_PRIMARY &&
        box_holds(hl_box_grown(pane->place, SLACK), event->at)) {
        *self = (cropping){CROP_DRAGGING, {pixel, pixel}};
        return CROP_MOVED;
    }
    if (self->phase != CROP_DRAGGING) {
        return CROP_UNMOVED;
    }
    self->corners[1] = pixel;
    if (event->kind != INPUT_POINTER_UP) {
        return CROP_MOVED;
    }
    self->phase = CROP_IDLE;
    hl_box area = cropping_area(self);
    bool is_long = area.w * pane->place.w >= SLACK * pane->size.x ||
                   area.h * pane->place.h >= SLACK * pane->size.y;
    return !is_long ? CROP_CLICKED : area.w > 0 && area.h > 0 ? CROP_CHOSEN : CROP_MOVED;
}

/* The corners stay a step apart. */
static int moved(int place, int way, int whole, int other, bool is_first) {
    int step = int_max(whole / STEPS, 1);
    return is_first ? int_clamp(place + way * step, 0, other - step)
                    : int_clamp(place + way * step, other + step, whole);
}

crop_news cropping_take_press(cropping *self, const image_pane *pane, const input_event *press) {
    if (self->phase == CROP_IDLE) {
        return CROP_UNMOVED;
    }
    const intent wish = press->intent;
    const bool is_first = self->phase == CROP_FIRST;
    if (wish == INTENT_BACK || self->phase == CROP_DRAGGING) {
        self->phase = CROP_IDLE;
        return CROP_MOVED;
    }
    if (wish == INTENT_CONFIRM) {
        self->phase = is_first ? CROP_SECOND : CROP_IDLE;
        return is_first ? CROP_MOVED : CROP_CHOSEN;
    }
    hl_point *held = &self->corners[!is_first];
    hl_point other = self->corners[is_first];
    held->x = moved(held->x, (wish == INTENT_RIGHT) - (wish == INTENT_LEFT), pane->size.x, other.x,
                    is_first);
    held->y = moved(held->y, (wish == INTENT_DOWN) - (wish == INTENT_UP), pane->size.y, other.y,
                    is_first);
    return CROP_MOVED;
}

void cropping_draw(const cropping *self, const image_pane *pane, canvas *target) {
    hl_box box = image_pane_draw_crop(pane, target, cropping_area(self));
    hl_point held = self->phase == CROP_FIRST ? (hl_point){box.x, box.y}
                                              : (hl_point){box.x + box.w - 1, box.y + box.h - 1};
    if (self->phase != CROP_DRAGGING) {
        canvas_fill(target, hl_box_grown((hl_box){held.x, held.y, 1, 1}, 4), INK_NIGHT);
        canvas_fill(target, hl_box_grown((hl_box){held.x, held.y, 1, 1}, 3), INK_GOLD);
    }
}
