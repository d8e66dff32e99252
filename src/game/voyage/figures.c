#include "game/voyage/fracture.h"
#include "game/voyage/items.h"
#include "game/voyage/view.h"

_Static_assert(BODY_SLOTS + ITEM_SLOTS < FIGURE_CAPACITY, "all can be shown, and the ship");

static edge_state rock_edge(const void *owner, hl_point in_frame) {
    static const edge_state BY_ZONES[ZONE_COUNT + 1] = {EDGE_PLAIN, EDGE_FAINT, EDGE_FAR, EDGE_NEAR,
                                                        EDGE_GRAZED};
    const body *rock = owner;
    const edge_cell *cell = body_edge(rock, in_frame);
    if (rock->fuse_ticks > 0 || (cell->face == FACE_FRESH && rock->fresh_ticks > 0)) {
        return EDGE_FRESH;
    }
    bool was_bitten = cell->face == FACE_CARVED && cell->paid == ZONE_COUNT;
    if (was_bitten || (cell->face != FACE_NATURAL && cell->paid == 0)) {
        return EDGE_BARE;
    }
    return BY_ZONES[cell->paid];
}

/* The box of all its picture, clear pixels too, as it is turned. A piece is only a part of that
 * picture, and so has the box of that part. */
static hl_box full_box(const body *rock) {
    hl_point size = rock->shape->size;
    hl_box image =
        rock->hold == HOLD_PATH ? (hl_box){0, 0, size.x, size.y} : hl_mask_bounds(rock->mask);
    hl_box box = rock->bounds;
    for (int i = 0; i < 4; i++) {
        hl_point corner = {image.x + (i & 1) * (image.w - 1), image.y + i / 2 * (image.h - 1)};
        box = box_around(box, box_about(body_to_screen(rock, corner), 0));
    }
    return box;
}

static figure body_figure(const body *rock) {
    figure_surface surface = rock->material->surface;
    return (figure){.kind = rock->material->bursts ? FIGURE_COMET : FIGURE_ROCK,
                    .mask = rock->turned,
                    .at = body_at(rock),
                    .full_box = full_box(rock),
                    .moved = point_subtract(body_center(rock), rock->was),
                    .velocity = {rock->velocity.x, rock->velocity.y},
                    .center = body_center(rock),
                    .is_loose = rock->hold == HOLD_LOOSE,
                    .picture = rock->shape->picture,
                    .sampler = rock->sampler,
                    .surface = surface != SURFACE_PLAIN ? surface : rock->shape->surface,
                    .heat = rock->fuse_ticks > 0 ? FULL_HEAT
                                                 : FULL_HEAT * rock->fresh_ticks / FRESH_TICKS,
                    .edge_at = rock_edge,
                    .owner = rock};
}

static void list_items(const voyage *game, figure_list *list, bool sealed) {
    for (const item *each = game->run.items; each < game->run.items + game->run.item_count;
         each++) {
        if ((each->state == ITEM_SEALED) != sealed || (sealed && !voyage_body(game, each->host))) {
            continue;
        }
        const shape *of = &game->shapes->shapes[each->is_gem ? SHAPE_GEM : SHAPE_REPAIR];
        figure shown = figure_of(each->is_gem ? FIGURE_GEM : FIGURE_REPAIR, of->picture,
                                 point_subtract(item_pixel(game, each), of->middle));
        shown.is_sealed = sealed;
        figure_list_add(list, shown);
    }
}

/* A free item passes behind rock, and a sealed one shows through it. */
void voyage_list_figures(const voyage *game, figure_list *list) {
    list_items(game, list, false);
    EACH_BODY(rock, game) {
        figure_list_add(list, body_figure(rock));
    }
    list_items(game, list, true);
}
