#include "stages/blend.h"

#include "base/integer.h"

typedef struct triple {
    int red, green, blue;
} triple;

static triple triple_of(uint32_t color, int less) {
    return (triple){(int)(color >> 16 & 255) - less, (int)(color >> 8 & 255) - less,
                    (int)(color & 255) - less};
}

static triple minus(triple a, triple b, int share) {
    return (triple){a.red - b.red * share / WHOLLY, a.green - b.green * share / WHOLLY,
                    a.blue - b.blue * share / WHOLLY};
}

static int dot(triple a, triple b) {
    return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static blend nearest_between(triple point, triple first, triple second) {
    triple way = minus(second, first, WHOLLY);
    triple off = minus(point, first, WHOLLY);
    int share = int_clamp(dot(off, way) * WHOLLY / int_max(dot(way, way), 1), 0, WHOLLY);
    triple left = minus(off, way, share);
    return (blend){share, int_sqrt(dot(left, left))};
}

int blend_luma(uint32_t color) {
    return dot(triple_of(color, 0), (triple){77, 150, 29}) / 256;
}

blend blend_of(uint32_t color, uint32_t first, uint32_t second) {
    return nearest_between(triple_of(color, 0), triple_of(first, 0), triple_of(second, 0));
}

blend blend_of_lossy(uint32_t color, uint32_t first, uint32_t second) {
    int luma = blend_luma(color);
    int ends[] = {blend_luma(first), blend_luma(second)};
    blend hue = nearest_between(triple_of(color, luma), triple_of(first, ends[0]),
                                triple_of(second, ends[1]));
    int beyond = int_max(luma - int_max(ends[0], ends[1]), int_min(ends[0], ends[1]) - luma);
    return (blend){hue.share, hue.misfit + int_max(beyond, 0)};
}
