#include "lab/widgets/view.h"

#include <SDL.h>

static const double ZOOMS[] = {1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0,
                               1 / 2.0,   1,         2,        3,        4,        6,       8,
                               12,        16,        24,       32,       48,       64,      128};
enum { LAST_ZOOM = SDL_arraysize(ZOOMS) - 1, FURTHEST_WORLD_PIXEL = 1 << 18 };

static int round_down(double value) {
    int whole = (int)value;
    return whole - (value < whole);
}

/* Keeps the view near enough to the world's origin for every coordinate to fit an int. However far
 * out it is zoomed, the origin may lie anywhere in the frame. */
static void place_origin(view *self, double x, double y) {
    double limit = FURTHEST_WORLD_PIXEL * SDL_max(self->zoom, ZOOMS[0]);
    self->origin.x = round_down(SDL_clamp(x, -limit, limit) + 0.5);
    self->origin.y = round_down(SDL_clamp(y, -limit, limit) + 0.5);
}

view view_centered(hl_box frame, hl_box world, double zoom) {
    view centered = {.frame = frame, .zoom = zoom};
    place_origin(&centered, frame.x + frame.w / 2.0 - (world.x + world.w / 2.0) * zoom,
                 frame.y + frame.h / 2.0 - (world.y + world.h / 2.0) * zoom);
    return centered;
}

view view_fitted(hl_box frame, hl_box world) {
    const double margin = 4;
    double zoom =
        SDL_min((frame.w - margin) / SDL_max(world.w, 1), (frame.h - margin) / SDL_max(world.h, 1));
    return view_centered(frame, world, zoom < 1 ? zoom : SDL_min(round_down(zoom), 32));
}

void view_zoom(view *self, int steps, hl_point pivot) {
    /* A fitted zoom may lie between two steps, and then either is one step away. */
    int index = steps > 0 ? LAST_ZOOM : 0;
    while (steps > 0 ? index >= 0 && ZOOMS[index] > self->zoom
                     : index < LAST_ZOOM && ZOOMS[index] < self->zoom) {
        index += steps > 0 ? -1 : 1;
    }
    double zoom = ZOOMS[SDL_clamp(index + steps, 0, (int)LAST_ZOOM)];
    double growth = zoom / self->zoom;
    self->zoom = zoom;
    place_origin(self, pivot.x + 0.5 - (pivot.x + 0.5 - self->origin.x) * growth,
                 pivot.y + 0.5 - (pivot.y + 0.5 - self->origin.y) * growth);
}

void view_pan(view *self, hl_point by) {
    place_origin(self, self->origin.x + by.x, self->origin.y + by.y);
}

int view_world_x(const view *self, int frame_x) {
    return round_down((frame_x + 0.5 - self->origin.x) / self->zoom);
}

int view_world_y(const view *self, int frame_y) {
    return round_down((frame_y + 0.5 - self->origin.y) / self->zoom);
}

hl_point view_to_world(const view *self, hl_point in_frame) {
    return (hl_point){view_world_x(self, in_frame.x), view_world_y(self, in_frame.y)};
}

hl_box view_sight(const view *self) {
    const hl_box frame = self->frame;
    hl_point before = view_to_world(self, (hl_point){frame.x - 1, frame.y - 1});
    hl_point after = view_to_world(self, (hl_point){frame.x + frame.w, frame.y + frame.h});
    return (hl_box){before.x + 1, before.y + 1, after.x - before.x - 1, after.y - before.y - 1};
}

hl_point view_to_frame(const view *self, hl_point in_world) {
    return (hl_point){self->origin.x + round_down((in_world.x + 0.5) * self->zoom),
                      self->origin.y + round_down((in_world.y + 0.5) * self->zoom)};
}

hl_box view_box_to_frame(const view *self, hl_box in_world) {
    int left = round_down(in_world.x * self->zoom + 0.5);
    int top = round_down(in_world.y * self->zoom + 0.5);
    return (hl_box){self->origin.x + left, self->origin.y + top,
                    round_down((in_world.x + in_world.w) * self->zoom + 0.5) - left,
                    round_down((in_world.y + in_world.h) * self->zoom + 0.5) - top};
}
