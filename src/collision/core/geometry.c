#include "collision/core/geometry.h"

#include <float.h>
#include <limits.h>

bool hl_boxes_overlap(hl_box a, hl_box b) {
    return span_overlap(a.x, a.w, b.x, b.w) > 0 && span_overlap(a.y, a.h, b.y, b.h) > 0;
}

hl_box hl_box_intersection(hl_box a, hl_box b) {
    return box_intersection(a, b);
}

hl_box hl_box_seen_from(hl_box box, hl_point origin) {
    const hl_point corner = point_seen_from((hl_point){box.x, box.y}, origin);
    const int right = (int)clamp64((int64_t)box.x + box.w - origin.x, -FAR_AWAY, FAR_AWAY);
    const int bottom = (int)clamp64((int64_t)box.y + box.h - origin.y, -FAR_AWAY, FAR_AWAY);
    return (hl_box){corner.x, corner.y, right - corner.x, bottom - corner.y};
}

/* floor() would need libm. */
static int saturated_floor(double value) {
    if (!(value > INT_MIN && value < INT_MAX)) {
        return value > 0 ? INT_MAX : value < 0 ? INT_MIN : 0;
    }
    const int whole = (int)value;
    return whole > value ? whole - 1 : whole;
}

hl_point hl_point_from_floats(double x, double y) {
    return (hl_point){saturated_floor(x), saturated_floor(y)};
}

hl_fixed hl_fixed_from_float(double value) {
    return saturated_floor(value * HL_FIXED_ONE + 0.5);
}

hl_angle hl_angle_from_degrees(double degrees) {
    if (!(degrees >= -DBL_MAX && degrees <= DBL_MAX)) {
        return 0;
    }
    /* Whole turns are taken off in integers, where nothing rounds. A number too large for one is a
     * whole number, doubled some times. */
    int doublings = 0;
    for (; degrees > 1e18 || degrees < -1e18; doublings++) {
        degrees /= 2;
    }
    const double fraction = degrees - (double)(int64_t)degrees;
    int64_t whole = (int64_t)degrees % 360;
    for (; doublings > 0; doublings--) {
        whole = whole * 2 % 360;
    }
    return (hl_angle)saturated_floor(((double)whole + fraction) * 65536 / 360 + 0.5);
}
