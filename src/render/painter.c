#include "render/painter.h"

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

/* What stays the same for all of one rock's pixels. */
typedef struct brush {
    const game_state *game;
    const hazard *rock;
    hl_sampler sampler;
    const SDL_Surface *colors, *relief;
    int frame_left;
    uint8_t lighting[RELIEF_STEPS][RELIEF_STEPS]; /* the tone for each normal */
    const uint32_t *stone, *crystal;
    bool white_rim;
} brush;

static int normal_at(int step) {
    return (step - RELIEF_FLAT) * NORMAL_PER_STEP;
}

void painter_init(painter *self, const art *pictures) {
    self->pictures = pictures;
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
    hl_box seen = hl_box_intersection(drawn->bounds, target->clip);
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
static void brush_light(brush *with, const painter *self) {
    const int64_t one = INT64_C(1) << 32;
    int light_x = (int)((LIGHT_X * with->sampler.u_per_x + LIGHT_Y * with->sampler.u_per_y) / one);
    int light_y = (int)((LIGHT_X * with->sampler.v_per_x + LIGHT_Y * with->sampler.v_per_y) / one);
    for (int green = 0; green < RELIEF_STEPS; green++) {
        for (int red = 0; red < RELIEF_STEPS; red++) {
            int facing = normal_at(red) * light_x + normal_at(green) * light_y +
                         self->normal_z[green][red] * LIGHT_Z;
            int light = int_clamp(facing / NORMAL_ONE, 0, 128);
            with->lighting[green][red] = (uint8_t)(20 + light * (light + 128) / 256);
        }
    }
}

static brush brush_for(const painter *self, const game_state *game, const hazard *rock,
                       bool high_contrast) {
    const palette *tones = palette_for(rock->is.sector, high_contrast);
    brush made = {
        .game = game,
        .rock = rock,
        .sampler = hazard_sampler(rock, game->rules),
        .colors = art_colors(self->pictures, rock->is.shape),
        .relief = art_relief(self->pictures, rock->is.shape),
        .frame_left = hazard_frame(rock) * rock->is.shape->size.x,
        .stone = tones->stone,
        .crystal = hazard_is_comet(rock) ? COMET_RAMP : tones->crystal,
        .white_rim = high_contrast,
    };
    brush_light(&made, self);
    return made;
}

static uint32_t brush_color(const brush *with, hl_point source, int dither, bool rim) {
    int x = with->frame_left + source.x;
    if (with->colors) {
        return image_row(with->colors, source.y)[x] & 0xFFFFFF;
    }
    int relief = ((const uint16_t *)with->relief->pixels)[source.y * (with->relief->pitch / 2) + x];
    int blue = relief % RELIEF_STEPS;
    bool is_crystal = blue >= RELIEF_CRYSTAL;
    int paleness = is_crystal ? (blue - RELIEF_CRYSTAL + 1) * 8 : (blue - RELIEF_PLAIN_STONE) * 4;
    int light = with->lighting[relief / RELIEF_STEPS % RELIEF_STEPS]
                              [relief / (RELIEF_STEPS * RELIEF_STEPS) % RELIEF_STEPS];
    int tone = int_max(light + paleness + dither, 0) / TONE_ONE;
    /* The rim is never lost in shadow: it is what the player steers by. */
    tone = rim ? int_max(tone + 1, RIM_TONE) : tone;
    return (is_crystal ? with->crystal : with->stone)[int_min(tone, RAMP_TONES - 1)];
}

/* The brighter, the more it has paid. 0 for a rim pixel with nothing to tell. */
static uint32_t rim_ink(const brush *with, hl_point source) {
    const int *points = with->game->rules->skim_points;
    int number = shape_edge_number(with->rock->is.shape, source);
    int paid = number == SHAPE_NO_EDGE ? 0 : with->rock->paid[number];
    /* In the loupe a lit edge could be taken for part of the hull. */
    if (paid > 0 && !with->game->run.crashed) {
        return paid >= points[0]           ? (with->white_rim ? INK_GOLD : INK_WHITE)
               : paid > points[SKIM_REACH] ? INK_MINT
                                           : INK_DEEP_MINT;
    }
    if (with->white_rim) {
        return INK_WHITE;
    }
    return number == SHAPE_NO_EDGE ? INK_CUT_EDGE : 0;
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

static void paint_stone(const painter *self, canvas *target, const brush *with, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, hazard_at(with->rock));
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (!is_solid(self, x, y)) {
                continue;
            }
            hl_point source = hl_sample(&with->sampler, corner.x + x, corner.y + y);
            row[x] = brush_color(with, source, dither_at(corner.x + x, corner.y + y),
                                 is_rim(self, x, y));
        }
    }
}

static void paint_rim(const painter *self, canvas *target, const brush *with, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, hazard_at(with->rock));
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (!is_solid(self, x, y) || !is_rim(self, x, y)) {
                continue;
            }
            uint32_t ink = rim_ink(with, hl_sample(&with->sampler, corner.x + x, corner.y + y));
            row[x] = ink ? ink : row[x];
            if (ink == INK_MINT || (ink == INK_WHITE && !with->white_rim)) {
                bleed_edge(self, &row[x], target->w, seen, (hl_point){x, y});
            }
        }
    }
}

void painter_draw(painter *self, canvas *target, const game_state *game, const figure *drawn,
                  bool high_contrast) {
    if (!drawn->rock) {
        hl_box whole = {0, 0, drawn->shape->size.x, drawn->shape->size.y};
        canvas_image(target, art_colors(self->pictures, drawn->shape), whole, drawn->at, 1);
        return;
    }
    hl_box seen = painter_unpack(self, target, drawn);
    brush with = brush_for(self, game, drawn->rock, high_contrast);
    paint_stone(self, target, &with, seen);
    paint_rim(self, target, &with, seen);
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
