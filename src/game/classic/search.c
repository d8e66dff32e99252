#include "game/classic/search.h"

#include <stdlib.h>
#include <string.h>

#include "game/classic/contact.h"
#include "game/classic/forecast.h"

enum {
    MOVE_COUNT = 13,
    MAX_TRIALS = MAX_BEAM * MOVE_COUNT,
    GRID_COLUMNS = (FIELD_WIDTH + 2 * SHIP_MAX_SIDE) / MIN_CELL + 1,
    GRID_ROWS = (FIELD_HEIGHT + 2 * SHIP_MAX_SIDE) / MIN_CELL + 1,
    FASTEST_HAZARD = 8, /* pixels a tick */
    CHANGE_COST = 14,   /* for taking up another move: it keeps the flight smooth */
    MOST_GAIN = 9,      /* pixels a leg that a zone rewards */
};

/* One possible ship. */
typedef struct trial {
    ship ship;
    int cost;
    uint32_t pickups_taken;
    uint16_t parent; /* in the beam of the leg before */
    uint8_t move;
    bool crashed;
    bool follows_route;
} trial;

typedef struct step {
    uint16_t parent;
    uint8_t move;
} step;

struct search {
    const pilot_profile *profile;
    const hl_mask *hull;
    hl_box hull_bounds;
    hl_mask *zones[PROFILE_ZONES];
    steering steerings[MOVE_COUNT];
    forecast future;

    trial beam[MAX_BEAM], trials[MAX_TRIALS];
    int beam_count, trial_count;
    step history[MAX_LEGS][MAX_BEAM];
    uint16_t cell_holders[GRID_ROWS * GRID_COLUMNS]; /* a trial's index plus one, or 0 */
};

command move_command(int move) {
    static const int8_t DIRECTIONS[MOVE_COUNT][2] = {{0, 0},  {0, -1}, {0, 1},   {1, 0},  {-1, 0},
                                                     {1, -1}, {1, 1},  {-1, -1}, {-1, 1}, {0, -1},
                                                     {0, 1},  {1, 0},  {-1, 0}};
    enum { FIRST_FOCUSED = 9 };
    return (command){.x = (int8_t)(DIRECTIONS[move][0] * COMMAND_FULL_TILT),
                     .y = (int8_t)(DIRECTIONS[move][1] * COMMAND_FULL_TILT),
                     .focus = move >= FIRST_FOCUSED};
}

search *search_create(const shape_table *shapes, const pilot_profile *profile) {
    search *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->profile = profile;
    self->hull = shapes->ship->frames[0];
    self->hull_bounds = hl_mask_bounds(self->hull);
    for (int move = 0; move < MOVE_COUNT; move++) {
        self->steerings[move] = ship_steering(shapes, move_command(move));
    }
    self->future.game = world_create(shapes);
    bool allocated = self->future.game != NULL;
    for (int i = 0; allocated && i < PROFILE_ZONES; i++) {
        self->zones[i] = hl_mask_copy(self->hull);
        allocated = self->zones[i] && hl_mask_grow(self->zones[i], profile->zones[i].distance);
    }
    if (!allocated) {
        search_destroy(self);
        return NULL;
    }
    return self;
}

void search_destroy(search *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < PROFILE_ZONES; i++) {
        hl_mask_destroy(self->zones[i]);
    }
    world_destroy(self->future.game);
    free(self);
}

/* `planned` is the earlier route's move for this leg, or -1. */
static void branch(search *self, int planned, bool past_changing) {
    self->trial_count = 0;
    for (int parent = 0; parent < self->beam_count; parent++) {
        for (int move = 0; move < MOVE_COUNT; move++) {
            if (past_changing && move != int_max(planned, 0)) {
                continue;
            }
            trial *next = &self->trials[self->trial_count++];
            *next = self->beam[parent];
            next->cost += move == next->move ? 0 : CHANGE_COST;
            next->follows_route &= move == planned;
            next->parent = (uint16_t)parent;
            next->move = (uint8_t)move;
        }
    }
}

/* All that the beam's ships can cover during one leg. */
static hl_box beam_area(const search *self) {
    hl_point low = ship_at(&self->beam[0].ship);
    hl_point high = low;
    for (int i = 1; i < self->beam_count; i++) {
        hl_point at = ship_at(&self->beam[i].ship);
        low = (hl_point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (hl_point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    return hl_box_grown(contact_swept_box(self->hull_bounds, low, high), 2 * LEG_TICKS + 1);
}

static bool point_is_in(hl_point point, hl_box box) {
    return (unsigned)(point.x - box.x) < (unsigned)box.w &&
           (unsigned)(point.y - box.y) < (unsigned)box.h;
}

/* The positions from which a mask with these bounds comes within `margin` of the box. */
static hl_box positions_near(hl_box box, hl_box bounds, int margin) {
    hl_box positions = {box.x - bounds.x - bounds.w + 1, box.y - bounds.y - bounds.h + 1,
                        box.w + bounds.w - 1, box.h + bounds.h - 1};
    return hl_box_grown(positions, margin);
}

static void crash_into(search *self, const obstacle *ahead) {
    int most_travel = abs(pixel_from_subpixels(ahead->rock->state.velocity.x)) + 3;
    hl_box near = positions_near(ahead->bounds, self->hull_bounds, most_travel);
    for (trial *next = self->trials; next < self->trials + self->trial_count; next++) {
        hl_point to = ship_at(&next->ship);
        if (!next->crashed && point_is_in(to, near)) {
            hl_point from = contact_path_start(&next->ship, ahead->rock);
            next->crashed = hl_sweep(self->hull, from, to, ahead->mask, ahead->at, NULL);
        }
    }
}

static void fly_leg(search *self, hl_box area, bool past_changing) {
    obstacle near[HAZARD_SLOTS];
    for (int tick = 0; tick < LEG_TICKS; tick++) {
        forecast_tick(&self->future);
        for (trial *next = self->trials; next < self->trials + self->trial_count; next++) {
            ship_move(&next->ship, &self->steerings[next->move]);
        }
        /* What cannot be helped is best ignored: the hands may yet stray clear of it. */
        int count = past_changing ? 0
                                  : forecast_obstacles(&self->future,
                                                       hl_box_grown(area, FASTEST_HAZARD), near);
        for (int i = 0; i < count; i++) {
            crash_into(self, &near[i]);
        }
    }
}

static int zone_cost(const search *self, const ship *flown, const obstacle *near) {
    int nearest = PROFILE_ZONES;
    while (nearest > 0 &&
           hl_overlaps(self->zones[nearest - 1], ship_at(flown), near->mask, near->at)) {
        nearest--;
    }
    if (nearest == PROFILE_ZONES) {
        return 0;
    }
    /* Only fresh edge pays, and that is the edge ahead. */
    int gain = (flown->velocity.x - near->rock->state.velocity.x) * LEG_TICKS / SUBPIXELS;
    const zone *within = &self->profile->zones[nearest];
    return within->cost - within->reward * int_clamp(gain, -MOST_GAIN, MOST_GAIN);
}

static void judge_closeness(search *self, hl_box area) {
    obstacle near[HAZARD_SLOTS];
    int widest = self->profile->zones[PROFILE_ZONES - 1].distance;
    int count = forecast_obstacles(&self->future, hl_box_grown(area, widest), near);
    for (int i = 0; i < count; i++) {
        hl_box in_reach = positions_near(near[i].bounds, self->hull_bounds, widest);
        for (trial *next = self->trials; next < self->trials + self->trial_count; next++) {
            if (!next->crashed && point_is_in(ship_at(&next->ship), in_reach)) {
                next->cost += zone_cost(self, &next->ship, &near[i]);
            }
        }
    }
}

static void judge_pickups(search *self, hl_box area) {
    for (int slot = 0; slot < PICKUP_SLOTS; slot++) {
        hl_box item = forecast_pickup(&self->future, slot);
        if (!hl_boxes_overlap(item, area)) {
            continue;
        }
        hl_box in_reach = positions_near(item, self->hull_bounds, -3);
        for (trial *next = self->trials; next < self->trials + self->trial_count; next++) {
            if (!(next->pickups_taken >> slot & 1) && point_is_in(ship_at(&next->ship), in_reach)) {
                next->pickups_taken |= UINT32_C(1) << slot;
                next->cost -= self->profile->pickup_reward;
            }
        }
    }
}

/* Near its starting place the ship has room to give way in every direction. */
static void judge_places(search *self) {
    hl_point home = SHIP_START;
    for (trial *next = self->trials; next < self->trials + self->trial_count; next++) {
        hl_point off = point_subtract(ship_at(&next->ship), home);
        next->cost += abs(off.x) / 4 + off.x * off.x / 160 + off.y * off.y / 700;
    }
}

/* A total order, so that every qsort gives the same beam. */
static int compare_trials(const void *first, const void *second) {
    const trial *a = first;
    const trial *b = second;
    if (a->cost != b->cost) {
        return a->cost < b->cost ? -1 : 1;
    }
    return (a->parent - b->parent) * MOVE_COUNT + a->move - b->move;
}

static uint16_t *cell_holder(search *self, const trial *of, int cell) {
    hl_point at = ship_at(&of->ship);
    int row = (at.y + SHIP_MAX_SIDE) / cell;
    return &self->cell_holders[row * GRID_COLUMNS + (at.x + SHIP_MAX_SIDE) / cell];
}

/* Moves each cell's cheapest survivor to the front of the trials. Returns how many there are. */
static int thin_out(search *self, int cell) {
    int kept = 0;
    for (int i = 0; i < self->trial_count; i++) {
        trial next = self->trials[i];
        uint16_t *holder = cell_holder(self, &next, cell);
        if (next.crashed) {
            continue;
        }
        if (*holder == 0) {
            self->trials[kept++] = next;
            *holder = (uint16_t)kept;
        } else if (next.cost < self->trials[*holder - 1].cost) {
            self->trials[*holder - 1] = next;
        }
    }
    for (int i = 0; i < kept; i++) {
        *cell_holder(self, &self->trials[i], cell) = 0;
    }
    return kept;
}

/* False, with the beam as it was, if every trial has crashed. */
static bool select_beam(search *self, search_effort effort) {
    trial planned = {0};
    for (const trial *next = self->trials; next < self->trials + self->trial_count; next++) {
        planned = next->follows_route && !next->crashed ? *next : planned;
    }
    int kept = thin_out(self, effort.cell);
    if (kept == 0) {
        return false;
    }
    qsort(self->trials, kept, sizeof self->trials[0], compare_trials);
    self->beam_count = int_min(kept, effort.beam - 1);
    for (int i = 0; i < self->beam_count; i++) {
        self->beam[i] = self->trials[i];
        planned.follows_route &= !self->beam[i].follows_route;
    }
    if (planned.follows_route) {
        self->beam[self->beam_count++] = planned;
    }
    return true;
}

static route trace_back(const search *self, int legs) {
    route found = {.legs = legs, .end_x = ship_at(&self->beam[0].ship).x};
    for (int leg = legs - 1, index = 0; leg >= 0; leg--) {
        found.moves[leg] = self->history[leg][index].move;
        index = self->history[leg][index].parent;
    }
    return found;
}

route search_run(search *self, const world *game, const route *earlier, search_effort effort) {
    forecast_start(&self->future, game);
    self->beam[0] =
        (trial){.ship = game->run.ship, .move = earlier->moves[0], .follows_route = true};
    self->beam_count = 1;

    int leg = 0;
    for (; leg < self->profile->horizon_legs; leg++) {
        bool past_changing = leg < self->profile->reaction_legs;
        hl_box area = beam_area(self);
        branch(self, leg < earlier->legs ? earlier->moves[leg] : -1, past_changing);
        fly_leg(self, area, past_changing);
        judge_closeness(self, area);
        judge_pickups(self, area);
        judge_places(self);
        if (!select_beam(self, effort)) {
            break;
        }
        for (int i = 0; i < self->beam_count; i++) {
            self->history[leg][i] = (step){self->beam[i].parent, self->beam[i].move};
        }
    }
    return trace_back(self, leg);
}
