#include "lab/subjects/gallery.h"

#include "base/path.h"
#include "sprites/animation.h"
#include "sprites/asset.h"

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
static bool artwork_make(artwork *self, const char *name, SDL_Surface *image, hl_point frames) {
    *self = (artwork){.own_key = KEY_ALPHA};
    uint32_t key;
    if (image && SDL_HasColorKey(image) && SDL_GetColorKey(image, &key) == 0) {
        SDL_SetColorKey(image, SDL_FALSE, 0);
        self->own_key = (int)(key & 0xFFFFFF);
    }
    self->pixels = image_into_argb(image);
    if (!self->pixels) {
        return false;
    }
    SDL_utf8strlcpy(self->name, name, sizeof self->name);
    self->solid.key = self->own_key;
    frames.x = self->pixels->w % frames.x == 0 ? frames.x : 1;
    self->grid = sheet_grid_complete((sheet_grid){.count = frames}, artwork_size(self));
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
                          (hl_point){BUILT_IN[i].columns, 1})) {
            return false;
        }
    }
    artwork *flare = &self->items[self->count++];
    self->built_in_count = self->next_slot = self->count;
    bool is_made = artwork_make(flare, "flare", paint_flare(), (hl_point){1, 1});
    flare->solid.threshold = 60;
    return is_made;
}

static void artwork_release(artwork *self) {
    SDL_FreeSurface(self->pixels);
    atlas_release(&self->listed);
}

void gallery_release(gallery *self) {
    for (int i = 0; i < self->count; i++) {
        artwork_release(&self->items[i]);
    }
}

const artwork *gallery_add_file(gallery *self, const char *path, const artwork *const worn[2]) {
    artwork loaded;
    animation file;
    if (!animation_load(&file, path, 0, ANIMATION_ALL_FRAMES) ||
        !artwork_make(&loaded, path_file_name(path), file.image, (hl_point){1, file.held})) {
        return NULL;
    }
    loaded.is_own = true;
    loaded.is_read_alike = file.is_read_alike;
    loaded.frames_left_out = file.frame_count - file.held;
    loaded.solid.tolerance = file.is_lossy ? LOSSY_TOLERANCE : 0;
    artwork *slot;
    do {
        self->next_slot = self->next_slot == GALLERY_ROOM ? self->built_in_count : self->next_slot;
        slot = &self->items[self->next_slot++];
    } while (slot == worn[0] || slot == worn[1]);
    if (self->count < GALLERY_ROOM) {
        self->count++;
    } else {
        artwork_release(slot);
    }
    *slot = loaded;
    return slot;
}

void gallery_give_atlas(gallery *self, const artwork *art, atlas listed) {
    artwork *owner = &self->items[art - self->items];
    atlas_release(&owner->listed);
    owner->listed = listed;
}

void gallery_remember(gallery *self, const artwork *art, cutout solid, sheet_grid grid) {
    self->items[art - self->items].solid = solid;
    self->items[art - self->items].grid = grid;
}

const artwork *gallery_built_in(const gallery *self, const char *name) {
    int index = self->built_in_count - 1;
    while (index > 0 && SDL_strcmp(self->items[index].name, name) != 0) {
        index--;
    }
    return &self->items[index];
}

const artwork *gallery_step(const gallery *self, const artwork *from, int steps) {
    return &self->items[int_wrap((int)(from - self->items) + steps, self->count)];
}
