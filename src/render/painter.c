#include "render/painter.h"

#include "base/box.h"
#include "render/palette.h"
#include "render/theme.h"
#include "sprites/image.h"

enum {
    NORMAL_ONE = 120,
    NORMAL_PER_STEP = 8,
    /* Towards the light, of length 128. */
    LIGHT_X = -70,
    LIGHT_Y = -79,
    LIGHT_Z = 72,
    TONE_ONE = 32,
    INK_CUT_EDGE = 0xA8DCFF,
    INK_FAINT_EDGE = 0x4E8F8E,
    INK_BARE_EDGE = 0xF2E2D0,
    GLIMMER_TICKS = 96,
};

/* What stays the same for all of one figure's pixels. */
typedef struct brush {
    const figure *drawn;
    paint_style style;
    const SDL_Surface *colors, *relief;
    int frame_left;
    uint8_t lighting[RELIEF_STEPS][RELIEF_STEPS]; /* the tone for each normal */
    const uint32_t *stone, *crystal;
} brush;

static int normal_at(int step) {
    return (step - RELIEF_FLAT) * NORMAL_PER_STEP;
}

void painter_init(painter *self) {
    for (int green = 0; green < RELIEF_STEPS; green++) {
        for (int red = 0; red < RELIEF_STEPS; red++) {
            int x = normal_at(red);
            int y = normal_at(green);
            self->normal_z[green][red] = (uint8_t)int_sqrt(NORMAL_ONE * NORMAL_ONE - x * x - y * y);
        }
    }
}

/* Fills `solid` for the part of the figure that shows, and returns that part. */
static hl_box painter_unpack(painter *self, const canvas *target, const figure *drawn) {
    hl_box seen = hl_box_intersection(figure_bounds(drawn), target->clip);
    hl_box in_mask = hl_box_moved(seen, (hl_point){-drawn->at.x, -drawn->at.y});
    hl_mask_to_bytes(drawn->mask, hl_box_grown(in_mask, 1), &self->solid[0][0],
                     sizeof self->solid[0]);
    return seen;
}

static bool is_solid(const painter *self, int x, int y) {
    return self->solid[y + 1][x + 1];
}

static bool is_rim(const painter *self, int x, int y) {
    return !(self->solid[y][x + 1] & self->solid[y + 2][x + 1] & self->solid[y + 1][x] &
             self->solid[y + 1][x + 2]);
}

/* Rises and falls between 0 and OPAQUE_INK. */
static int glimmer(const brush *paint) {
    int phase = (int)(paint->style.tick % GLIMMER_TICKS);
    return SDL_abs(2 * phase - GLIMMER_TICKS) * OPAQUE_INK / GLIMMER_TICKS;
}

/* The rock's normals stay as they are, and the light is turned the other way. */
static void brush_light(brush *paint, const painter *self) {
    const int64_t one = INT64_C(1) << 32;
    int light_x =
        (int)((LIGHT_X * paint->drawn->sampler.u_per_x + LIGHT_Y * paint->drawn->sampler.u_per_y) /
              one);
    int light_y =
        (int)((LIGHT_X * paint->drawn->sampler.v_per_x + LIGHT_Y * paint->drawn->sampler.v_per_y) /
              one);
    int floor = 20 + (paint->drawn->surface == SURFACE_EMBER ? glimmer(paint) / 5 : 0);
    for (int green = 0; green < RELIEF_STEPS; green++) {
        for (int red = 0; red < RELIEF_STEPS; red++) {
            int facing = normal_at(red) * light_x + normal_at(green) * light_y +
                         self->normal_z[green][red] * LIGHT_Z;
            int light = int_clamp(facing / NORMAL_ONE, 0, 128);
            paint->lighting[green][red] = (uint8_t)(floor + light * (light + 128) / 256);
        }
    }
}

static brush brush_for(const painter *self, const figure *drawn, paint_style style) {
    const palette *tones = palette_of(drawn, style.high_contrast);
    brush made = {
        .drawn = drawn,
        .style = style,
        .colors = drawn->picture->paint->colors,
        .relief = drawn->picture->paint->relief,
        .frame_left = drawn->frame * hl_mask_size(drawn->picture->frames[0]).x,
        .stone = tones->stone,
        .crystal = drawn->kind == FIGURE_COMET ? COMET_RAMP : tones->crystal,
    };
    if (made.relief) {
        brush_light(&made, self);
    }
    return made;
}

static uint32_t brush_color(const brush *paint, hl_point source, int dither, bool rim) {
    int x = paint->frame_left + source.x;
    if (paint->colors) {
        return image_row(paint->colors, source.y)[x] & 0xFFFFFF;
    }
    int relief =
        ((const uint16_t *)paint->relief->pixels)[source.y * (paint->relief->pitch / 2) + x];
    int blue = relief % RELIEF_STEPS;
    bool is_crystal = blue >= RELIEF_CRYSTAL;
    int paleness = is_crystal ? (blue - RELIEF_CRYSTAL + 1) * 8 : (blue - RELIEF_PLAIN_STONE) * 4;
    int light = paint->lighting[relief / RELIEF_STEPS % RELIEF_STEPS]
                               [relief / (RELIEF_STEPS * RELIEF_STEPS) % RELIEF_STEPS];
    int tone = int_max(light + paleness + dither, 0) / TONE_ONE;
    /* The rim is never lost in shadow: it is what the player steers by. */
    tone = rim ? int_max(tone + 1, RIM_TONE) : tone;
    return (is_crystal ? paint->crystal : paint->stone)[int_min(tone, RAMP_TONES - 1)];
}

/* A rim pixel's colour, and the one that it bleeds a pixel inwards so that it shows against pale
 * stone too. Either is 0 for none. */
typedef struct edge_inks {
    uint32_t rim, inside;
} edge_inks;

/* From white heat down to a dull red. */
static uint32_t heat_ink(int heat) {
    return heat > FULL_HEAT / 2 ? color_mix(INK_GOLD, INK_WHITE, 2 * heat - FULL_HEAT)
                                : color_mix(0xC8482C, INK_GOLD, 2 * heat);
}

/* The brighter, the more it has paid. */
static edge_inks inks_of_edge(const brush *paint, hl_point source) {
    static const edge_inks INKS[] = {
        [EDGE_CUT] = {INK_CUT_EDGE, 0},       [EDGE_BARE] = {INK_BARE_EDGE, 0},
        [EDGE_RAW] = {INK_FLAME, 0},          [EDGE_FAINT] = {INK_FAINT_EDGE, 0},
        [EDGE_FAR] = {INK_DEEP_MINT, 0},      [EDGE_NEAR] = {INK_MINT, INK_DEEP_MINT},
        [EDGE_GRAZED] = {INK_WHITE, INK_MINT}};
    const figure *drawn = paint->drawn;
    edge_state edge = drawn->edge_at ? drawn->edge_at(drawn->owner, source) : EDGE_PLAIN;
    edge = edge >= EDGE_FAINT && paint->style.unlit_edges ? EDGE_PLAIN : edge;
    if (edge == EDGE_FRESH) {
        return (edge_inks){heat_ink(drawn->heat), heat_ink(drawn->heat / 3)};
    }
    if (paint->style.high_contrast && edge == EDGE_GRAZED) {
        return (edge_inks){INK_GOLD, 0};
    }
    bool is_outlined = paint->style.high_contrast && figure_is_hazard(drawn) && edge < EDGE_FAR;
    return is_outlined ? (edge_inks){INK_WHITE, 0} : INKS[edge];
}

static void bleed_edge(const painter *self, uint32_t *pixel, int pitch, hl_box seen, hl_point at,
                       uint32_t ink) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(at, SIDES[i]);
        if (next.x >= 0 && next.y >= 0 && next.x < seen.w && next.y < seen.h &&
            is_solid(self, next.x, next.y) && !is_rim(self, next.x, next.y)) {
            pixel[SIDES[i].y * pitch + SIDES[i].x] = ink;
        }
    }
}

static void paint_body(const painter *self, canvas *target, const brush *paint, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, paint->drawn->at);
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (!is_solid(self, x, y)) {
                continue;
            }
            hl_point source = hl_sample(&paint->drawn->sampler, corner.x + x, corner.y + y);
            row[x] = brush_color(paint, source, dither_at(corner.x + x, corner.y + y),
                                 is_rim(self, x, y));
        }
    }
}

static void paint_rim(const painter *self, canvas *target, const brush *paint, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, paint->drawn->at);
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (!is_solid(self, x, y) || !is_rim(self, x, y)) {
                continue;
            }
            edge_inks inks =
                inks_of_edge(paint, hl_sample(&paint->drawn->sampler, corner.x + x, corner.y + y));
            row[x] = inks.rim ? inks.rim : row[x];
            if (inks.inside) {
                bleed_edge(self, &row[x], target->w, seen, (hl_point){x, y}, inks.inside);
            }
        }
    }
}

/* The rock's own colour shows in it, and a dark line sets it off. */
static void paint_sealed(const painter *self, canvas *target, const brush *paint, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, paint->drawn->at);
    for (int y = 0; y < seen.h; y++) {
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y)) {
                uint32_t color =
                    brush_color(paint, (hl_point){corner.x + x, corner.y + y}, 0, false);
                canvas_blend(target, seen.x + x, seen.y + y,
                             is_rim(self, x, y) ? color_mix(color, 0x7A3410, 200) : color,
                             190 + glimmer(paint) / 4);
            }
        }
    }
}

static void paint_flare(const painter *self, canvas *target, hl_box seen, int heat) {
    for (int y = 0; y < seen.h; y++) {
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y)) {
                canvas_blend(target, seen.x + x, seen.y + y, 0xD8F6FF, heat * 3 / 4);
            }
        }
    }
}

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style) {
    hl_box seen = painter_unpack(self, target, drawn);
    brush paint = brush_for(self, drawn, style);
    (drawn->is_sealed ? paint_sealed : paint_body)(self, target, &paint, seen);
    if (drawn->kind == FIGURE_SHIP && drawn->heat > 0) {
        paint_flare(self, target, seen, drawn->heat);
    }
    if (figure_is_hazard(drawn) || drawn->edge_at) {
        paint_rim(self, target, &paint, seen);
    }
}

void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim) {
    hl_box seen = painter_unpack(self, target, drawn);
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y)) {
                row[x] = is_rim(self, x, y) ? rim : inside;
            }
        }
    }
}

void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity) {
    hl_box seen = painter_unpack(self, target, drawn);
    for (int y = 0; y < seen.h; y++) {
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y) && is_rim(self, x, y)) {
                canvas_blend(target, seen.x + x, seen.y + y, color, opacity);
            }
        }
    }
}
