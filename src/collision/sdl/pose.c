/* A mask as SDL's renderer draws its texture. The renderer mirrors the texture within the
 * destination, turns that about the centre, and gives each pixel the texel under its own centre. */
#include "collision/core/adapter.h"
#include "collision/core/geometry.h"

#include <hairline/collision_sdl.h>

#ifdef HL_SDL3
#include <SDL3/SDL_surface.h>
#else
#include <SDL_render.h>
#endif

typedef struct real_point {
    double x, y;
} real_point;

#define ONE_PIXEL 4294967296.0
#define LEAST_SCALE (1.0 / 1024) /* as HL_MIN_SCALE */

static double magnitude(double value) {
    return value < 0 ? -value : value;
}

/* False for NaN too. */
static bool is_within(double value, double limit) {
    return magnitude(value) <= limit;
}

/* The cosine and the sine. An hl_angle alone is too coarse for the tip of a long sprite, so what it
 * leaves over is turned too. */
static real_point direction_of_degrees(double degrees) {
    const double units = degrees * 65536 / 360;
    const int64_t whole = (int64_t)units;
    const hl_transform turn = hl_transform_about_center(0, 0, (hl_angle)whole);
    hl_sampler coarse;
    hl_sampler_from_transform(&turn, &coarse);
    const double radians = (units - (double)whole) * (6.283185307179586 / 65536);
    const real_point way = {(double)coarse.u_per_x / ONE_PIXEL, (double)coarse.u_per_y / ONE_PIXEL};
    return (real_point){way.x - radians * way.y, way.y + radians * way.x};
}

/* One axis of the texture, as it lies along that of the destination. */
typedef struct texture_axis {
    int start, length; /* of the source */
    double drawn, center;
    bool flip;
} texture_axis;

/* `way` is the axis on screen, and `offset` leads from the centre to the middle of pixel (0, 0). */
static void map_axis(texture_axis axis, real_point way, real_point offset, int64_t *start,
                     int64_t *per_x, int64_t *per_y) {
    const double scale = (axis.flip ? -ONE_PIXEL : ONE_PIXEL) * axis.length / axis.drawn;
    const double along = axis.center + way.x * offset.x + way.y * offset.y;
    *start = (int64_t)((axis.start + (axis.flip ? axis.length : 0)) * ONE_PIXEL + scale * along);
    *per_x = (int64_t)(scale * way.x);
    *per_y = (int64_t)(scale * way.y);
}

static bool check_pose(const SDL_FRect *destination, const SDL_FPoint *center, double degrees) {
    if (destination == NULL) {
        return hl_adapter_fail("the destination is NULL; ", "pass the rectangle that is drawn to");
    }
    if (!is_within(destination->x, 1 << 30) || !is_within(destination->y, 1 << 30) ||
        !is_within(degrees, 1e12)) {
        return hl_adapter_fail("the position or the angle is not a number, or far too large", "");
    }
    if (!is_within(destination->w, HL_MAX_SIDE) || !is_within(destination->h, HL_MAX_SIDE)) {
        return hl_adapter_fail("the destination's size is not a number, or too large for a mask",
                               "");
    }
    return center == NULL ||
           (is_within(center->x, HL_MAX_REACH) && is_within(center->y, HL_MAX_REACH)) ||
           hl_adapter_fail("the centre is not a number, or too far from the destination", "");
}

static hl_sampler sampler_of_pose(hl_box window, const SDL_FRect *drawn, double degrees,
                                  const SDL_FPoint *center, int flip, hl_point at) {
    const real_point pivot = center != NULL ? (real_point){center->x, center->y}
                                            : (real_point){drawn->w / 2, drawn->h / 2};
    const real_point way = direction_of_degrees(degrees);
    const real_point offset = {at.x + 0.5 - drawn->x - pivot.x, at.y + 0.5 - drawn->y - pivot.y};
    hl_sampler sampler;
    map_axis((texture_axis){window.x, window.w, drawn->w, pivot.x, flip & SDL_FLIP_HORIZONTAL}, way,
             offset, &sampler.u, &sampler.u_per_x, &sampler.u_per_y);
    map_axis((texture_axis){window.y, window.h, drawn->h, pivot.y, flip & SDL_FLIP_VERTICAL},
             (real_point){-way.y, way.x}, offset, &sampler.v, &sampler.v_per_x, &sampler.v_per_y);
    return sampler;
}

static bool is_nearly_whole(double value) {
    return magnitude(value - (double)(int64_t)(value + (value < 0 ? -0.5 : 0.5))) < 1.0 / 1024;
}

/* Of a row or a column of pixels that moves only along one axis of the texture, by `step`: whether
 * centres lie on the edges between texels, or on either end of the source. */
static bool runs_along_edges(int64_t start, int64_t step, int first, int length) {
    const double place = (double)start / ONE_PIXEL;
    const double stride = (double)step / ONE_PIXEL;
    bool found = is_nearly_whole((first - place) / stride) ||
                 is_nearly_whole((first + length - place) / stride);
    for (int i = 0; i < 16; i++) {
        found |= is_nearly_whole(place + i * stride);
    }
    return found;
}

/* Only a round number is moved, so that one that has been moved stays where it is. */
static float off_the_edges(float place, bool is_on_edges) {
    return is_on_edges && (float)(int64_t)(32 * place) == 32 * place ? place - 1.0F / 64 : place;
}

/* Which texel a pixel on an edge gets is up to the graphics card's rounding, and in a sprite that
 * is not slanted, whole rows of pixels lie so at once. */
static void settle_ties(SDL_FRect *drawn, hl_box window, hl_sampler s) {
    const bool is_upright = s.v_per_x == 0 && s.u_per_y == 0;
    if (is_upright || (s.u_per_x == 0 && s.v_per_y == 0)) {
        const bool in_u = runs_along_edges(s.u, s.u_per_x + s.u_per_y, window.x, window.w);
        const bool in_v = runs_along_edges(s.v, s.v_per_x + s.v_per_y, window.y, window.h);
        drawn->x = off_the_edges(drawn->x, is_upright ? in_u : in_v);
        drawn->y = off_the_edges(drawn->y, is_upright ? in_v : in_u);
    }
}

bool hl_mask_pose_into(hl_mask *out, const hl_mask *mask, const SDL_Rect *source,
                       SDL_FRect *destination, double degrees, const SDL_FPoint *center, int flip,
                       hl_point *at) {
    if (mask == NULL || at == NULL) {
        return hl_adapter_fail(mask == NULL ? "the mask" : "the pointer to the position",
                               " is NULL");
    }
    if (!check_pose(destination, center, degrees)) {
        return false;
    }
    hl_box window = {0, 0, hl_mask_size(mask).x, hl_mask_size(mask).y};
    if (source != NULL) {
        window = box_intersection(window, (hl_box){source->x, source->y, source->w, source->h});
    }
    const hl_point corner = hl_point_from_floats(destination->x, destination->y);
    const hl_point size =
        hl_point_from_floats(magnitude(destination->w), magnitude(destination->h));
    /* Below the least scale, as when the destination is empty, nothing is left of it. */
    const bool is_seen = !box_is_empty(window) &&
                         magnitude(destination->w) >= window.w * LEAST_SCALE &&
                         magnitude(destination->h) >= window.h * LEAST_SCALE;
    SDL_FRect drawn = *destination;
    hl_sampler sampler = {0};
    if (is_seen) {
        settle_ties(&drawn, window, sampler_of_pose(window, &drawn, degrees, center, flip, corner));
        sampler = sampler_of_pose(window, &drawn, degrees, center, flip, corner);
    }
    if (!hl_adapter_sample_into(out, mask, is_seen ? window : (hl_box){0}, sampler, size)) {
        return false;
    }
    *destination = drawn;
    *at = corner;
    return true;
}

hl_mask *hl_mask_pose(const hl_mask *mask, const SDL_Rect *source, SDL_FRect *destination,
                      double degrees, const SDL_FPoint *center, int flip, hl_point *at) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_adapter_finish(
        out, out && hl_mask_pose_into(out, mask, source, destination, degrees, center, flip, at));
}
