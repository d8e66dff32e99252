#include "game/voyage/pilots/router.h"

#include <stdlib.h>

#include "game/voyage/bodies/items.h"
#include "game/voyage/deep/chips.h"
#include "game/voyage/pilots/beam_forecast.h"

enum {
    WIDEST_BEAM = 360,
    FINEST_CELL = 8,
    GRID_COLUMNS = FIELD_WIDTH / FINEST_CELL + 1,
    GRID_ROWS = FIELD_HEIGHT / FINEST_CELL + 1,
    HIT_COST = 4000,  /* for each leg by which a hit comes before the horizon */
    CHANGE_COST = 14, /* for taking up another move: it keeps the flight smooth */
    MOST_GAIN = 9,    /* pixels a leg that a zone rewards */
};

static const struct {
    int beam, cell;
} EFFORTS[EFFORT_COUNT] = {{16, 9}, {110, 14}, {WIDEST_BEAM, FINEST_CELL}};

/* One possible ship. */
typedef struct candidate {
    ship_motion ship;
    hl_point was;
    int cost;
    uint64_t items_taken;
    uint16_t parent; /* in the beam of the leg before */
    uint8_t move, safe_legs;
    bool follows_route;
} candidate;

typedef struct step {
    uint16_t parent;
    uint8_t move;
} step;

struct router {
    const pilot_profile *style;
    field_forecast ahead;
    beam_forecast light;
    thrust thrusts[MOVE_COUNT];
    candidate beam[WIDEST_BEAM], candidates[WIDEST_BEAM * MOVE_COUNT];
    int beam_count, candidate_count;
    step history[MOST_LEGS][WIDEST_BEAM];
    uint16_t cell_holders[GRID_ROWS * GRID_COLUMNS]; /* a candidate's index plus one, or 0 */
};

#define EACH_CANDIDATE(name, finder)                \
    for (candidate * (name) = (finder)->candidates; \
         (name) < (finder)->candidates + (finder)->candidate_count; (name)++)

command command_of_move(int move) {
    static const int8_t WAYS[MOVE_COUNT][2] = {{0, 0},  {1, 0}, {0, -1},  {0, 1},  {-1, 0},
                                               {1, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, 0},
                                               {0, -1}, {0, 1}, {-1, 0}};
    return (command){.x = (int8_t)(WAYS[move][0] * COMMAND_FULL_TILT),
                     .y = (int8_t)(WAYS[move][1] * COMMAND_FULL_TILT),
                     .focus = move > DIRECTION_COUNT};
}

router *router_create(const pilot_profile *style) {
    router *self = calloc(1, sizeof *self);
    if (!self || !field_forecast_init(&self->ahead, style)) {
        router_destroy(self);
        return NULL;
    }
    self->style = style;
    for (int move = 0; move < MOVE_COUNT; move++) {
        self->thrusts[move] = thrust_of(command_of_move(move));
    }
    return self;
}

void router_destroy(router *self) {
    if (self) {
        field_forecast_release(&self->ahead);
        free(self);
    }
}

void router_fit(router *self, const hl_mask *outline, hl_point middle) {
    field_forecast_fit(&self->ahead, outline, middle);
}

static void fly_leg(candidate *self, const thrust *wanted, hl_box range) {
    self->was = ship_motion_pixel(&self->ship);
    for (int tick = 0; tick < LEG_TICKS; tick++) {
        ship_motion_move(&self->ship, wanted, range);
    }
}

typedef enum freedom { ONLY_PLANNED, ONLY_SAME, ANY_MOVE } freedom;

/* Flies the next leg of every candidate. Returns the box of the places where they end. */
static hl_box branch(router *self, hl_box range, int planned, freedom choice) {
    hl_point low = {FIELD_WIDTH, FIELD_HEIGHT};
    hl_point high = ORIGIN;
    self->candidate_count = 0;
    for (int parent = 0; parent < self->beam_count; parent++) {
        int first = choice == ANY_MOVE    ? 0
                    : choice == ONLY_SAME ? self->beam[parent].move
                                          : planned;
        for (int move = first; move < (choice == ANY_MOVE ? MOVE_COUNT : first + 1); move++) {
            candidate *next = &self->candidates[self->candidate_count++];
            *next = self->beam[parent];
            next->cost += move == next->move ? 0 : CHANGE_COST;
            next->follows_route &= move == planned;
            next->parent = (uint16_t)parent;
            next->move = (uint8_t)move;
            fly_leg(next, &self->thrusts[move], range);
            hl_point at = ship_motion_pixel(&next->ship);
            low = (hl_point){int_min(low.x, at.x), int_min(low.y, at.y)};
            high = (hl_point){int_max(high.x, at.x), int_max(high.y, at.y)};
        }
    }
    return (hl_box){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static int nearness_of(const router *self, const candidate *flown, const sighting *rock) {
    hl_point core = ship_motion_pixel(&flown->ship);
    return field_forecast_nearness(&self->ahead, rock, core, point_subtract(core, flown->was),
                                   LEG_TICKS);
}

/* Only unskimmed edge pays. That is the edge ahead, or a face that has just been cut. */
static int zone_cost(const profile_zone *zone, const candidate *flown, const sighting *near) {
    int gain = (flown->ship.velocity.x - near->velocity.x) * LEG_TICKS / SUBPIXELS;
    gain = near->rock->fresh_ticks > 0 ? abs(gain) : gain;
    return zone->cost - zone->reward * int_clamp(gain, -MOST_GAIN, MOST_GAIN);
}

static void count_hit(const router *self, candidate *flown, int leg) {
    flown->cost += HIT_COST * (self->style->horizon_legs + 4 - leg);
    flown->safe_legs = (uint8_t)int_min(flown->safe_legs, leg);
}

static void judge_beams(router *self, int leg) {
    if (self->light.count == 0) {
        return;
    }
    EACH_CANDIDATE(next, self) {
        int nearness =
            beam_forecast_nearness(&self->light, &self->ahead, ship_motion_pixel(&next->ship));
        if (nearness == TOUCHING) {
            count_hit(self, next, leg);
        } else if (nearness != CLEAR_OF_ALL) {
            next->cost += self->style->zones[nearness - 1].cost;
        }
    }
}

static void judge_rock(router *self, int leg) {
    for (const sighting *rock = self->ahead.seen; rock < self->ahead.seen + self->ahead.count;
         rock++) {
        EACH_CANDIDATE(next, self) {
            int nearness = nearness_of(self, next, rock);
            if (nearness == TOUCHING) {
                count_hit(self, next, leg);
            } else if (nearness != CLEAR_OF_ALL) {
                next->cost += zone_cost(&self->style->zones[nearness - 1], next, rock);
            }
        }
    }
}

/* `bit` stands for the thing among those that a candidate has taken. */
static void reward_pickup(router *self, int bit, hl_box reach, hl_box area) {
    if (!boxes_meet(reach, area)) {
        return;
    }
    EACH_CANDIDATE(next, self) {
        if (!(next->items_taken >> bit & 1) &&
            boxes_meet(reach, box_about(ship_motion_pixel(&next->ship), 0))) {
            next->items_taken |= UINT64_C(1) << bit;
            next->cost -= self->style->pickup_reward;
        }
    }
}

/* A chip is worth what a gem or a repair is. */
static void judge_items(router *self, const voyage *game, int ticks_ahead, hl_box area) {
    _Static_assert(ITEM_SLOTS + CHIP_SLOTS <= 64, "a bit for each");
    const int reach = PICKUP_REACH * 2 / 3;
    int drift = game->run.spawner.speed * ticks_ahead / SECOND;
    for (int i = 0; i < game->run.item_count; i++) {
        hl_point now = vector_pixel(game->run.items[i].position);
        if (game->run.items[i].state == ITEM_ADRIFT && now.x < FIELD_WIDTH) {
            reward_pickup(self, i, box_about((hl_point){now.x - drift, now.y}, reach), area);
        }
    }
    for (int i = 0; i < game->chip_count; i++) {
        if (game->chips[i].clock + ticks_ahead < CHIP_TICKS) {
            reward_pickup(self, ITEM_SLOTS + i,
                          box_about(chips_foresee(&game->chips[i], ticks_ahead), reach), area);
        }
    }
}

static void judge_places(router *self, const route_request *wanted) {
    EACH_CANDIDATE(next, self) {
        hl_point off = point_subtract(ship_motion_pixel(&next->ship), wanted->station);
        next->cost += abs(off.x) / 4 + off.x * off.x / 160 + off.y * off.y / 700 +
                      wanted->urgency * (abs(off.x) + abs(off.y)) +
                      self->style->retreat_cost * int_max(-off.x, 0);
    }
}

/* A total order, so that every qsort gives the same beam. */
static int compare_candidates(const void *first, const void *second) {
    const candidate *a = first;
    const candidate *b = second;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost)
                              : (a->parent - b->parent) * MOVE_COUNT + a->move - b->move;
}

static uint16_t *cell_holder(router *self, const candidate *of, int cell) {
    hl_point at = ship_motion_pixel(&of->ship);
    return &self->cell_holders[at.y / cell * GRID_COLUMNS + at.x / cell];
}

/* Moves each cell's cheapest to the front of the candidates. Returns how many there are. */
static int thin_out(router *self, int cell) {
    int kept = 0;
    for (int i = 0; i < self->candidate_count; i++) {
        uint16_t *holder = cell_holder(self, &self->candidates[i], cell);
        if (*holder == 0) {
            self->candidates[kept++] = self->candidates[i];
            *holder = (uint16_t)kept;
        } else if (self->candidates[i].cost < self->candidates[*holder - 1].cost) {
            self->candidates[*holder - 1] = self->candidates[i];
        }
    }
    for (int i = 0; i < kept; i++) {
        *cell_holder(self, &self->candidates[i], cell) = 0;
    }
    return kept;
}

static void select_beam(router *self, int effort, step *history) {
    candidate planned = {0};
    EACH_CANDIDATE(next, self) {
        planned = next->follows_route ? *next : planned;
    }
    int kept = thin_out(self, EFFORTS[effort].cell);
    qsort(self->candidates, kept, sizeof self->candidates[0], compare_candidates);
    self->beam_count = int_min(kept, EFFORTS[effort].beam - 1);
    for (int i = 0; i < self->beam_count; i++) {
        self->beam[i] = self->candidates[i];
        planned.follows_route &= !self->beam[i].follows_route;
    }
    if (planned.follows_route) {
        self->beam[self->beam_count++] = planned;
    }
    for (int i = 0; i < self->beam_count; i++) {
        history[i] = (step){self->beam[i].parent, self->beam[i].move};
    }
}

enum { KEY_LEGS = KEY_TICKS / LEG_TICKS };

route router_find(router *self, const voyage *game, const route_request *wanted) {
    int legs = self->style->horizon_legs;
    const int first_free = profile_reaction_legs(self->style, game->run.level->pace);
    self->beam[0] = (candidate){.ship = wanted->start,
                                .move = wanted->earlier.moves[0],
                                .safe_legs = (uint8_t)legs,
                                .follows_route = true};
    self->beam_count = 1;
    for (int leg = 0; leg < legs; leg++) {
        bool past_changing = leg < first_free;
        bool is_held = self->style->has_keys && leg % KEY_LEGS != first_free % KEY_LEGS;
        int ticks_ahead = (leg + 1) * LEG_TICKS;
        hl_box area = branch(self, game->hull.range, wanted->earlier.moves[leg],
                             past_changing || leg < wanted->held_legs ? ONLY_PLANNED
                             : is_held                                ? ONLY_SAME
                                                                      : ANY_MOVE);
        /* What cannot be helped is best ignored: the hands may yet stray clear of it. */
        if (!past_changing) {
            beam_forecast_look(&self->light, &self->ahead, game, ticks_ahead, area);
            judge_beams(self, leg);
            field_forecast_look(&self->ahead, game, ticks_ahead, area);
            judge_rock(self, leg);
        }
        judge_items(self, game, ticks_ahead, area);
        judge_places(self, wanted);
        select_beam(self, wanted->effort, self->history[leg]);
    }
    route found = {.safe_legs = self->beam[0].safe_legs,
                   .retreat = wanted->station.x - ship_motion_pixel(&self->beam[0].ship).x};
    for (int leg = legs - 1, index = 0; leg >= 0; leg--) {
        found.moves[leg] = self->history[leg][index].move;
        index = self->history[leg][index].parent;
    }
    return found;
}

bool router_foresees_hit(router *self, const voyage *game, command held, int legs) {
    thrust wanted = thrust_of(held);
    candidate flown = {.ship = game->run.ship.motion};
    for (int leg = 1; leg <= legs; leg++) {
        fly_leg(&flown, &wanted, game->hull.range);
        hl_point core = ship_motion_pixel(&flown.ship);
        beam_forecast_look(&self->light, &self->ahead, game, leg * LEG_TICKS, box_about(core, 0));
        if (beam_forecast_nearness(&self->light, &self->ahead, core) == TOUCHING) {
            return true;
        }
        field_forecast_look(&self->ahead, game, leg * LEG_TICKS, box_about(core, 0));
        for (int i = 0; i < self->ahead.count; i++) {
            if (nearness_of(self, &flown, &self->ahead.seen[i]) == TOUCHING) {
                return true;
            }
        }
    }
    return false;
}
