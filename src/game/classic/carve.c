#include "game/classic/carve.h"

enum { SLOWEST_PIECE = 30, PIECE_SPIN = 24 };

/* One disc in one rock. */
typedef struct cut {
    hazard *rock;

    hl_point center; /* on screen */
    hl_circle wound; /* in the rock's image: reaches every part that the disc bordered */
} cut;

static vector cut_to_screen(const cut *self, vector in_image) {
    return vector_add(self->rock->state.position, hazard_turn_point(self->rock, in_image));
}

static vector part_middle(const hl_mask *part) {
    hl_point centroid = ORIGIN;
    hl_mask_centroid(part, &centroid);
    return vector_add(vector_from_pixel(centroid), (vector){SUBPIXELS / 2, SUBPIXELS / 2});
}

static int part_radius(const hl_mask *part, hl_point middle) {
    hl_box box = hl_mask_bounds(part);
    int across = int_max(middle.x - box.x + 1, box.x + box.w - middle.x);
    int down = int_max(middle.y - box.y + 1, box.y + box.h - middle.y);
    return int_sqrt(across * across + down * down) + 1;
}

static hazard *free_piece_slot(world *game) {
    for (int i = SPAWNED_SLOTS; i < HAZARD_SLOTS; i++) {
        if (!hazard_is_solid(&game->hazards[i])) {
            return &game->hazards[i];
        }
    }
    return NULL;
}

/* From now on the piece turns about its own middle, and drifts away from the blast. */
static void piece_launch(hazard *piece, const cut *from) {
    hazard_state *state = &piece->state;
    state->pivot = part_middle(piece->uncut);
    state->radius = part_radius(piece->uncut, vector_pixel(state->pivot));
    vector middle = cut_to_screen(from, state->pivot);
    state->position = (vector){middle.x - state->pivot.x, middle.y - state->pivot.y};
    state->was_at = hazard_at(piece);

    vector away = vector_from_pixel(point_subtract(vector_pixel(middle), from->center));
    vector drift = vector_with_length(away, speed_from_pixels_per_second(PIECE_DRIFT));
    state->velocity = vector_add(state->velocity, drift);
    state->velocity.x = int_min(state->velocity.x, -speed_from_pixels_per_second(SLOWEST_PIECE));
    state->spin =
        state->spin / 2 + (away.y < 0 ? -PIECE_SPIN : PIECE_SPIN) * 16 / (state->radius + 16);
    state->ticks_left = hazard_ticks_to_leave(state);
    state->pass_ticks = 0;
}

static void cut_detach(world *game, const cut *self, const hl_mask *part) {
    hazard *piece = free_piece_slot(game);
    if (!piece) {
        return;
    }
    hazard_copy(piece, self->rock);
    hl_mask_copy_into(piece->uncut, part);
    hl_mask_erase(self->rock->uncut, ORIGIN, part, ORIGIN);
    piece_launch(piece, self);
    event_add(&game->run.events, EVENT_SPLIT, box_center(hazard_reach(piece)), 0);
}

/* Returns how many parts remain. */
static int cut_drop_crumbs(world *game, const cut *self) {
    hl_mask *rest = game->scratch[0];
    hl_mask *part = game->scratch[1];
    int parts = 0;
    hl_mask_copy_into(rest, self->rock->uncut);
    while (hl_mask_count(rest) > 0) {
        hl_mask_take_part_into(part, rest, HL_CONNECT_8);
        int pixels = (int)hl_mask_count(part);
        if (pixels < CRUMB_PIXELS && hl_overlaps_circle(part, ORIGIN, self->wound)) {
            hl_mask_erase(self->rock->uncut, ORIGIN, part, ORIGIN);
            hl_point at = vector_pixel(cut_to_screen(self, part_middle(part)));
            event_add(&game->run.events, EVENT_DUST, at, pixels);
        } else {
            parts++;
        }
    }
    return parts;
}

static void cut_detach_parts(world *game, const cut *self) {
    hl_mask *rest = game->scratch[0];
    hl_mask *part = game->scratch[1];
    hl_mask_copy_into(rest, self->rock->uncut);
    while (hl_mask_count(rest) > 0) {
        hl_mask_take_part_into(part, rest, HL_CONNECT_8);
        if (hl_overlaps_circle(part, ORIGIN, self->wound)) {
            cut_detach(game, self, part);
        }
    }
}

/* A disc looks the same at any angle, so only its centre is mapped into the unturned rock. */
static void carve_hazard(world *game, hazard *rock, const hl_mask *disc, hl_point center) {
    int radius = hl_mask_size(disc).x / 2;
    hl_sampler sampler = hazard_sampler(rock);
    hl_point offset = point_subtract(center, hazard_at(rock));
    cut made = {rock, center, {hl_sample(&sampler, offset.x, offset.y), radius + 2}};
    hl_point disc_at = point_subtract(made.wound.center, (hl_point){radius, radius});

    int lost = (int)hl_overlap_area(hazard_remains(rock), ORIGIN, disc, disc_at);
    if (lost == 0) {
        return;
    }
    hl_mask_erase(hazard_open_for_cutting(rock), ORIGIN, disc, disc_at);
    event_add(&game->run.events, EVENT_CARVE, center, lost);
    if (cut_drop_crumbs(game, &made) > 1) {
        cut_detach_parts(game, &made);
    }
    rock->state.gone = hl_mask_count(rock->uncut) == 0;
}

void carve_field(world *game, const hl_mask *disc, hl_point center) {
    hl_box blast = hl_box_grown((hl_box){center.x, center.y, 1, 1}, hl_mask_size(disc).x / 2);
    /* Chosen first, so that the pieces which this blast makes are not cut by it again. */
    bool in_reach[HAZARD_SLOTS];
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        const hazard *rock = &game->hazards[i];
        in_reach[i] = hazard_is_solid(rock) && hl_boxes_overlap(hazard_reach(rock), blast);
    }
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (in_reach[i]) {
            carve_hazard(game, &game->hazards[i], disc, center);
        }
    }
}
