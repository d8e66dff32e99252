#include "game/voyage/deep/chips.h"

#include "base/random.h"
#include "game/voyage/scoring.h"

enum {
    CORNERS = 5,
    HALF_LENGTH = 8,
    HALF_WIDTH = 4,
    EASING = 18,      /* it loses one part in this many of its throw, each tick */
    DRIFT_SPEED = 16, /* leftwards, once it has settled */
    ASIDE = 46,       /* of the landing, where it settles */
    CLEAR_OF_EDGES = 24,
    FREE_TICKS = SECOND / 4, /* before which it sticks to nothing, so that it is seen to fly */
    PULL = 12,               /* from this gap the hull draws it */
    PULL_SPEED = 150,
    SINK_PERCENT = 22, /* of it goes into the hull, so that it hangs on more than a corner */
    DEEPEST_SINK = 5,
    ROCK_MARGIN = 2,
    WORN_WIDTH = 7,               /* of what a hull with no chip loses instead */
    WEAR_OF_A_CHIP = 30 * SECOND, /* each tick adds the leg's number */
};

/* The part of `mask` that holds the pixel, where it is. It must lie within `reach` of that. */
static void keep_part_at(hl_mask *part, const hl_mask *mask, hl_point pixel, int reach) {
    hl_box area = box_about(pixel, reach + 1);
    hl_point size = hl_mask_size(mask);
    hl_mask_part_at_into(part, mask, pixel, HL_CONNECT_8, area);
    hl_mask_refit(part, (hl_box){-area.x, -area.y, size.x, size.y});
}

/* ---- Throwing ------------------------------------------------------------------------------- */

/* A long, uneven pentagon about a pixel. */
static void cut_stencil(hl_mask *stencil, hl_point middle, uint64_t *random) {
    hl_point corners[CORNERS];
    uint32_t tilt = (uint32_t)random_next(random);
    for (int i = 0; i < CORNERS; i++) {
        vector way = vector_up(angle_of(360 * i / CORNERS + random_between(random, -20, 20)));
        vector off = {way.x * random_between(random, HALF_WIDTH - 1, HALF_WIDTH + 1),
                      way.y * random_between(random, HALF_LENGTH - 2, HALF_LENGTH + 1)};
        corners[i] = point_add(middle, vector_rounded(vector_turned(off, tilt)));
    }
    hl_mask_from_polygon_into(stencil, corners, CORNERS);
}

/* In the rock's frame: a little way in from the split. False if the rock has no pixel there. */
static bool find_origin(const body *rock, hl_point split, hl_point *origin) {
    hl_point inside = body_mass_center(rock);
    hl_hit hit;
    if (!hl_ray(split, inside, rock->turned, body_at(rock), &hit)) {
        return false;
    }
    hl_point deeper =
        point_ahead(hit.pixel, vector_towards(point_subtract(inside, split)), HALF_WIDTH);
    bool is_solid = hl_overlaps_point(rock->turned, body_at(rock), deeper);
    *origin = body_from_screen(rock, is_solid ? deeper : hit.pixel);
    return true;
}

/* It follows the ship, and settles beside where that lands: near enough to be caught at speed, and
 * far enough that the player chooses the side. */
static hl_point choose_rest(const cut_view *cut, uint64_t *random) {
    vector along = vector_towards(point_subtract(cut->to, cut->from));
    int bearing = random_between(random, 50, 130) * (random_between(random, 0, 1) ? 1 : -1);
    hl_point rest = point_ahead(cut->landing.at, vector_turned(along, angle_of(bearing)), ASIDE);
    hl_box room = hl_box_grown(VOYAGE_FIELD, -CLEAR_OF_EDGES);
    return (hl_point){
        int_clamp(rest.x, room.x + DRIFT_SPEED * CHIP_TICKS / SECOND, room.x + room.w),
        int_clamp(rest.y, room.y, room.y + room.h)};
}

static void throw_one(voyage *game, const body *rock, hl_point origin, uint64_t *random) {
    hl_mask *sliver = game->scratch[0];
    body *chip = &game->chips[game->chip_count];
    cut_stencil(sliver, origin, random);
    hl_mask_intersect(sliver, ORIGIN, rock->mask, ORIGIN);
    body_copy(chip, rock);
    keep_part_at(chip->mask, sliver, origin, 2 * HALF_LENGTH);
    if (hl_mask_count(chip->mask) < LEAST_CHIP) {
        return;
    }
    chip->hold = HOLD_LOOSE;
    chip->clock = 0;
    body_refresh(chip);
    hl_point way = point_subtract(choose_rest(&game->run.deeds.cut, random), body_center(chip));
    chip->velocity = vector_scaled(vector_from_pixel(way), 1, EASING);
    chip->spin = spin_of(random_between(random, -900, 900));
    game->chip_count++;
}

void chips_throw(voyage *game, const body *rock, hl_point split) {
    uint64_t random = game->run.seed + (uint64_t)game->run.tick * 7919 + (uint64_t)rock->id;
    hl_point origin;
    if (voyage_is_deep(game) && find_origin(rock, split, &origin)) {
        for (int i = 0; i <= game->run.twist.chips && game->chip_count < CHIP_SLOTS; i++) {
            throw_one(game, rock, origin, &random);
        }
    }
}

/* ---- Sticking ------------------------------------------------------------------------------- */

/* In the hull's frame: moved until it touches, and then pressed in towards the core. */
static hl_point place_against_hull(const voyage *game, const body *chip) {
    const hull *ship = &game->hull;
    hl_point at = point_subtract(body_at(chip), voyage_hull_at(game, voyage_core(game)));
    hl_gap gap;
    if (hl_nearest(ship->mask, ORIGIN, chip->turned, at, 2 * FIELD_WIDTH, &gap)) {
        at = point_add(at, point_subtract(gap.on_a, gap.on_b));
    }
    vector inwards = vector_towards(point_subtract(ship->ship->middle, point_add(at, chip->pivot)));
    hl_point pressed = at;
    for (int depth = 1;
         depth <= DEEPEST_SINK && 100 * hl_overlap_area(ship->mask, ORIGIN, chip->turned, pressed) <
                                      SINK_PERCENT * chip->mass;
         depth++) {
        pressed = point_ahead(at, inwards, depth);
    }
    return pressed;
}

static void keep_clear_of_rock(const voyage *game, hl_mask *pixels, hl_mask *scratch) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_box near = hl_box_grown(hl_box_moved(hl_mask_bounds(pixels), at), ROCK_MARGIN);
    EACH_SOLID(rock, game) {
        if (boxes_meet(near, rock->bounds)) {
            hl_mask_crop_into(scratch, rock->turned,
                              hl_box_moved(near, point_reversed(body_at(rock))));
            hl_mask_grow(scratch, ROCK_MARGIN);
            hl_mask_erase(pixels, at, scratch, (hl_point){near.x, near.y});
        }
    }
}

hl_point chips_find_seat(const voyage *game, const body *chip, hl_mask *gained, hl_mask *scratch) {
    const hull *ship = &game->hull;
    hl_point at = place_against_hull(game, chip);
    hl_box field =
        hl_box_moved(VOYAGE_FIELD, point_reversed(voyage_hull_at(game, voyage_core(game))));
    hl_mask_copy_into(gained, ship->ship->limit);
    hl_mask_intersect(gained, ORIGIN, chip->turned, at);
    hl_mask_copy_into(scratch, ship->ship->core);
    hl_mask_fill(scratch, field, true);
    hl_mask_intersect(gained, ORIGIN, scratch, ORIGIN);
    keep_clear_of_rock(game, gained, scratch);
    /* Of what is left, only that which hangs on the hull. */
    hl_mask_copy_into(scratch, ship->mask);
    hl_mask_draw(scratch, ORIGIN, gained, ORIGIN);
    keep_part_at(gained, scratch, ship->ship->middle, GROWN_HULL_WIDTH / 2);
    hl_mask_erase(gained, ORIGIN, ship->mask, ORIGIN);
    return at;
}

static void take_grains(voyage *game, const body *chip, hl_point at, const hl_mask *gained) {
    for (int y = 0; y < GROWN_HULL_HEIGHT; y++) {
        for (int x = 0; x < GROWN_HULL_WIDTH; x++) {
            if (hl_mask_get(gained, x, y)) {
                hl_point from =
                    point_add(hl_sample(&chip->sampler, x - at.x, y - at.y), chip->origin);
                game->hull.grains[y][x] =
                    (grain){chip->shape->picture, (int16_t)(from.x % chip->shape->size.x),
                            (int16_t)(from.y % chip->shape->size.y),
                            (uint16_t)game->run.descent.chips, (uint8_t)chip->shape->surface};
            }
        }
    }
}

/* Of the hull's pixels, or of those of its chips, the furthest from there. False if there is none.
 */
static bool find_furthest(const hull *ship, hl_point from, bool of_chips, hl_point *found) {
    int furthest = -1;
    for (int i = 0; i < GROWN_HULL_WIDTH * GROWN_HULL_HEIGHT; i++) {
        hl_point pixel = {i % GROWN_HULL_WIDTH, i / GROWN_HULL_WIDTH};
        int squared = point_squared(point_subtract(pixel, from));
        if ((!of_chips || ship->grains[pixel.y][pixel.x].picture) && squared > furthest &&
            hl_mask_get(ship->mask, pixel.x, pixel.y)) {
            furthest = squared;
            *found = pixel;
        }
    }
    return furthest >= 0;
}

/* With no raw edge, since nothing has hit it. `loose` is used up. */
static void crumble(voyage *game, hl_mask *loose) {
    hull *ship = &game->hull;
    hl_point middle =
        voyage_hull_at(game, point_add(voyage_core(game), box_center(hl_mask_bounds(loose))));
    voyage_tell(game, (game_event){EVENT_DUST, middle, .value = (int)hl_mask_count(loose)});
    hull_bite(ship, loose);
    hl_mask_copy_into(ship->unhurt, ship->mask);
}

static void knock_off(voyage *game, hl_point pixel_of_chip) {
    const hull *ship = &game->hull;
    const int chip = ship->grains[pixel_of_chip.y][pixel_of_chip.x].chip;
    hl_mask *loose = game->scratch[0];
    hl_mask_copy_into(loose, ship->mask);
    for (int i = 0; i < GROWN_HULL_WIDTH * GROWN_HULL_HEIGHT; i++) {
        const grain *there = &ship->grains[i / GROWN_HULL_WIDTH][i % GROWN_HULL_WIDTH];
        if (!there->picture || there->chip != chip) {
            hl_mask_set(loose, i % GROWN_HULL_WIDTH, i / GROWN_HULL_WIDTH, false);
        }
    }
    crumble(game, loose);
}

/* So a full hull goes on changing, and never grows into the plain shape of its limit. */
static void shed_far_side(voyage *game, hl_point struck) {
    hl_point pixel;
    while (hl_mask_count(game->hull.mask) > FULL_HULL &&
           find_furthest(&game->hull, struck, true, &pixel)) {
        knock_off(game, pixel);
    }
}

/* So a ship has to go on cutting, and the more the deeper it goes. */
static void wear_away(voyage *game) {
    const hull *ship = &game->hull;
    descent_state *descent = &game->run.descent;
    hl_point pixel;
    descent->wear += descent->leg;
    if (descent->wear < WEAR_OF_A_CHIP) {
        return;
    }
    descent->wear %= WEAR_OF_A_CHIP;
    if (find_furthest(ship, ship->ship->middle, true, &pixel)) {
        knock_off(game, pixel);
    } else if (hl_mask_count(ship->mask) > hl_mask_count(ship->ship->core) &&
               find_furthest(ship, ship->ship->middle, false, &pixel)) {
        hl_mask_from_line_into(game->scratch[0], pixel, pixel, WORN_WIDTH);
        crumble(game, game->scratch[0]);
    }
}

/* One that finds no room is not wasted. */
static void stick(voyage *game, const body *chip) {
    hl_mask *gained = game->scratch[0];
    hl_point at = chips_find_seat(game, chip, gained, game->scratch[1]);
    game_event told = {EVENT_CHIP, body_center(chip), .area = (int)hl_mask_count(gained)};
    if (told.area < LEAST_CHIP / 2) {
        told.kind = EVENT_CHIP_SPENT;
        scoring_charge(game, CUT_COST / 3);
    } else {
        take_grains(game, chip, at, gained);
        hull_add(&game->hull, gained);
        game->run.descent.chips++;
        shed_far_side(game, point_add(at, chip->pivot));
        told.value = (int)hl_mask_count(game->hull.mask);
    }
    if (hl_mask_count(game->hull.mask) > hl_mask_count(game->largest.mask)) {
        hull_copy(&game->largest, &game->hull);
    }
    voyage_tell(game, told);
}

/* ---- Flying --------------------------------------------------------------------------------- */

hl_point chips_foresee(const body *chip, int ticks) {
    vector thrown = vector_scaled(chip->velocity, (int64_t)EASING * ticks, ticks + EASING / 2);
    thrown.x -= speed_of(DRIFT_SPEED) * ticks;
    return vector_pixel(vector_add(chip->position, thrown));
}

/* False once it is no more. */
static bool chip_tick(voyage *game, body *chip) {
    hl_point hull_at = voyage_hull_at(game, voyage_core(game));
    chip->position.x -= speed_of(DRIFT_SPEED);
    body_move(chip);
    body_shift(chip, ORIGIN);
    chip->velocity = vector_scaled(chip->velocity, EASING - 1, EASING);
    chip->spin -= chip->spin / (2 * EASING);
    hl_gap gap;
    if (chip->clock < FREE_TICKS || !hl_nearest(game->hull.mask, hull_at, chip->turned,
                                                body_at(chip), PULL + game->run.twist.pull, &gap)) {
        return chip->clock < CHIP_TICKS;
    }
    if (gap.squared <= 2) {
        stick(game, chip);
        return false;
    }
    chip->velocity = vector_with_length(vector_from_pixel(point_subtract(gap.on_a, gap.on_b)),
                                        speed_of(PULL_SPEED));
    return chip->clock < CHIP_TICKS;
}

void chips_tick(voyage *game) {
    wear_away(game);
    for (int i = game->chip_count - 1; i >= 0; i--) {
        if (!chip_tick(game, &game->chips[i])) {
            body gone = game->chips[i];
            game->chips[i] = game->chips[--game->chip_count];
            game->chips[game->chip_count] = gone;
        }
    }
}
