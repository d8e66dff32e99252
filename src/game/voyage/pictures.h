/* The images of outlines/. Their order decides nothing, so rows may be added anywhere, but a
 * family's members stand together. */
#ifndef GAME_VOYAGE_PICTURES_H
#define GAME_VOYAGE_PICTURES_H

/* A ship's frames have one outline, and show it level, climbing and diving. */
enum { SHIP_FRAMES = 3 };

/* For a player's own images too. */
enum { HULL_MAX_SIDE = 28, ITEM_MAX_SIDE = 16, ROCK_MAX_SIDE = 160, BOSS_MAX_SIDE = 384 };

/* Its name in the code and as a file, its frames, their greatest side, and its surface. */
/* clang-format off */
#define EACH_PICTURE(ROW) \
    ROW(DART, "dart", SHIP_FRAMES, HULL_MAX_SIDE, PLAIN) \
    ROW(GEM, "voyage_gem", 1, ITEM_MAX_SIDE, PLAIN) \
    ROW(REPAIR, "voyage_repair", 1, ITEM_MAX_SIDE, PLAIN) \
    ROW(PEBBLE_0, "belt_pebble_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(PEBBLE_1, "belt_pebble_1", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(PEBBLE_2, "belt_pebble_2", 1, ROCK_MAX_SIDE, RUST) \
    ROW(STONE_0, "belt_stone_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(STONE_1, "belt_stone_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(STONE_2, "belt_stone_2", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(STONE_3, "belt_stone_3", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(BOULDER_0, "belt_boulder_0", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(BOULDER_1, "belt_boulder_1", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(BOULDER_2, "belt_boulder_2", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(BOULDER_3, "belt_boulder_3", 1, ROCK_MAX_SIDE, RUST) \
    ROW(GIANT_0, "belt_giant_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(GIANT_1, "belt_giant_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(GIANT_2, "belt_giant_2", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(GEODE_0, "belt_geode_0", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(GEODE_1, "belt_geode_1", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(TWINS_0, "belt_twins_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(TWINS_1, "belt_twins_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(SPINDLE_0, "belt_spindle_0", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(SPINDLE_1, "belt_spindle_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(PILLAR_0, "belt_pillar_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(PILLAR_1, "belt_pillar_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(CLAW_0, "belt_claw_0", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(COMET_0, "belt_comet_0", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(COMET_1, "belt_comet_1", 1, ROCK_MAX_SIDE, SLATE) \
    ROW(KEYSTONE_SLABS, "keystone_slabs", 1, BOSS_MAX_SIDE, SANDSTONE) \
    ROW(KEYSTONE_SEAMS, "keystone_seams", 1, BOSS_MAX_SIDE, EMBER) \
    ROW(KEYSTONE_PLATES, "keystone_plates", 1, BOSS_MAX_SIDE, IRON) \
    ROW(KEYSTONE_KEYS, "keystone_keys", 1, BOSS_MAX_SIDE, EMBER) \
    ROW(KEYSTONE_HEART, "keystone_heart", 1, BOSS_MAX_SIDE, HEART)
/* clang-format on */

#define SHAPE_ID(id, name, frames, max_side, surface) SHAPE_##id,
typedef enum shape_id { EACH_PICTURE(SHAPE_ID) SHAPE_COUNT } shape_id;

#endif
