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

/* The rock's normals stay as they are, and the light is turned the other way. */
static void brush_light(brush *paint, const painter *self) {
    const int64_t one = INT64_C(1) << 32;
    int light_x =
        (int)((LIGHT_X * paint->drawn->sampler.u_per_x + LIGHT_Y * paint->drawn->sampler.u_per_y) /
              one);
    int light_y =
        (int)((LIGHT_X * paint->drawn->sampler.v_per_x + LIGHT_Y * paint->drawn->sampler.v_per_y) /
              one);
    for (int green = 0; green < RELIEF_STEPS; green++) {
        for (int red = 0; red < RELIEF_STEPS; red++) {
            int facing = normal_at(red) * light_x + normal_at(green) * light_y +
                         self->normal_z[green][red] * LIGHT_Z;
            int light = int_clamp(facing / NORMAL_ONE, 0, 128);
            paint->lighting[green][red] = (uint8_t)(20 + light * (light + 128) / 256);
        }
    }
}

static brush brush_for(const painter *self, const figure *drawn, paint_style style) {
    const palette *tones = palette_for(drawn->palette, style.high_contrast);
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

/* The brighter, the more it has paid. 0 for a rim pixel with nothing to tell. */
static uint32_t rim_ink(const brush *paint, hl_point source) {
    const figure *rock = paint->drawn;
    edge_state edge = rock->edge_at ? rock->edge_at(rock->owner, source) : EDGE_PLAIN;
    if (edge >= EDGE_FAR && !paint->style.unlit_edges) {
        uint32_t brightest = paint->style.high_contrast ? INK_GOLD : INK_WHITE;
        return edge == EDGE_GRAZED ? brightest : edge == EDGE_NEAR ? INK_MINT : INK_DEEP_MINT;
    }
    if (paint->style.high_contrast) {
        return INK_WHITE;
    }
    return edge == EDGE_CUT ? INK_CUT_EDGE : 0;
}

/* A lit edge bleeds one pixel into the rock, so that it shows against pale stone too. */
static void bleed_edge(const painter *self, uint32_t *pixel, int pitch, hl_box seen, hl_point at) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(at, SIDES[i]);
        if (next.x >= 0 && next.y >= 0 && next.x < seen.w && next.y < seen.h &&
            is_solid(self, next.x, next.y) && !is_rim(self, next.x, next.y)) {
            pixel[SIDES[i].y * pitch + SIDES[i].x] = *pixel == INK_MINT ? INK_DEEP_MINT : INK_MINT;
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
            uint32_t ink =
                rim_ink(paint, hl_sample(&paint->drawn->sampler, corner.x + x, corner.y + y));
            row[x] = ink ? ink : row[x];
            if (ink == INK_MINT || (ink == INK_WHITE && !paint->style.high_contrast)) {
                bleed_edge(self, &row[x], target->w, seen, (hl_point){x, y});
            }
        }
    }
}

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style) {
    hl_box seen = painter_unpack(self, target, drawn);
    brush paint = brush_for(self, drawn, style);
    paint_body(self, target, &paint, seen);
    if (figure_is_hazard(drawn)) {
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
