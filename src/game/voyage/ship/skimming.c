#include "game/voyage/ship/skimming.h"

#include "game/voyage/scoring.h"

/* A shave is over once the hull has been further off than SHAVE_GAP for this long. */
enum { SHAVE_TICKS = 14, ROW_BYTES = ZONE_MAX_SIDE / 8 };

typedef struct earnings {
    int points, charge;
} earnings;

/* All that a cell of rim pays, by how many zones have reached it. */
static const earnings WORTH[ZONE_COUNT + 1] = {{0, 0}, {1, 7}, {3, 13}, {6, 14}, {12, 16}};

static int zones_holding(const hull *self, hl_point pixel) {
    int count = 0;
    while (count < ZONE_COUNT && hl_mask_get(self->zones[count], pixel.x, pixel.y)) {
        count++;
    }
    return count;
}

/* A closer pass pays the difference. */
static void collect(body *rock, hl_point pixel, int zones, earnings *earned) {
    edge_cell *cell = body_edge(rock, body_from_screen(rock, pixel));
    if (zones > cell->paid) {
        int times = cell->face == FACE_FRESH && rock->fresh_ticks > 0 ? 2 : 1;
        earned->points += times * (WORTH[zones].points - WORTH[cell->paid].points);
        earned->charge += WORTH[zones].charge - WORTH[cell->paid].charge;
        cell->paid = (uint8_t)zones;
    }
}

/* Goes over the rim as it is on screen, so that only what is seen can pay. */
static void skim_rim(voyage *game, body *rock, hl_point hull_at, earnings *earned) {
    hl_box area = hl_box_grown(hl_box_moved(hl_mask_bounds(game->hull.zones[0]), hull_at), 1);
    hl_mask_crop_into(game->scratch[0], rock->turned,
                      hl_box_moved(area, point_reversed(body_at(rock))));
    hl_mask_outline_into(game->scratch[1], game->scratch[0]);
    if (game->has_ground && rock->hold != HOLD_GROUND) {
        const body *face = voyage_ground(game);
        hl_mask_erase(game->scratch[1], (hl_point){area.x, area.y}, face->turned, body_at(face));
    }
    hl_box rim = hl_mask_bounds(game->scratch[1]);
    assert(rim.w <= ZONE_MAX_SIDE && rim.h <= ZONE_MAX_SIDE);
    uint8_t bits[ZONE_MAX_SIDE][ROW_BYTES];
    hl_mask_to_bits(game->scratch[1], rim, &bits[0][0], ROW_BYTES);
    for (int y = 0; y < rim.h; y++) {
        for (int left = 0; left < rim.w; left += 8) {
            for (int x = left, byte = bits[y][left / 8]; byte != 0; x++, byte >>= 1) {
                hl_point pixel = {area.x + rim.x + x, area.y + rim.y + y};
                if (byte & 1 && boxes_meet(VOYAGE_FIELD, box_about(pixel, 0))) {
                    collect(rock, pixel, zones_holding(&game->hull, point_subtract(pixel, hull_at)),
                            earned);
                }
            }
        }
    }
}

static void measure(voyage *game, const body *rock, hl_point hull_at) {
    closest_rock *closest = &game->run.deeds.closest;
    int limit = closest->gap == NO_GAP ? game->hull.ship->plan->skim_reach + 1 : closest->gap;
    hl_gap gap;
    if (hl_nearest(game->hull.mask, hull_at, rock->turned, body_at(rock), limit, &gap) &&
        box_holds(VOYAGE_FIELD, gap.on_b)) {
        *closest = (closest_rock){int_max(int_sqrt(gap.squared) - 1, 0), gap.on_a, gap.on_b};
    }
}

/* A flaring ship has not avoided anything. */
static void follow_shave(voyage *game, bool has_earned) {
    run_deeds *deeds = &game->run.deeds;
    closest_rock now = deeds->closest;
    bool is_under_way = deeds->shave_ticks > 0;
    if (now.gap != NO_GAP && now.gap <= SHAVE_GAP && game->run.ship.flare_ticks == 0 &&
        (has_earned || is_under_way)) {
        deeds->shave = is_under_way && deeds->shave.gap < now.gap ? deeds->shave : now;
        deeds->shave_ticks = SHAVE_TICKS;
    } else if (is_under_way && --deeds->shave_ticks == 0) {
        int gap = deeds->shave.gap;
        voyage_tell(game, (game_event){.kind = EVENT_PASS, .at = voyage_core(game), .value = gap});
        deeds->tally.shaves++;
        bool is_closest = deeds->closest_shave == NO_GAP || gap < deeds->closest_shave;
        deeds->closest_shave = is_closest ? gap : deeds->closest_shave;
    }
}

void skimming_tick(voyage *game) {
    const hl_mask *reach = game->hull.zones[0];
    hl_point hull_at = voyage_hull_at(game, voyage_core(game));
    hl_box box = hl_box_moved(hl_mask_bounds(reach), hull_at);
    earnings earned = {0, 0};
    EACH_SOLID(rock, game) {
        if (boxes_meet(box, rock->bounds) &&
            hl_overlaps(reach, hull_at, rock->turned, body_at(rock))) {
            measure(game, rock, hull_at);
            skim_rim(game, rock, hull_at, &earned);
        }
    }
    if (earned.points > 0) {
        const closest_rock *closest = &game->run.deeds.closest;
        scoring_skim(game, earned.points, earned.charge,
                     closest->gap == NO_GAP ? voyage_core(game) : closest->on_rock);
    }
    follow_shave(game, earned.points > 0);
}
