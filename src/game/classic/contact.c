#include "game/classic/contact.h"

#include "game/classic/carve.h"

static bool ship_hits(world *game, hazard *rock, hl_hit *hit) {
    run_state *run = &game->run;
    const hl_mask *hull = world_ship_mask(game);
    hl_point from = contact_path_start(&run->ship, rock);
    hl_point to = ship_at(&run->ship);
    hl_box swept = contact_swept_box(hl_mask_bounds(hull), from, to);

    run->counts.pairs++;
    if (!hl_boxes_overlap(swept, hazard_reach(rock))) {
        return false;
    }
    const hl_mask *mask = hazard_turn(rock, game->scratch[0]);
    if (!hl_boxes_overlap(swept, hl_box_moved(hl_mask_bounds(mask), hazard_at(rock)))) {
        return false;
    }
    run->counts.box_hits++;
    run->box_deaths += !rock->state.met_box;
    rock->state.met_box = true;
    return hl_sweep(hull, from, to, mask, hazard_at(rock), hit);
}

/* The ship stays where it is, inside the field, and the rock is put back to where the two met. */
static hl_point rock_return_to_contact(const world *game, hazard *rock, const hl_hit *hit) {
    hl_point back = point_subtract(ship_at(&game->run.ship), hit->hit_at);
    rock->state.position = vector_add(rock->state.position, vector_from_pixel(back));
    return point_add(hit->pixel, back);
}

static void shield_take_hit(world *game) {
    run_state *run = &game->run;
    hl_point center = box_center(world_ship_bounds(game));
    if (run->shield_ticks == 0) {
        run->shielded = false;
        run->shield_ticks = SHIELD_TICKS;
        event_add(&run->events, EVENT_SHIELD_HIT, center, CRATER_RADIUS);
    }
    carve_field(game, game->shapes->crater_disc, center);
}

static void crash(world *game, int slot, const hl_hit *hit) {
    run_state *run = &game->run;
    run->crashed = true;
    run->crash = (crash_site){slot, rock_return_to_contact(game, &game->hazards[slot], hit)};
    run->box_deaths--; /* about this one, the boxes were right */
    event_add(&run->events, EVENT_CRASH, run->crash.pixel, 0);
}

void contact_tick(world *game, bool ghost) {
    run_state *run = &game->run;
    bool shield_struck = false;
    for (int i = 0; i < HAZARD_SLOTS && !run->crashed; i++) {
        hl_hit hit;
        if (!hazard_is_solid(&game->hazards[i]) || !ship_hits(game, &game->hazards[i], &hit)) {
            continue;
        }
        run->counts.pixel_hits++;
        run->rocks_hit += !game->hazards[i].state.was_hit;
        game->hazards[i].state.was_hit = true;
        if (ghost) {
            continue;
        }
        if (run->shielded || run->shield_ticks > 0) {
            shield_struck = true;
        } else {
            crash(game, i, &hit);
        }
    }
    if (shield_struck) {
        shield_take_hit(game);
    }
}
