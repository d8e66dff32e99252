#include "classic/studio.h"

studio set;

int studio_open(void **state) {
    (void)state;
    set.pictures = art_load(catalog_classic()->rules, NULL);
    set.face = font_load(NULL);
    if (!set.pictures || !set.face) {
        return -1;
    }
    set.game = game_create(art_kit(set.pictures));
    set.world = set.game ? game_world(set.game) : NULL;
    set.flying = pilot_create(art_kit(set.pictures), PILOT_EXPERT);
    set.scene = scene_create(set.face);
    set.frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    return set.game && set.flying && set.scene && set.frame ? 0 : -1;
}

int studio_close(void **state) {
    (void)state;
    canvas_destroy(set.frame);
    scene_destroy(set.scene);
    pilot_destroy(set.flying);
    game_destroy(set.game);
    font_destroy(set.face);
    art_destroy(set.pictures);
    return 0;
}

void studio_start(game_setup setup) {
    setup.stage = catalog_classic();
    game_start(set.game, setup);
    scene_reset(set.scene);
}

void studio_tick(command input) {
    game_tick(set.game, input);
    game_view view = game_view_of(set.game);
    scene_observe(set.scene, &view);
}

void studio_draw(scene_options view) {
    scene_draw(set.scene, set.frame, set.game, &view);
}

uint32_t studio_pixel(int x, int y) {
    return set.frame->pixels[y * FRAME_WIDTH + x];
}

const hl_mask *studio_mask(hazard *rock) {
    return hazard_turn(rock, set.world->scratch[0]);
}

void studio_count_rock(coverage counts) {
    SDL_memset(counts, 0, sizeof(coverage));
    for (hazard *rock = set.world->hazards; rock < set.world->hazards + HAZARD_SLOTS; rock++) {
        if (!hazard_is_solid(rock)) {
            continue;
        }
        const hl_mask *mask = studio_mask(rock);
        hl_point at = hazard_at(rock);
        hl_box box = hl_box_intersection(hl_box_moved(hl_mask_bounds(mask), at), field_box());
        for (int y = box.y; y < box.y + box.h; y++) {
            for (int x = box.x; x < box.x + box.w; x++) {
                counts[y][x] = (uint8_t)(counts[y][x] + hl_mask_get(mask, x - at.x, y - at.y));
            }
        }
    }
}

bool studio_ship_covers(int x, int y) {
    hl_point at = ship_at(&set.world->run.ship);
    return hl_mask_get(world_ship_mask(set.world), x - at.x, y - at.y);
}
