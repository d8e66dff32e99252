/* The colour of each pixel of a figure.
 *
 * A rock's colours come through the sampler that turned its mask. It is lit after turning, so the
 * light stays at the upper left, and dithered in its own frame, so the dither does not crawl. */
#ifndef RENDER_BRUSH_H
#define RENDER_BRUSH_H

#include "art/paint.h"
#include "game/figure.h"
#include "render/palette.h"
#include "sprites/image.h"

typedef struct paint_style {
    bool high_contrast;
    bool unlit_edges; /* what they have paid is not shown */
    int32_t tick;     /* by which embers and sealed gems glimmer */
} paint_style;

/* The third part of each normal that a relief can hold. */
typedef struct normal_table {
    uint8_t z[RELIEF_STEPS][RELIEF_STEPS];
} normal_table;

void normal_table_init(normal_table *self);

/* What stays the same for all of one figure's pixels. */
typedef struct brush {
    const figure *drawn;
    paint_style style;
    const SDL_Surface *colors, *relief;
    hl_point size; /* of a frame */
    int frame_left;
    uint8_t lighting[RELIEF_STEPS * RELIEF_STEPS]; /* the tone for each normal */
    const uint32_t *stone, *crystal;
} brush;

void brush_init(brush *self, const normal_table *normals, const figure *drawn, paint_style style);

/* Of a picture without a relief. */
uint32_t brush_own_color(const brush *self, hl_point pixel, bool rim);

/* One step of a ramp. */
enum { TONE_ONE = 32 };

/* `shade` is added to a relief's tone. */
static inline uint32_t brush_color(const brush *self, hl_point source, int shade, bool rim) {
    source = (hl_point){source.x + self->drawn->origin.x, source.y + self->drawn->origin.y};
    if (self->drawn->is_tiled) {
        source = (hl_point){source.x % self->size.x, source.y % self->size.y};
    }
    int x = self->frame_left + source.x;
    if (!self->relief) {
        return brush_own_color(self, (hl_point){x, source.y}, rim);
    }
    unsigned relief =
        ((const uint16_t *)self->relief->pixels)[source.y * (self->relief->pitch / 2) + x];
    int blue = (int)(relief % RELIEF_STEPS);
    bool is_crystal = blue >= RELIEF_CRYSTAL;
    int paleness = is_crystal ? (blue - RELIEF_CRYSTAL + 1) * 8 : (blue - RELIEF_PLAIN_STONE) * 4;
    int light = self->lighting[relief / RELIEF_STEPS % (RELIEF_STEPS * RELIEF_STEPS)];
    int tone = SDL_max(light + paleness + shade, 0) / TONE_ONE;
    /* The rim is never lost in shadow: it is what the player steers by. */
    tone = rim ? SDL_max(tone + 1, RIM_TONE) : tone;
    return (is_crystal ? self->crystal : self->stone)[SDL_min(tone, RAMP_TONES - 1)];
}

/* A rim pixel's colour, and the one that it bleeds a pixel inwards so that it shows against pale
 * stone too. Either is 0 for none. */
typedef struct edge_inks {
    uint32_t rim, inside;
} edge_inks;

edge_inks brush_edge(const brush *self, hl_point source);

/* Rises and falls between 0 and OPAQUE_INK. */
int brush_glimmer(const brush *self);

#endif
