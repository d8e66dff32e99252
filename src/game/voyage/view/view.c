#include "game/voyage/view/view.h"

#include "game/voyage/bosses/boss.h"
#include "game/voyage/deep/descent.h"
#include "game/voyage/field/journey.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/maps/trial.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/bite.h"
#include "game/voyage/ship/landing.h"
#include "game/voyage/view/lanes.h"

enum { FRAME_LEVEL, FRAME_CLIMBING, FRAME_DIVING };
enum { BANKING_SPEED = 50 };

/* Raw where a bite has been beside it. The core keeps its own colours. */
static edge_state hull_edge(const void *owner, hl_point pixel) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const hull *self = owner;
    for (int i = 0; i < 4 && !hl_mask_get(self->ship->core, pixel.x, pixel.y); i++) {
        hl_point next = point_add(pixel, SIDES[i]);
        if (hl_mask_get(self->unhurt, next.x, next.y) && !hl_mask_get(self->mask, next.x, next.y)) {
            return EDGE_RAW;
        }
    }
    return EDGE_PLAIN;
}

static figure hull_at_rest(const hull *self, hl_point at) {
    figure shown = figure_of(FIGURE_SHIP, self->ship->picture, at);
    shown.mask = self->mask;
    shown.origin = self->ship->origin;
    shown.grains = self->ship->limit ? self->grains : NULL;
    shown.full_box =
        self->ship->limit ? hl_box_moved(hl_mask_bounds(self->ship->limit), at) : shown.full_box;
    return shown;
}

/* Banking changes only its colours: steering must not swing a wing into rock. */
static figure hull_figure(const voyage *game) {
    const ship_state *ship = &game->run.ship;
    hl_point core = voyage_core(game);
    figure shown = hull_at_rest(&game->hull, voyage_hull_at(game, core));
    vector velocity = vector_add(ship->motion.velocity, ship->motion.knock);
    int climb = ship->motion.velocity.y / speed_of(BANKING_SPEED);
    shown.moved = point_subtract(core, ship->was);
    shown.velocity = (hl_point){velocity.x, velocity.y};
    shown.center = core;
    shown.frame = climb < 0 ? FRAME_CLIMBING : climb > 0 ? FRAME_DIVING : FRAME_LEVEL;
    shown.heat = int_min(FULL_HEAT * ship->flare_ticks / game->run.edition->flare_ticks, FULL_HEAT);
    shown.edge_at = hull_edge;
    shown.owner = &game->hull;
    return shown;
}

static ship_view describe_ship(const voyage *game) {
    const run_record *record = &game->run.record;
    figure shown = hull_figure(game);
    return (ship_view){.hull = shown,
                       .reach = game->hull.reach,
                       .reach_at = shown.at,
                       .core = game->hull.ship->core,
                       .whole = game->hull.unhurt,
                       .limit = game->hull.ship->limit,
                       .scars = game->hull.scars,
                       .bite = record->bite.tick > 0 ? &record->bite : NULL,
                       .cut = game->run.deeds.cut.tick > 0 ? &game->run.deeds.cut : NULL};
}

/* The one at which to go on from here. */
static int sector_of(const voyage_run *run) {
    int within = run->act == ACT_FIELD                           ? SECTOR_FIELD
                 : run->act == ACT_REST && journey_has_next(run) ? SECTORS_PER_WORLD
                                                                 : SECTOR_BOSS;
    return run->world * SECTORS_PER_WORLD + within;
}

static field_view describe_field(const voyage *game) {
    const voyage_run *run = &game->run;
    return (field_view){.sector = run->map || voyage_is_deep(game) ? 0 : sector_of(run),
                        .scrolled = run->spawner.scrolled / SUBPIXELS,
                        .speed = run->spawner.speed,
                        .home = SHIP_HOME,
                        .top = VOYAGE_TOP};
}

static void name_world(world_view *view, const world_plan *plan, twist_theme twist) {
    view->theme = &plan->theme;
    view->title = plan->theme.title;
    view->rule = plan->theme.rule;
    view->twist = twist.title;
    view->twist_rule = twist.about;
}

static void name_deep(world_view *view) {
    view->title = "The Deep";
    view->rule = "Your hull wears away. Split rock, and catch the chips.";
    view->is_endless = true;
}

void voyage_introduce(const game_setup *setup, world_view *world) {
    const itinerary *route = setup->stage->plan;
    if (journey_is_deep(route, setup->seed)) {
        name_world(world, route->worlds[0], (twist_theme){0});
        name_deep(world);
        return;
    }
    name_world(world, journey_world(route, setup->seed, setup->start / SECTORS_PER_WORLD),
               journey_twist(route, setup->seed).theme);
}

/* Whether something that the phase wants cut is soft, and in sight. */
static bool boss_is_open(const voyage *game) {
    EACH_BODY(part, game) {
        if (boss_is_target(game, part) && !part->material->is_hard &&
            box_holds(VOYAGE_FIELD, box_center(part->bounds))) {
            return true;
        }
    }
    return false;
}

static world_view describe_world(const voyage *game) {
    const voyage_run *run = &game->run;
    world_view view = {
        .number = {run->world + 1, run->itinerary->is_daily ? 1 : run->itinerary->count},
        .ticks = run->tick - run->world_began,
        .progress = spawner_progress(game),
        .is_escaping = run->act == ACT_ESCAPE,
        .rest = journey_rest(run),
        .is_overtime = run->score.is_closed && run->act == ACT_BOSS && !voyage_is_deep(game)};
    name_world(&view, run->plan, run->twist.theme);
    if (run->descent.leg == 1) {
        name_deep(&view);
    }
    if (run->boss.phase > 0) {
        view.boss = run->plan->boss->title;
        view.phase = (meter){run->boss.phase, BOSS_PHASES};
        view.boss_left = boss_left(game);
        view.boss_hint = run->act == ACT_BOSS ? boss_phase_of(game)->hint : NULL;
        view.boss_is_open = run->act == ACT_BOSS && boss_is_open(game);
    }
    return view;
}

/* A grade asks for the sum of what it does in each world that the run has been to. */
static tally_view describe_tally(const voyage *game) {
    const voyage_run *run = &game->run;
    int64_t needed[GRADE_COUNT] = {0};
    for (int world = run->record.first_world; world <= run->world; world++) {
        const world_plan *plan = world == run->world ? run->plan : run->itinerary->worlds[world];
        for (int i = 0; i < GRADE_COUNT; i++) {
            needed[i] += plan->grades[i];
        }
    }
    tally_view tally = run->deeds.tally;
    int earned = grade_of(run->score.points, needed);
    tally.grade = GRADE_LETTERS[earned];
    tally.next_grade = GRADE_LETTERS[earned + 1];
    tally.next_grade_score = earned < GRADE_COUNT ? needed[earned] : 0;
    return tally;
}

static best_cut_view describe_best_cut(const voyage *game) {
    best_cut_view best = game->run.record.best_cut;
    for (int i = 0; i < 2 && best.area > 0; i++) {
        best.halves[i] = body_figure(&game->halves[i]);
    }
    return best;
}

void voyage_describe(const voyage *game, game_view *view) {
    const voyage_run *run = &game->run;
    view->pace = run->level->pace;
    view->is_glass = run->level->is_glass;
    view->crush = run->record.crush;
    view->is_burnt = run->record.is_burnt;
    view->best_cut = describe_best_cut(game);
    view->score = run->score.points;
    view->ghosted = run->score.ghosted;
    view->ship = describe_ship(game);
    view->closest = run->deeds.closest;
    view->crash_pixel = run->record.crash_pixel;
    view->field = describe_field(game);
    if (run->map) {
        trial_describe(game, view);
    } else if (voyage_is_deep(game)) {
        view->world = describe_world(game);
        view->tally = run->deeds.tally;
        view->deep.largest = hull_at_rest(&game->largest, ORIGIN);
        descent_describe(game, view);
    } else {
        view->world = describe_world(game);
        view->tally = describe_tally(game);
    }
    view->multiplier = (multiplier_view){.value = run->score.multiplier,
                                         .time_left = {run->score.multiplier_left, MULTIPLIER_STEP},
                                         .is_held = run->score.hold_ticks > 0};
    view->charge =
        (charge_view){"CUT", run->ship.charge, CUT_COST, most_cuts(game), run->deeds.cuts, true};
    view->closest_shave = run->deeds.closest_shave;
    view->box_deaths = run->record.box_deaths;
    view->counts = run->record.counts;
    view->contacts = run->record.contacts;
    view->events = &run->record.events;
    lanes_describe(game, view);
}

cut_view voyage_guide(const voyage *game, command aimed) {
    const voyage_run *run = &game->run;
    bool can_cut = cuts_held(game) > 0 && run->end == END_NONE && run->act != ACT_REST;
    return can_cut ? landing_find(game, aimed) : (cut_view){0};
}
