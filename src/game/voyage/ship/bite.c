#include "game/voyage/ship/bite.h"

#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/beams.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/iron.h"

enum {
    KNOCK_SPEED = 170,
    GLANCE_SPEED = 300,
    BURN_RADIUS = 4,
    FLARE_RADIUS = 6,
    FLARE_BLOWS = 24,
};

static void note_meeting(run_record *record, body *rock, body_meeting met) {
    if (met > rock->met) {
        record->box_deaths += (met == MET_BOX) - (rock->met == MET_BOX);
        rock->met = met;
    }
}

/* Where the hull began the tick, as the rock saw it. */
static hl_point hull_came_from(const voyage *game, const body *rock) {
    return voyage_hull_at(
        game, point_add(game->run.ship.was, point_subtract(body_center(rock), rock->was)));
}

static bool hull_meets(const voyage *game, const body *rock, hl_hit *hit) {
    return hl_sweep(game->hull.mask, hull_came_from(game, rock),
                    voyage_hull_at(game, voyage_core(game)), rock->turned, body_at(rock), hit);
}

/* The same, but it first asks the boxes, and counts the work. */
static bool hull_hits(voyage *game, body *rock, hl_hit *hit) {
    run_record *record = &game->run.record;
    hl_box swept = box_swept(hl_mask_bounds(game->hull.mask), hull_came_from(game, rock),
                             voyage_hull_at(game, voyage_core(game)));
    record->counts.pairs++;
    if (!boxes_meet(swept, rock->bounds)) {
        return false;
    }
    bool hits = hull_meets(game, rock, hit);
    /* The ground's box is the whole screen, and no game would test that. */
    if (hits || rock->hold != HOLD_GROUND) {
        record->counts.box_hits++;
        record->counts.pixel_hits += hits;
        note_meeting(record, rock, hits ? MET_SETTLED : MET_BOX);
    }
    return hits;
}

/* The ship stays inside the field, and the field is put back to where the two met. */
static void crash(voyage *game, hl_point hull_at, hl_point pixel) {
    hl_point back = point_subtract(voyage_hull_at(game, voyage_core(game)), hull_at);
    EACH_SOLID(each, game) {
        body_shift(each, back);
    }
    game->run.end = END_CRASHED;
    game->run.record.crash_pixel = point_add(pixel, back);
    voyage_tell(game, (game_event){.kind = EVENT_CRASH, .at = game->run.record.crash_pixel});
}

/* Adds `mark` to each cell of the loupe's picture that the mask covers. */
static void mark_cells(bite_view *seen, hl_point center, const hl_mask *mask, hl_point at,
                       int mark) {
    hl_point corner = point_subtract(center, (hl_point){BITE_SIDE / 2, BITE_SIDE / 2});
    for (int y = 0; y < BITE_SIDE; y++) {
        for (int x = 0; x < BITE_SIDE; x++) {
            bool is_solid = hl_mask_get(mask, corner.x + x - at.x, corner.y + y - at.y);
            seen->cells[y][x] |= (uint8_t)(is_solid ? mark : 0);
        }
    }
}

static void bite_hull(voyage *game, hl_point hull_at, hl_point pixel, bite_view *seen) {
    hl_point in_hull = point_subtract(pixel, hull_at);
    int had = hull_left(&game->hull).part;
    mark_cells(seen, pixel, game->hull.mask, hull_at, BITE_HULL);
    mark_cells(seen, pixel, game->hull.ship->core, hull_at, BITE_CORE);
    hl_mask_from_line_into(game->scratch[0], in_hull, in_hull, 2 * seen->radius + 1);
    hull_bite(&game->hull, game->scratch[0]);
    mark_cells(seen, pixel, game->hull.mask, hull_at, BITE_KEPT);
    seen->lost = had - hull_left(&game->hull).part;
    seen->in_hull = in_hull;
    seen->pixel = point_add(voyage_hull_at(game, voyage_core(game)), in_hull);
    game->run.ship.flare_ticks = game->run.edition->flare_ticks + game->run.twist.longer_flare;
    game->run.deeds.shave_ticks = 0;
    scoring_bite(game);
    voyage_tell(game, (game_event){.kind = EVENT_BITE,
                                   .at = seen->pixel,
                                   .value = seen->radius,
                                   .area = seen->lost,
                                   .toward = seen->normal});
}

/* Back along the normal, and after a hit head on also out of the rock's way: a ship that was only
 * thrown back would be met by the same rock again and again. */
static vector knock_from(const voyage *game, const body *rock, hl_point pixel, vector normal,
                         int closing) {
    vector course = vector_with_length(rock->velocity, HL_FIXED_ONE);
    vector aside = {-course.y, course.x};
    hl_point middle = rock->hold == HOLD_GROUND ? pixel : box_center(rock->bounds);
    hl_point off_center = point_subtract(voyage_core(game), middle);
    int side = vector_along(vector_from_pixel(off_center), aside) < 0 ? -1 : 1;
    int glance = side * GLANCE_SPEED * int_max(vector_along(normal, course), 0) / HL_FIXED_ONE;
    return vector_add(vector_scaled(normal, speed_of(KNOCK_SPEED + closing / 2), HL_FIXED_ONE),
                      vector_scaled(aside, speed_of(glance), HL_FIXED_ONE));
}

static void bite(voyage *game, body *rock, const hl_hit *hit) {
    ship_state *ship = &game->run.ship;
    bite_view *seen = &game->run.record.bite;
    hl_point face = hl_face_normal(game->hull.mask, hit, rock->turned, body_at(rock));
    vector normal = {face.x, face.y};
    vector meeting = vector_subtract(body_velocity_at(rock, hit->pixel),
                                     vector_add(ship->motion.velocity, ship->motion.knock));
    int closing = int_max(vector_along(meeting, normal), 0) / speed_of(1);
    *seen = (bite_view){.tick = game->run.tick,
                        .normal = face,
                        .speed = closing,
                        .radius = int_min(LEAST_BITE + closing / BITE_SPEED, WIDEST_BITE) +
                                  game->run.twist.wider_bite};
    mark_cells(seen, hit->pixel, rock->turned, body_at(rock), BITE_ROCK);
    bite_hull(game, hit->hit_at, hit->pixel, seen);
    if (!rock->material->is_hard) {
        fracture_strike(game, rock, blow_of_disc(hit->pixel, seen->radius, false));
    }
    ship->motion.knock = knock_from(game, rock, hit->pixel, normal, closing);
}

static void carve(voyage *game, body *rock, hl_point pixel) {
    damage done = fracture_strike(game, rock, blow_of_disc(pixel, FLARE_RADIUS, false));
    voyage_tell(game, (game_event){.kind = EVENT_CARVE, .at = pixel, .value = done.lost});
}

/* True if it carved. */
static bool flare_against(voyage *game, body *rock, const hl_hit *hit) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_point pixel;
    int blows = 0;
    for (; blows < FLARE_BLOWS && !rock->is_gone &&
           hl_overlap_first(game->hull.mask, at, rock->turned, body_at(rock), &pixel);
         blows++) {
        carve(game, rock, pixel);
    }
    bool has_passed =
        blows == 0 && !rock->is_gone && hl_overlaps_point(rock->turned, body_at(rock), hit->pixel);
    if (has_passed && game->run.edition->flare_carves_path) {
        carve(game, rock, hit->pixel);
        blows++;
    }
    return blows > 0;
}

/* The hull loses all that iron covers, but for the pixels of `spared`, which may be NULL. */
static void lose_under_iron(voyage *game, const hl_mask *spared) {
    const hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_mask *covered = game->scratch[0];
    hl_point pixel;
    EACH_SOLID(rock, game) {
        if (!rock->material->is_hard ||
            !hl_overlaps(game->hull.mask, at, rock->turned, body_at(rock))) {
            continue;
        }
        hl_mask_copy_into(covered, game->hull.mask);
        if (spared) {
            hl_mask_erase(covered, ORIGIN, spared, ORIGIN);
        }
        if (hl_overlap_first(covered, at, rock->turned, body_at(rock), &pixel)) {
            int had = hull_left(&game->hull).part;
            hl_mask_intersect(covered, at, rock->turned, body_at(rock));
            hull_bite(&game->hull, covered);
            voyage_tell(game, (game_event){.kind = EVENT_GROUND_AWAY,
                                           .at = pixel,
                                           .area = had - hull_left(&game->hull).part});
        }
    }
}

/* When it has no room to give way. */
static void grind(voyage *game) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_point pixel;
    const body *fatal = iron_on_core(game, &pixel);
    if (fatal) {
        hl_overlap_first(game->hull.ship->core, at, fatal->turned, body_at(fatal), &pixel);
        crash(game, at, pixel);
    } else {
        lose_under_iron(game, NULL);
    }
}

static const hl_mask *fatal_part(const voyage *game) {
    return game->run.level->is_glass ? game->hull.mask : game->hull.ship->core;
}

/* True if it bit. */
static bool take_hit(voyage *game, body *rock, const hl_hit *hit) {
    hl_point pixel;
    if (hl_overlap_first(fatal_part(game), hit->hit_at, rock->turned, body_at(rock), &pixel)) {
        crash(game, hit->hit_at, pixel);
        return false;
    }
    bite(game, rock, hit);
    return true;
}

/* It burns the first pixel that a ray reaches, and throws the ship out of its nearer side. */
static void meet_beams(voyage *game) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    beam_hit hit;
    if (game->run.ship.flare_ticks > 0 || !beams_touch(game, game->hull.mask, at, &hit)) {
        return;
    }
    if (hl_overlaps_point(fatal_part(game), at, hit.pixel)) {
        game->run.record.is_burnt = true;
        crash(game, at, hit.pixel);
        return;
    }
    vector along = vector_towards(point_subtract(hit.pixel, hit.by.source));
    vector aside = vector_turned(along, angle_of(2 * hit.ray < hit.by.ray_count ? -90 : 90));
    bite_view *seen = &game->run.record.bite;
    *seen =
        (bite_view){.tick = game->run.tick, .normal = {aside.x, aside.y}, .radius = BURN_RADIUS};
    hl_point nearer = point_subtract(hit.pixel, vector_rounded(vector_scaled(along, BITE_SIDE, 1)));
    hl_mask_from_line_into(game->scratch[0], nearer, hit.pixel, 1);
    mark_cells(seen, hit.pixel, game->scratch[0], ORIGIN, BITE_ROCK);
    bite_hull(game, at, hit.pixel, seen);
    game->run.ship.motion.knock = vector_scaled(aside, speed_of(KNOCK_SPEED), HL_FIXED_ONE);
}

/* A ship that iron has moved may have been put into other rock, which it carves. */
static bool give_way_to_iron(voyage *game) {
    bool has_carved = false;
    /* Iron shears chips off, so that they never wedge a ship in a gap that it would have passed. */
    if (voyage_is_deep(game)) {
        lose_under_iron(game, game->hull.ship->whole);
    }
    if (!iron_make_way(game)) {
        grind(game);
    }
    EACH_SOLID(rock, game) {
        hl_hit hit;
        if (game->run.end == END_NONE && !rock->material->is_hard && !rock->is_gone &&
            hull_meets(game, rock, &hit)) {
            has_carved |= flare_against(game, rock, &hit);
        }
    }
    return has_carved;
}

bool bite_tick(voyage *game, bool is_ghost) {
    const bool crushes = game->run.edition->iron_crushes;
    bool has_carved = false;
    bool has_met_iron = false;
    bool has_met_rock = false;
    EACH_SOLID(rock, game) {
        hl_hit hit;
        if (rock->is_gone || !hull_hits(game, rock, &hit) || is_ghost) {
            continue;
        }
        if (!has_met_rock) {
            attachments_note_holds(game);
            has_met_rock = true;
        }
        if (game->run.ship.flare_ticks == 0) {
            has_carved |= take_hit(game, rock, &hit);
        }
        if (game->run.end == END_CRASHED) {
            return false;
        }
        has_met_iron |= rock->material->is_hard;
        if (!rock->material->is_hard) {
            has_carved |= flare_against(game, rock, &hit);
        } else if (!crushes) {
            iron_squeeze_out(game, rock);
        }
    }
    has_carved |= has_met_iron && crushes && give_way_to_iron(game);
    if (has_carved) {
        attachments_shed(game, false);
    }
    if (!is_ghost && game->run.end != END_CRASHED) {
        meet_beams(game);
    }
    return has_carved;
}
