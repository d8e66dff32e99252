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
        SDL_FreeSurface(self->layers[i]);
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

/* One a frame while nothing can be seen of them, so that no frame is late. */
static void load_layers(vista *self, const game_view *view) {
    bool is_unseen = view->world.ticks < UNSEEN_TICKS && view->world.ticks < view->tick;
    for (int i = 0; i < VISTA_LAYERS; i++) {
        if (!self->layers[i]) {
            char name[GAME_NAME_SIZE + 8];
            SDL_snprintf(name, sizeof name, "%s_%s", self->plan->name, DEPTHS[i].name);
            SDL_Surface *image = asset_load_image(name, NULL, NULL);
            self->layers[i] =
                image ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
            SDL_FreeSurface(image);
            if (is_unseen) {
                return;
            }
        }
    }
}

static void lay_over(uint32_t *restrict pixels, const uint32_t *restrict layer, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t is_clear = (layer[i] >> 31) - 1;
        pixels[i] = (pixels[i] & is_clear) | (layer[i] & ~is_clear & 0xFFFFFF);
    }
}

static void draw_layers(const vista *self, canvas *target, int64_t scrolled) {
    for (int y = target->clip.y; y < target->clip.y + target->clip.h; y++) {
        uint32_t *row = target->pixels + y * target->w;
        if (!self->layers[0]) {
            SDL_memset(row, 0, FRAME_WIDTH * sizeof *row);
        }
        for (int i = 0; i < VISTA_LAYERS && self->layers[i]; i++) {
            const SDL_Surface *layer = self->layers[i];
            int left = (int)(scrolled / DEPTHS[i].slowness % layer->w);
            int before_seam = int_min(layer->w - left, FRAME_WIDTH);
            lay_over(row, image_row(layer, y) + left, before_seam);
            lay_over(row + before_seam, image_row(layer, y), FRAME_WIDTH - before_seam);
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
