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

/* The rock's normals stay as they are, and the light is turned the other way. */
static void turn_light(brush *self, const normal_table *normals) {
    const int64_t one = INT64_C(1) << 32;
    const hl_sampler *turn = &self->drawn->sampler;
    int light_x = (int)((LIGHT_X * turn->u_per_x + LIGHT_Y * turn->u_per_y) / one);
    int light_y = (int)((LIGHT_X * turn->v_per_x + LIGHT_Y * turn->v_per_y) / one);
    int floor = 20 + (self->drawn->surface == SURFACE_EMBER ? brush_glimmer(self) / 5 : 0);
    for (int red = 0; red < RELIEF_STEPS; red++) {
        for (int green = 0; green < RELIEF_STEPS; green++) {
            int facing = normal_at(red) * light_x + normal_at(green) * light_y +
                         normals->z[red][green] * LIGHT_Z;
            int light = int_clamp(facing, 0, 128 * NORMAL_ONE) * PER_NORMAL >> PER_NORMAL_BITS;
            self->lighting[red * RELIEF_STEPS + green] =
                (uint8_t)(floor + light * (light + 128) / 256);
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

void brush_init(brush *self, const normal_table *normals, const figure *drawn, paint_style style) {
    const palette *tones = palette_of(drawn, style.high_contrast);
    self->drawn = drawn;
    self->style = style;
    self->colors = drawn->picture->paint->colors;
    self->relief = paint_relief(drawn->picture->paint);
    self->size = hl_mask_size(drawn->picture->frames[0]);
    self->frame_left = drawn->frame * self->size.x;
    self->stone = tones->stone;
    if (self->relief) {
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
    uint32_t color = image_row(self->colors, pixel.y)[pixel.x] & 0xFFFFFF;
    return is_drawing ? color_mix(paint_lifted(color), INK_WHITE, rim ? 70 : 0) : color;
}

static inline uint32_t relief_color(const brush *self, unsigned relief, int shade, bool rim) {
    int light = self->lighting[relief / RELIEF_STEPS % (RELIEF_STEPS * RELIEF_STEPS)];
    return self
        ->inks[rim][(unsigned)(self->paleness[relief % RELIEF_STEPS] + light + shade) / TONE_ONE];
}

static const uint16_t *relief_row(const brush *self, int y) {
    return (const uint16_t *)self->relief->pixels + y * (self->relief->pitch / 2);
}

uint32_t brush_color(const brush *self, hl_point source, int shade, bool rim) {
    if (hull_has_chip_at(self->drawn, source)) {
        return color_mix(hull_color(self->drawn, source), INK_WHITE, rim ? CHIP_RIM : 0);
    }
    source = point_add(source, self->drawn->origin);
    if (self->drawn->is_tiled) {
        source = (hl_point){source.x % self->size.x, source.y % self->size.y};
    }
    source.x += self->frame_left;
    return self->relief ? relief_color(self, relief_row(self, source.y)[source.x], shade, rim)
                        : own_color(self, source, rim);
}

static void fill_run(const brush *self, uint32_t *pixels, hl_point first, int count) {
    for (int i = 0; i < count; i++) {
        pixels[i] = brush_color(self, hl_sample(&self->drawn->sampler, first.x + i, first.y),
                                dither_at(first.x + i, first.y), false);
    }
}

/* The same, with all that a run's pixels share taken out of the loop, hl_sample()'s products too.
 */
static void fill_run_from_relief(const brush *self, uint32_t *restrict pixels, hl_point first,
                                 int count) {
    const hl_sampler turn = self->drawn->sampler;
    const int pitch = self->relief->pitch / 2;
    const uint16_t *relief =
        relief_row(self, self->drawn->origin.y) + self->drawn->origin.x + self->frame_left;
    int64_t u = turn.u + first.x * turn.u_per_x + first.y * turn.u_per_y;
    int64_t v = turn.v + first.x * turn.v_per_x + first.y * turn.v_per_y;
    uint32_t shades = dither_from(first.x, first.y);
    for (uint32_t *end = pixels + count; pixels < end; u += turn.u_per_x, v += turn.v_per_x) {
        *pixels++ = relief_color(self, relief[(int)(v >> 32) * pitch + (int)(u >> 32)],
                                 (int)(shades & 0xFF), false);
        shades = shades >> 8 | shades << 24;
    }
}

void brush_fill(const brush *self, const stencil *shape, canvas *target) {
    const bool is_plain_relief = self->relief && !self->drawn->is_tiled;
    for (int y = 0; y < shape->seen.h; y++) {
        uint32_t *row = stencil_frame_row(shape, target, y);
        for (solid_run run = {0}; stencil_next_run(shape, y, &run);) {
            hl_point first = stencil_in_mask(shape, run.first, y);
            if (is_plain_relief) {
                fill_run_from_relief(self, row + run.first, first, run.end - run.first);
            } else {
                fill_run(self, row + run.first, first, run.end - run.first);
            }
        }
    }
}

/* From white heat down to a dull red. */
static uint32_t heat_ink(int heat) {
    return heat > FULL_HEAT / 2 ? color_mix(INK_GOLD, INK_WHITE, 2 * heat - FULL_HEAT)
                                : color_mix(0xC8482C, INK_GOLD, 2 * heat);
}

/* The brighter, the more it has paid. */
edge_inks brush_edge(const brush *self, hl_point source) {
    static const edge_inks INKS[] = {
        [EDGE_CUT] = {INK_CUT_EDGE, 0},       [EDGE_BARE] = {INK_BARE_EDGE, 0},
        [EDGE_RAW] = {INK_FLAME, 0},          [EDGE_GROWING] = {INK_WHITE, INK_BUD},
        [EDGE_CHIP] = {INK_MINT, 0},          [EDGE_FAINT] = {INK_FAINT_EDGE, 0},
        [EDGE_FAR] = {INK_DEEP_MINT, 0},      [EDGE_NEAR] = {INK_MINT, INK_DEEP_MINT},
        [EDGE_GRAZED] = {INK_WHITE, INK_MINT}};
    const figure *drawn = self->drawn;
    edge_state edge = drawn->edge_at ? drawn->edge_at(drawn->owner, source) : EDGE_PLAIN;
    edge = edge >= EDGE_FAINT && self->style.unlit_edges ? EDGE_PLAIN : edge;
    if (edge == EDGE_FRESH) {
        return (edge_inks){heat_ink(drawn->heat), heat_ink(drawn->heat / 3)};
    }
    if (self->style.high_contrast && edge == EDGE_GRAZED) {
        return (edge_inks){INK_GOLD, 0};
    }
    bool is_outlined = self->style.high_contrast && figure_is_hazard(drawn) && edge < EDGE_FAR;
    return is_outlined ? (edge_inks){INK_WHITE, 0} : INKS[edge];
}
