#include "stages/fit.h"

#include "base/box.h"
#include "base/error.h"
#include "game/map.h"
#include "sprites/image.h"

enum {
    LANE = 40,
    LOWEST = 48,     /* a thinner strip is stretched */
    SHORTEST = 1200, /* a shorter picture is repeated */
    GAP = 150,       /* between two of those */
    SWERVE = 32,     /* by which release 1.1 laid them above and below the middle in turn */
    LONGEST = 8000,
    COVERAGE = 5, /* a pixel is solid if one part in this many is, so that thin lines last */
    SPECK = 16,
    SHIP_ROOM = 15, /* from the core, for any ship */
};

/* The part of an image that is flown. A tall one lies on its side, with its top to the left. */
typedef struct flown_part {
    const SDL_Surface *image;
    cutout rule;
    hl_box area;
    bool is_turned;
    bool swerves;
} flown_part;

static bool is_tall(const SDL_Surface *image, hl_box area) {
    return area.h >= 2 * area.w && image->h >= 2 * image->w;
}

/* A fitted picture may be solid throughout, and must load again as it was kept. */
static bool find_area(flown_part *self, bool may_be_solid) {
    const SDL_Surface *image = self->image;
    int64_t solid = 0;
    for (int y = 0; y < image->h; y++) {
        const uint32_t *row = image_row(image, y);
        int first = image->w;
        int end = 0;
        for (int x = 0; x < image->w; x++) {
            if (cutout_is_solid(self->rule, row[x])) {
                first = int_min(first, x);
                end = x + 1;
                solid++;
            }
        }
        self->area = box_around(self->area, (hl_box){first, y, end - first, 1});
    }
    if (solid == 0 || (solid == (int64_t)image->w * image->h && !may_be_solid)) {
        return error_set("it is all %s; try another background, or another crop",
                         solid == 0 ? "clear" : "solid");
    }
    self->is_turned = is_tall(image, self->area);
    return true;
}

/* ---- Scaling -------------------------------------------------------------------------------- */

int fit_shrinkage(const SDL_Surface *image, hl_box solid) {
    return (is_tall(image, solid) ? solid.w : solid.h) / (MAP_HEIGHT - 2 * LANE);
}

static hl_point size_at(const flown_part *self, int height) {
    int along = self->is_turned ? self->area.h : self->area.w;
    int across = int_max(self->is_turned ? self->area.w : self->area.h, 1);
    int width = int_max(along * height / across, 4);
    return width <= LONGEST ? (hl_point){width, height}
                            : (hl_point){LONGEST, int_max(height * LONGEST / width, LOWEST)};
}

hl_point fit_share_of(int whole, int index, int count) {
    int first = index * whole / count;
    return (hl_point){first, int_max((index + 1) * whole / count - first, 1)};
}

static hl_box source_of(const flown_part *self, hl_point pixel, hl_point size) {
    hl_box area = self->area;
    hl_point x = self->is_turned ? fit_share_of(area.w, size.y - 1 - pixel.y, size.y)
                                 : fit_share_of(area.w, pixel.x, size.x);
    hl_point y = self->is_turned ? fit_share_of(area.h, pixel.x, size.x)
                                 : fit_share_of(area.h, pixel.y, size.y);
    return (hl_box){area.x + x.x, area.y + y.x, x.y, y.y};
}

/* The mean of the solid pixels, or 0 if there are too few. */
static uint32_t blend(const flown_part *self, hl_box source) {
    uint32_t sums[3] = {0};
    uint32_t count = 0;
    for (int y = source.y; y < source.y + source.h; y++) {
        const uint32_t *row = image_row(self->image, y);
        for (int x = source.x; x < source.x + source.w; x++) {
            if (cutout_is_solid(self->rule, row[x])) {
                sums[0] += row[x] >> 16 & 255;
                sums[1] += row[x] >> 8 & 255;
                sums[2] += row[x] & 255;
                count++;
            }
        }
    }
    if (count == 0 || count * COVERAGE < (uint32_t)(source.w * source.h)) {
        return 0;
    }
    return 0xFF000000U | sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count;
}

static SDL_Surface *lay_out(const flown_part *self, hl_point size, int copies) {
    SDL_Surface *fitted = image_create(copies * (size.x + GAP) - GAP, MAP_HEIGHT);
    int top = (MAP_HEIGHT - size.y) / 2;
    int swerve = self->swerves && copies > 1 ? int_min(top, SWERVE) : 0;
    for (int i = 0; fitted && i < size.x * size.y; i++) {
        hl_point pixel = {i % size.x, i / size.x};
        uint32_t color = blend(self, source_of(self, pixel, size));
        for (int copy = 0; copy < copies; copy++) {
            int y = top + pixel.y + (copies > 2 && copy == 0 ? 0 : copy % 2 ? swerve : -swerve);
            image_row(fitted, y)[copy * (size.x + GAP) + pixel.x] = color;
        }
    }
    return fitted;
}

/* ---- What is left --------------------------------------------------------------------------- */

static hl_mask *mask_of(const SDL_Surface *fitted) {
    hl_mask *mask = hl_mask_from_pixels(fitted->pixels, fitted->w, fitted->h, fitted->pitch,
                                        (hl_pixel_rule){.alpha_bits = 0xFF000000U, .alpha_min = 1});
    if (!mask) {
        error_from_library();
    }
    return mask;
}

static void wipe(SDL_Surface *fitted, const hl_mask *speck, hl_box area) {
    for (int i = 0; i < area.w * area.h; i++) {
        if (hl_mask_get(speck, i % area.w, i / area.w)) {
            image_row(fitted, area.y + i / area.w)[area.x + i % area.w] = 0;
        }
    }
}

/* Dust on a scan would kill, and can hardly be seen. */
static bool remove_specks(SDL_Surface *fitted) {
    hl_mask *mask = mask_of(fitted);
    hl_mask *speck = hl_mask_create(0, 0);
    int count = mask ? hl_mask_parts(mask, HL_CONNECT_8, NULL, 0) : -1;
    hl_part *parts = count >= 0 ? SDL_calloc((size_t)count + 1, sizeof *parts) : NULL;
    bool done = parts && speck && hl_mask_parts(mask, HL_CONNECT_8, parts, count) == count;
    for (int i = 0; done && i < count; i++) {
        hl_box area = hl_box_grown(parts[i].bounds, 1);
        if (parts[i].count < SPECK) {
            done = hl_mask_part_at_into(speck, mask, parts[i].first, HL_CONNECT_8, area);
            wipe(fitted, speck, done ? area : (hl_box){0});
        }
    }
    SDL_free(parts);
    hl_mask_destroy(speck);
    hl_mask_destroy(mask);
    return done || error_out_of_memory();
}

/* For a ship that makes no Cut, and climbs or dives no faster than the picture goes by. */
static bool has_way_through(const hl_mask *blocked, int width) {
    bool reached[2][MAP_HEIGHT] = {0};
    bool any = true;
    for (int x = 0; any && x < width; x++) {
        const bool *before = reached[(x + 1) % 2];
        any = false;
        for (int y = SHIP_ROOM; y < MAP_HEIGHT - SHIP_ROOM; y++) {
            bool is_near = x == 0 || before[y - 1] || before[y] || before[y + 1];
            reached[x % 2][y] = is_near && !hl_mask_get(blocked, x, y);
            any |= reached[x % 2][y];
        }
    }
    return any;
}

/* `is_open` becomes whether there is a way through. */
static SDL_Surface *fit_at(const flown_part *self, int height, bool *is_open) {
    hl_point size = size_at(self, height);
    SDL_Surface *fitted = lay_out(self, size, (SHORTEST + 2 * GAP + size.x - 1) / (size.x + GAP));
    hl_mask *blocked = fitted && remove_specks(fitted) ? mask_of(fitted) : NULL;
    bool is_sound =
        blocked &&
        (hl_mask_count(blocked) > 0 ||
         error_set("it is all clear but for specks; try more ink, or another background")) &&
        (hl_mask_grow(blocked, SHIP_ROOM) || error_from_library());
    *is_open = is_sound && has_way_through(blocked, fitted->w);
    hl_mask_destroy(blocked);
    if (!is_sound) {
        SDL_FreeSurface(fitted);
    }
    return is_sound ? fitted : NULL;
}

SDL_Surface *fit_picture(const SDL_Surface *image, cutout rule, fit_kind fit, bool swerves) {
    flown_part flown = {.image = image, .rule = rule, .swerves = swerves};
    if (!find_area(&flown, fit == FIT_NONE)) {
        return NULL;
    }
    if (fit == FIT_NONE && image->h != MAP_HEIGHT) {
        error_set("with fit = none it must be %d pixels high, not %d", MAP_HEIGHT, image->h);
        return NULL;
    }
    if (fit == FIT_NONE) {
        flown = (flown_part){image, rule, {0, 0, image->w, image->h}, false, false};
        return lay_out(&flown, (hl_point){image->w, image->h}, 1);
    }
    bool is_open = false;
    SDL_Surface *fitted = fit != FIT_LANES ? fit_at(&flown, MAP_HEIGHT, &is_open) : NULL;
    if (fit == FIT_LANES || (fit == FIT_AUTO && fitted && !is_open)) {
        SDL_FreeSurface(fitted);
        fitted = fit_at(&flown, MAP_HEIGHT - 2 * LANE, &is_open);
    }
    return fitted;
}
