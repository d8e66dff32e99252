#include "app/play/flight_buttons.h"

#include "ui/control.h"

enum { MARGIN = 4, FIRE_RADIUS = 30, FAINT = 110, MARK_FROM = 12 };

static hl_box button_box(const app *host, flight_button which) {
    hl_box room = app_room(host);
    if (which == BUTTON_FIRE) {
        int top = int_min(254, room.y + room.h - 2 * FIRE_RADIUS - MARGIN);
        return (hl_box){FRAME_WIDTH - 2 * FIRE_RADIUS - 12, top, 2 * FIRE_RADIUS, 2 * FIRE_RADIUS};
    }
    int x = FRAME_WIDTH - (MARGIN + THUMB_HEIGHT) * (which == BUTTON_PAUSE ? 1 : 2);
    return (hl_box){x, room.y + MARGIN, THUMB_HEIGHT, THUMB_HEIGHT};
}

flight_button flight_button_at(const app *host, const input_event *pointer) {
    flight_button end = pointer->source == DEVICE_FINGER ? NO_BUTTON : BUTTON_FIRE;
    for (flight_button each = BUTTON_PAUSE; each < end; each++) {
        if (box_holds(hl_box_grown(button_box(host, each), MARGIN / 2), pointer->at)) {
            return each;
        }
    }
    return NO_BUTTON;
}

/* A box and its twin, hollow so that they hide no rock, and lined so that they show against it. */
static void draw_sign(canvas *target, hl_box first, hl_point to_second, uint32_t ink) {
    hl_box second = hl_box_moved(first, to_second);
    for (int side = -1; side <= 1; side += 2) {
        canvas_outline(target, hl_box_grown(first, side), INK_NIGHT, 0);
        canvas_outline(target, hl_box_grown(second, side), INK_NIGHT, 0);
    }
    canvas_outline(target, first, ink, 0);
    canvas_outline(target, second, ink, 0);
}

static void draw_pause(canvas *target, hl_box box) {
    hl_point middle = box_center(box);
    canvas_outline(target, box, INK_BORDER, 0);
    draw_sign(target, (hl_box){middle.x - 6, middle.y - 7, 4, 14}, (hl_point){8, 0}, INK_DIM);
}

/* Two boxes that overlap. */
static void draw_masks(canvas *target, hl_box box, bool on) {
    hl_point middle = box_center(box);
    canvas_outline(target, box, on ? INK_DEEP_MINT : INK_BORDER, 0);
    draw_sign(target, (hl_box){middle.x - 9, middle.y - 9, 12, 12}, (hl_point){6, 6},
              on ? INK_MINT : INK_DIM);
}

static void draw_fire(ui_context ui, hl_box box, const charge_view *charge) {
    if (charge->most_held == 0) {
        return;
    }
    hl_point middle = box_center(box);
    bool is_ready = charges_held(charge) > 0;
    text_style style = {is_ready ? INK_SKY : INK_DIM, 1, ALIGN_CENTER, .outlined = true};
    canvas_ring(ui.target, (hl_circle){middle, FIRE_RADIUS}, style.color,
                is_ready ? OPAQUE_INK : FAINT);
    text_draw(ui.target, ui.face, (hl_point){middle.x, middle.y - TEXT_CAPITAL_HEIGHT / 2}, style,
              charge->name ? charge->name : "FIRE");
}

/* It stands in for the system's pointer, which would cover the ship. */
static void draw_mark(canvas *target, hl_point at, hl_point ship) {
    if (int_max(SDL_abs(at.x - ship.x), SDL_abs(at.y - ship.y)) < MARK_FROM) {
        return;
    }
    at = (hl_point){int_clamp(at.x, 0, FRAME_WIDTH - 1), int_clamp(at.y, 0, FRAME_HEIGHT - 1)};
    for (int side = -1; side <= 1; side += 2) {
        canvas_fill(target, (hl_box){at.x + 3 * side - 1, at.y, 3, 1}, INK_TEXT);
        canvas_fill(target, (hl_box){at.x, at.y + 3 * side - 1, 1, 3}, INK_TEXT);
    }
}

void flight_buttons_draw(const app *host, ui_context ui, const game_view *view) {
    if (!input_pointer_leads(&host->devices)) {
        return;
    }
    draw_pause(ui.target, button_box(host, BUTTON_PAUSE));
    draw_masks(ui.target, button_box(host, BUTTON_MASKS), host->debug.shown);
    const input *devices = &host->devices;
    hl_point ship = box_center(figure_bounds(&view->ship.hull));
    if (devices->last_device == DEVICE_FINGER) {
        draw_fire(ui, button_box(host, BUTTON_FIRE), &view->charge);
    } else if (devices->aim.is_held) {
        draw_mark(ui.target, point_add(ship, devices->aim.swipes[0]), ship);
    } else {
        draw_mark(ui.target, point_add(devices->pointers.mouse, devices->target.slip), ship);
    }
}
