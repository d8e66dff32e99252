#include "game/classic/skim.h"

#include "game/classic/score.h"

enum {
    SKIM_AREA_SIDE = SHIP_MAX_SIDE + 2 * (SKIM_REACH + 1),
    /* A pass is over when the rock has paid nothing for this long. */
    PASS_TICKS = 20,
};

/* What one pixel of the rock's image still owes for this gap. Cut edges have no number. */
static int edge_collect(hazard *rock, hl_point pixel, int worth) {
    const shape *of = rock->state.shape;
    int number = shape_edge_number(of, pixel);
    if (number == SHAPE_NO_EDGE || rock->paid[number] >= worth ||
        !mask_has_edge_at(of->frames[hazard_frame(rock)], pixel)) {
        return 0;
    }
    int owed = worth - rock->paid[number];
    rock->paid[number] = (uint8_t)worth;
    return owed;
}

/* Goes over the rock's pixels on screen, so that only what is seen can pay. */
static int rock_collect(const world *game, hazard *rock, const hl_mask *mask, hl_box reach) {
    hl_point rock_at = hazard_at(rock);
    hl_point to_ship = point_subtract(rock_at, ship_at(&game->run.ship));
    hl_box area = hl_box_intersection(hl_box_moved(reach, (hl_point){-rock_at.x, -rock_at.y}),
                                      hl_mask_bounds(mask));
    uint8_t solid[SKIM_AREA_SIDE][SKIM_AREA_SIDE];
    hl_mask_to_bytes(mask, area, &solid[0][0], SKIM_AREA_SIDE);
    hl_sampler sampler = hazard_sampler(rock);

    int points = 0;
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            hl_point pixel = {area.x + x, area.y + y};
            int gap =
                solid[y][x] ? shape_table_gap(game->shapes, point_add(pixel, to_ship)) : GAP_FAR;
            if (gap != GAP_FAR) {
                points +=
                    edge_collect(rock, hl_sample(&sampler, pixel.x, pixel.y), SKIM_POINTS[gap]);
            }
        }
    }
    return points;
}

static closest_rock rock_measure(const world *game, const hazard *rock, const hl_mask *mask) {
    hl_gap nearest;
    if (hl_nearest(world_ship_mask(game), ship_at(&game->run.ship), mask, hazard_at(rock),
                   SKIM_REACH + 2, &nearest)) {
        int gap = gap_from_squared_distance(nearest.squared);
        hl_box on_rock = {nearest.on_b.x, nearest.on_b.y, 1, 1};
        if (gap <= SKIM_REACH && hl_boxes_overlap(on_rock, field_box())) {
            return (closest_rock){gap, nearest.on_a, nearest.on_b};
        }
    }
    return (closest_rock){.gap = NO_GAP};
}

static void rock_skim(world *game, hazard *rock, hl_box reach) {
    const hl_mask *mask = hazard_turn(rock, game->scratch[0]);
    closest_rock near = rock_measure(game, rock, mask);
    if (near.gap == NO_GAP) {
        return;
    }
    if (game->run.closest.gap == NO_GAP || near.gap < game->run.closest.gap) {
        game->run.closest = near;
    }
    int points = rock_collect(game, rock, mask, reach);
    if (points == 0) {
        return;
    }
    score_skim(game, points, near.on_rock);
    if (rock->state.pass_ticks == 0 || near.gap < rock->state.pass_gap) {
        rock->state.pass_gap = near.gap;
        rock->state.pass_at = point_subtract(near.on_rock, hazard_at(rock));
    }
    rock->state.pass_ticks = PASS_TICKS;
}

static void pass_end(run_state *run, const hazard *rock) {
    int gap = rock->state.pass_gap;
    event_add(&run->events, EVENT_PASS, point_add(hazard_at(rock), rock->state.pass_at), gap);
    if (run->closest_shave == NO_GAP || gap < run->closest_shave) {
        run->closest_shave = gap;
    }
}

void skim_tick(world *game) {
    hl_box reach = hl_box_moved(game->shapes->gap_area, ship_at(&game->run.ship));
    reach = hl_box_intersection(reach, field_box());
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hazard *rock = &game->hazards[i];
        if (!hazard_is_solid(rock)) {
            continue;
        }
        if (rock->state.pass_ticks > 0 && --rock->state.pass_ticks == 0) {
            pass_end(&game->run, rock);
        }
        if (hl_boxes_overlap(hazard_reach(rock), reach)) {
            rock_skim(game, rock, reach);
        }
    }
}
