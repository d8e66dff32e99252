#include "game/classic/view.h"

_Static_assert(HAZARD_SLOTS + PICKUP_SLOTS + 2 <= FIGURE_CAPACITY, "every entity may be in view");

static edge_state hazard_edge_at(const void *owner, hl_point in_frame) {
    const hazard *rock = owner;
    int number = shape_edge_number(rock->state.shape, in_frame);
    if (number == SHAPE_NO_EDGE) {
        return EDGE_CUT;
    }
    int paid = rock->paid[number];
    return paid >= SKIM_POINTS[0]           ? EDGE_GRAZED
           : paid > SKIM_POINTS[SKIM_REACH] ? EDGE_NEAR
           : paid > 0                       ? EDGE_FAR
                                            : EDGE_PLAIN;
}

static hl_box hazard_full_box(const hazard *rock) {
    hl_point size = rock->state.shape->size;
    vector low = {INT32_MAX, INT32_MAX};
    vector high = {INT32_MIN, INT32_MIN};
    for (int corner = 0; corner < 4; corner++) {
        hl_point in_image = {corner & 1 ? size.x : 0, corner & 2 ? size.y : 0};
        vector turned = hazard_turn_point(rock, vector_from_pixel(in_image));
        low = (vector){int_min(low.x, turned.x), int_min(low.y, turned.y)};
        high = (vector){int_max(high.x, turned.x), int_max(high.y, turned.y)};
    }
    hl_point first = vector_pixel(low);
    hl_point last = vector_pixel((vector){high.x - 1, high.y - 1});
    return hl_box_moved((hl_box){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                        hazard_at(rock));
}

static figure hazard_figure(const hazard *rock, const hl_mask *mask) {
    const hazard_state *state = &rock->state;
    return (figure){.kind = hazard_is_comet(rock) ? FIGURE_COMET : FIGURE_ROCK,
                    .mask = mask,
                    .at = hazard_at(rock),
                    .full_box = hazard_full_box(rock),
                    .moved = point_subtract(hazard_at(rock), state->was_at),
                    .velocity = {state->velocity.x, state->velocity.y},
                    .picture = state->shape->picture,
                    .frame = hazard_frame(rock),
                    .sampler = hazard_sampler(rock),
                    .palette = state->sector,
                    .edge_at = hazard_edge_at,
                    .owner = rock};
}

static void list_hazards(const world *game, figure_list *list, hl_mask *scratch, bool comets) {
    for (const hazard *rock = game->hazards; rock < game->hazards + HAZARD_SLOTS; rock++) {
        if (!hazard_is_solid(rock) || hazard_is_comet(rock) != comets ||
            !hl_boxes_overlap(hazard_reach(rock), field_box())) {
            continue;
        }
        hl_mask *spare = figure_list_spare(list, game->shapes->longest_side);
        if (spare && scratch) {
            figure_list_add(list, hazard_figure(rock, hazard_peek(rock, spare, scratch)));
        }
    }
}

static figure pickup_figure(const pickup *item) {
    shape_family family = item->shape->rule->family;
    figure_kind kind = family == FAMILY_GEM    ? FIGURE_GEM
                       : family == FAMILY_CELL ? FIGURE_CELL
                                               : FIGURE_SHIELD;
    return figure_of(kind, item->shape->picture, vector_pixel(item->position));
}

void world_list_figures(const world *game, figure_list *list) {
    for (const pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        if (item->shape && !item->taken) {
            figure_list_add(list, pickup_figure(item));
        }
    }
    hl_mask *scratch = figure_list_spare(list, game->shapes->longest_side);
    list_hazards(game, list, scratch, false);
    list_hazards(game, list, scratch, true);
}
