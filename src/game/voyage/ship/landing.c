#include "game/voyage/ship/landing.h"

#include <assert.h>

#include "game/voyage/bodies/beams.h"

enum {
    LANDING_STEP = 2,
    /* Steering into an edge that is nearer than this would waste the Cut, so it goes along it. */
    EDGE_ROOM = 32,
    SEAM_RECOIL = 32, /* from a seam that it lights, the ship is thrown this much further back */
};

_Static_assert(LONGEST_CUT / LANDING_STEP + 2 <= CUT_TRY_CAPACITY, "every try can be shown");

typedef struct cut_line {
    const voyage *game;
    hl_point from;
    vector direction;
    vector velocity; /* that the stick asks for */
} cut_line;

static hl_point point_at(const cut_line *line, int distance) {
    return point_ahead(line->from, line->direction, distance);
}

static int tilt_with_room(int tilt, int at, int low, int length) {
    int room = tilt < 0 ? at - low : low + length - 1 - at;
    return room < EDGE_ROOM ? 0 : tilt;
}

static vector direction_of(const voyage *game, command input) {
    hl_box range = game->hull.range;
    hl_point core = voyage_core(game);
    hl_point tilt = {tilt_with_room(input.x, core.x, range.x, range.w),
                     tilt_with_room(input.y, core.y, range.y, range.h)};
    bool is_aimed = point_squared(tilt) >= LEAST_AIMING_TILT * LEAST_AIMING_TILT;
    return vector_towards(is_aimed ? tilt : (hl_point){1, 0});
}

static int length_on_screen(const cut_line *line) {
    int length = line->game->hull.ship->plan->longest_cut + line->game->run.twist.longer_cut;
    while (length > 0 && !box_holds(line->game->hull.range, point_at(line, length))) {
        length -= LANDING_STEP;
    }
    return length;
}

/* How far the line goes before it meets rock: `length` if it does not. */
static int length_to_rock(const cut_line *line, int length, bool only_hard) {
    EACH_SOLID(rock, line->game) {
        hl_hit hit;
        if ((rock->material->is_hard || !only_hard) &&
            hl_ray(line->from, point_at(line, length), rock->turned, body_at(rock), &hit)) {
            int distance = point_length(point_subtract(hit.free_at, line->from));
            length = int_clamp(distance, 0, int_max(length - 1, 0));
        }
    }
    return length;
}

static bool has_room(const voyage *game, hl_point core) {
    const hl_mask *room = game->hull.zones[ROOM_ZONE];
    hl_point at = voyage_hull_at(game, core);
    hl_box box = hl_box_moved(hl_mask_bounds(room), at);
    EACH_SOLID(rock, game) {
        if (boxes_meet(box, rock->bounds) && hl_overlaps(room, at, rock->turned, body_at(rock))) {
            return false;
        }
    }
    return true;
}

static bool flies_free(const voyage *game, hl_point core, vector velocity) {
    hl_point at = voyage_hull_at(game, core);
    hl_box hull_box = hl_mask_bounds(game->hull.mask);
    EACH_SOLID(rock, game) {
        vector passing = vector_subtract(velocity, rock->velocity);
        hl_point end = point_add(at, vector_pixel(vector_scaled(passing, FREE_FLIGHT_TICKS, 1)));
        if (boxes_meet(box_swept(hull_box, at, end), rock->bounds) &&
            hl_sweep(game->hull.mask, at, end, rock->turned, body_at(rock), NULL)) {
            return false;
        }
    }
    return true;
}

bool landing_is_clear(const voyage *game, hl_point core) {
    const vector ahead = {speed_of(game->run.spawner.speed) * SECOND / FREE_FLIGHT_TICKS, 0};
    return has_room(game, core) && flies_free(game, core, ahead);
}

/* A player may hold the stick or let go of it, so a clear landing is safe both ways. */
static landing_kind try_landing(const cut_line *line, int distance, cut_view *cut) {
    hl_point core = point_at(line, distance);
    landing_kind found = LANDING_IN_ROCK;
    if (has_room(line->game, core)) {
        const voyage *game = line->game;
        bool is_free =
            flies_free(game, core, (vector){0, 0}) && flies_free(game, core, line->velocity) &&
            !beams_touch(game, game->hull.zones[ROOM_ZONE], voyage_hull_at(game, core), NULL);
        found = is_free ? LANDING_CLEAR : LANDING_TIGHT;
    }
    assert(cut->try_count < CUT_TRY_CAPACITY);
    cut->tries[cut->try_count++] = (landing_try){core, found};
    return found;
}

/* The first that is clear, or else the first with room, or else the first of all. */
static landing_try best_landing(const cut_line *line, int first, int last, cut_view *cut) {
    landing_try best = {point_at(line, first), LANDING_IN_ROCK};
    for (int distance = first; distance <= last && best.kind != LANDING_CLEAR;
         distance += LANDING_STEP) {
        landing_kind found = try_landing(line, distance, cut);
        if (found == LANDING_CLEAR || (found == LANDING_TIGHT && best.kind == LANDING_IN_ROCK)) {
            best = (landing_try){point_at(line, distance), found};
        }
    }
    return best;
}

/* A Cut that would stop just before the first rock on its line goes on through it, if it can land
 * clear. So pressing a little early is no mistake. */
static landing_try landing_past(const cut_line *line, int rock, int last, cut_view *cut) {
    int landed = point_length(point_subtract(cut->landing.at, line->from));
    if (cut->landing.kind != LANDING_CLEAR || rock <= landed || rock >= last) {
        return cut->landing;
    }
    landing_try further = best_landing(line, rock + LANDING_STEP, last, cut);
    return further.kind == LANDING_CLEAR ? further : cut->landing;
}

/* The furthest that is clear, or else where the ship already is. */
static landing_try landing_short_of(const cut_line *line, int distance, cut_view *cut) {
    distance -= LANDING_STEP;
    while (distance > 0 && try_landing(line, distance, cut) != LANDING_CLEAR) {
        distance -= LANDING_STEP;
    }
    return (landing_try){point_at(line, int_max(distance, 0)), LANDING_SHORT};
}

static bool chamber_meets_iron(const voyage *game, hl_point center) {
    EACH_SOLID(rock, game) {
        if (rock->material->is_hard &&
            hl_overlaps_circle(rock->turned, body_at(rock), (hl_circle){center, CHAMBER_RADIUS})) {
            return true;
        }
    }
    return false;
}

static bool reaches_seam(const voyage *game, hl_point from, hl_point to) {
    EACH_BODY(seam, game) {
        if (seam->material->burns && seam->fuse_ticks == 0 &&
            hl_ray(from, to, seam->turned, body_at(seam), NULL)) {
            return true;
        }
    }
    return false;
}

cut_view landing_find(const voyage *game, command input) {
    cut_line line = {game, voyage_core(game), direction_of(game, input), thrust_of(input).velocity};
    int on_screen = length_on_screen(&line);
    int last = length_to_rock(&line, on_screen, true);
    int first = int_min(game->hull.ship->plan->shortest_cut + game->run.twist.longer_cut, last);
    cut_view cut = {.from = line.from, .chamber_radius = CHAMBER_RADIUS};
    cut.landing = best_landing(&line, first, last, &cut);
    int rock = length_to_rock(&line, last, false);
    cut.landing = landing_past(&line, rock, last, &cut);
    cut.to = cut.landing.at;
    if (cut.landing.kind == LANDING_IN_ROCK &&
        (last < on_screen || chamber_meets_iron(game, cut.to))) {
        cut.to = point_at(&line, last < on_screen ? last : first);
        int recoil = reaches_seam(game, cut.from, cut.to) ? SEAM_RECOIL : 0;
        cut.landing = landing_short_of(&line, int_min(first, rock - recoil), &cut);
    }
    cut.reaches_seam = reaches_seam(game, cut.from, cut.to);
    cut.reaches_rock = rock < last && rock * rock < point_squared(point_subtract(cut.to, cut.from));
    return cut;
}
