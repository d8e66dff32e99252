#include "render/scene.h"

#include "render/aura.h"
#include "render/backdrop.h"
#include "render/coach.h"
#include "render/effects.h"
#include "render/hud.h"
#include "render/legend.h"
#include "render/loupe.h"
#include "render/theme.h"

enum { PULSE_STOP_MS = 50, SHIELD_STOP_MS = 120, CRASH_SHAKE_MS = 200 };

struct scene {
    const font *face;
    backdrop sky;
    painter brushes;
    cast figures;
    effects flying;
    coach teacher;
    bool legend_on_top;
};

scene *scene_create(const art *pictures, const font *face) {
    scene *self = SDL_calloc(1, sizeof *self);
    if (!self || !cast_reserve(&self->figures, art_shapes(pictures))) {
        scene_destroy(self);
        SDL_OutOfMemory();
        return NULL;
    }
    self->face = face;
    backdrop_paint(&self->sky);
    painter_init(&self->brushes, pictures);
    return self;
}

void scene_destroy(scene *self) {
    if (self) {
        cast_release(&self->figures);
        SDL_free(self);
    }
}

void scene_reset(scene *self) {
    SDL_zero(self->flying);
    SDL_zero(self->teacher);
    self->legend_on_top = false;
}

void scene_observe(scene *self, const game_state *game) {
    if (game->run.crashed) {
        self->flying.shake_ticks = 0;
        return;
    }
    effects_tick(&self->flying, game);
    coach_tick(&self->teacher, game);
    self->legend_on_top ^= legend_is_in_the_way(game, self->legend_on_top);
}

static void draw_rival(scene *self, canvas *field, const game_state *rival) {
    figure hull = {.mask = game_ship_mask(rival),
                   .at = ship_at(&rival->run.ship),
                   .bounds = game_ship_bounds(rival)};
    if (!game_is_over(rival)) {
        painter_draw_outline(&self->brushes, field, &hull, INK_GOLD, 130);
    }
}

/* All that is not solid. */
static void draw_behind(scene *self, canvas *field, const game_state *game,
                        const scene_view *view) {
    if (view->high_contrast || view->debug) {
        canvas_fill(field, field->clip, view->high_contrast ? 0 : INK_NIGHT);
    } else {
        backdrop_draw(&self->sky, field, game);
    }
    aura_draw_warnings(field, game);
    if (view->rival) {
        draw_rival(self, field, view->rival);
    }
    if (view->debug) {
        return;
    }
    if (view->hud) {
        hud_draw_sector_title(field, self->face, game);
    }
    aura_draw_glows(field, game, &self->figures);
    if (game->run.crashed) {
        loupe_draw_impact(field, game, view->crash_ms);
    } else {
        effects_draw(&self->flying, field, self->face);
    }
}

static void draw_figures(scene *self, canvas *field, const game_state *game,
                         const scene_view *view) {
    if (view->debug) {
        overlay_draw_masks(&self->brushes, field, game, &self->figures);
        return;
    }
    for (int i = 0; i < self->figures.count; i++) {
        painter_draw(&self->brushes, field, game, &self->figures.figures[i], view->high_contrast);
    }
}

/* The inset looks between the nearest pixels, but never loses sight of the hull. */
static hl_point inset_center(const figure *hull, const approach *nearest) {
    if (!nearest->rock) {
        return box_center(hull->bounds);
    }
    hl_point across = point_subtract(nearest->gap.on_b, nearest->gap.on_a);
    return point_add(nearest->gap.on_a,
                     (hl_point){int_clamp(across.x / 2, -6, 6), int_clamp(across.y / 2, -6, 6)});
}

static void draw_collision_view(scene *self, canvas *field, const game_state *game,
                                bool with_inset) {
    approach nearest = overlay_find_approach(&self->figures);
    magnifier closest;
    magnifier_take(&closest, field, inset_center(cast_ship(&self->figures), &nearest));
    overlay_draw_boxes(field, game, &self->figures);
    overlay_draw_paths(&self->brushes, field, game, &self->figures, &nearest);
    /* Once more, so that no line crosses them. */
    overlay_draw_overlaps(field, &self->figures, false, self->figures.scratch);
    if (with_inset) {
        legend_draw_inset(field, self->face, &closest, &nearest, self->legend_on_top);
    }
}

/* The pixels that the throw uncovers keep what they had. */
static void throw_field(canvas *field, hl_point by) {
    hl_box to = hl_box_intersection(hl_box_moved(field->clip, by), field->clip);
    for (int i = 0; (by.x || by.y) && i < to.h; i++) {
        int y = by.y > 0 ? to.y + to.h - 1 - i : to.y + i;
        uint32_t *row = field->pixels + y * field->w + to.x;
        SDL_memmove(row, row - by.y * field->w - by.x, to.w * sizeof *row);
    }
}

static int shake_ticks(const scene *self, const game_state *game, const scene_view *view) {
    if (!view->shake || view->debug) {
        return 0;
    }
    return game->run.crashed ? (CRASH_SHAKE_MS - int_min(view->crash_ms, CRASH_SHAKE_MS)) / 8
                             : self->flying.shake_ticks;
}

static void draw_bar(scene *self, canvas *target, const game_state *game, const scene_view *view) {
    char hint[96];
    bool has_hint = !game->run.crashed && !view->debug &&
                    coach_hint(&self->teacher, game, view, hint, sizeof hint);
    hud_draw(target, self->face, game, view, has_hint ? hint : NULL);
}

void scene_draw(scene *self, canvas *target, const game_state *game, const scene_view *view) {
    canvas field = view->hud ? canvas_clipped(target, field_box()) : *target;
    bool loupe_is_open = game->run.crashed && view->crash_ms >= CRASH_FREEZE_MS;
    cast_gather(&self->figures, game);
    draw_behind(self, &field, game, view);
    draw_figures(self, &field, game, view);
    int64_t overlap_area =
        overlay_draw_overlaps(&field, &self->figures, !view->debug, self->figures.scratch);

    magnifier site;
    magnifier_take(&site, &field, game->run.crash.pixel);
    if (view->debug) {
        draw_collision_view(self, &field, game, !loupe_is_open);
    }
    throw_field(&field, effects_shake(shake_ticks(self, game, view)));
    if (loupe_is_open) {
        if (!view->debug) {
            loupe_dim_field(&field, &site);
        }
        loupe_draw(&field, self->face, game, &site, overlap_area);
    }
    if (view->debug) {
        legend_draw(&field, self->face, game, view, self->legend_on_top);
    }
    if (view->hud) {
        draw_bar(self, target, game, view);
    }
}

int scene_hit_stop_ms(const game_state *game) {
    int longest = 0;
    for (int i = 0; i < game->run.events.count; i++) {
        event_kind kind = game->run.events.items[i].kind;
        longest = int_max(longest, kind == EVENT_PULSE ? PULSE_STOP_MS : 0);
        longest = int_max(longest, kind == EVENT_SHIELD_HIT ? SHIELD_STOP_MS : 0);
    }
    return longest;
}

hl_box scene_results_box(const game_state *game) {
    return loupe_layout(game).results;
}
