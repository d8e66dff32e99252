#include "game/voyage/view.h"

#include "game/voyage/assembly.h"
#include "game/voyage/bite.h"
#include "game/voyage/boss.h"
#include "game/voyage/course.h"
#include "game/voyage/landing.h"
#include "game/voyage/scoring.h"
#include "game/voyage/tick.h"

enum { FRAME_LEVEL, FRAME_CLIMBING, FRAME_DIVING };
enum { BANKING_SPEED = 50, LANE_TICKS = 4 * SECOND, FALLING_LANE = 190 };

/* Raw where a bite has been beside it. The core keeps its own colours. */
static edge_state hull_edge(const void *owner, hl_point pixel) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const hull *self = owner;
    for (int i = 0; i < 4 && !hl_mask_get(self->ship->core, pixel.x, pixel.y); i++) {
        hl_point next = point_add(pixel, SIDES[i]);
        if (hl_mask_get(self->ship->whole, next.x, next.y) &&
            !hl_mask_get(self->mask, next.x, next.y)) {
            return EDGE_RAW;
        }
    }
    return EDGE_PLAIN;
}

/* Banking changes only its colours: steering must not swing a wing into rock. */
static figure hull_figure(const voyage *game) {
    const ship_state *ship = &game->run.ship;
    hl_point core = voyage_core(game);
    figure shown = figure_of(FIGURE_SHIP, game->hull.ship->picture, voyage_hull_at(game, core));
    vector velocity = vector_add(ship->helm.velocity, ship->helm.knock);
    int climb = ship->helm.velocity.y / speed_of(BANKING_SPEED);
    shown.mask = game->hull.mask;
    shown.moved = point_subtract(core, ship->was);
    shown.velocity = (hl_point){velocity.x, velocity.y};
    shown.center = core;
    shown.frame = climb < 0 ? FRAME_CLIMBING : climb > 0 ? FRAME_DIVING : FRAME_LEVEL;
    shown.heat = FULL_HEAT * ship->flare_ticks / BITE_FLARE_TICKS;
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
                       .whole = game->hull.ship->whole,
                       .bite = record->bite.tick > 0 ? &record->bite : NULL,
                       .cut = record->cut.tick > 0 ? &record->cut : NULL};
}

static field_view describe_field(const voyage *game) {
    const voyage_run *run = &game->run;
    return (field_view){.sector = run->boss.phase > 0 ? SECTOR_BOSS : SECTOR_FIELD,
                        .scrolled = run->course.scrolled / SUBPIXELS,
                        .speed = run->course.speed,
                        .home = SHIP_HOME,
                        .top = VOYAGE_TOP};
}

static world_view describe_world(const voyage *game) {
    const world_plan *plan = game->run.plan;
    const boss_state *boss = &game->run.boss;
    world_view view = {.name = plan->name,
                       .title = plan->title,
                       .progress = course_progress(game),
                       .is_overtime = game->run.score.is_closed};
    if (boss->phase > 0) {
        view.boss = plan->boss->title;
        view.phase = (meter){boss->phase, BOSS_PHASES};
        view.boss_left = boss_left(game);
        view.boss_hint = boss_is_fighting(boss) ? plan->boss->phases[boss->phase - 1].hint : NULL;
    }
    return view;
}

static tally_view describe_tally(const voyage *game) {
    static const char GRADES[GRADE_COUNT + 2] = "DCBAS";
    const int64_t *needed = game->run.plan->grades;
    tally_view tally = game->run.record.tally;
    int earned = 0;
    while (earned < GRADE_COUNT && game->run.score.points >= needed[earned]) {
        earned++;
    }
    tally.grade = GRADES[earned];
    tally.next_grade = GRADES[earned + 1];
    tally.next_grade_score = earned < GRADE_COUNT ? needed[earned] : 0;
    return tally;
}

static lane_view boss_lane(const voyage *game) {
    const boss_state *boss = &game->run.boss;
    int radius = 0;
    EACH_BODY(part, game) {
        radius = body_is_bound(part) ? int_max(radius, part->radius) : radius;
    }
    return (lane_view){
        {vector_pixel(boss_place_after(boss, 0)), radius}, vector_pixel(boss->to), true};
}

/* A part flies straight out from the hub. */
static lane_view falling_lane(const body *part) {
    hl_point middle = body_center(part);
    hl_mask_centroid(part->turned, &middle);
    middle = point_add(middle, body_at(part));
    vector out = vector_towards(point_subtract(middle, body_center(part)));
    return (lane_view){.from = {middle, int_max(part->bounds.w, part->bounds.h) / 2},
                       .to =
                           point_add(middle, vector_rounded(vector_scaled(out, FALLING_LANE, 1)))};
}

static void describe_lanes(const voyage *game, game_view *view) {
    if (boss_is_moving(&game->run.boss)) {
        view->lanes[view->lane_count++] = boss_lane(game);
    }
    const body *falling[BODY_SLOTS];
    int count = int_min(assembly_foresee(game, falling), LANE_CAPACITY / 2);
    for (int i = 0; i < count; i++) {
        view->lanes[view->lane_count++] = falling_lane(falling[i]);
    }
    EACH_BODY(comet, game) {
        if (comet->material->bursts && comet->hold == HOLD_PATH &&
            view->lane_count < LANE_CAPACITY) {
            hl_point center = body_center(comet);
            hl_point way = vector_pixel(vector_scaled(comet->velocity, LANE_TICKS, 1));
            view->lanes[view->lane_count++] =
                (lane_view){.from = {center, comet->radius}, .to = point_add(center, way)};
        }
    }
}

static void describe_warnings(const voyage *game, game_view *view) {
    EACH_BODY(rock, game) {
        int lead = pixel_from_subpixels(-rock->velocity.x * WARNING_TICKS);
        bool has_lane = body_is_bound(rock) || (rock->material->bursts && rock->hold == HOLD_PATH);
        if (!has_lane && rock->bounds.x >= FIELD_WIDTH && rock->bounds.x - lead < FIELD_WIDTH &&
            view->warning_count < WARNING_CAPACITY) {
            view->warnings[view->warning_count++] = (warning){WARNING_EDGE, rock->bounds, lead};
        }
    }
}

void voyage_describe(const voyage *game, game_view *view) {
    const voyage_run *run = &game->run;
    view->score = run->score.points;
    view->ghosted = run->score.ghosted;
    view->ship = describe_ship(game);
    view->closest = run->record.closest;
    view->crash_pixel = run->record.crash_pixel;
    view->field = describe_field(game);
    view->world = describe_world(game);
    view->tally = describe_tally(game);
    view->multiplier = (multiplier_view){.value = run->score.multiplier,
                                         .time_left = {run->score.multiplier_left, MULTIPLIER_STEP},
                                         .is_held = run->score.hold_ticks > 0};
    view->charge = (charge_view){"CUT", run->ship.charge, CUT_COST, MOST_CUTS, run->record.cuts};
    view->closest_shave = run->record.closest_shave;
    view->box_deaths = run->record.box_deaths;
    view->counts = run->record.counts;
    view->contacts = run->record.contacts;
    view->events = &run->record.events;
    if (cuts_held(game) > 0 && run->end == END_NONE) {
        view->guide = landing_find(game, run->last_command);
    }
    describe_warnings(game, view);
    describe_lanes(game, view);
}
