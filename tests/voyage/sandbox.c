#include "voyage/sandbox.h"

#include "base/random.h"
#include "game/catalog.h"
#include "game/voyage/bodies/attachments.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/ship/cut.h"

sandbox box;

int sandbox_open(void **state) {
    (void)state;
    box.pictures = art_load(catalog_find("belt")->rules, NULL);
    box.game = box.pictures ? game_create(art_kit(box.pictures)) : NULL;
    box.world = box.game ? game_world(box.game) : NULL;
    return box.game ? 0 : -1;
}

int sandbox_close(void **state) {
    (void)state;
    game_destroy(box.game);
    art_destroy(box.pictures);
    return 0;
}

const char *sandbox_world_name(int place) {
    return catalog_theme(place)->name;
}

void sandbox_start(const char *name, uint64_t seed, int sector) {
    game_start(box.game, (game_setup){.stage = catalog_find(name), .seed = seed, .start = sector});
}

void sandbox_start_belt(uint64_t seed, int sector) {
    sandbox_start("belt", seed, sector);
}

void sandbox_start_empty(void) {
    sandbox_start_still("belt");
}

void sandbox_start_still(const char *name) {
    static const passage NOTHING = {"nothing", .length = FIELD_WIDTH};
    static world_plan still;
    sandbox_start(name, 1, 0);
    still = *box.world->run.plan;
    still.slowest = still.fastest = 0;
    still.pay = 100;
    box.world->run.plan = &still;
    box.world->run.spawner =
        (spawner_state){.route = "0", .passage = &NOTHING, .start = 1, .laid = 1};
    ground_begin(box.world);
    ground_follow(box.world);
    box.world->body_count = box.world->run.item_count = 0;
}

body *sandbox_add_rock(shape_id of, hl_point middle, hl_point velocity) {
    body *rock = voyage_add_body(box.world);
    body_begin(rock, &box.world->shapes->shapes[of], &MATERIAL_STONE, HOLD_PATH,
               (pose){vector_from_pixel(middle), 0});
    rock->velocity = (vector){speed_of(velocity.x), speed_of(velocity.y)};
    return rock;
}

body *sandbox_add_block(hl_box covered, const material *made_of, hl_point velocity) {
    body *rock = sandbox_add_rock(SHAPE_KEYSTONE_SLABS, box_center(covered), velocity);
    rock->material = made_of;
    hl_mask_fill(rock->mask, hl_mask_bounds(rock->mask), false);
    hl_mask_fill(rock->mask, hl_box_moved(covered, point_reversed(body_at(rock))), true);
    body_refresh(rock);
    return rock;
}

void sandbox_add_ground(hl_box covered) {
    hl_terrain_fill(box.world->terrain, covered, true);
    hl_mask_fill(box.world->scratch[0], hl_mask_bounds(box.world->scratch[0]), false);
    ground_erase(box.world, box.world->scratch[0]);
}

void sandbox_crumble_target(void) {
    EACH_BODY(part, box.world) {
        if (boss_is_target(box.world, part) && !part->material->is_hard) {
            fracture_crumble(box.world, part, true);
            attachments_shed(box.world, true);
            return;
        }
    }
}

void sandbox_meet_boss(const char *world, uint64_t seed, int phase) {
    sandbox_start(world, seed, SECTOR_BOSS);
    while (box.world->run.boss.phase < phase) {
        sandbox_crumble_target();
        sandbox_run((command){.ghost = true}, 1);
    }
}

static int pieces_on_screen(void) {
    int count = 0;
    EACH_BODY(each, box.world) {
        count += each->hold == HOLD_LOOSE && !each->is_gone &&
                 box_holds(VOYAGE_FIELD, body_center(each));
    }
    return count;
}

static bool is_open(hl_circle place) {
    EACH_BODY(each, box.world) {
        if (hl_overlaps_circle(each->turned, body_at(each), place)) {
            return false;
        }
    }
    return true;
}

int sandbox_crowd(int pieces, uint64_t *random) {
    for (int tries = 0;
         tries < 2000 && pieces_on_screen() < pieces && box.world->body_count < BODY_SLOTS;
         tries++) {
        shape_id of = (shape_id)random_between(random, SHAPE_STONE_0, SHAPE_STONE_3);
        hl_point at = {random_between(random, 0, FIELD_WIDTH), 0};
        at.y = random_between(random, VOYAGE_TOP, FIELD_HEIGHT);
        if (is_open((hl_circle){at, box.world->shapes->shapes[of].radius})) {
            hl_point way = {40, random_between(random, -60, 60)};
            fracture_strike(box.world, sandbox_add_rock(of, at, (hl_point){-80, 0}),
                            (blow){point_subtract(at, way), point_add(at, way), KERF, true});
        }
    }
    return pieces_on_screen();
}

void sandbox_dive_to(uint64_t seed, int leg, int world) {
    descent_state *descent = &box.world->run.descent;
    sandbox_start("deep", seed, 0);
    descent->leg = leg - 1;
    descent->length = 0;
    for (int i = 0; i < 2 && world >= 0; i++) {
        descent->ways[i].world = world;
    }
    while (descent->leg < leg) {
        game_tick(box.game, (command){.y = -COMMAND_FULL_TILT, .ghost = true});
    }
    box.world->run.score.ghosted = false;
}

void sandbox_grow_hull(hl_box covered) {
    hl_mask *added = box.world->scratch[0];
    hl_mask_copy_into(added, box.world->hull.ship->core);
    hl_mask_fill(added, covered, true);
    hl_mask_intersect(added, ORIGIN, box.world->hull.ship->limit, ORIGIN);
    hull_add(&box.world->hull, added);
    for (int i = 0; i < GROWN_HULL_WIDTH * GROWN_HULL_HEIGHT; i++) {
        int x = i % GROWN_HULL_WIDTH;
        int y = i / GROWN_HULL_WIDTH;
        if (!hl_mask_get(box.world->hull.ship->whole, x, y)) {
            box.world->hull.grains[y][x] =
                (grain){box.world->shapes->shapes[SHAPE_GIANT_0].picture, (int16_t)(20 + x),
                        (int16_t)(20 + y), (uint16_t)(1000 + x / 7 + y / 7 * 7), SURFACE_RUST};
        }
    }
}

void sandbox_wreck_hull(voyage *game, int radius) {
    hl_point middle = game->hull.ship->middle;
    hl_mask *bite = game->scratch[0];
    hl_mask_copy_into(bite, game->hull.mask);
    hl_mask_from_line_into(game->scratch[1], middle, middle, 2 * radius + 1);
    hl_mask_erase(bite, ORIGIN, game->scratch[1], ORIGIN);
    hull_bite(&game->hull, bite);
}

void sandbox_run(command input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        game_tick(box.game, input);
    }
}

void sandbox_tick_unhurt(command input) {
    box.world->run.ship.flare_ticks = 2;
    game_tick(box.game, input);
}

const game_event *sandbox_event(event_kind kind) {
    const event_list *events = &box.world->run.record.events;
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return &events->items[i];
        }
    }
    return NULL;
}

const game_event *sandbox_await(command input, event_kind kind, int ticks) {
    do {
        game_tick(box.game, input);
    } while (!sandbox_event(kind) && --ticks > 0);
    return sandbox_event(kind);
}

command sandbox_flail(uint64_t seed, int32_t tick) {
    enum { HELD_TICKS = 20 };
    uint64_t random = seed << 32 | (uint64_t)(tick / HELD_TICKS);
    command made = {.x = (int8_t)random_between(&random, -COMMAND_FULL_TILT, COMMAND_FULL_TILT)};
    made.y = (int8_t)random_between(&random, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
    made.focus = random_between(&random, 0, 5) == 0;
    made.fire = random_between(&random, 0, 3) == 0 && tick % HELD_TICKS > 4;
    return made;
}
