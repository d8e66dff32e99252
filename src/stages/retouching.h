/* A map while it is retouched, for retouch.c and jpeg.c. */
#ifndef STAGES_RETOUCHING_H
#define STAGES_RETOUCHING_H

#include "base/box.h"
#include "stages/legend.h"

enum {
    NO_COAT = 255,
    AROUND = 4,       /* coats that a pixel may be a blend of */
    NEAR_ENOUGH = 24, /* by so much a colour may differ from a paint, and be that paint */
    DOT_REACH = 6,    /* in pixels, from a dot's middle to what lies around it */
};

typedef struct coat {
    uint32_t color;
    pigment paint;
    bool is_named; /* as a mistake */
} coat;

typedef struct retouching {
    const SDL_Surface *map;
    int size; /* in pixels */
    stage_notes *notes;
    uint32_t sky;
    coat coats[NO_COAT]; /* the legend's come first */
    int coat_count;
    uint8_t *own;              /* each pixel's coat */
    uint8_t (*around)[AROUND]; /* the nearest of different paints, or else its own */
    uint8_t *misfits;          /* how badly each pixel is explained; some steps borrow its room */
    int *queue;
} retouching;

/* In jpeg.c. Each pixel must have a coat. The first takes it from those that a mark has tinted. */
void jpeg_doubt_halos(retouching *self);
void jpeg_note_faint_dots(retouching *self);

static inline hl_point place_of(const retouching *self, int i) {
    return (hl_point){i % self->map->w, i / self->map->w};
}

static inline uint32_t color_of(const retouching *self, hl_point at) {
    return legend_color_at(self->map, at.x, at.y);
}

/* The part of the map that is within that reach. */
static inline hl_box square_about(const retouching *self, hl_point at, int reach) {
    return hl_box_intersection(hl_box_grown((hl_box){at.x, at.y, 1, 1}, reach),
                               (hl_box){0, 0, self->map->w, self->map->h});
}

static inline bool is_exact(uint32_t color) {
    return LEGEND[legend_nearest(color, ~0U)].paint == color;
}

static inline bool has_exact_paint(const retouching *self, int i) {
    return is_exact(color_of(self, place_of(self, i)));
}

/* On the outline of the square that reaches so far from it. */
static inline int worst_misfit_at(const retouching *self, hl_point at, int reach) {
    hl_box area = square_about(self, at, reach);
    int worst = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            bool is_outline = SDL_abs(x - at.x) == reach || SDL_abs(y - at.y) == reach;
            worst = is_outline ? int_max(worst, self->misfits[y * self->map->w + x]) : worst;
        }
    }
    return worst;
}

static inline bool fits_worst(const retouching *self, int i, int reach) {
    while (reach > 0 && self->misfits[i] >= worst_misfit_at(self, place_of(self, i), reach)) {
        reach--;
    }
    return reach == 0;
}

#endif
