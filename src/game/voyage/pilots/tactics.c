#include "game/voyage/pilots/tactics.h"

#include "game/voyage/boss.h"
#include "game/voyage/items.h"
#include "game/voyage/scoring.h"

enum {
    WORTH_OF_A_STEP = 450, /* of the multiplier */
    LEAST_SHARE = 15,
    STAND_OFF = 36,
    RETREAT = 90,
};

static int distance_from_line(const cut_view *cut, hl_point point) {
    return int_sqrt(
        point_squared(point_subtract(point, nearest_on_line(cut->from, cut->to, point))));
}

/* The smaller piece's percentage, if the rock were round. */
static int likely_share(const body *rock, const cut_view *cut) {
    hl_point middle = body_is_bound(rock) ? box_center(rock->bounds) : body_center(rock);
    return 50 - 60 * distance_from_line(cut, middle) / (int_sqrt(rock->mass / 3) + 1);
}

static int worth_of_rock(const voyage *game, const body *rock, const cut_view *cut) {
    if (rock->material != &MATERIAL_STONE ||
        !hl_ray(cut->from, cut->to, rock->turned, body_at(rock), NULL)) {
        return 0;
    }
    int share = likely_share(rock, cut);
    if (share < LEAST_SHARE || (body_is_bound(rock) && !boss_is_target(game, rock))) {
        return 0;
    }
    int worth = rock->mass * share / 100 + WORTH_OF_A_STEP;
    return boss_is_target(game, rock) ? WORTH_ANY_CUT + worth
           : share >= CLEAN_SHARE     ? 2 * worth
                                      : worth;
}

int tactics_worth(const voyage *game, const cut_view *cut) {
    if (cut->landing.kind == LANDING_IN_ROCK) {
        return 0;
    }
    int worth = cut->reaches_seam ? WORTH_ANY_CUT : 0;
    EACH_BODY(rock, game) {
        worth += worth_of_rock(game, rock, cut);
    }
    for (const item *gem = game->run.items; gem < game->run.items + game->run.item_count; gem++) {
        if (gem->state == ITEM_SEALED &&
            distance_from_line(cut, item_pixel(game, gem)) < SEAL_DEPTH) {
            worth += WORTH_OF_A_STEP + GEM_POINTS * AREA_PER_POINT;
        }
    }
    return worth;
}

/* How far the boss reaches in a row, towards one side. */
static int boss_face(const voyage *game, int row, bool on_right) {
    hl_point from = {on_right ? FIELD_WIDTH : 0, row};
    hl_point face = {FIELD_WIDTH - from.x, row};
    EACH_BODY(part, game) {
        hl_hit hit;
        if (body_is_bound(part) && hl_ray(from, face, part->turned, body_at(part), &hit)) {
            face = hit.pixel;
        }
    }
    return face.x;
}

/* The side of the boss that the ship is on, unless there is no room there. */
static bool is_behind(const voyage *game, hl_point weakest) {
    int room = STAND_OFF + RETREAT;
    return weakest.x < room || (voyage_core(game).x > weakest.x && weakest.x < FIELD_WIDTH / 2);
}

bool tactics_station(const voyage *game, hl_point *station) {
    hl_point weakest = {2 * FIELD_WIDTH, MIDDLE_ROW};
    bool is_dangerous = false;
    EACH_BODY(part, game) {
        hl_point middle = box_center(part->bounds);
        is_dangerous |=
            part->fuse_ticks > 0 || (boss_is_target(game, part) && part->material->is_hard);
        if (boss_is_target(game, part) && part->fuse_ticks == 0 && middle.x < weakest.x) {
            weakest = middle;
        }
    }
    bool has_target = weakest.x < FIELD_WIDTH;
    int distance = STAND_OFF + (is_dangerous ? RETREAT : 0);
    bool from_right = has_target && is_behind(game, weakest);
    int face = boss_face(game, weakest.y, from_right);
    *station =
        has_target ? (hl_point){face + (from_right ? distance : -distance), weakest.y} : SHIP_HOME;
    return has_target;
}
