#include "render/vista.h"

#include "base/box.h"
#include "base/random.h"
#include "game/stage.h"
#include "sprites/asset.h"
#include "sprites/image.h"

enum { MOTE_COUNT = 70, UNSEEN_TICKS = 12 /* at the start of a world, while the sky is dark */ };

static const struct vista_plan {
    const char *name;
    uint32_t mote_color;
    int mote_fall; /* pixels a second, downwards */
} PLANS[] = {{"glacier", 0x4A6288, 26},
             {"wreck", 0x544A44, 0},
             {"reef", 0x2C6478, -22},
             {"core", 0x8C3812, -38}};

static const struct {
    const char *name;
    int slowness;
} DEPTHS[VISTA_LAYERS] = {{"far", 16}, {"mid", 6}, {"near", 3}};

void vista_release(vista *self) {
    for (int i = 0; i < VISTA_LAYERS; i++) {
        SDL_FreeSurface(self->layers[i].image);
        SDL_free(self->layers[i].runs);
    }
    *self = (vista){0};
}

static const struct vista_plan *plan_of(const char *name) {
    for (size_t i = 0; name && i < SDL_arraysize(PLANS); i++) {
        if (SDL_strcmp(PLANS[i].name, name) == 0) {
            return &PLANS[i];
        }
    }
    return NULL;
}

static void measure_runs(uint32_t *pixels, int8_t *runs, int count) {
    for (int i = count - 1, run = 0; i >= 0; i--) {
        run = pixels[i] >> 31 ? int_clamp(run + 1, 1, INT8_MAX) : int_clamp(run - 1, INT8_MIN, -1);
        runs[i] = (int8_t)run;
        pixels[i] &= 0xFFFFFF;
    }
}

/* Without the memory for it, it stays empty. */
static void load_layer(vista_layer *self, const char *world, const char *depth) {
    char name[GAME_NAME_SIZE + 8];
    SDL_snprintf(name, sizeof name, "%s_%s", world, depth);
    SDL_Surface *image = image_into_argb(asset_load_image(name, NULL, NULL));
    int8_t *runs = image ? SDL_malloc((size_t)image->w * (size_t)image->h) : NULL;
    if (!runs) {
        SDL_FreeSurface(image);
        return;
    }
    for (int y = 0; y < image->h; y++) {
        measure_runs(image_row(image, y), runs + y * image->w, image->w);
    }
    *self = (vista_layer){image, runs};
}

/* One a frame while nothing can be seen of them, so that no frame is late. */
static void load_layers(vista *self, const game_view *view) {
    bool is_unseen = view->world.ticks < UNSEEN_TICKS && view->world.ticks < view->tick;
    for (int i = 0; i < VISTA_LAYERS; i++) {
        if (!self->layers[i].image) {
            load_layer(&self->layers[i], self->plan->name, DEPTHS[i].name);
            if (is_unseen) {
                return;
            }
        }
    }
}

static void lay_over(uint32_t *restrict pixels, const vista_layer *layer, hl_point from,
                     int count) {
    const uint32_t *colors = image_row(layer->image, from.y) + from.x;
    const int8_t *runs = layer->runs + from.y * layer->image->w + from.x;
    for (int i = 0; i < count; i += (runs[i] < 0 ? -runs[i] : runs[i])) {
        for (int next = i, end = int_min(i + runs[i], count); next < end; next++) {
            pixels[next] = colors[next];
        }
    }
}

static void draw_layers(const vista *self, canvas *target, int64_t scrolled) {
    for (int y = target->clip.y; y < target->clip.y + target->clip.h; y++) {
        uint32_t *row = target->pixels + y * target->w;
        if (!self->layers[0].image) {
            SDL_memset(row, 0, FRAME_WIDTH * sizeof *row);
        }
        for (int i = 0; i < VISTA_LAYERS && self->layers[i].image; i++) {
            const vista_layer *layer = &self->layers[i];
            int left = (int)(scrolled / DEPTHS[i].slowness % layer->image->w);
            int before_seam = int_min(layer->image->w - left, FRAME_WIDTH);
            lay_over(row, layer, (hl_point){left, y}, before_seam);
            lay_over(row + before_seam, layer, (hl_point){0, y}, FRAME_WIDTH - before_seam);
        }
    }
}

static void draw_motes(const struct vista_plan *plan, canvas *target, const game_view *view) {
    uint64_t stream = 5;
    for (int i = 0; i < MOTE_COUNT; i++) {
        int nearness = 2 + i % 3;
        int x =
            random_between(&stream, 0, FRAME_WIDTH) - (int)(view->field.scrolled * nearness / 6);
        int y = random_between(&stream, 0, FRAME_HEIGHT) +
                view->world.ticks / 3 * plan->mote_fall * nearness / TICKS_PER_SECOND;
        int streak = 1 + int_max(view->field.speed - 110, 0) * nearness / 40;
        canvas_fill(target,
                    (hl_box){int_wrap(x, FRAME_WIDTH), int_wrap(y, FRAME_HEIGHT), streak, 1},
                    plan->mote_color);
    }
}

bool vista_draw(vista *self, canvas *target, const game_view *view) {
    const struct vista_plan *plan = plan_of(view->world.name);
    if (plan != self->plan) {
        vista_release(self);
        self->plan = plan;
    }
    if (plan) {
        load_layers(self, view);
        draw_layers(self, target, view->field.scrolled);
        draw_motes(plan, target, view);
    }
    return plan != NULL;
}
