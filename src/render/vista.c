#include "render/vista.h"

#include "base/box.h"
#include "base/random.h"
#include "game/stage.h"
#include "sprites/asset.h"
#include "sprites/image.h"

#include <string.h>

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

/* Returns how many there are. With no `runs` it only counts them. */
static int find_runs(const SDL_Surface *image, vista_run *runs) {
    int count = 0;
    for (int y = 0; y < image->h; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            int first = x;
            while (x < image->w && row[x] >> 31) {
                x++;
            }
            if (x > first && runs) {
                runs[count] = (vista_run){(int16_t)y, (int16_t)first, (int16_t)x};
            }
            count += x > first;
        }
    }
    return count;
}

static void drop_alpha(SDL_Surface *image) {
    for (int y = 0; y < image->h; y++) {
        uint32_t *row = image_row(image, y);
        for (int x = 0, width = image->w; x < width; x++) {
            row[x] &= 0xFFFFFF;
        }
    }
}

/* Without the memory for it, it stays empty. */
static void load_layer(vista_layer *self, const char *world, const char *depth) {
    char name[GAME_NAME_SIZE + 8];
    SDL_snprintf(name, sizeof name, "%s_%s", world, depth);
    SDL_Surface *image = image_into_argb(asset_load_image(name, NULL, NULL));
    int count = image ? find_runs(image, NULL) : 0;
    vista_run *runs = count > 0 ? SDL_calloc((size_t)count, sizeof *runs) : NULL;
    if (!runs) {
        SDL_FreeSurface(image);
        return;
    }
    *self = (vista_layer){image, runs, find_runs(image, runs)};
    drop_alpha(image);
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

/* With the layer's left edge at column `at` of the frame. */
static void draw_run(canvas *target, const vista_layer *layer, vista_run run, int at) {
    int first = int_max(run.first, -at);
    int end = int_min(run.end, FRAME_WIDTH - at);
    if (first < end) {
        memcpy(target->pixels + run.y * target->w + at + first,
               image_row(layer->image, run.y) + first, (size_t)(end - first) * sizeof(uint32_t));
    }
}

/* Row by row, so that the nearer layers find that row of the frame in the cache. */
static void draw_layers(const vista *self, canvas *target, int64_t scrolled) {
    int next[VISTA_LAYERS] = {0};
    if (!self->layers[0].image) {
        canvas_fill(target, target->clip, 0);
    }
    for (int y = target->clip.y; y < target->clip.y + target->clip.h; y++) {
        for (int i = 0; i < VISTA_LAYERS && self->layers[i].image; i++) {
            const vista_layer *layer = &self->layers[i];
            int left = (int)(scrolled / DEPTHS[i].slowness % layer->image->w);
            for (; next[i] < layer->run_count && layer->runs[next[i]].y <= y; next[i]++) {
                if (layer->runs[next[i]].y == y) {
                    draw_run(target, layer, layer->runs[next[i]], -left);
                    draw_run(target, layer, layer->runs[next[i]], layer->image->w - left);
                }
            }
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
