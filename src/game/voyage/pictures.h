/* The images of outlines/. Their order decides nothing, so rows may be added anywhere, but a
 * family's members stand together. */
#ifndef GAME_VOYAGE_PICTURES_H
#define GAME_VOYAGE_PICTURES_H

/* A ship's frames have one outline, and show it level, climbing and diving. */
enum { SHIP_FRAMES = 3 };

/* For a player's own images too. */
enum { HULL_MAX_SIDE = 28, ITEM_MAX_SIDE = 16, ROCK_MAX_SIDE = 160, BOSS_MAX_SIDE = 384 };

/* Of the picture that repeats over a world's ground. Its outline decides nothing. */
enum { TILE_SIDE = 256 };

/* Its name in the code and as a file, its frames, their greatest side, and its surface. */
/* clang-format off */
#define EACH_PICTURE(ROW) \
    ROW(DART, "dart", SHIP_FRAMES, HULL_MAX_SIDE, PLAIN) \
    ROW(NEEDLE, "needle", SHIP_FRAMES, HULL_MAX_SIDE, PLAIN) \
    ROW(MANTA, "manta", SHIP_FRAMES, HULL_MAX_SIDE, PLAIN) \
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
    ROW(KEYSTONE_HEART, "keystone_heart", 1, BOSS_MAX_SIDE, HEART) \
    ROW(GLACIER_GROUND, "glacier_ground", 1, TILE_SIDE, GLACIER) \
    ROW(SPIRE_0, "glacier_spire_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(SPIRE_1, "glacier_spire_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(SPIRE_2, "glacier_spire_2", 1, ROCK_MAX_SIDE, ICE) \
    ROW(ICICLE_0, "glacier_icicle_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(ICICLE_1, "glacier_icicle_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(FLOE_0, "glacier_floe_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(FLOE_1, "glacier_floe_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(FLOE_2, "glacier_floe_2", 1, ROCK_MAX_SIDE, ICE) \
    ROW(BERG_0, "glacier_berg_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(BERG_1, "glacier_berg_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(FLAKE_0, "glacier_flake_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(FLAKE_1, "glacier_flake_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(HAIL_0, "glacier_hail_0", 1, ROCK_MAX_SIDE, ICE) \
    ROW(HAIL_1, "glacier_hail_1", 1, ROCK_MAX_SIDE, ICE) \
    ROW(WHEEL_HUB, "wheel_hub", 1, BOSS_MAX_SIDE, OBSIDIAN) \
    ROW(WHEEL_BLADE, "wheel_blade", 1, BOSS_MAX_SIDE, OBSIDIAN) \
    ROW(WHEEL_SPOKE_0, "wheel_spoke_0", 1, BOSS_MAX_SIDE, ICE) \
    ROW(WHEEL_SPOKE_1, "wheel_spoke_1", 1, BOSS_MAX_SIDE, ICE) \
    ROW(WHEEL_SPOKE_2, "wheel_spoke_2", 1, BOSS_MAX_SIDE, ICE) \
    ROW(WRECK_GROUND, "wreck_ground", 1, TILE_SIDE, PLATING) \
    ROW(GIRDER, "wreck_girder", 1, ROCK_MAX_SIDE, GIRDER) \
    ROW(PLATE_0, "wreck_plate_0", 1, ROCK_MAX_SIDE, HULK) \
    ROW(PLATE_1, "wreck_plate_1", 1, ROCK_MAX_SIDE, HULK) \
    ROW(LAMP, "wreck_lamp", 1, ROCK_MAX_SIDE, BRASS) \
    ROW(HULK_0, "wreck_hulk_0", 1, ROCK_MAX_SIDE, HULK) \
    ROW(HULK_1, "wreck_hulk_1", 1, ROCK_MAX_SIDE, HULK) \
    ROW(HULK_2, "wreck_hulk_2", 1, ROCK_MAX_SIDE, HULK) \
    ROW(ROTOR, "wreck_rotor", 1, ROCK_MAX_SIDE, HULK) \
    ROW(CRATE_0, "wreck_crate_0", 1, ROCK_MAX_SIDE, KELP) \
    ROW(CRATE_1, "wreck_crate_1", 1, ROCK_MAX_SIDE, RUST) \
    ROW(SLAG_0, "wreck_slag_0", 1, ROCK_MAX_SIDE, SLAG) \
    ROW(SLAG_1, "wreck_slag_1", 1, ROCK_MAX_SIDE, SLAG) \
    ROW(SLAG_2, "wreck_slag_2", 1, ROCK_MAX_SIDE, SLAG) \
    ROW(LIGHTHOUSE_LANTERN, "lighthouse_lantern", 1, BOSS_MAX_SIDE, BRASS) \
    ROW(LIGHTHOUSE_LEGS, "lighthouse_legs", 1, BOSS_MAX_SIDE, GIRDER) \
    ROW(LIGHTHOUSE_STAYS, "lighthouse_stays", 1, BOSS_MAX_SIDE, GIRDER) \
    ROW(LIGHTHOUSE_PIERS, "lighthouse_piers", 1, BOSS_MAX_SIDE, HULK) \
    ROW(LIGHTHOUSE_TOWERS, "lighthouse_towers", 1, BOSS_MAX_SIDE, TOWER) \
    ROW(LIGHTHOUSE_ARM, "lighthouse_arm", 1, BOSS_MAX_SIDE, GIRDER) \
    ROW(REEF_GROUND, "reef_ground", 1, TILE_SIDE, REEF) \
    ROW(STAGHORN_0, "reef_staghorn_0", 1, ROCK_MAX_SIDE, ROSE) \
    ROW(STAGHORN_1, "reef_staghorn_1", 1, ROCK_MAX_SIDE, AMBER) \
    ROW(STAGHORN_2, "reef_staghorn_2", 1, ROCK_MAX_SIDE, ROSE) \
    ROW(FAN_0, "reef_fan_0", 1, ROCK_MAX_SIDE, JELLY) \
    ROW(FAN_1, "reef_fan_1", 1, ROCK_MAX_SIDE, ROSE) \
    ROW(KELP_0, "reef_kelp_0", 1, ROCK_MAX_SIDE, KELP) \
    ROW(KELP_1, "reef_kelp_1", 1, ROCK_MAX_SIDE, KELP) \
    ROW(BRAIN_0, "reef_brain_0", 1, ROCK_MAX_SIDE, AMBER) \
    ROW(BRAIN_1, "reef_brain_1", 1, ROCK_MAX_SIDE, KELP) \
    ROW(JELLY_0, "reef_jelly_0", 1, ROCK_MAX_SIDE, JELLY) \
    ROW(JELLY_1, "reef_jelly_1", 1, ROCK_MAX_SIDE, JELLY) \
    ROW(FISH, "reef_fish", 1, ROCK_MAX_SIDE, AMBER) \
    ROW(SHELL_0, "reef_shell_0", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(SHELL_1, "reef_shell_1", 1, ROCK_MAX_SIDE, SANDSTONE) \
    ROW(SPORE, "reef_spore", 1, ROCK_MAX_SIDE, KELP) \
    ROW(WORM_HEAD, "worm_head", 1, ROCK_MAX_SIDE, WORM) \
    ROW(WORM_LINK, "worm_link", 1, ROCK_MAX_SIDE, WORM) \
    ROW(WORM_TAIL, "worm_tail", 1, ROCK_MAX_SIDE, WORM) \
    ROW(CORE_GROUND, "core_ground", 1, TILE_SIDE, CAVE) \
    ROW(PLUG_0, "core_plug_0", 1, ROCK_MAX_SIDE, AMBER) \
    ROW(PLUG_1, "core_plug_1", 1, ROCK_MAX_SIDE, AMBER) \
    ROW(BLOCK_0, "core_block_0", 1, ROCK_MAX_SIDE, BASALT) \
    ROW(BLOCK_1, "core_block_1", 1, ROCK_MAX_SIDE, BASALT) \
    ROW(BLOCK_2, "core_block_2", 1, ROCK_MAX_SIDE, BASALT) \
    ROW(FANG, "core_fang", 1, ROCK_MAX_SIDE, OBSIDIAN) \
    ROW(CINDER_0, "core_cinder_0", 1, ROCK_MAX_SIDE, BASALT) \
    ROW(CINDER_1, "core_cinder_1", 1, ROCK_MAX_SIDE, BASALT) \
    ROW(HEART_MUSCLE, "heart_muscle", 1, BOSS_MAX_SIDE, HEART) \
    ROW(HEART_VALVE, "heart_valve", 1, BOSS_MAX_SIDE, OBSIDIAN) \
    ROW(HEART_ARTERY, "heart_artery", 1, BOSS_MAX_SIDE, EMBER) \
    ROW(HEART_RIB, "heart_rib", 1, BOSS_MAX_SIDE, OBSIDIAN) \
    ROW(HEART_CRUST, "heart_crust", 1, BOSS_MAX_SIDE, BASALT) \
    ROW(HEART_CUSP, "heart_cusp", 1, BOSS_MAX_SIDE, OBSIDIAN)
/* clang-format on */

#define SHAPE_ID(id, name, frames, max_side, surface) SHAPE_##id,
typedef enum shape_id { EACH_PICTURE(SHAPE_ID) SHAPE_COUNT } shape_id;

#endif
