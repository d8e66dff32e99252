#include "render/debug/overlay.h"

#include "base/box.h"
#include "base/vector.h"
#include "game/field.h"
#include "render/draw/theme.h"

enum { APPROACH_LIMIT = 48, SWEEP_AHEAD_TICKS = TICKS_PER_SECOND / 4, INK_LIT = 0x4A3216 };

/* Whether the game would test a figure against one that is listed before it. */
static bool are_tested(const figure *a, const figure *b) {
    return figure_is_hazard(b) && !a->is_sealed && !(a->is_joined && b->is_joined) &&
           (b->kind != FIGURE_BEAM || a->kind == FIGURE_SHIP);
}

/* These two reach across the screen, so their boxes say nothing. */
static bool has_box(const figure *self) {
    return self->kind != FIGURE_GROUND && self->kind != FIGURE_BEAM;
}

approach overlay_find_approach(const figure_list *figures) {
    const figure *hull = figure_list_ship(figures);
    approach best = {0};
    for (const figure *next = figures->figures; next < hull; next++) {
        hl_gap gap;
        if (figure_is_hazard(next) &&
            hl_nearest(hull->mask, hull->at, next->mask, next->at, APPROACH_LIMIT, &gap) &&
            (!best.rock || gap.squared < best.gap.squared)) {
            best = (approach){next, gap};
        }
    }
    return best;
}

void overlay_draw_masks(painter *brushes, canvas *target, const figure_list *figures) {
    for (const figure *next = figures->figures; next < figures->figures + figures->count; next++) {
        if (next->kind == FIGURE_BEAM) {
            painter_draw_silhouette(brushes, target, next, INK_LIT, INK_LIT);
        } else if (next->is_hard) {
            painter_draw_silhouette(brushes, target, next, INK_HARD_MASK, INK_TEXT);
        } else if (figure_is_hazard(next)) {
            painter_draw_silhouette(brushes, target, next, INK_MASK, INK_MASK_RIM);
        } else if (next->kind == FIGURE_SHIP) {
            painter_draw_silhouette(brushes, target, next, INK_HULL, INK_HULL);
        } else {
            painter_draw(brushes, target, next, (paint_style){0});
        }
    }
}

int64_t overlay_draw_overlaps(canvas *target, const figure_list *figures, bool ship_only,
                              hl_mask *scratch) {
    const figure *hull = figure_list_ship(figures);
    int64_t on_ship = 0;
    for (const figure *a = ship_only ? hull : figures->figures; a <= hull; a++) {
        for (const figure *b = figures->figures; b < a; b++) {
            if (are_tested(a, b) && hl_overlaps(a->mask, a->at, b->mask, b->at) &&
                hl_overlap_mask_into(scratch, a->mask, a->at, b->mask, b->at)) {
                canvas_mask(target, scratch, a->at, 1, INK_OVERLAP);
                on_ship += a == hull ? hl_mask_count(scratch) : 0;
            }
        }
    }
    return on_ship;
}

void overlay_draw_intersection(canvas *target, hl_box box) {
    hl_box seen = hl_box_intersection(box, target->clip);
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        for (int x = seen.x + (3 * (seen.x - box.x + y - box.y)) % 4; x < seen.x + seen.w; x += 4) {
            canvas_blend(target, x, y, INK_INTERSECTION, 90);
        }
    }
    canvas_outline(target, box, INK_INTERSECTION, 0);
}

void overlay_draw_boxes(canvas *target, const figure_list *figures) {
    const figure *end = figures->figures + figures->count;
    for (const figure *next = figures->figures; next < end; next++) {
        canvas_outline(target, has_box(next) ? next->full_box : (hl_box){0}, INK_FULL_BOX, 1);
    }
    for (const figure *next = figures->figures; next < end; next++) {
        canvas_outline(target, has_box(next) ? figure_bounds(next) : (hl_box){0}, INK_TRIMMED_BOX,
                       0);
    }
    for (const figure *a = figures->figures; a < end; a++) {
        for (const figure *b = figures->figures; b < a; b++) {
            if (are_tested(a, b) && has_box(a) && has_box(b) &&
                hl_boxes_overlap(figure_bounds(a), figure_bounds(b))) {
                overlay_draw_intersection(target,
                                          hl_box_intersection(figure_bounds(a), figure_bounds(b)));
            }
        }
    }
}

/* Solid for the stretch that this tick swept. Dashed for where it leads if nothing changes, with
 * the hull's outline where that would end. */
static void draw_sweep(painter *brushes, canvas *target, const figure *hull, const figure *rock,
                       bool even_if_clear) {
    vector closing = {(hull->velocity.x - rock->velocity.x) * SWEEP_AHEAD_TICKS,
                      (hull->velocity.y - rock->velocity.y) * SWEEP_AHEAD_TICKS};
    hl_point end = point_add(hull->at, vector_pixel(closing));
    hl_hit hit;
    if (hl_sweep(hull->mask, hull->at, end, rock->mask, rock->at, &hit)) {
        end = hit.hit_at;
        figure there = {.mask = hull->mask, .at = end};
        painter_draw_outline(brushes, target, &there, INK_SWEEP,
                             hit.started_overlapping ? 0 : OPAQUE_INK);
    } else if (!even_if_clear) {
        return;
    }
    hl_point middle = box_center(hl_mask_bounds(hull->mask));
    hl_point now = point_add(hull->at, middle);
    canvas_line(target, now, point_add(end, middle), INK_SWEEP, 2);
    hl_point before = point_subtract(now, point_subtract(hull->moved, rock->moved));
    canvas_line(target, before, now, INK_SWEEP, 0);
}

void overlay_draw_seats(canvas *target, const figure_list *figures) {
    const figure *hull = figure_list_ship(figures);
    for (const figure *chip = figures->figures; chip < hull; chip++) {
        if (chip->seat && hl_mask_count(chip->seat) > 0) {
            hl_point middle = point_add(hull->at, box_center(hl_mask_bounds(chip->seat)));
            canvas_line(target, chip->center, middle, INK_DEEP_MINT, 1);
            canvas_mask(target, chip->seat, hull->at, 1, INK_DEEP_MINT);
        }
    }
}

void overlay_draw_paths(painter *brushes, canvas *target, const figure_list *figures,
                        const approach *nearest) {
    const figure *hull = figure_list_ship(figures);
    for (const figure *next = figures->figures; next < hull; next++) {
        if (figure_is_hazard(next) && next->kind != FIGURE_BEAM) {
            draw_sweep(brushes, target, hull, next, next == nearest->rock);
        }
    }
    if (nearest->rock) {
        canvas_line(target, nearest->gap.on_a, nearest->gap.on_b, INK_NEAREST, 0);
    }
}

enum { SWATCH_WIDTH = 11, NAME_GAP = 4, ENTRY_GAP = 12 };

hl_box overlay_add_swatch(canvas *target, const font *face, hl_point *at, const char *name) {
    hl_box sample = {at->x, at->y, SWATCH_WIDTH, TEXT_CAPITAL_HEIGHT};
    at->x += SWATCH_WIDTH + NAME_GAP;
    at->x += text_draw(target, face, *at, (text_style){.color = INK_TEXT}, name) + ENTRY_GAP;
    return sample;
}
