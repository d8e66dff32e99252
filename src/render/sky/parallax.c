#include "render/sky/parallax.h"

#include "base/box.h"
#include "base/random.h"
#include "game/stage.h"
#include "sprites/asset.h"
#include "sprites/image.h"

#include <assert.h>
#include <string.h>

enum { MOTE_COUNT = 70, UNSEEN_TICKS = 12 /* at the start of a world, while the sky is dark */ };

/* Counting would be half the work of a loop that colours two pixels. */
enum { UNROLLED_PIXELS = 16 };

static const struct {
    const char *name;
    int slowness;
} DEPTHS[PARALLAX_LAYERS] = {{"far", 16}, {"mid", 6}, {"near", 3}};

static uint16_t pair_at(const uint8_t *pixels) {
    uint16_t pair;
    memcpy(&pair, pixels, sizeof pair);
    return pair;
}

static void add_ink(parallax *self, uint32_t color) {
    self->inks[++self->last_ink] = color;
    for (int first = 0; first <= self->last_ink; first++) {
        for (int second = 0; second <= self->last_ink; second++) {
            const uint8_t pixels[2] = {(uint8_t)first, (uint8_t)second};
            uint32_t *pair = self->pairs[pair_at(pixels)];
            pair[0] = self->inks[first] & 0xFFFFFF;
            pair[1] = self->inks[second] & 0xFFFFFF;
        }
    }
}

/* A colour too many is left clear. */
static uint8_t ink_for(parallax *self, uint32_t color) {
    int ink = self->last_ink;
    while (ink > 0 && self->inks[ink] != color) {
        ink--;
    }
    if (ink == 0 && self->last_ink + 1 < PARALLAX_INKS) {
        add_ink(self, color);
        ink = self->last_ink;
    }
    return (uint8_t)ink;
}

static void take_pixels(parallax *self, parallax_layer *layer, const SDL_Surface *image) {
    uint8_t lately[256] = {0}; /* the ink last found for each hash of a colour */
    for (int y = 0; y < FRAME_HEIGHT; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < PARALLAX_WIDTH; x++) {
            uint32_t color = row[x] >> 31 ? row[x] : 0;
            uint8_t *ink = &lately[color * 0x9E3779B1U >> 24];
            if (self->inks[*ink] != color) {
                *ink = color ? ink_for(self, color) : 0;
            }
            layer->rows[y][x] = *ink;
        }
        memcpy(layer->rows[y] + PARALLAX_WIDTH, layer->rows[y], FRAME_WIDTH);
    }
}

/* False without the memory to decode it. */
static bool load_next_layer(parallax *self) {
    char name[GAME_NAME_SIZE + 8];
    SDL_snprintf(name, sizeof name, "%s_%s", self->theme->name, DEPTHS[self->layer_count].name);
    SDL_Surface *image = image_into_argb(asset_load_image(name, NULL, NULL));
    if (!image) {
        return false;
    }
    assert(image->w == PARALLAX_WIDTH && image->h == FRAME_HEIGHT);
    take_pixels(self, &self->layers[self->layer_count++], image);
    SDL_FreeSurface(image);
    return true;
}

/* One a frame while nothing can be seen of them, so that no frame is late. */
static void load_layers(parallax *self, const game_view *view) {
    bool is_unseen = view->world.ticks < UNSEEN_TICKS && view->world.ticks < view->tick;
    for (bool goes_on = true; goes_on && self->layer_count < PARALLAX_LAYERS;) {
        goes_on = load_next_layer(self) && !is_unseen;
    }
}

/* Clear, if the layer is not loaded. */
static const uint8_t *row_in_view(const parallax *self, int layer, int y, int64_t scrolled) {
    static const uint8_t CLEAR[FRAME_WIDTH] = {0};
    int left = (int)(scrolled / DEPTHS[layer].slowness % PARALLAX_WIDTH);
    return layer < self->layer_count ? self->layers[layer].rows[y] + left : CLEAR;
}

static uint8_t nearer_ink(uint8_t nearer, uint8_t further) {
    return nearer ? nearer : further;
}

/* The layers are put together as bytes, many at once, and each of the frame's pixels is written
 * only once. */
static void draw_layers(const parallax *self, canvas *target, int64_t scrolled) {
    for (int y = target->clip.y; y < target->clip.y + target->clip.h; y++) {
        const uint8_t *back = row_in_view(self, 0, y, scrolled);
        const uint8_t *middle = row_in_view(self, 1, y, scrolled);
        const uint8_t *front = row_in_view(self, 2, y, scrolled);
        uint8_t row[FRAME_WIDTH];
        for (int x = 0; x < FRAME_WIDTH; x++) {
            row[x] = nearer_ink(front[x], nearer_ink(middle[x], back[x]));
        }
        uint32_t *pixels = target->pixels + y * target->w;
        for (int x = 0; x < FRAME_WIDTH; x += UNROLLED_PIXELS) {
            for (int i = 0; i < UNROLLED_PIXELS; i += 2) {
                memcpy(pixels + x + i, self->pairs[pair_at(row + x + i)], sizeof self->pairs[0]);
            }
        }
    }
}

static void draw_motes(const world_theme *theme, canvas *target, const game_view *view) {
    uint64_t stream = 5;
    for (int i = 0; i < MOTE_COUNT; i++) {
        int nearness = 2 + i % 3;
        int x =
            random_between(&stream, 0, FRAME_WIDTH) - (int)(view->field.scrolled * nearness / 6);
        int y = random_between(&stream, 0, FRAME_HEIGHT) +
                view->world.ticks / 3 * theme->mote_fall * nearness / TICKS_PER_SECOND;
        int streak = 1 + int_max(view->field.speed - 110, 0) * nearness / 40;
        canvas_fill(target,
                    (hl_box){int_wrap(x, FRAME_WIDTH), int_wrap(y, FRAME_HEIGHT), streak, 1},
                    theme->motes);
    }
}

bool parallax_draw(parallax *self, canvas *target, const game_view *view) {
    const world_theme *theme = view->world.theme;
    theme = theme && !theme->has_nebula ? theme : NULL;
    if (theme != self->theme) {
        self->layer_count = self->last_ink = 0;
        self->theme = theme;
    }
    if (theme) {
        load_layers(self, view);
        draw_layers(self, target, view->field.scrolled);
        draw_motes(theme, target, view);
    }
    return theme != NULL;
}
