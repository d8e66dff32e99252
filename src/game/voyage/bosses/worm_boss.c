/* A boss that is a chain of links on a trail. A scout lays the trail well ahead of the head, which
 * is the warning. When a link is cut, the links behind it become a worm of their own. */
#include "game/voyage/bosses/boss.h"

#include "base/random.h"
#include "game/voyage/bodies/fracture.h"

enum {
    LINKS = 30,
    LINK_SPACING = 24,
    FEWEST_LINKS = 4, /* a shorter worm dies */
    LEAD = 22 * TRAIL_STRIDE,
    TURN = 8,    /* degrees for each stride, at most */
    SLITHER = 5, /* the same, from side to side */
    SLITHER_STRIDES = 26,
    RIPPLE = 12, /* degrees by which each link rocks */
    RIPPLE_TICKS = 84,
    GOAL_REACH = 36,
    GOAL_STRIDES = 80, /* after which it gives a goal up */
    SCAB_TICKS = 5 * SECOND,
    MOUTH_RADIUS = 25,
    CHEW_TICKS = 4,
};

/* The plan's layers. */
enum { LAYER_HEAD, LAYER_LINK, LAYER_TAIL };

_Static_assert(LINKS *LINK_SPACING + LEAD + 4 * TRAIL_STRIDE <= TRAIL_POINTS * TRAIL_STRIDE,
               "the trail reaches from the scout to the tail");
_Static_assert((LINKS + 1) / (FEWEST_LINKS + 1) <= WORM_SLOTS, "every worm has a slot");

#define EACH_WORM(name, boss) \
    for (worm * (name) = (boss)->worms; (name) < (boss)->worms + WORM_SLOTS; (name)++)

static const int64_t STRIDE = (int64_t)TRAIL_STRIDE * SUBPIXELS;

/* ---- The trail ------------------------------------------------------------------------------ */

/* Beyond the scout it goes straight on. */
static vector trail_at(const worm *self, int64_t along) {
    int index = (int)(along / STRIDE < self->laid - 2 ? along / STRIDE : self->laid - 2);
    vector from = self->trail[index % TRAIL_POINTS];
    vector stride = vector_subtract(self->trail[(index + 1) % TRAIL_POINTS], from);
    return vector_add(from, vector_scaled(stride, along - index * STRIDE, STRIDE));
}

static uint32_t heading_at(const worm *self, int64_t along) {
    int index = (int)(along / STRIDE < self->laid - 1 ? along / STRIDE : self->laid - 1);
    uint32_t from = self->headings[(index - 1) % TRAIL_POINTS];
    int32_t turn = (int32_t)(self->headings[index % TRAIL_POINTS] - from);
    return from + (uint32_t)(turn * (along % STRIDE) / STRIDE);
}

/* In turn the ship, and a place deep in the reef on the side that it is further from. */
static void choose_goal(voyage *game, worm *self, hl_point scout) {
    uint64_t *random = &game->run.boss.random;
    self->is_hunting = !self->is_hunting;
    self->goal_strides = GOAL_STRIDES;
    self->goal.x = random_between(random, FIELD_WIDTH / 2, FIELD_WIDTH - 40);
    self->goal.y = scout.y < MIDDLE_ROW ? FIELD_HEIGHT - 20 : VOYAGE_TOP + 20;
}

static void lay_stride(voyage *game, worm *self) {
    vector scout = self->trail[(self->laid - 1) % TRAIL_POINTS];
    uint32_t heading = self->headings[(self->laid - 1) % TRAIL_POINTS];
    hl_point way =
        point_subtract(self->is_hunting ? voyage_core(game) : self->goal, vector_pixel(scout));
    if (--self->goal_strides == 0 || point_length(way) < GOAL_REACH) {
        choose_goal(game, self, vector_pixel(scout));
    }
    vector wanted = vector_towards(way);
    int32_t aside = vector_along(wanted, vector_up(heading + angle_of(90)));
    bool is_behind = vector_along(wanted, vector_up(heading)) < 0;
    int32_t steer = is_behind ? (aside < 0 ? -HL_FIXED_ONE : HL_FIXED_ONE)
                              : int_clamp(2 * aside, -HL_FIXED_ONE, HL_FIXED_ONE);
    heading +=
        angle_share(TURN, steer) + angle_share(SLITHER, wave_at(self->laid, SLITHER_STRIDES));
    self->trail[self->laid % TRAIL_POINTS] =
        vector_add(scout, vector_scaled(vector_up(heading), TRAIL_STRIDE, 1));
    self->headings[self->laid++ % TRAIL_POINTS] = heading;
}

/* ---- The links ------------------------------------------------------------------------------ */

static const worm *worm_of(const boss_state *boss, int link) {
    const worm *found = boss->worms;
    while (found < boss->worms + WORM_SLOTS - 1 && (link < found->first || link >= found->end)) {
        found++;
    }
    return found;
}

static int64_t link_along(const worm *self, int link) {
    return self->travelled - (int64_t)(link - self->first) * LINK_SPACING * SUBPIXELS;
}

/* The trail is fixed in the reef, and so drifts with it. */
static pose pose_of_link(const voyage *game, int link, int ticks) {
    const worm *self = worm_of(&game->run.boss, link);
    int64_t along = link_along(self, link) + (int64_t)speed_of(boss_phase_of(game)->speed) * ticks;
    vector drift = {-speed_of(game->run.spawner.speed) * ticks, 0};
    int32_t ripple = wave_at(game->run.boss.ticks + ticks - 14 * link, RIPPLE_TICKS);
    return (pose){vector_add(trail_at(self, along), drift),
                  heading_at(self, along) + angle_share(RIPPLE, ripple)};
}

static pose foresee(const voyage *game, const body *part, int ticks) {
    return pose_of_link(game, part->place, ticks);
}

static void shape_link(voyage *game, body *part, int link, int layer) {
    const boss_layer *made_of = &game->run.plan->boss->layers[layer];
    body_begin(part, &game->shapes->shapes[made_of->shape], boss_guard_of(made_of), HOLD_ANCHOR,
               pose_of_link(game, link, 0));
    part->layer = made_of;
    part->place = link;
}

/* It comes straight from the right. The tail is added first, so that each link lies on the next. */
static void arrive(voyage *game) {
    hl_point entry = game->run.plan->boss->entry;
    int links = LINKS - (game->run.boss.phase - 1) * LINKS / BOSS_PHASES;
    worm *first = &game->run.boss.worms[0];
    *first =
        (worm){.end = links, .laid = TRAIL_POINTS, .goal_strides = 1, .scab_ticks = SCAB_TICKS};
    first->travelled = (TRAIL_POINTS - 1) * STRIDE - (int64_t)LEAD * SUBPIXELS;
    for (int i = 0; i < TRAIL_POINTS; i++) {
        int behind = (TRAIL_POINTS - 1 - i) * TRAIL_STRIDE;
        first->trail[i] = vector_from_pixel((hl_point){entry.x + behind, entry.y});
        first->headings[i] = angle_of(-90);
    }
    game->run.boss.at = entry;
    for (int link = links - 1; link >= 0; link--) {
        body *part = voyage_add_body(game);
        if (part) {
            shape_link(game, part, link,
                       link == 0           ? LAYER_HEAD
                       : link == links - 1 ? LAYER_TAIL
                                           : LAYER_LINK);
        }
    }
}

static void begin_phase(voyage *game) {
    if (game->run.boss.phase == boss_first_phase(&game->run.boss)) {
        arrive(game);
    }
}

/* ---- Parting -------------------------------------------------------------------------------- */

/* The new worm keeps as much of the old one's trail as it has announced. */
static void part_off(voyage *game, const worm *whole, int first, int end, body *links[LINKS]) {
    if (end - first < FEWEST_LINKS) {
        for (int link = first; link < end; link++) {
            game->run.boss.at = body_center(links[link]);
            fracture_crumble(game, links[link], true);
        }
        return;
    }
    worm *slot = game->run.boss.worms;
    while (slot->end > slot->first) {
        slot++;
    }
    *slot = *whole;
    slot->travelled = link_along(whole, first);
    slot->laid = int_min((int)(slot->travelled / STRIDE) + LEAD / TRAIL_STRIDE + 1, whole->laid);
    slot->first = first;
    slot->end = end;
    slot->scab_ticks = SCAB_TICKS;
    slot->is_hunting ^= first != whole->first;
    shape_link(game, links[first], first, LAYER_HEAD);
    shape_link(game, links[end - 1], end - 1, LAYER_TAIL);
}

static void part_at_gaps(voyage *game, worm *self, body *links[LINKS]) {
    int gap = self->first;
    while (gap < self->end && links[gap]) {
        gap++;
    }
    if (gap == self->end) {
        return;
    }
    const worm whole = *self;
    self->first = self->end = 0;
    for (int first = whole.first, link = first; link <= whole.end; link++) {
        if (link == whole.end || !links[link]) {
            part_off(game, &whole, first, link, links);
            first = link + 1;
        }
    }
}

/* ---- A tick --------------------------------------------------------------------------------- */

static void chew(voyage *game, hl_point mouth) {
    blow bite = blow_of_disc(mouth, MOUTH_RADIUS, false);
    const body *end = game->bodies + game->body_count;
    for (body *food = voyage_first_solid(game); food < end; food++) {
        if (!body_is_of_boss(food) && fracture_reaches(game, food, bite)) {
            int eaten = fracture_strike(game, food, bite).lost;
            voyage_tell(game, (game_event){.kind = EVENT_CHEW, .at = mouth, .area = eaten});
        }
    }
}

static void crawl(voyage *game, worm *self) {
    for (int i = 0; i < TRAIL_POINTS; i++) {
        self->trail[i].x -= speed_of(game->run.spawner.speed);
    }
    self->travelled += speed_of(boss_phase_of(game)->speed);
    self->scab_ticks -= self->scab_ticks > 0;
    while (self->laid * STRIDE < self->travelled + (int64_t)LEAD * SUBPIXELS) {
        lay_stride(game, self);
    }
    hl_point mouth = vector_pixel(trail_at(self, self->travelled + STRIDE));
    if (game->run.tick % CHEW_TICKS == 0 &&
        box_holds(hl_box_grown(VOYAGE_FIELD, MOUTH_RADIUS), mouth)) {
        chew(game, mouth);
    }
}

static void move_on(voyage *game) {
    boss_state *boss = &game->run.boss;
    body *links[LINKS] = {NULL};
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            links[part->place] = part;
        }
    }
    EACH_WORM(each, boss) {
        part_at_gaps(game, each, links);
    }
    EACH_WORM(each, boss) {
        if (each->end > each->first) {
            crawl(game, each);
        }
    }
    EACH_BODY(part, game) {
        if (boss_is_target(game, part)) {
            boss_open(game, part, worm_of(boss, part->place)->scab_ticks == 0);
            body_head_for(part, foresee(game, part, 0));
        }
    }
}

/* Each phase is a third of its links. */
static meter links_left(const voyage *game) {
    int count = 0;
    EACH_BODY(part, game) {
        count += boss_is_target(game, part);
    }
    int later = (BOSS_PHASES - game->run.boss.phase) * LINKS / BOSS_PHASES;
    return (meter){int_max(count - later, 0), LINKS / BOSS_PHASES};
}

static void describe_lanes(const voyage *game, game_view *view) {
    const worm *worms = game->run.boss.worms;
    for (const worm *each = worms; each < worms + WORM_SLOTS; each++) {
        int64_t along = (each->travelled / STRIDE / 3 + 1) * 3 * STRIDE;
        for (; each->end > each->first && along < (each->laid - 2) * STRIDE; along += 3 * STRIDE) {
            hl_circle from = {vector_pixel(trail_at(each, along)), MOUTH_RADIUS - 4};
            hl_point to = vector_pixel(trail_at(each, along + 3 * STRIDE));
            view_add_lane(view, (lane_view){LANE_TRAIL, from, to, from.radius});
        }
    }
}

const boss_kind BOSS_KIND_WORM = {begin_phase, move_on, links_left, foresee, describe_lanes};
