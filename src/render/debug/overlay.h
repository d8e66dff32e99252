/* The collision view's marks on the field. Each kind has its own stroke as well as colour. */
#ifndef RENDER_DEBUG_OVERLAY_H
#define RENDER_DEBUG_OVERLAY_H

#include "render/draw/text.h"
#include "render/figures/painter.h"

enum {
    INK_MASK = 0x2C3150,
    INK_MASK_RIM = 0x59628F,
    INK_HARD_MASK = 0x4A5478,
    INK_HULL = 0xFFFFFF,
    INK_FULL_BOX = 0x6A6FA0,
    INK_TRIMMED_BOX = 0x3E9BD6,
    INK_INTERSECTION = 0xFFD45E,
    INK_NEAREST = 0x5CFFC8,
    INK_SWEEP = 0xFF8A50,
};

/* The rock nearest to the hull. */
typedef struct approach {
    const figure *rock; /* NULL if none is near */
    hl_gap gap;
} approach;

approach overlay_find_approach(const figure_list *figures);

/* Pickups keep their looks, so that they are not taken for rock. */
void overlay_draw_masks(painter *brushes, canvas *target, const figure_list *figures);

/* Marks every pixel that is solid in two figures, or with `ship_only` in the ship and another.
 * Pickups do not count. Returns the ship's share. */
int64_t overlay_draw_overlaps(canvas *target, const figure_list *figures, bool ship_only,
                              hl_mask *scratch);

/* The full and trimmed boxes, and the intersection of each pair whose trimmed boxes meet. */
void overlay_draw_boxes(canvas *target, const figure_list *figures);
void overlay_draw_intersection(canvas *target, hl_box box);

/* The line between the nearest pixels, and the ship's path as that rock sees it, and as any
 * other does that it is about to hit. */
/* The pixels that each chip would add to the hull. */
void overlay_draw_seats(canvas *target, const figure_list *figures);

void overlay_draw_paths(painter *brushes, canvas *target, const figure_list *figures,
                        const approach *nearest);

/* One entry in a row of the legend. Draws the name and moves `at` past it. Returns the box in which
 * to draw the sample. */
hl_box overlay_add_swatch(canvas *target, const font *face, hl_point *at, const char *name);

#endif
