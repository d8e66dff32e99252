#include "game/classic/ship.h"

ship ship_at_start(const shape_table *shapes) {
    hl_point middle = box_center(hl_mask_bounds(shapes->ship->frames[0]));
    hl_point at = point_subtract(SHIP_START, middle);
    vector mid_pixel = {SUBPIXELS / 2, SUBPIXELS / 2};
    return (ship){.position = vector_add(vector_from_pixel(at), mid_pixel), .was_at = at};
}

steering ship_steering(const shape_table *shapes, command input) {
    int32_t top = speed_from_pixels_per_second(input.focus ? FOCUS_SPEED : SHIP_SPEED);
    steering wanted = {
        .velocity = {top * input.x / COMMAND_FULL_TILT, top * input.y / COMMAND_FULL_TILT},
        .speed_up = top / SPEED_UP_TICKS + 1,
        .slow_down = speed_from_pixels_per_second(SHIP_SPEED) / STOP_TICKS + 1,
    };
    if (input.x * input.x + input.y * input.y > COMMAND_FULL_TILT * COMMAND_FULL_TILT) {
        wanted.velocity = vector_with_length(wanted.velocity, top);
    }
    hl_box hull = hl_mask_bounds(shapes->ship->frames[0]);
    wanted.lowest = vector_from_pixel((hl_point){-hull.x, FIELD_TOP - hull.y});
    wanted.highest = (vector){(FIELD_WIDTH - hull.x - hull.w + 1) * SUBPIXELS - 1,
                              (FIELD_HEIGHT - hull.y - hull.h + 1) * SUBPIXELS - 1};
    return wanted;
}
