#include "game/voyage/maps/map_spawner.h"

#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/bodies/motion.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/placing.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/maps/map_parts.h"

enum { GROWTH_SPEED = 22, COMET_SPIN = 400, AREA_FOR_A_GEM = 2500, PASSED_BY = 64 };

static const lamp LAMPS[LAMP_KIND_COUNT] = {
    [LAMPS_STEADY] = {.half_width = 6, .range = 330},
    [LAMPS_WIDE] = {.half_width = 17, .range = 330},
    [LAMPS_BLINKING] = {.half_width = 9, .range = 330, .on = 130, .off = 200},
    [LAMPS_SWEEPING] = {.half_width = 4, .range = 340, .on = 170, .off = 190, .sweep = 20}};

static const struct {
    const material *material;
    placement script;
} KINDS[PIGMENT_COUNT] = {
    [PIGMENT_ROCK] = {&MATERIAL_STONE, {0}},
    [PIGMENT_ICE] = {&MATERIAL_ICE, {0}},
    [PIGMENT_METAL] = {&MATERIAL_METAL, {0}},
    [PIGMENT_STRUT] = {&MATERIAL_STRUT, {0}},
    [PIGMENT_CORAL] = {&MATERIAL_STONE, {.cue = 700}},
    [PIGMENT_FOSSIL] = {&MATERIAL_FOSSIL, {0}},
    [PIGMENT_TUMBLER] = {&MATERIAL_STONE, {0}},
    [PIGMENT_ROTOR] = {&MATERIAL_METAL, {0}},
    [PIGMENT_FALLER] = {&MATERIAL_ROOF, {.cue = 330, .falls = true}},
    [PIGMENT_LAMP] = {&MATERIAL_METAL, {.cue = 320}},
    [PIGMENT_COMET] = {&MATERIAL_COMET, {.rush = 330}},
};

/* The Belt has no ground of its own. */
void map_spawner_begin(voyage *game, int column) {
    const stage_map *map = game->run.map;
    game->run.spawner.scrolled = (int64_t)column * SUBPIXELS;
    game->run.spawner.laid = int_max(column - PASSED_BY, 0);
    const ground_plan *plan = &game->run.plan->ground;
    const shape *tile = &game->shapes->shapes[plan->material ? plan->tile : SHAPE_CORE_GROUND];
    if (map->outline) {
        ground_begin_as(game, &map->own_ground, &MATERIAL_STONE);
    } else {
        ground_begin_as(game, tile, plan->material ? plan->material : &MATERIAL_BEDROCK);
    }
}

/* All of it crosses from one pixel to the next on the same tick as the ground. */
static vector position_of(const voyage *game, hl_point unscrolled) {
    vector position = vector_from_pixel(unscrolled);
    position.x = (int32_t)(position.x - game->run.spawner.scrolled);
    return position;
}

static body *add(voyage *game, const map_part *part, const shape *of, pose at) {
    const placement *script = &KINDS[part->pigment].script;
    body *added = voyage_add_body(game);
    if (added) {
        int to_cue = script->cue - vector_pixel(at.position).x;
        body_begin(added, of, KINDS[part->pigment].material, part->hold, at);
        motion_begin(added, script, false, to_cue * SECOND / game->run.map->plan.speed);
    }
    return added;
}

/* What lies below the middle turns the other way, so that a pair can mesh. */
static void add_patch(voyage *game, const map_part *part) {
    const stage_map *map = game->run.map;
    hl_point pivot =
        point_add(part->corner, part->hold == HOLD_ROOT ? part->shape.root : part->shape.middle);
    body *rock = add(game, part, &part->shape, (pose){position_of(game, pivot), 0});
    if (!rock) {
        return;
    }
    if (part->pigment == PIGMENT_TUMBLER || part->pigment == PIGMENT_ROTOR) {
        rock->spin = spin_of(map->plan.spin) * (pivot.y > MIDDLE_ROW ? -1 : 1);
    } else if (part->pigment == PIGMENT_CORAL) {
        growth_begin(rock, GROWTH_SPEED);
    } else if (map->outline) {
        items_seal(game, rock, int_min(rock->mass / AREA_FOR_A_GEM, 3), part->shape.hash);
    }
    for (int i = 0; i < part->gem_count; i++) {
        items_seal_at(game, rock, part->gems[i]);
    }
}

/* It shines towards the further of the top and the bottom. */
static void add_lamp(voyage *game, const map_part *part) {
    pose at = {position_of(game, part->corner), angle_of(part->corner.y < MIDDLE_ROW ? 180 : 0)};
    body *added = add(game, part, &game->shapes->shapes[SHAPE_LAMP], at);
    if (added) {
        added->lamp = &LAMPS[game->run.map->plan.lamps];
    }
}

static void add_comet(voyage *game, const map_part *part) {
    const shape *of = &game->shapes->shapes[game->run.plan->meteors->first];
    int speed = game->run.map->plan.speed + KINDS[PIGMENT_COMET].script.rush;
    hl_point at = {FIELD_WIDTH + of->radius + speed * WARNING_TICKS / SECOND, part->corner.y};
    body *comet = add(game, part, of, (pose){vector_from_pixel(at), 0});
    if (comet) {
        comet->spin = spin_of(COMET_SPIN);
    }
}

static void add_part(voyage *game, const map_part *part) {
    if (part->mask) {
        add_patch(game, part);
    } else if (part->pigment == PIGMENT_LAMP) {
        add_lamp(game, part);
    } else if (part->pigment == PIGMENT_COMET) {
        add_comet(game, part);
    } else {
        items_set_adrift(game, part->pigment == PIGMENT_GEM, position_of(game, part->corner));
    }
}

/* Of a run that starts further on. */
static bool has_passed(const voyage *game, const map_part *part) {
    int scrolled = spawner_scrolled(&game->run.spawner);
    int right = part->pigment == PIGMENT_COMET ? part->enters : part->corner.x + part->shape.size.x;
    return game->run.tick == 0 && scrolled > 0 && right < scrolled - PASSED_BY;
}

void map_spawner_bring_in(voyage *game) {
    const stage_map *map = game->run.map;
    spawner_state *spawner = &game->run.spawner;
    int scrolled = spawner_scrolled(spawner);
    for (; spawner->laid < scrolled + ENTRY_X; spawner->laid++) {
        ground_lay_from(game, spawner->laid, map->ground, spawner->laid - map->lead);
    }
    while (spawner->placed < map->part_count && map->parts[spawner->placed].enters <= scrolled) {
        const map_part *part = &map->parts[spawner->placed++];
        if (!has_passed(game, part)) {
            add_part(game, part);
        }
    }
}
