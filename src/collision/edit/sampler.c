/* From a transform to the sampler's six numbers, in integers alone. Replays rest on every bit. */
#include "collision/core/error.h"

/* The product of two numbers below 2, all in 2.62 fixed point, rounded down. */
static uint64_t multiply(uint64_t a, uint64_t b) {
    const uint64_t a_low = (uint32_t)a;
    const uint64_t b_low = (uint32_t)b;
    const uint64_t cross = (a >> 32) * b_low + (b >> 32) * a_low + (a_low * b_low >> 32);
    return ((a >> 32) * (b >> 32) << 2) + (cross >> 30);
}

/* The Taylor series of cos(x), or of sin(x) / x if `odd`, for x up to pi / 4, in 2.62. */
static uint64_t series(uint64_t x, unsigned odd) {
    const uint64_t one = (uint64_t)1 << 62;
    const uint64_t squared = multiply(x, x);
    uint64_t sum = one;
    for (unsigned n = 16 + odd; n >= 2; n -= 2) {
        sum = one - multiply(squared / (n * (n - 1)), sum);
    }
    return sum;
}

/* Rounded to the nearest 2^-32. */
static int64_t sine(hl_angle angle) {
    const uint64_t radians_per_unit = 442139859501778; /* 2 pi / 65536, in 2.62 */
    const unsigned within_half = angle % 32768U;
    const unsigned from_zero = within_half <= 16384 ? within_half : 32768 - within_half;
    const uint64_t x = from_zero * radians_per_unit;
    const uint64_t precise = from_zero <= 8192 ? multiply(x, series(x, 1))
                                               : series((16384 - from_zero) * radians_per_unit, 0);
    const int64_t rounded = (int64_t)((precise + (1U << 29)) >> 30);
    return angle < 32768 ? rounded : -rounded;
}

static int64_t step(int64_t factor, hl_fixed scale, bool flip) {
    return (flip ? -factor : factor) * HL_FIXED_ONE / scale;
}

/* The source coordinate at pixel (0, 0). The distances are split into whole pixels and a fraction,
 * because their full products with the steps would overflow. */
static int64_t start(const hl_transform *transform, hl_fixed pivot, int64_t per_x, int64_t per_y) {
    const int64_t dx = HL_FIXED_ONE / 2 - (int64_t)transform->pivot_x;
    const int64_t dy = HL_FIXED_ONE / 2 - (int64_t)transform->pivot_y;
    return (int64_t)pivot * HL_FIXED_ONE + (dx >> 16) * per_x + (dy >> 16) * per_y +
           (((dx & 0xFFFF) * per_x + (dy & 0xFFFF) * per_y) >> 16);
}

bool hl_sampler_from_transform(const hl_transform *transform, hl_sampler *sampler) {
    if (!hl_check_given(transform, "transform") || !hl_check_given(sampler, "sampler")) {
        return false;
    }
    if (transform->scale_x < HL_MIN_SCALE || transform->scale_y < HL_MIN_SCALE) {
        return hl_fail("a scale must be at least 1/1024, where %d is 1; to mirror, use a flip",
                       HL_FIXED_ONE);
    }
    const int64_t s = sine(transform->angle);
    const int64_t c = sine((hl_angle)(transform->angle + 16384));
    sampler->u_per_x = step(c, transform->scale_x, transform->flip_x);
    sampler->u_per_y = step(s, transform->scale_x, transform->flip_x);
    sampler->v_per_x = step(-s, transform->scale_y, transform->flip_y);
    sampler->v_per_y = step(c, transform->scale_y, transform->flip_y);
    sampler->u = start(transform, transform->pivot_x, sampler->u_per_x, sampler->u_per_y);
    sampler->v = start(transform, transform->pivot_y, sampler->v_per_x, sampler->v_per_y);
    return true;
}

hl_transform hl_transform_about_center(int w, int h, hl_angle angle) {
    return (hl_transform){.pivot_x = (hl_fixed)((int64_t)w * (HL_FIXED_ONE / 2)),
                          .pivot_y = (hl_fixed)((int64_t)h * (HL_FIXED_ONE / 2)),
                          .scale_x = HL_FIXED_ONE,
                          .scale_y = HL_FIXED_ONE,
                          .angle = angle};
}
