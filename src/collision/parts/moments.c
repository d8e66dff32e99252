/* A mask's moments: its centre of mass, the direction in which it is longest, and its inertia. */
#include "collision/mask/row.h"

/* Sums over the solid pixels, measured from a pixel of the bounds. None exceeds 2^56. */
typedef struct moment_sums {
    int64_t x, y, xx, xy, yy;
} moment_sums;

/* 0 + 1 + ... + (n - 1), and the same of their squares. Differences are right for any n. */
static int64_t sum_below(int64_t n) {
    return n * (n - 1) / 2;
}

static int64_t squares_below(int64_t n) {
    return n * (n - 1) * (2 * n - 1) / 6;
}

static moment_sums moments_about(const hl_mask *mask, hl_point center) {
    moment_sums sums = {0};
    for (int row = 0; row < mask->frame.h; row++) {
        const int64_t y = mask->frame.y + row - center.y;
        for (pixel_run run = {0}; row_next_run(mask, row, &run);) {
            const int64_t left = mask->frame.x + run.left - center.x;
            const int64_t length = run.right - run.left;
            const int64_t x = sum_below(left + length) - sum_below(left);
            sums.x += x;
            sums.y += y * length;
            sums.xx += squares_below(left + length) - squares_below(left);
            sums.xy += x * y;
            sums.yy += y * y * length;
        }
    }
    return sums;
}

/* The direction of (x, y), rounded down. It halves the range until the side that it is on settles
 * the last bit. */
static hl_angle direction_of(int64_t x, int64_t y) {
    while (abs64(x) >= 1 << 29 || abs64(y) >= 1 << 29) {
        x /= 2;
        y /= 2;
    }
    unsigned angle = y < 0 || (y == 0 && x < 0) ? 32768 : 0;
    for (unsigned bit = 16384; bit > 0; bit /= 2) {
        const hl_transform turn = hl_transform_about_center(0, 0, (hl_angle)(angle + bit));
        hl_sampler sampler;
        hl_sampler_from_transform(&turn, &sampler);
        angle += y * sampler.u_per_x >= x * sampler.u_per_y ? bit : 0;
    }
    return (hl_angle)angle;
}

bool hl_mask_axis(const hl_mask *mask, hl_angle *angle) {
    hl_point center;
    if (!hl_mask_centroid(mask, &center)) {
        return false;
    }
    const moment_sums sums = moments_about(mask, center);
    /* Moving to the true centroid takes off sum * sum / count. Times the count that is exact; where
     * that would overflow, the moments are so large that a smaller factor loses nothing. */
    const int64_t factor = clamp64(((int64_t)1 << 61) / (sums.xx + sums.yy + 1), 1, mask->count);
    const int64_t x = sums.x * factor / mask->count;
    const int64_t y = sums.y * factor / mask->count;
    const int64_t stretch = (sums.xx - sums.yy) * factor - x * sums.x + y * sums.y;
    const int64_t slant = 2 * (sums.xy * factor - x * sums.y);
    if (stretch == 0 && slant == 0) {
        return false;
    }
    if (angle != NULL) {
        *angle = (hl_angle)((direction_of(stretch, slant) + 1) / 2 % 32768);
    }
    return true;
}

int64_t hl_mask_inertia(const hl_mask *mask) {
    hl_point center;
    if (!hl_mask_centroid(mask, &center)) {
        return 0;
    }
    const moment_sums sums = moments_about(mask, center);
    const int64_t off_center = sums.x * sums.x + sums.y * sums.y;
    return sums.xx + sums.yy - (off_center + mask->count - 1) / mask->count;
}

/* Both numbers are whole and below 2^53, so only the division rounds. */
static void put_mean(double *mean, int64_t sum, int start, int64_t count) {
    if (mean != NULL) {
        *mean = (double)(2 * (sum + start * count) + count) / (double)(2 * count);
    }
}

bool hl_mask_center_of_mass(const hl_mask *mask, double *x, double *y) {
    if (mask->count == 0) {
        return false;
    }
    const moment_sums sums = moments_about(mask, (hl_point){mask->bounds.x, mask->bounds.y});
    put_mean(x, sums.x, mask->bounds.x, mask->count);
    put_mean(y, sums.y, mask->bounds.y, mask->count);
    return true;
}
