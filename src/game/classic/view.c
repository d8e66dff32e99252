#include "game/classic/view.h"

_Static_assert((int)HAZARD_SLOTS <= (int)WARNING_CAPACITY, "every hazard may need a warning");

static ship_view describe_ship(const world *game) {
    const run_state *run = &game->run;
    hl_point at = ship_at(&run->ship);
    hl_box reach = game->shapes->gap_area;
    ship_view view = {.hull = figure_of(FIGURE_SHIP, game->shapes->ship->picture, at),
                      .reach = game->shapes->reach,
                      .reach_at = {at.x + reach.x, at.y + reach.y},
                      .shielded = run->shielded,
                      .shield_ticks = run->shield_ticks};
    view.hull.moved = point_subtract(at, run->ship.was_at);
    view.hull.velocity = (hl_point){run->ship.velocity.x, run->ship.velocity.y};
    return view;
}

/* The area under the speed's ramp. */
static int64_t pixels_scrolled(int32_t field_tick) {
    int64_t rising = int_min(field_tick, RAMP_TICKS);
    int64_t gain = SCROLL_SPEED.end - SCROLL_SPEED.start;
    int64_t extra = gain * rising * rising / (2 * RAMP_TICKS) + gain * (field_tick - rising);
    return ((int64_t)SCROLL_SPEED.start * field_tick + extra) / TICKS_PER_SECOND;
}

static field_view describe_field(const world *game) {
    int32_t now = world_field_tick(game);
    return (field_view){.sector = world_sector(game),
                        .sector_ticks = {now % SECTOR_TICKS, SECTOR_TICKS},
                        .scrolled = pixels_scrolled(now),
                        .speed = ramp_at(SCROLL_SPEED, now),
                        .home = SHIP_START};
}

static void describe_warnings(const world *game, game_view *view) {
    for (const hazard *rock = game->hazards; rock < game->hazards + HAZARD_SLOTS; rock++) {
        if (!hazard_is_solid(rock)) {
            continue;
        }
        warning ahead = {hazard_is_comet(rock) ? WARNING_LANE : WARNING_EDGE, hazard_reach(rock),
                         pixel_from_subpixels(-rock->state.velocity.x * WARNING_TICKS)};
        if (ahead.kind == WARNING_LANE || box_center(ahead.box).x >= FIELD_WIDTH) {
            view->warnings[view->warning_count++] = ahead;
        }
    }
}

void world_describe(const world *game, game_view *view) {
    const run_state *run = &game->run;
    view->score = run->score;
    view->ghosted = run->ghosted;
    view->ship = describe_ship(game);
    view->closest = run->closest;
    view->crash_pixel = run->crash.pixel;
    view->field = describe_field(game);
    view->multiplier =
        (multiplier_view){.value = run->multiplier,
                          .most = MAX_MULTIPLIER,
                          .progress = {run->multiplier_progress, MULTIPLIER_STEP},
                          .time_left = {run->multiplier_ticks, MULTIPLIER_HOLD_TICKS}};
    view->charge = (charge_view){.name = "PULSE",
                                 .amount = run->charge,
                                 .cost = PULSE_COST,
                                 .most_held = MAX_PULSES,
                                 .fired = run->pulses_fired};
    view->closest_shave = run->closest_shave;
    view->box_deaths = run->box_deaths + run->crashed - run->rocks_hit;
    view->counts = run->counts;
    view->events = &run->events;
    describe_warnings(game, view);
}
