#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/deep/chips.h"
#include "game/voyage/view/light.h"
#include "game/voyage/view/view.h"

_Static_assert(BODY_SLOTS + ITEM_SLOTS + CHIP_SLOTS + 3 <= FIGURE_CAPACITY,
               "all can be shown, and the ground, the beams and the ship");

enum { CRACK_SHOWN_TICKS = SECOND };

static bool is_growing_at(const body *rock, hl_point in_frame) {
    if (rock->ungrown.w == 0 || !boxes_meet(rock->ungrown, box_about(in_frame, 1))) {
        return false;
    }
    int missing = 0;
    for (int y = in_frame.y - 1; y <= in_frame.y + 1; y++) {
        for (int x = in_frame.x - 1; x <= in_frame.x + 1; x++) {
            missing += !hl_mask_get(rock->mask, x, y) && hl_mask_get(rock->shape->mask, x, y);
        }
    }
    return missing > 1;
}

static edge_state rock_edge(const void *owner, hl_point in_frame) {
    static const edge_state BY_ZONES[ZONE_COUNT + 1] = {EDGE_PLAIN, EDGE_FAINT, EDGE_FAR, EDGE_NEAR,
                                                        EDGE_GRAZED};
    const body *rock = owner;
    const edge_cell *cell = body_edge(rock, in_frame);
    if (rock->fuse_ticks > 0 || (cell->face == FACE_FRESH && rock->fresh_ticks > 0)) {
        return EDGE_FRESH;
    }
    if (is_growing_at(rock, in_frame)) {
        return EDGE_GROWING;
    }
    bool was_bitten = cell->face == FACE_CARVED && cell->paid == ZONE_COUNT;
    if (was_bitten || (cell->face != FACE_NATURAL && cell->paid == 0)) {
        return EDGE_BARE;
    }
    return BY_ZONES[cell->paid];
}

/* The box of all its picture, clear pixels too, as it is turned. A piece is only a part of that
 * picture, and so has the box of that part. A boss has so many parts that they have none. */
static hl_box full_box(const body *rock) {
    if (body_is_of_boss(rock)) {
        return rock->bounds;
    }
    hl_point size = rock->shape->size;
    bool is_whole = rock->hold != HOLD_LOOSE && rock->hold != HOLD_GROUND;
    hl_box image = is_whole ? (hl_box){0, 0, size.x, size.y} : hl_mask_bounds(rock->mask);
    hl_box box = rock->bounds;
    for (int i = 0; i < 4; i++) {
        hl_point corner = {image.x + (i & 1) * (image.w - 1), image.y + i / 2 * (image.h - 1)};
        box = box_around(box, box_about(body_to_screen(rock, corner), 0));
    }
    return box;
}

/* What has yet to fall or leap has no tail. */
static figure_kind kind_of(const body *rock) {
    bool is_waiting = body_is_placed(rock) && rock->script->falls && rock->clock < 0;
    return rock->hold == HOLD_GROUND               ? FIGURE_GROUND
           : rock->material->bursts && !is_waiting ? FIGURE_COMET
                                                   : FIGURE_ROCK;
}

figure body_figure(const body *rock) {
    figure_surface surface = rock->material->surface;
    return (figure){.kind = kind_of(rock),
                    .mask = rock->turned,
                    .at = body_at(rock),
                    .full_box = full_box(rock),
                    .moved = point_subtract(body_center(rock), rock->was),
                    .velocity = {rock->velocity.x, rock->velocity.y},
                    .center = body_center(rock),
                    .is_loose = rock->hold == HOLD_LOOSE,
                    .is_joined = rock->hold != HOLD_LOOSE,
                    .is_hard = rock->material->is_hard,
                    .is_tiled = rock->is_tiled,
                    .origin = rock->origin,
                    .picture = rock->shape->picture,
                    .sampler = rock->sampler,
                    .surface = surface != SURFACE_PLAIN ? surface : rock->shape->surface,
                    .heat = rock->fuse_ticks > 0 ? FULL_HEAT
                                                 : FULL_HEAT * rock->fresh_ticks / FRESH_TICKS,
                    .edge_at = rock_edge,
                    .owner = rock};
}

static void list_items(const voyage *game, figure_list *list, bool sealed) {
    for (const item *each = game->run.items; each < game->run.items + game->run.item_count;
         each++) {
        if ((each->state == ITEM_SEALED) != sealed || (sealed && !voyage_body(game, each->host))) {
            continue;
        }
        const shape *of = &game->shapes->shapes[each->is_gem ? SHAPE_GEM : SHAPE_REPAIR];
        figure shown = figure_of(each->is_gem ? FIGURE_GEM : FIGURE_REPAIR, of->picture,
                                 point_subtract(item_pixel(game, each), of->middle));
        shown.is_sealed = sealed;
        figure_list_add(list, shown);
    }
}

static edge_state chip_edge(const void *owner, hl_point in_frame) {
    (void)owner;
    (void)in_frame;
    return EDGE_CHIP;
}

/* A chip's heat is the time that it has left. */
static void list_chips(const voyage *game, figure_list *list) {
    for (const body *chip = game->chips; chip < game->chips + game->chip_count; chip++) {
        figure shown = body_figure(chip);
        hl_mask *seat = figure_list_spare(list, ZONE_MAX_SIDE);
        hl_mask *scratch = figure_list_spare(list, ZONE_MAX_SIDE);
        if (seat && scratch) {
            chips_find_seat(game, chip, seat, scratch);
            shown.seat = seat;
        }
        shown.kind = FIGURE_CHIP;
        shown.is_loose = false;
        shown.heat = FULL_HEAT * (CHIP_TICKS - chip->clock) / CHIP_TICKS;
        shown.edge_at = chip_edge;
        figure_list_add(list, shown);
    }
}

/* NULL if it has nowhere left to grow. */
static const hl_mask *limit_of(const voyage *game, const body *rock, figure_list *list) {
    if (rock->ungrown.w == 0 ||
        !boxes_meet(box_about(body_center(rock), rock->full_radius), VOYAGE_FIELD)) {
        return NULL;
    }
    hl_mask *limit = figure_list_spare(list, game->shapes->room);
    hl_transform turn = body_transform(rock);
    return limit && hl_mask_transform_into(limit, rock->shape->mask, &turn) ? limit : NULL;
}

static void list_bodies(const voyage *game, figure_list *list) {
    bool is_growing = false;
    EACH_BODY(rock, game) {
        figure shown = body_figure(rock);
        shown.limit = limit_of(game, rock, list);
        is_growing |= shown.limit != NULL;
        figure_list_add(list, shown);
    }
    if (is_growing) {
        hl_circle kept = growth_keep_out(game);
        hl_point rim = {kept.center.x + kept.radius, kept.center.y};
        figure_list_trace(list, (trace){TRACE_KEEP_OUT, kept.center, rim});
    }
}

/* They drift with the field, as the ice mostly does. */
static void list_cracks(const voyage *game, figure_list *list) {
    const crack_step *steps = game->run.record.crack_steps;
    for (const crack_step *each = steps; each < steps + CRACK_STEP_CAPACITY; each++) {
        int age = game->run.tick - each->tick;
        if (each->tick > 0 && age < CRACK_SHOWN_TICKS) {
            hl_point drift = {-game->run.spawner.speed * age / SECOND, 0};
            figure_list_trace(list, (trace){TRACE_CRACK, point_add(each->from, drift),
                                            point_add(each->to, drift)});
        }
    }
}

/* A free item passes behind rock, and a sealed one shows through it. The ground hides roots. */
void voyage_list_figures(const voyage *game, figure_list *list) {
    light_list(game, list);
    list_items(game, list, false);
    list_chips(game, list);
    list_bodies(game, list);
    list_items(game, list, true);
    if (game->has_ground) {
        figure_list_add(list, body_figure(voyage_ground(game)));
    }
    list_cracks(game, list);
}
