#include "render/hud/boss_card.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/draw/theme.h"
#include "render/hud/world_cards.h"

enum {
    SHOWN_TICKS = 7 * TICKS_PER_SECOND / 2,
    WIDTH = 200,
    MARGIN = 6,
    SHIP_ROOM = 20,
    CELL = 20,      /* the sky is searched in squares of this side */
    CELL_COST = 60, /* to have one less of them hidden, the words go this many pixels further */
};

static const text_style STYLE = {INK_GOLD, 2, ALIGN_CENTER, true};

void boss_card_tick(boss_card *self, const game_view *view) {
    const world_view *world = &view->world;
    if (self->words != world->boss_hint) {
        *self = (boss_card){.words = world->boss_is_open ? world->boss_hint : NULL};
    }
    self->ticks++;
}

/* Now, or where it is heading while the words are up. A beam will soon have moved on. */
static bool hides(const figure *solid, hl_box cell) {
    bool found = false;
    for (int ticks = 0; ticks < SHOWN_TICKS && !found; ticks += SHOWN_TICKS / 4) {
        hl_point moved =
            vector_pixel((vector){solid->velocity.x * ticks, solid->velocity.y * ticks});
        found = hl_overlaps_box(solid->mask, point_add(solid->at, moved), cell);
    }
    return found && solid->kind != FIGURE_BEAM;
}

static bool is_taken(hl_box cell, const figure_list *figures, hl_box ship) {
    bool taken = hl_boxes_overlap(cell, ship);
    for (int i = 0; i < figures->count - 1 && !taken; i++) {
        taken = hides(&figures->figures[i], cell);
    }
    return taken;
}

/* The most open sky that is near the ship. */
static hl_box find_place(hl_box sky, int height, const figure_list *figures) {
    hl_box ship = hl_box_grown(figure_bounds(figure_list_ship(figures)), SHIP_ROOM);
    hl_point cells = {sky.w / CELL, sky.h / CELL};
    hl_point size = {WIDTH / CELL, (height + CELL - 1) / CELL};
    bool taken[FRAME_HEIGHT / CELL][FRAME_WIDTH / CELL] = {{false}};
    for (int i = 0; i < cells.x * cells.y; i++) {
        hl_box cell = {sky.x + i % cells.x * CELL, sky.y + i / cells.x * CELL, CELL, CELL};
        taken[i / cells.x][i % cells.x] = is_taken(cell, figures, ship);
    }
    hl_box best = {0};
    int least = INT32_MAX;
    for (int y = 0; y + size.y <= cells.y; y++) {
        for (int x = 0; x + size.x <= cells.x; x++) {
            hl_box place = {sky.x + x * CELL, sky.y + y * CELL, WIDTH, height};
            hl_point away = point_subtract(box_center(place), box_center(ship));
            int cost = int_sqrt(away.x * away.x + away.y * away.y);
            for (int i = 0; i < size.x * size.y; i++) {
                cost += CELL_COST * taken[y + i / size.x][x + i % size.x];
            }
            best = cost < least ? place : best;
            least = int_min(cost, least);
        }
    }
    return best;
}

hl_box boss_card_draw(boss_card *self, canvas *target, const font *face,
                      const figure_list *figures) {
    if (!self->words || self->ticks > SHOWN_TICKS) {
        return (hl_box){0};
    }
    if (self->place.w == 0) {
        int height = text_draw_wrapped(NULL, face, (hl_point){0, 0}, WIDTH, STYLE, self->words);
        self->place = find_place(hl_box_grown(target->clip, -MARGIN), height, figures);
    }
    hl_point middle = box_center(self->place);
    canvas card =
        card_opened(target, middle.y, self->place.h / 2 + MARGIN, self->ticks, SHOWN_TICKS);
    text_draw_wrapped(&card, face, (hl_point){middle.x, self->place.y}, WIDTH, STYLE, self->words);
    return self->place;
}
