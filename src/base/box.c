#include "base/box.h"

#include <SDL.h>

static double from_fixed(hl_fixed value) {
    return (double)value / HL_FIXED_ONE;
}

/* The pixels whose centres lie between two positions, as a start and a length. The slack covers the
 * sampler's rounding. */
static hl_point pixels_between(double middle, double reach) {
    const double slack = 1.0 / 256;
    int first = (int)SDL_ceil(middle - reach - slack - 0.5);
    int last = (int)SDL_floor(middle + reach + slack - 0.5);
    return (hl_point){first, last - first + 1};
}

hl_box box_of_image(hl_point size, const hl_transform *transform) {
    double radians = transform->angle * (6.283185307179586 / 65536);
    double cosine = SDL_cos(radians), sine = SDL_sin(radians);
    double scale_x = from_fixed(transform->scale_x), scale_y = from_fixed(transform->scale_y);
    double pivot_x = from_fixed(transform->pivot_x), pivot_y = from_fixed(transform->pivot_y);
    double half_w = size.x * scale_x / 2, half_h = size.y * scale_y / 2;
    hl_point across = pixels_between(pivot_x, SDL_fabs(cosine) * half_w + SDL_fabs(sine) * half_h);
    hl_point down = pixels_between(pivot_y, SDL_fabs(sine) * half_w + SDL_fabs(cosine) * half_h);
    return (hl_box){across.x, down.x, across.y, down.y};
}
