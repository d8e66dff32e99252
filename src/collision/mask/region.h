/* The pixels of a box that are solid in each of up to two placed masks. It is a view that costs
 * nothing to make: a crop, an overlap and the paint of an edit are all regions. */
#ifndef COLLISION_MASK_REGION_H
#define COLLISION_MASK_REGION_H

#include "collision/mask/layout.h"

typedef struct pixel_region {
    hl_box box;
    int mask_count;
    const hl_mask *masks[2];
    hl_point at[2];
} pixel_region;

static inline pixel_region region_of_box(hl_box box) {
    return (pixel_region){.box = box};
}

/* Keeps only what is solid in the mask too. `at` must not be beyond FAR_AWAY. */
static inline pixel_region region_within(pixel_region region, const hl_mask *mask, hl_point at) {
    region.box = box_intersection(region.box, hl_box_moved(mask->bounds, at));
    region.masks[region.mask_count] = mask;
    region.at[region.mask_count++] = at;
    return region;
}

static inline pixel_region region_of_mask(const hl_mask *mask) {
    return region_within(region_of_box(mask->bounds), mask, ORIGIN);
}

/* In a's coordinates. */
static inline pixel_region region_of_overlap(const hl_mask *a, hl_point a_at, const hl_mask *b,
                                             hl_point b_at) {
    return region_within(region_of_mask(a), b, point_seen_from(b_at, a_at));
}

/* The 64 pixels from (x, y) on. */
static inline uint64_t region_window(const pixel_region *region, int x, int y) {
    const hl_box box = region->box;
    uint64_t pixels =
        y >= box.y && y < box.y + box.h ? bits_between(box.x - x, box.x + box.w - x) : 0;
    for (int i = 0; i < region->mask_count; i++) {
        pixels &= layout_window(region->masks[i], x - region->at[i].x, y - region->at[i].y);
    }
    return pixels;
}

/* Writes a word for each row of a block (block.h). */
void hl_region_read(const pixel_region *region, hl_box block, uint64_t *rows);

/* All zero if the region is empty. */
hl_box hl_region_bounds(const pixel_region *region);

/* Each is false if the region is empty; ties go to the first pixel in row order. */
bool hl_region_first(const pixel_region *region, hl_point *pixel);
bool hl_region_centroid(const pixel_region *region, hl_point *pixel);
bool hl_region_nearest(const pixel_region *region, hl_point to, hl_point *pixel);

/* Makes `out` the region, with the image and the picture of `model`. */
bool hl_region_copy_into(hl_mask *out, const pixel_region *region, const hl_mask *model);

#endif
