#include "game/voyage/field/ground.h"

#include "game/voyage/field/spawner.h"
#include "game/voyage/field/tunnel.h"

enum {
    FACE_BEHIND = 160,
    FACE_STRIDE = 32,
    FACE_UNIT = 256,
    WIDEST_FACE = 1536,
    DUST_SPACING = 48,
};

static hl_point cells_of_face(int width) {
    return (hl_point){width / EDGE_CELL, GROUND_HEIGHT / EDGE_CELL};
}

/* Enough that all that is laid has edge cells. */
static int face_width(const voyage *game) {
    int needed = FACE_BEHIND + FACE_STRIDE + spawner_entry_x(game);
    assert(needed <= WIDEST_FACE);
    return (needed + FACE_UNIT - 1) / FACE_UNIT * FACE_UNIT;
}

bool ground_reserve(voyage *game) {
    game->terrain = hl_terrain_create(GROUND_LONGEST + 4 * WIDEST_FACE, GROUND_HEIGHT);
    return hl_terrain_reserve(game->terrain, WIDEST_FACE, GROUND_HEIGHT) &&
           body_reserve(voyage_ground(game), (hl_point){WIDEST_FACE, GROUND_HEIGHT},
                        cells_of_face(WIDEST_FACE));
}

static void clear_up_to(voyage *game, int column) {
    hl_terrain_fill(game->terrain, (hl_box){0, 0, column, GROUND_HEIGHT}, false);
}

/* The crop is given the terrain's coordinates again. */
static void crop_face(voyage *game) {
    body *face = voyage_ground(game);
    hl_box area = {face->pivot.x, 0, face_width(game), GROUND_HEIGHT};
    hl_terrain_crop_into(face->mask, game->terrain, area);
    area.x = -area.x;
    hl_mask_refit(face->mask, area);
    hl_mask_copy_into(face->turned, face->mask);
    face->mass = (int)hl_mask_count(face->mask);
    body_shift(face, ORIGIN);
}

void ground_begin_as(voyage *game, const shape *tile, const material *made_of) {
    game->has_ground = made_of != NULL;
    clear_up_to(game, HL_MAX_TERRAIN_SIDE);
    body_begin_ground(voyage_ground(game), tile, made_of, cells_of_face(face_width(game)));
}

void ground_begin(voyage *game) {
    const ground_plan *plan = &game->run.plan->ground;
    ground_begin_as(game, &game->shapes->shapes[plan->tile], plan->material);
}

static void renew_edges(voyage *game, int column) {
    for (int y = 0; y < GROUND_HEIGHT && column % EDGE_CELL == 0; y += EDGE_CELL) {
        *body_edge(voyage_ground(game), (hl_point){column, y}) = (edge_cell){0};
    }
}

static void fill_rows(voyage *game, int column, int top, int bottom, bool solid) {
    hl_terrain_fill(game->terrain, (hl_box){column, top, 1, bottom - top}, solid);
}

void ground_lay(voyage *game, int column, int x) {
    if (!game->has_ground || column < 0) {
        return;
    }
    opening way = tunnel_opening(game, x);
    opening fork = tunnel_fork_opening(game, x);
    fill_rows(game, column, 0, way.top, true);
    fill_rows(game, column, way.bottom, GROUND_HEIGHT, true);
    fill_rows(game, column, fork.top, fork.bottom, false);
    renew_edges(game, column);
}

void ground_lay_from(voyage *game, int column, const hl_mask *painted, int x) {
    hl_mask_crop_into(game->scratch[0], painted, (hl_box){x, 0, 1, GROUND_HEIGHT});
    hl_terrain_draw(game->terrain, game->scratch[0], (hl_point){column, 0});
    renew_edges(game, column);
}

void ground_follow(voyage *game) {
    if (!game->has_ground) {
        return;
    }
    const spawner_state *spawner = &game->run.spawner;
    body *face = voyage_ground(game);
    hl_point was_at = body_at(face);
    int left = spawner_scrolled(spawner) / FACE_STRIDE * FACE_STRIDE - FACE_BEHIND;
    bool has_strode = left != face->pivot.x;
    face->pivot.x = left;
    face->position.x = (int32_t)((int64_t)left * SUBPIXELS - spawner->scrolled);
    face->velocity.x = -speed_of(spawner->speed);
    face->was = point_add(was_at, face->pivot);
    face->fresh_ticks -= face->fresh_ticks > 0;
    body_shift(face, ORIGIN);
    if (has_strode) {
        clear_up_to(game, left);
        crop_face(game);
    }
}

void ground_erase(voyage *game, const hl_mask *tool) {
    assert(game->has_ground);
    hl_terrain_erase(game->terrain, tool, ORIGIN);
    crop_face(game);
}

bool ground_take_island(voyage *game, hl_mask *rim, hl_mask *island, hl_point *corner) {
    const hl_box rows = {0, 0, HL_MAX_TERRAIN_SIDE, GROUND_HEIGHT};
    hl_point pixel;
    hl_mask_intersect(rim, ORIGIN, voyage_ground(game)->mask, ORIGIN);
    while (hl_overlap_first(rim, ORIGIN, voyage_ground(game)->mask, ORIGIN, &pixel)) {
        hl_box area = hl_box_intersection(box_about(pixel, ISLAND_SIDE / 2), rows);
        *corner = (hl_point){area.x, area.y};
        hl_mask_take_part_into(island, rim, HL_CONNECT_4);
        hl_terrain_part_at_into(island, game->terrain, pixel, HL_CONNECT_4, area);
        if (hl_mask_count(island) > 0) {
            hl_terrain_erase(game->terrain, island, *corner);
            crop_face(game);
            return true;
        }
    }
    return false;
}

static hl_point in_terrain(const voyage *game, const body *self) {
    return point_subtract(body_at(self), body_at(voyage_ground(game)));
}

void ground_make_room(voyage *game, const body *around, int margin) {
    hl_mask_copy_into(game->scratch[0], around->turned);
    hl_mask_grow(game->scratch[0], margin);
    hl_terrain_erase(game->terrain, game->scratch[0], in_terrain(game, around));
    crop_face(game);
}

void ground_take_in(voyage *game, body *landed) {
    assert(game->has_ground);
    hl_terrain_draw(game->terrain, landed->turned, in_terrain(game, landed));
    landed->is_gone = true;
    crop_face(game);
}

int ground_room_below(const voyage *game, const body *falling) {
    const hl_point start = in_terrain(game, falling);
    hl_point from = start;
    hl_point to = {start.x, start.y + GROUND_HEIGHT};
    while (from.y < to.y && hl_terrain_overlaps(falling->turned, from, game->terrain)) {
        from.y += 2;
    }
    hl_hit hit;
    return (hl_terrain_sweep(falling->turned, from, to, game->terrain, &hit) ? hit.hit_at : to).y -
           start.y;
}

void ground_crumble(voyage *game) {
    const body *face = voyage_ground(game);
    for (int x = DUST_SPACING / 2; game->has_ground && x < FIELD_WIDTH; x += DUST_SPACING) {
        for (int edge = VOYAGE_TOP; edge <= FIELD_HEIGHT; edge += VOYAGE_FIELD.h) {
            hl_hit hit;
            if (hl_ray((hl_point){x, MIDDLE_ROW}, (hl_point){x, edge}, face->turned, body_at(face),
                       &hit)) {
                voyage_tell(game, (game_event){.kind = EVENT_DUST, .at = hit.pixel, .value = 120});
            }
        }
    }
    game->has_ground = false;
    clear_up_to(game, HL_MAX_TERRAIN_SIDE);
}
