/* Whether and where a mask overlaps something. hl_overlaps() and hl_overlap_area() are the
 * kernels' (kernel/strategy.h). */
#include "collision/core/error.h"
#include "collision/mask/region.h"
#include "collision/mask/row.h"

bool hl_overlaps_point(const hl_mask *a, hl_point a_at, hl_point point) {
    const hl_point pixel = point_seen_from(point, a_at);
    return hl_mask_get(a, pixel.x, pixel.y);
}

bool hl_overlaps_box(const hl_mask *a, hl_point a_at, hl_box box) {
    const hl_box shared = box_intersection(hl_box_seen_from(box, a_at), a->frame);
    const int left = shared.x - a->frame.x;
    for (int y = shared.y; y < shared.y + shared.h; y++) {
        if (row_next(a, y - a->frame.y, left, true) < left + shared.w) {
            return true;
        }
    }
    return false;
}

bool hl_overlaps_circle(const hl_mask *a, hl_point a_at, hl_circle circle) {
    const int64_t radius = circle.radius;
    const int64_t center_x = (int64_t)circle.center.x - a_at.x - a->frame.x;
    const int64_t center_y = (int64_t)circle.center.y - a_at.y - a->frame.y;
    if (center_x + radius < 0 || center_x - radius >= a->frame.w) {
        return false;
    }
    const int bottom = (int)clamp64(center_y + radius + 1, 0, a->frame.h);
    for (int y = (int)clamp64(center_y - radius, 0, a->frame.h); y < bottom; y++) {
        const int x = row_nearest(a, y, center_x);
        const int64_t dx = x - center_x;
        const int64_t dy = y - center_y;
        if (x >= 0 && dx * dx <= radius * radius - dy * dy) {
            return true;
        }
    }
    return false;
}

bool hl_overlap_first(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                      hl_point *pixel) {
    if (!hl_overlaps(a, a_at, b, b_at)) {
        return false;
    }
    const pixel_region overlap = region_of_overlap(a, a_at, b, b_at);
    if (pixel != NULL && hl_region_first(&overlap, pixel)) {
        *pixel = point_moved(*pixel, a_at);
    }
    return true;
}

bool hl_overlap_mask_into(hl_mask *out, const hl_mask *a, hl_point a_at, const hl_mask *b,
                          hl_point b_at) {
    if (!hl_check_apart(out, a) || !hl_check_apart(out, b)) {
        return false;
    }
    const pixel_region overlap = hl_overlaps(a, a_at, b, b_at) ? region_of_overlap(a, a_at, b, b_at)
                                                               : region_of_box((hl_box){0});
    return hl_region_copy_into(out, &overlap, a);
}

hl_mask *hl_overlap_mask(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_overlap_mask_into(out, a, a_at, b, b_at));
}
