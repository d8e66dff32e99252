#include "render/figures/brush.h"

#include "base/box.h"
#include "render/draw/theme.h"
#include "render/figures/hull_color.h"
#include "render/figures/stencil_walk.h"

enum {
    NORMAL_ONE = 120,
    /* Dividing by it as a product, which vectors can do. That is exact up to 128 times it. */
    PER_NORMAL_BITS = 21,
    PER_NORMAL = (1 << PER_NORMAL_BITS) / NORMAL_ONE + 1,
    NORMAL_PER_STEP = 8,
    /* Towards the light, of length 128. */
    LIGHT_X = -70,
    LIGHT_Y = -79,
    LIGHT_Z = 72,
    INK_CUT_EDGE = 0xA8DCFF,
    INK_FAINT_EDGE = 0x4E8F8E,
    INK_BARE_EDGE = 0xF2E2D0,
    GLIMMER_TICKS = 96,
    CHIP_RIM = 110, /* whiter than rock, so that the hull is told from what it passes */
};

static const int64_t SAMPLER_ONE = INT64_C(1) << 32;

static int normal_at(int step) {
    return (step - RELIEF_FLAT) * NORMAL_PER_STEP;
}

void normal_table_init(normal_table *self) {
    for (int red = 0; red < RELIEF_STEPS; red++) {
        for (int green = 0; green < RELIEF_STEPS; green++) {
            int x = normal_at(red);
            int y = normal_at(green);
            self->z[red][green] = (uint8_t)int_sqrt(NORMAL_ONE * NORMAL_ONE - x * x - y * y);
        }
    }
}

int brush_glimmer(const brush *self) {
    int phase = (int)(self->style.tick % GLIMMER_TICKS);
    return SDL_abs(2 * phase - GLIMMER_TICKS) * OPAQUE_INK / GLIMMER_TICKS;
}

/* All in 16 bits, of which a vector holds twice as many. */
static uint16_t tone_facing(int16_t facing) {
    const int16_t full = 128 * NORMAL_ONE;
    const uint16_t lit = (uint16_t)(facing < 0 ? 0 : facing > full ? full : facing);
    const uint16_t light = (uint16_t)((uint32_t)lit * PER_NORMAL >> 16) >> (PER_NORMAL_BITS - 16);
    return (uint16_t)(light * (light + 128)) / 256;
}

/* The rock's normals stay as they are, and the light is turned the other way. */
static void turn_light(brush *self, const normal_table *normals) {
    const hl_sampler *turn = &self->drawn->sampler;
    int light_x = (int)((LIGHT_X * turn->u_per_x + LIGHT_Y * turn->u_per_y) / SAMPLER_ONE);
    int light_y = (int)((LIGHT_X * turn->v_per_x + LIGHT_Y * turn->v_per_y) / SAMPLER_ONE);
    int floor = 20 + (self->drawn->surface == SURFACE_EMBER ? brush_glimmer(self) / 5 : 0);
    for (int red = 0; red < RELIEF_STEPS; red++) {
        for (int green = 0; green < RELIEF_STEPS; green++) {
            int16_t facing = (int16_t)(normal_at(red) * light_x + normal_at(green) * light_y +
                                       normals->z[red][green] * LIGHT_Z);
            self->lighting[red * RELIEF_STEPS + green] = (uint8_t)(floor + tone_facing(facing));
        }
    }
}

static void lay_out_inks(brush *self, const uint32_t *crystal) {
    for (int blue = 0; blue < RELIEF_STEPS; blue++) {
        int paleness = blue >= RELIEF_CRYSTAL
                           ? RAMP_INKS * TONE_ONE + (blue - RELIEF_CRYSTAL + 1) * 8
                           : (blue - RELIEF_PLAIN_STONE) * 4;
        self->paleness[blue] = (int16_t)(INKS_BELOW_RAMP * TONE_ONE + paleness);
    }
    for (int i = 0; i < 2 * RAMP_INKS; i++) {
        const uint32_t *ramp = i < RAMP_INKS ? self->stone : crystal;
        int tone = int_clamp(i % RAMP_INKS - INKS_BELOW_RAMP, 0, RAMP_TONES - 1);
        self->inks[false][i] = ramp[tone];
        /* The rim is never lost in shadow: it is what the player steers by. */
        self->inks[true][i] = ramp[int_clamp(tone + 1, RIM_TONE, RAMP_TONES - 1)];
    }
}

/* From white heat down to a dull red. */
static uint32_t heat_ink(int heat) {
    return heat > FULL_HEAT / 2 ? color_mix(INK_GOLD, INK_WHITE, 2 * heat - FULL_HEAT)
                                : color_mix(0xC8482C, INK_GOLD, 2 * heat);
}

/* The brighter, the more it has paid. */
static edge_inks inks_of_edge(const figure *drawn, paint_style style, edge_state edge) {
    static const edge_inks INKS[] = {
        [EDGE_CUT] = {INK_CUT_EDGE, 0},       [EDGE_BARE] = {INK_BARE_EDGE, 0},
        [EDGE_RAW] = {INK_FLAME, 0},          [EDGE_GROWING] = {INK_WHITE, INK_BUD},
        [EDGE_CHIP] = {INK_MINT, 0},          [EDGE_FAINT] = {INK_FAINT_EDGE, 0},
        [EDGE_FAR] = {INK_DEEP_MINT, 0},      [EDGE_NEAR] = {INK_MINT, INK_DEEP_MINT},
        [EDGE_GRAZED] = {INK_WHITE, INK_MINT}};
    edge = edge >= EDGE_FAINT && style.unlit_edges ? EDGE_PLAIN : edge;
    if (edge == EDGE_FRESH) {
        return (edge_inks){heat_ink(drawn->heat), heat_ink(drawn->heat / 3)};
    }
    if (style.high_contrast && edge == EDGE_GRAZED) {
        return (edge_inks){INK_GOLD, 0};
    }
    bool is_outlined = style.high_contrast && figure_is_hazard(drawn) && edge < EDGE_FAR;
    return is_outlined ? (edge_inks){INK_WHITE, 0} : INKS[edge];
}

void brush_init(brush *self, const normal_table *normals, const figure *drawn, paint_style style) {
    const palette *tones = palette_of(drawn, style.high_contrast);
    const SDL_Surface *relief = paint_relief(drawn->picture->paint);
    self->drawn = drawn;
    self->style = style;
    self->colors = drawn->picture->paint->colors;
    self->size = hl_mask_size(drawn->picture->frames[0]);
    self->frame_left = drawn->frame * self->size.x;
    self->relief = relief ? (const uint16_t *)relief->pixels + self->frame_left : NULL;
    self->pitch = relief ? relief->pitch / 2 : 0;
    self->stone = tones->stone;
    self->flare = drawn->kind == FIGURE_SHIP ? drawn->heat * 3 / 4 : 0;
    for (edge_state edge = EDGE_PLAIN; edge <= EDGE_GRAZED; edge++) {
        self->edges[edge] = inks_of_edge(drawn, style, edge);
    }
    if (relief) {
        turn_light(self, normals);
        lay_out_inks(self, drawn->kind == FIGURE_COMET ? COMET_RAMP : tones->crystal);
    }
}

/* Of a picture without a relief. */
static uint32_t own_color(const brush *self, hl_point pixel, bool rim) {
    bool is_drawing = self->drawn->picture->paint->is_drawing;
    if (!self->colors || (is_drawing && self->style.high_contrast)) {
        return self->stone[RIM_TONE];
    }
    uint32_t color = image_row(self->colors, pixel.y)[self->frame_left + pixel.x] & 0xFFFFFF;
    return is_drawing ? color_mix(paint_lifted(color), INK_WHITE, rim ? 70 : 0) : color;
}

static inline uint32_t relief_color(const brush *self, size_t relief, ptrdiff_t shade, bool rim) {
    const ptrdiff_t light = self->lighting[relief / RELIEF_STEPS];
    return self
        ->inks[rim][(size_t)(self->paleness[relief % RELIEF_STEPS] + light + shade) / TONE_ONE];
}

static inline uint32_t color_at(const brush *self, hl_point source, int shade, bool rim) {
    if (hull_has_chip_at(self->drawn, source)) {
        return color_mix(hull_color(self->drawn, source), INK_WHITE, rim ? CHIP_RIM : 0);
    }
    source = point_add(source, self->drawn->origin);
    if (self->drawn->is_tiled) {
        source = (hl_point){source.x % self->size.x, source.y % self->size.y};
    }
    return self->relief
               ? relief_color(self, self->relief[source.y * self->pitch + source.x], shade, rim)
               : own_color(self, source, rim);
}

uint32_t brush_color(const brush *self, hl_point source, int shade, bool rim) {
    return color_at(self, source, shade, rim);
}

static void fill_plainly(const brush *self, const stencil *shape, canvas *target) {
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        for (column_walk at = {0}; stencil_next_column(shape, &shape->inside, y, &at);) {
            hl_point pixel = stencil_in_mask(shape, at.x, y);
            row[at.x] = color_at(self, hl_sample(&self->drawn->sampler, pixel.x, pixel.y),
                                 dither_at(pixel.x, pixel.y), false);
        }
    }
}

/* The same, with all that pixels share taken out of the loops, hl_sample()'s products too. */
static void fill_from_relief(const brush *self, const stencil *shape, canvas *target) {
    const uint16_t *relief = self->relief;
    const ptrdiff_t pitch = self->pitch;
    hl_sampler turn = self->drawn->sampler;
    turn.u += self->drawn->origin.x * SAMPLER_ONE;
    turn.v += self->drawn->origin.y * SAMPLER_ONE;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        for (solid_run run = {0}; stencil_next_run(shape, &shape->inside, y, &run);) {
            const hl_point first = stencil_in_mask(shape, run.first, y);
            int64_t u = turn.u + first.x * turn.u_per_x + first.y * turn.u_per_y;
            int64_t v = turn.v + first.x * turn.v_per_x + first.y * turn.v_per_y;
            uint32_t shades = dither_from(first.x, first.y);
            for (int x = run.first; x < run.end; x++, u += turn.u_per_x, v += turn.v_per_x) {
                row[x] =
                    relief_color(self, relief[(v >> 32) * pitch + (u >> 32)], shades & 0xFF, false);
                shades = shades >> 8 | shades << 24;
            }
        }
    }
}

void brush_fill(const brush *self, const stencil *shape, canvas *target) {
    (self->relief && !self->drawn->is_tiled ? fill_from_relief : fill_plainly)(self, shape, target);
}

static inline void bleed_into(const stencil *shape, canvas *target, int x, int y, uint32_t ink) {
    if (stencil_has(&shape->inside, x, y)) {
        stencil_frame_row(shape, target, y)[x] = ink;
    }
}

static inline uint32_t plain_rim_color(const brush *self, hl_point pixel, hl_point source) {
    uint32_t color = color_at(self, source, dither_at(pixel.x, pixel.y), true);
    return self->flare > 0 ? color_mix(color, INK_FLARE, self->flare) : color;
}

/* A pixel that is hidden still bleeds. */
void brush_rim(const brush *self, const stencil *shape, canvas *target) {
    const hl_sampler turn = self->drawn->sampler;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        for (column_walk at = {0}; stencil_next_column(shape, &shape->rim, y, &at);) {
            hl_point pixel = stencil_in_mask(shape, at.x, y);
            hl_point source = hl_sample(&turn, pixel.x, pixel.y);
            edge_inks inks = brush_edge(self, source);
            if (stencil_has(&shape->solid, at.x, y)) {
                row[at.x] = inks.rim ? inks.rim : plain_rim_color(self, pixel, source);
            }
            if (inks.inside) {
                bleed_into(shape, target, at.x - 1, y, inks.inside);
                bleed_into(shape, target, at.x + 1, y, inks.inside);
                bleed_into(shape, target, at.x, y - 1, inks.inside);
                bleed_into(shape, target, at.x, y + 1, inks.inside);
            }
        }
    }
}
