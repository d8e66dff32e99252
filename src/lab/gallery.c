#include "lab/gallery.h"

#include "base/path.h"
#include "sprites/asset.h"
#include "sprites/image.h"

static const struct {
    const char *name;
    int columns;
} BUILT_IN[] = {{"ship", 1},      {"claw_0", 1},  {"geode_0", 1},  {"bar_0", 1},  {"giant_0", 1},
                {"boulder_0", 1}, {"stone_0", 1}, {"pebble_0", 1}, {"jaw_0", 12}, {"vent_0", 12}};

/* The game's art has hard edges, so the threshold gets something of its own to work on. */
static SDL_Surface *paint_flare(void) {
    enum { RADIUS = 32 };
    SDL_Surface *image = image_create(2 * RADIUS + 1, 2 * RADIUS + 1);
    for (int y = 0; image && y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            double across = SDL_abs(x - RADIUS), down = SDL_abs(y - RADIUS);
            double halo = SDL_max(0, 1 - SDL_sqrt(across * across + down * down) / RADIUS);
            double rays = 1 / (1 + across * down / 12);
            double light = SDL_min(1, halo * (0.8 * halo + 0.9 * rays));
            image_row(image, y)[x] = (uint32_t)(255 * light) << 24 | 0xFF0000 |
                                     (uint32_t)(130 + 120 * light) << 8 |
                                     (uint32_t)(40 + 200 * light * light);
        }
    }
    return image;
}

/* Consumes `image`. */
static bool artwork_make(artwork *self, const char *name, SDL_Surface *image, int columns) {
    *self = (artwork){0};
    if (image && SDL_HasColorKey(image)) {
        SDL_GetColorKey(image, &self->solid.key_rgb);
        SDL_SetColorKey(image, SDL_FALSE, 0);
        self->solid.key_mode = HL_KEY_COLOR;
    }
    self->pixels = image_into_argb(image);
    if (!self->pixels) {
        return false;
    }
    SDL_utf8strlcpy(self->name, name, sizeof self->name);
    self->columns = self->pixels->w % columns == 0 ? columns : 1;
    for (int y = 0; y < self->pixels->h; y++) {
        const uint32_t *row = image_row(self->pixels, y);
        for (int x = 0; x < self->pixels->w; x++) {
            self->alpha_counts[row[x] >> 24]++;
        }
    }
    return true;
}

bool gallery_load(gallery *self, const char *assets_folder) {
    self->count = 0;
    for (size_t i = 0; i < SDL_arraysize(BUILT_IN); i++) {
        SDL_Surface *image = asset_load_image(BUILT_IN[i].name, assets_folder, NULL);
        if (!artwork_make(&self->items[self->count++], BUILT_IN[i].name, image,
                          BUILT_IN[i].columns)) {
            return false;
        }
    }
    artwork *flare = &self->items[self->count++];
    self->built_in_count = self->next_slot = self->count;
    return artwork_make(flare, "flare", paint_flare(), 1);
}

void gallery_release(gallery *self) {
    for (int i = 0; i < self->count; i++) {
        SDL_FreeSurface(self->items[i].pixels);
    }
}

const artwork *gallery_add_file(gallery *self, const char *path, const artwork *const worn[2]) {
    artwork loaded;
    if (!artwork_make(&loaded, path_file_name(path), image_load(path), 1)) {
        return NULL;
    }
    artwork *slot;
    do {
        self->next_slot = self->next_slot == GALLERY_ROOM ? self->built_in_count : self->next_slot;
        slot = &self->items[self->next_slot++];
    } while (slot == worn[0] || slot == worn[1]);
    if (self->count < GALLERY_ROOM) {
        self->count++;
    } else {
        SDL_FreeSurface(slot->pixels);
    }
    *slot = loaded;
    return slot;
}

const artwork *gallery_built_in(const gallery *self, const char *name) {
    int index = self->built_in_count - 1;
    while (index > 0 && SDL_strcmp(self->items[index].name, name) != 0) {
        index--;
    }
    return &self->items[index];
}

const artwork *gallery_step(const gallery *self, const artwork *from, int steps) {
    return &self->items[(from - self->items + steps % self->count + self->count) % self->count];
}
