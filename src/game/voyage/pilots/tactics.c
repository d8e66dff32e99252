#include "game/voyage/pilots/tactics.h"

#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/pilots/router.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/cut.h"

enum {
    WORTH_OF_A_STEP = 450, /* of the multiplier */
    LEAST_SHARE = 15,
    MOST_PARTS = 8,
    LEAD_TICKS = SECOND / 2,
    ABOVE_ROOT = 44, /* where to aim at something that has one */
    STAND_OFF = 24,  /* of the hull from anything */
    RETREAT = 100,
    EDGE_GAP = 48,
    DIAGONAL_COST = 40,
    CRAMPED_COST = 200,
    CLOSED_COST = 400,
    SHIELDED_COST = 300,
};

/* The pixels that would come off it: the second largest part, or all but what holds its root. */
static int severed_by(const body *rock, const cut_view *cut, sketch paper) {
    hl_part parts[MOST_PARTS];
    hl_mask_copy_into(paper.rock, rock->mask);
    hl_mask_from_line_into(paper.kerf, body_from_screen(rock, cut->from),
                           body_from_screen(rock, cut->to), KERF);
    hl_mask_erase(paper.rock, ORIGIN, paper.kerf, ORIGIN);
    int count = int_min(hl_mask_parts(paper.rock, HL_CONNECT_4, parts, MOST_PARTS), MOST_PARTS);
    int kept = 0;
    for (int i = 1; i < count; i++) {
        bool is_lower =
            parts[i].bounds.y + parts[i].bounds.h > parts[kept].bounds.y + parts[kept].bounds.h;
        bool by_root = rock->hold == HOLD_ROOT && rock->layer;
        kept = (by_root ? is_lower : parts[i].count > parts[kept].count) ? i : kept;
    }
    return count > 1 ? (int)(hl_mask_count(paper.rock) - parts[kept].count) : 0;
}

static int worth_of_rock(const voyage *game, const body *rock, const cut_view *cut, sketch paper) {
    const material *made_of = rock->material;
    bool is_target = boss_is_target(game, rock);
    if (made_of->is_hard || made_of->burns || made_of->bursts ||
        (body_is_of_boss(rock) && !is_target) ||
        !hl_ray(cut->from, cut->to, rock->turned, body_at(rock), NULL)) {
        return 0;
    }
    int severed = made_of->snaps ? rock->mass : severed_by(rock, cut, paper);
    int share = 100 * severed / rock->mass;
    if (is_target) {
        /* What grows back is worth only a Cut that ends it. */
        int needed = rock->growth > 0 ? 100 - rock->layer->falls_at : LEAST_SHARE;
        return share >= needed ? WORTH_ANY_CUT + severed : 0;
    }
    int times = share < LEAST_SHARE ? 0 : share >= CLEAN_SHARE && !made_of->snaps ? 2 : 1;
    return times * (severed + WORTH_OF_A_STEP);
}

int tactics_worth(const voyage *game, const cut_view *cut, sketch paper) {
    if (cut->landing.kind == LANDING_IN_ROCK) {
        return 0;
    }
    int worth = cut->reaches_seam ? WORTH_ANY_CUT : 0;
    EACH_BODY(rock, game) {
        worth += worth_of_rock(game, rock, cut, paper);
    }
    for (const item *gem = game->run.items; gem < game->run.items + game->run.item_count; gem++) {
        hl_point at = item_pixel(game, gem);
        hl_point off = point_subtract(at, nearest_on_line(cut->from, cut->to, at));
        if (gem->state == ITEM_SEALED && point_length(off) < SEAL_DEPTH) {
            worth += WORTH_OF_A_STEP + GEM_POINTS * AREA_PER_POINT;
        }
    }
    return worth;
}

/* Where its weakest point will be by the time that the ship has moved a little. */
static hl_point aim_at(const voyage *game, const body *part) {
    hl_point in_frame = {part->pivot.x, part->pivot.y - ABOVE_ROOT};
    if (part->hold != HOLD_ROOT) {
        hl_mask_centroid(part->mask, &in_frame);
    }
    pose soon = boss_foresee(game, part, LEAD_TICKS);
    vector arm = vector_from_pixel(point_subtract(in_frame, part->pivot));
    return vector_pixel(vector_add(soon.position, vector_turned(arm, soon.angle)));
}

/* The nearest, and an open one before one that is iron. NULL if there is none in view. */
static const body *choose_target(const voyage *game) {
    const body *best = NULL;
    int least = INT32_MAX;
    EACH_BODY(part, game) {
        if (!boss_is_target(game, part) || part->fuse_ticks > 0) {
            continue;
        }
        hl_point aim = aim_at(game, part);
        int cost = point_length(point_subtract(aim, voyage_core(game))) +
                   (part->material->is_hard ? CLOSED_COST : 0);
        if (box_holds(VOYAGE_FIELD, aim) && cost < least) {
            least = cost;
            best = part;
        }
    }
    return best;
}

/* INT32_MAX if there is no room there. */
static int cost_of_station(const voyage *game, hl_point station, hl_point aim, int liked_gap) {
    int radius = game->hull.radius;
    int cost = point_length(point_subtract(station, voyage_core(game))) / 2;
    bool is_shielded = false;
    bool is_cramped = false;
    EACH_SOLID(each, game) {
        if (each->hold == HOLD_LOOSE || each->material->bursts) {
            continue;
        }
        if (hl_overlaps_circle(each->turned, body_at(each),
                               (hl_circle){station, radius + STAND_OFF})) {
            return INT32_MAX;
        }
        is_cramped |=
            body_is_of_boss(each) && hl_overlaps_circle(each->turned, body_at(each),
                                                        (hl_circle){station, radius + liked_gap});
        is_shielded |= each->material->is_hard && !boss_is_target(game, each) &&
                       hl_ray(station, aim, each->turned, body_at(each), NULL);
    }
    bool is_cornered = !box_holds(hl_box_grown(VOYAGE_FIELD, -EDGE_GAP), station);
    return box_holds(game->hull.range, station)
               ? cost + is_shielded * SHIELDED_COST + (is_cramped + is_cornered) * CRAMPED_COST
               : INT32_MAX;
}

/* Of the places from which one of the eight directions leads to the target, the handiest. While the
 * boss cannot be hurt, or is about to throw something off, it keeps further away. */
static bool find_station(const voyage *game, const body *target, hl_point *station) {
    hl_point aim = aim_at(game, target);
    int liked_gap = target->material->is_hard || attachments_is_burning(game) ? RETREAT : STAND_OFF;
    int least = INT32_MAX;
    for (int move = 1; move <= DIRECTION_COUNT; move++) {
        command way = command_of_move(move);
        vector back = vector_towards((hl_point){-way.x, -way.y});
        for (int distance = 44; distance <= 284; distance += 16) {
            hl_point place = point_ahead(aim, back, distance);
            int cost = cost_of_station(game, place, aim, liked_gap);
            int extra = distance + (way.x && way.y ? DIAGONAL_COST : 0);
            if (cost < least - extra) {
                least = cost + extra;
                *station = place;
            }
        }
    }
    return least < INT32_MAX;
}

static bool is_growing(const voyage *game) {
    EACH_BODY(each, game) {
        if (body_is_alive(each) && each->bounds.x < FIELD_WIDTH) {
            return true;
        }
    }
    return false;
}

/* Among coral it keeps ahead, as the Reef's rule says. */
bool tactics_station(const voyage *game, hl_point *station) {
    const body *target = game->run.act == ACT_BOSS ? choose_target(game) : NULL;
    *station = (hl_point){is_growing(game) ? FIELD_WIDTH / 2 : SHIP_HOME.x, SHIP_HOME.y};
    return target && find_station(game, target, station);
}

enum { SWAY_TICKS = 12, SKIM_GAP = 9, CUT_GAP = 40 };

/* From the hull to the nearest rock, or (0, 0) if there is none. */
static hl_point way_to_rock(const voyage *game) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_point way = ORIGIN;
    int limit = FIELD_WIDTH;
    EACH_SOLID(rock, game) {
        hl_gap gap;
        if (hl_nearest(game->hull.mask, at, rock->turned, body_at(rock), limit, &gap)) {
            way = point_subtract(gap.on_b, gap.on_a);
            limit = point_length(way);
        }
    }
    return way;
}

static command heading(hl_point way) {
    hl_point tilt = vector_rounded(vector_scaled(vector_towards(way), COMMAND_FULL_TILT, 1));
    return (command){.x = (int8_t)tilt.x, .y = (int8_t)tilt.y, .focus = true};
}

command tactics_for_lesson(const voyage *game, drill_kind awaited) {
    const voyage_run *run = &game->run;
    if (awaited == DRILL_STEER || awaited == DRILL_FOCUS) {
        return heading((hl_point){0, run->tick / SWAY_TICKS % 2 ? 1 : -1});
    }
    hl_point way = way_to_rock(game);
    int gap = point_length(way);
    if (awaited == DRILL_SKIM ? gap <= SKIM_GAP : run->trial.drilled > 0) {
        return (command){0};
    }
    command made = heading(way);
    made.fire = drill_wants_cut(awaited) && gap <= CUT_GAP && run->tick % SWAY_TICKS == 0;
    return made;
}
