#include "render/scene.h"

#include "base/box.h"
#include "render/debug/bite_loupe.h"
#include "render/debug/cut_overlay.h"
#include "render/debug/legend.h"
#include "render/debug/loupe.h"
#include "render/debug/trace_overlay.h"
#include "render/draw/theme.h"
#include "render/effects/classic_effects.h"
#include "render/effects/glow.h"
#include "render/effects/hull_debris.h"
#include "render/effects/lanes.h"
#include "render/effects/world_effects.h"
#include "render/hud/boss_card.h"
#include "render/hud/coach.h"
#include "render/hud/deep_signs.h"
#include "render/hud/guide.h"
#include "render/hud/hud.h"
#include "render/hud/ship_dials.h"
#include "render/hud/trial_cards.h"
#include "render/hud/world_cards.h"
#include "render/hud/world_hud.h"
#include "render/sky/backdrop.h"
#include "render/sky/parallax.h"

#include <assert.h>

enum { CRASH_SHAKE_MS = 200, HINT_SIZE = 96 };

struct scene {
    const font *face;
    backdrop sky;
    parallax far_off;
    int frames; /* drawn so far */
    painter brushes;
    figure_list figures;
    cut_view guide;
    hl_mask *overlap;
    effects effects;
    world_effects in_world;
    coach coach;
    boss_card instruction;
    bool legend_on_top;
    hl_box field, beside_legend; /* as last seen */
};

scene *scene_create(const font *face) {
    scene *self = SDL_calloc(1, sizeof *self);
    if (self) {
        self->overlap = hl_mask_create(0, 0);
    }
    if (!self || !self->overlap) {
        scene_destroy(self);
        SDL_OutOfMemory();
        return NULL;
    }
    self->face = face;
    self->field = self->beside_legend = field_box();
    backdrop_paint(&self->sky);
    painter_init(&self->brushes);
    return self;
}

void scene_destroy(scene *self) {
    if (self) {
        figure_list_release(&self->figures);
        hl_mask_destroy(self->overlap);
        SDL_free(self);
    }
}

void scene_reset(scene *self) {
    SDL_zero(self->effects);
    SDL_zero(self->in_world);
    SDL_zero(self->coach);
    SDL_zero(self->instruction);
    SDL_zero(self->brushes.ground); /* a new stage's picture may lie where an old one did */
    self->legend_on_top = false;
}

static void place_legend(scene *self, const game_view *view) {
    self->legend_on_top ^= legend_is_in_the_way(view, self->legend_on_top);
    self->field = view_field(view);
    self->beside_legend = legend_room(view, self->legend_on_top);
}

void scene_observe(scene *self, const game_view *view) {
    place_legend(self, view);
    if (view->end == END_CRASHED) {
        self->effects.shake_ticks = 0;
        return;
    }
    effects_age(&self->effects);
    if (view_is_in_world(view)) {
        world_effects_observe(&self->in_world, &self->effects, view);
    } else {
        classic_effects_observe(&self->effects, view);
    }
    if (!view->trial.plan) {
        coach_tick(&self->coach, view);
    }
    boss_card_tick(&self->instruction, view);
}

static void draw_rival(scene *self, canvas *field, const game_state *rival) {
    game_view view = game_view_of(rival);
    if (!game_is_over(rival)) {
        painter_draw_outline(&self->brushes, field, &view.ship.hull, INK_GOLD, 130);
    }
}

static bool find_hint(const scene *self, const game_view *view, const scene_options *options,
                      char hint[HINT_SIZE]) {
    return view->end != END_CRASHED && !options->debug && !view->trial.plan &&
           coach_hint(&self->coach, view, options, hint, HINT_SIZE);
}

static void draw_sky_words(const scene *self, canvas *field, const game_view *view,
                           const scene_options *options) {
    char hint[HINT_SIZE];
    if (view_is_in_world(view)) {
        world_cards_draw(field, self->face, view);
        return;
    }
    hud_draw_sector_title(field, self->face, view);
    if (find_hint(self, view, options, hint)) {
        hud_draw_badge_under_hint(field, self->face, view, options);
    }
}

static void draw_limits(scene *self, canvas *field, const scene_options *options) {
    for (int i = 0; i < self->figures.count; i++) {
        const figure *each = &self->figures.figures[i];
        if (each->limit) {
            bool is_urgent = options->high_contrast || each->is_hard;
            painter_draw_limit(&self->brushes, field, each, is_urgent ? 210 : 96);
        }
    }
}

/* All that is not solid. */
static void draw_behind(scene *self, canvas *field, const game_view *view,
                        const scene_options *options) {
    if (options->high_contrast || options->debug) {
        canvas_fill(field, field->clip, options->high_contrast ? 0 : INK_NIGHT);
    } else if (!parallax_draw(&self->far_off, field, view)) {
        backdrop_draw(&self->sky, field, view);
    }
    world_cards_fade(field, view);
    ship_dials_dim_sky(field, options->aiming);
    glow_draw_warnings(field, view);
    lanes_draw(field, view);
    if (options->rival) {
        draw_rival(self, field, options->rival);
    }
    if (options->hud) {
        ship_dials_draw(field, view, options->aiming);
    }
    canvas room = options->debug ? canvas_clipped(field, self->beside_legend) : *field;
    if (options->hud && view->world.is_endless) {
        deep_signs_draw(&room, self->face, view, options);
    }
    if (view->trial.plan) {
        trial_cards_draw(&room, self->face, view, options);
    }
    if (options->debug) {
        return;
    }
    if (options->hud && !view->trial.plan) {
        draw_sky_words(self, field, view, options);
    }
    draw_limits(self, field, options);
    glow_draw(field, view, &self->figures);
    if (view->end == END_CRASHED) {
        loupe_draw_impact(field, view, options->crash_ms);
    } else {
        effects_draw(&self->effects, field, self->face);
        hl_box taken = options->hud
                           ? boss_card_draw(&self->instruction, field, self->face, &self->figures)
                           : (hl_box){0};
        world_effects_draw(&self->in_world, field, self->face, &self->figures, taken);
    }
}

static void draw_figures(scene *self, canvas *field, const game_view *view,
                         const scene_options *options) {
    if (options->debug) {
        overlay_draw_masks(&self->brushes, field, &self->figures);
        return;
    }
    /* In the loupe a lit edge could be taken for part of the hull. */
    paint_style style = {options->high_contrast, view->end == END_CRASHED, view->tick};
    painter_draw_all(&self->brushes, field, &self->figures, style);
}

/* The inset looks between the nearest pixels, but never loses sight of the hull. */
static hl_point inset_center(const figure *hull, const approach *nearest) {
    if (!nearest->rock) {
        return box_center(figure_bounds(hull));
    }
    hl_point across = point_subtract(nearest->gap.on_b, nearest->gap.on_a);
    return point_add(nearest->gap.on_a,
                     (hl_point){int_clamp(across.x / 2, -6, 6), int_clamp(across.y / 2, -6, 6)});
}

/* It forecasts and measures nothing while a Cut is aimed, or that would be stop-motion. */
static void draw_collision_view(scene *self, canvas *field, const game_view *view, bool is_aiming,
                                bool with_inset) {
    overlay_draw_seats(field, &self->figures);
    approach nearest = overlay_find_approach(&self->figures);
    magnifier closest;
    magnifier_take(&closest, field, inset_center(figure_list_ship(&self->figures), &nearest));
    overlay_draw_boxes(field, &self->figures);
    if (!is_aiming) {
        overlay_draw_paths(&self->brushes, field, &self->figures, &nearest);
    }
    trace_overlay_draw(&self->brushes, field, &self->figures);
    cut_overlay_draw(&self->brushes, field, view, &self->guide, &self->figures);
    /* Once more, so that no line crosses them. */
    overlay_draw_overlaps(field, &self->figures, false, self->overlap);
    hl_box inset = legend_place_inset(view, self->legend_on_top);
    if (with_inset && bite_is_recent(view)) {
        bite_loupe_draw_inset(field, self->face, view->ship.bite, inset);
    } else if (with_inset) {
        legend_draw_inset(field, self->face, &closest, &nearest, inset);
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

static int shake_ticks(const scene *self, const game_view *view, const scene_options *options) {
    if (!options->shake || options->debug) {
        return 0;
    }
    return view->end == END_CRASHED
               ? (CRASH_SHAKE_MS - int_min(options->crash_ms, CRASH_SHAKE_MS)) / 8
               : self->effects.shake_ticks;
}

static void draw_bar(scene *self, canvas *target, const game_view *view,
                     const scene_options *options) {
    char hint[HINT_SIZE];
    const char *shown = find_hint(self, view, options, hint) ? hint : NULL;
    if (view_is_in_world(view)) {
        world_hud_draw(target, self->face, view, options, shown, self->instruction.words);
    } else {
        hud_draw(target, self->face, view, options, shown);
    }
}

/* The loupe has taken the hull as it was hit, and on the field it flies apart. */
static void shatter_hull(scene *self, canvas *field, const game_view *view,
                         const scene_options *options) {
    self->figures.count--;
    draw_behind(self, field, view, options);
    draw_figures(self, field, view, options);
    self->figures.count++;
    hull_debris_draw_shattered(field, view, options->crash_ms - CRASH_FREEZE_MS);
}

static void draw_field(scene *self, canvas *field, const game_view *view,
                       const scene_options *options) {
    bool shows_crash = view->end == END_CRASHED && options->crash_ms >= CRASH_FREEZE_MS;
    bool shows_bite = options->is_still && bite_is_recent(view);
    draw_behind(self, field, view, options);
    draw_figures(self, field, view, options);
    if (options->debug) {
        cut_overlay_draw_core(field, view);
    } else if (options->hud) {
        guide_draw(&self->brushes, field, &view->ship.hull, &self->guide, options->aiming);
    }
    int64_t overlap_area =
        overlay_draw_overlaps(field, &self->figures, !options->debug, self->overlap);

    magnifier site;
    magnifier_take(&site, field, view->crash_pixel);
    if (options->debug) {
        bool is_aiming = options->aiming.part >= TAP_MS;
        draw_collision_view(self, field, view, is_aiming,
                            !shows_crash && !shows_bite && !is_aiming);
    } else if (shows_crash && view->ship.core) {
        shatter_hull(self, field, view, options);
    }
    throw_field(field, effects_shake(shake_ticks(self, view, options)));
    if (shows_crash && !options->debug) {
        loupe_dim_field(field, &site);
    }
    canvas room = canvas_clipped(field, scene_room(self, options->debug));
    if (shows_crash) {
        loupe_draw(&room, self->face, view, &site, &self->figures, overlap_area);
    } else if (shows_bite) {
        bite_loupe_draw(&room, self->face, view);
    }
    if (options->debug) {
        legend_draw(field, self->face, view, options, self->legend_on_top);
    }
}

/* One relief a frame after the first, so that none is still to be decoded when it is needed. */
static void decode_ahead(scene *self, const game_kit *kit) {
    if (self->frames > 0) {
        paint_relief(kit->pictures[self->frames % kit->rules->picture_count].paint);
    }
    self->frames = self->frames % INT16_MAX + 1;
}

void scene_draw(scene *self, canvas *target, const game_state *game, const scene_options *options) {
    assert(target->w == FRAME_WIDTH && target->h == FRAME_HEIGHT);
    game_view view = game_view_of(game);
    place_legend(self, &view);
    canvas field = options->hud ? canvas_clipped(target, view_field(&view)) : *target;
    game_list_figures(game, &self->figures);
    command aimed = options->aimed ? *options->aimed : view.last_command;
    self->guide = options->hud || options->debug ? game_guide(game, aimed) : (cut_view){0};
    draw_field(self, &field, &view, options);
    if (options->hud) {
        draw_bar(self, target, &view, options);
    }
    decode_ahead(self, game_kit_of(game));
}

painter *scene_painter(scene *self) {
    return &self->brushes;
}

bool scene_has_taught(const scene *self) {
    return coach_has_taught(&self->coach);
}

hl_box scene_room(const scene *self, bool debug) {
    return debug ? self->beside_legend : self->field;
}

static int stop_for(const game_event *happened) {
    switch (happened->kind) {
    case EVENT_PULSE:
        return 50;
    case EVENT_CUT:
        return 30;
    case EVENT_SLICE:
    case EVENT_CLEAN_SLICE:
        return int_min(40 + 2 * int_sqrt(happened->area), 160);
    case EVENT_BITE:
    case EVENT_SHIELD_HIT:
        return 120;
    case EVENT_BOSS_FALL:
        return 320;
    default:
        return 0;
    }
}

int scene_hit_stop_ms(const game_view *view) {
    int longest = 0;
    for (int i = 0; i < view->events->count; i++) {
        longest = int_max(longest, stop_for(&view->events->items[i]));
    }
    return longest;
}

bool scene_shows_bite(const game_view *view) {
    return bite_is_recent(view);
}

hl_box scene_results_box(const game_view *view, hl_box room) {
    return loupe_layout(view, room).results;
}
