#include "lab/subjects/gallery.h"

#include "base/error.h"
#include "base/path.h"
#include "base/unicode.h"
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

static artwork *owned(gallery *self, const artwork *art) {
    return &self->items[art - self->items];
}

/* ---- Images ---------------------------------------------------------------------------------- */

/* Consumes `image`. */
static bool artwork_make(artwork *self, const char *name, SDL_Surface *image, hl_point frames) {
    *self = (artwork){.own_solid.key = KEY_ALPHA};
    uint32_t key;
    if (image && SDL_HasColorKey(image) && SDL_GetColorKey(image, &key) == 0) {
        SDL_SetColorKey(image, SDL_FALSE, 0);
        self->own_solid.key = (int)(key & 0xFFFFFF);
    }
    self->pixels = image_into_argb(image);
    if (!self->pixels) {
        return false;
    }
    unicode_copy(self->name, sizeof self->name, name);
    frames.x = self->pixels->w % frames.x == 0 ? frames.x : 1;
    self->own_cut.grid = sheet_grid_complete((sheet_grid){.count = frames}, artwork_size(self));
    self->solid = self->own_solid;
    self->cut = self->own_cut;
    for (int y = 0; y < self->pixels->h; y++) {
        const uint32_t *row = image_row(self->pixels, y);
        for (int x = 0; x < self->pixels->w; x++) {
            self->alpha_counts[row[x] >> 24]++;
        }
    }
    return true;
}

/* Whether nothing is solid in the box from that cell to the last. */
static bool are_clear(const artwork *self, cutout solid, const sheet_grid *grid, int first) {
    const hl_box area = box_around(sheet_grid_frame(grid, first).area,
                                   sheet_grid_frame(grid, grid->count.x * grid->count.y - 1).area);
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            if (cutout_is_solid(solid, image_row(self->pixels, y)[x])) {
                return false;
            }
        }
    }
    return true;
}

/* A sheet is often padded to a power of two, and the padding is no frame. */
sheet_grid artwork_fill(const artwork *self, cutout solid, sheet_grid grid) {
    grid.count = (hl_point){0, 0};
    grid = sheet_grid_complete(grid, artwork_size(self));
    hl_point *count = &grid.count;
    while (count->x > 0 && count->y > 1 &&
           are_clear(self, solid, &grid, count->x * (count->y - 1))) {
        count->y--;
    }
    while (count->y > 0 && count->x > 1 && are_clear(self, solid, &grid, count->x - 1)) {
        count->x--;
    }
    return grid;
}

static void artwork_release(artwork *self) {
    SDL_FreeSurface(self->pixels);
    SDL_free(self->path);
    SDL_free(self->atlas_path);
    atlas_release(&self->listed);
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
    self->built_in_count = self->count;
    bool is_made = artwork_make(flare, "flare", paint_flare(), (hl_point){1, 1});
    flare->solid.threshold = flare->own_solid.threshold = 60;
    return is_made;
}

void gallery_release(gallery *self) {
    for (int i = 0; i < self->count; i++) {
        artwork_release(&self->items[i]);
    }
}

/* ---- The user's files ------------------------------------------------------------------------ */

static bool artwork_load(artwork *self, const char *path) {
    animation file;
    if (!animation_load(&file, path, 0, ANIMATION_ALL_FRAMES) ||
        !artwork_make(self, path_file_name(path), file.image, file.grid.count)) {
        return false;
    }
    const sheet_grid grid = file.grid;
    self->cut.spare_cells = self->own_cut.spare_cells = grid.count.x * grid.count.y - file.held;
    self->alpha_counts[0] -= self->cut.spare_cells * grid.frame_size.x * grid.frame_size.y;
    self->solid.tolerance = self->own_solid.tolerance = file.is_lossy ? LOSSY_TOLERANCE : 0;
    self->is_read_alike = file.is_read_alike;
    self->is_animation = file.held > 1;
    self->frames_left_out = file.frame_count - file.held;
    self->path = SDL_strdup(path);
    if (!self->path) {
        artwork_release(self);
        return error_out_of_memory();
    }
    return true;
}

static artwork *find_file(gallery *self, const char *path) {
    for (int i = self->built_in_count; i < self->count; i++) {
        if (SDL_strcmp(self->items[i].path, path) == 0 || file_is_same(self->items[i].path, path)) {
            return &self->items[i];
        }
    }
    return NULL;
}

static artwork *free_slot(gallery *self, const artwork *const worn[MOST_WORN]) {
    if (self->count < GALLERY_ROOM) {
        self->items[self->count] = (artwork){0};
        return &self->items[self->count++];
    }
    artwork *oldest = NULL;
    for (artwork *each = self->items + self->built_in_count; each < self->items + self->count;
         each++) {
        bool is_worn = false;
        for (int i = 0; i < MOST_WORN; i++) {
            is_worn |= worn[i] == each;
        }
        oldest = !is_worn && (!oldest || each->opened < oldest->opened) ? each : oldest;
    }
    return oldest;
}

static bool are_same_grid(sheet_grid one, sheet_grid other) {
    return SDL_memcmp(&one, &other, sizeof one) == 0;
}

/* A sheet that has been scaled has as many frames as before. One that has grown otherwise, or has
 * been drawn on in its padding, has more of the same size. */
static sheet_grid grid_after_edit(const artwork *self, const artwork *before) {
    const hl_point old = artwork_size(before), now = artwork_size(self);
    sheet_grid grid = before->cut.grid;
    const bool is_filled =
        before->cut.is_sized && are_same_grid(grid, artwork_fill(before, before->solid, grid));
    if (now.x == old.x && now.y == old.y && !is_filled) {
        return grid;
    }
    if (before->cut.is_sized) {
        return artwork_fill(self, self->solid, grid);
    }
    const bool is_scaled = now.x * old.y == now.y * old.x;
    grid.count = is_scaled ? grid.count : (hl_point){0, 0};
    return sheet_grid_complete(grid, now);
}

/* What the user has set outlasts an edit. */
static void carry_over(artwork *self, const artwork *before) {
    if (SDL_memcmp(&before->solid, &before->own_solid, sizeof before->solid) != 0) {
        self->solid = before->solid;
    }
    if (self->is_animation || are_same_grid(before->cut.grid, before->own_cut.grid)) {
        return;
    }
    const sheet_grid grid = grid_after_edit(self, before);
    if (grid.count.x > 0 && grid.count.y > 0 && grid.frame_size.x > 0 && grid.frame_size.y > 0) {
        self->cut = (sheet_cut){.grid = grid, .is_sized = before->cut.is_sized};
    }
}

const artwork *gallery_add_file(gallery *self, const char *path,
                                const artwork *const worn[MOST_WORN]) {
    artwork loaded;
    if (!artwork_load(&loaded, path)) {
        return NULL;
    }
    artwork *slot = find_file(self, path);
    const bool is_again = slot != NULL;
    slot = is_again ? slot : free_slot(self, worn);
    artwork before = *slot;
    *slot = loaded;
    slot->opened = ++self->clock;
    if (is_again) {
        carry_over(slot, &before);
    }
    if (is_again && before.atlas_path) {
        slot->has_lost_atlas = !gallery_give_atlas(self, slot, before.atlas_path);
    }
    artwork_release(&before);
    return slot;
}

void gallery_remember(gallery *self, const artwork *art, cutout solid, sheet_cut cut) {
    owned(self, art)->solid = solid;
    owned(self, art)->cut = cut;
}

static int match_rank(const artwork *art, const char *name) {
    return SDL_strcasecmp(path_file_name(art->path), path_file_name(name)) == 0
               ? 2
               : path_stems_match(art->path, name);
}

const artwork *gallery_find(const gallery *self, const char *name, int since) {
    const artwork *best = NULL;
    for (const artwork *each = self->items + self->built_in_count; each < self->items + self->count;
         each++) {
        int rank = each->opened > since ? match_rank(each, name) : 0;
        int lead = best ? rank - match_rank(best, name) : rank;
        best = lead > 0 || (best && lead == 0 && each->opened > best->opened) ? each : best;
    }
    return best;
}

/* ---- Atlases --------------------------------------------------------------------------------- */

bool gallery_give_atlas(gallery *self, const artwork *art, const char *path) {
    atlas listed;
    if (!atlas_load(&listed, path)) {
        return false;
    }
    const atlas_page *page = atlas_page_for(&listed, art->path);
    bool fits = page && atlas_page_fits(page, artwork_size(art));
    char *kept_path = fits ? SDL_strdup(path) : NULL;
    if (!kept_path) {
        atlas_release(&listed);
        return fits ? error_out_of_memory() : error_about("%s does not fit %s", path, art->name);
    }
    gallery_remove_atlas(self, art);
    owned(self, art)->listed = listed;
    owned(self, art)->page = page;
    owned(self, art)->atlas_path = kept_path;
    return true;
}

void gallery_remove_atlas(gallery *self, const artwork *art) {
    artwork *owner = owned(self, art);
    atlas_release(&owner->listed);
    SDL_free(owner->atlas_path);
    owner->atlas_path = NULL;
    owner->page = NULL;
    owner->has_lost_atlas = false;
}

/* ---- Choosing -------------------------------------------------------------------------------- */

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
