#include "render/overlay.h"

#include "game/contact.h"
#include "render/theme.h"

enum { APPROACH_LIMIT = 48, SWEEP_AHEAD_TICKS = TICKS_PER_SECOND / 4 };

static bool can_collide(const figure *one) {
    return !family_is_pickup(one->shape->rule->family);
}

approach overlay_find_approach(const cast *figures) {
    const figure *hull = cast_ship(figures);
    approach best = {0};
    for (const figure *next = figures->figures; next < hull; next++) {
        hl_gap gap;
        if (next->rock &&
            hl_nearest(hull->mask, hull->at, next->mask, next->at, APPROACH_LIMIT, &gap) &&
            (!best.rock || gap.squared < best.gap.squared)) {
            best = (approach){next, gap};
        }
    }
    return best;
}

void overlay_draw_masks(painter *with, canvas *target, const game_state *game,
                        const cast *figures) {
    for (const figure *next = figures->figures; next < figures->figures + figures->count; next++) {
        if (next->rock) {
            painter_draw_silhouette(with, target, next, INK_MASK, INK_MASK_RIM);
        } else if (can_collide(next)) {
            painter_draw_silhouette(with, target, next, INK_HULL, INK_HULL);
        } else {
            painter_draw(with, target, game, next, false);
        }
    }
}

int64_t overlay_draw_overlaps(canvas *target, const cast *figures, bool ship_only,
                              hl_mask *scratch) {
    const figure *hull = cast_ship(figures);
    int64_t on_ship = 0;
    for (const figure *a = ship_only ? hull : figures->figures; a <= hull; a++) {
        for (const figure *b = figures->figures; b < a; b++) {
            if (can_collide(b) && hl_overlaps(a->mask, a->at, b->mask, b->at)) {
                hl_overlap_mask_into(scratch, a->mask, a->at, b->mask, b->at);
                canvas_mask(target, scratch, a->at, 1, INK_OVERLAP);
                on_ship += a == hull ? hl_mask_count(scratch) : 0;
            }
        }
    }
    return on_ship;
}

/* The box around the whole image, turned as the figure is: what a game without masks would use. */
static hl_box full_box(const game_state *game, const figure *of) {
    hl_point size = of->shape->size;
    if (!of->rock) {
        return (hl_box){of->at.x, of->at.y, size.x, size.y};
    }
    hl_point low = {INT32_MAX, INT32_MAX};
    hl_point high = {INT32_MIN, INT32_MIN};
    for (int corner = 0; corner < 4; corner++) {
        vector in_image =
            vector_from_pixel((hl_point){corner & 1 ? size.x : 0, corner & 2 ? size.y : 0});
        vector turned = hazard_turn_point(of->rock, game->rules, in_image);
        low = (hl_point){int_min(low.x, turned.x), int_min(low.y, turned.y)};
        high = (hl_point){int_max(high.x, turned.x), int_max(high.y, turned.y)};
    }
    hl_point first = vector_pixel((vector){low.x, low.y});
    hl_point last = vector_pixel((vector){high.x - 1, high.y - 1});
    return hl_box_moved((hl_box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                        of->at);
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

void overlay_draw_boxes(canvas *target, const game_state *game, const cast *figures) {
    const figure *end = figures->figures + figures->count;
    for (const figure *next = figures->figures; next < end; next++) {
        canvas_outline(target, full_box(game, next), INK_FULL_BOX, 1);
    }
    for (const figure *next = figures->figures; next < end; next++) {
        canvas_outline(target, next->bounds, INK_TRIMMED_BOX, 0);
    }
    for (const figure *a = figures->figures; a < end; a++) {
        for (const figure *b = figures->figures; b < a; b++) {
            if (can_collide(b) && hl_boxes_overlap(a->bounds, b->bounds)) {
                overlay_draw_intersection(target, hl_box_intersection(a->bounds, b->bounds));
            }
        }
    }
}

/* Solid for the stretch that this tick swept. Dashed for where it leads if nothing changes, with
 * the hull's outline where that would end. */
static void draw_sweep(painter *with, canvas *target, const game_state *game, const figure *hull,
                       const figure *rock, bool even_if_clear) {
    const ship *flown = &game->run.ship;
    vector closing = {(flown->velocity.x - rock->rock->is.velocity.x) * SWEEP_AHEAD_TICKS,
                      (flown->velocity.y - rock->rock->is.velocity.y) * SWEEP_AHEAD_TICKS};
    hl_point end = point_add(hull->at, vector_pixel(closing));
    hl_hit hit;
    if (hl_sweep(hull->mask, hull->at, end, rock->mask, rock->at, &hit)) {
        end = hit.hit_at;
        figure there = {
            .mask = hull->mask, .at = end, .bounds = hl_box_moved(hl_mask_bounds(hull->mask), end)};
        painter_draw_outline(with, target, &there, INK_SWEEP,
                             hit.started_overlapping ? 0 : OPAQUE_INK);
    } else if (!even_if_clear) {
        return;
    }
    hl_point middle = box_center(hl_mask_bounds(hull->mask));
    hl_point now = point_add(hull->at, middle);
    canvas_line(target, now, point_add(end, middle), INK_SWEEP, 2);
    canvas_line(target, point_add(contact_path_start(flown, rock->rock), middle), now, INK_SWEEP,
                0);
}

void overlay_draw_paths(painter *with, canvas *target, const game_state *game, const cast *figures,
                        const approach *nearest) {
    const figure *hull = cast_ship(figures);
    for (const figure *next = figures->figures; next < hull; next++) {
        if (next->rock) {
            draw_sweep(with, target, game, hull, next, next == nearest->rock);
        }
    }
    if (nearest->rock) {
        canvas_line(target, nearest->gap.on_a, nearest->gap.on_b, INK_NEAREST, 0);
    }
}
