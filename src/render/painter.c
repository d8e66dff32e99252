#include "render/painter.h"

#include "render/palette.h"
#include "render/theme.h"
#include "sprites/image.h"

enum {
    NORMAL_ONE = 120,
    /* Towards the light, of length 128. */
    LIGHT_X = -70,
    LIGHT_Y = -79,
    LIGHT_Z = 72,
    TONE_ONE = 32,
    PLAIN_STONE = 96, /* the relief's blue for stone that is neither pale nor dark */
    INK_FAR_EDGE = 0x2FBF9B,
    INK_CUT_EDGE = 0xA8DCFF,
};

/* What stays the same for all of one rock's pixels. */
typedef struct brush {
    const game_state *game;
    const hazard *rock;
    hl_sampler sampler;
    const SDL_Surface *image; /* the relief if there is one, or else the colours */
    bool has_relief;
    int frame_left;
    hl_point light; /* in the image's coordinates */
    const uint32_t *stone, *crystal;
    bool white_rim;
} brush;

void painter_init(painter *self, const art *pictures) {
    self->pictures = pictures;
    for (int i = 0; i < NORMAL_STEPS * NORMAL_STEPS; i++) {
        int x = i % NORMAL_STEPS * 8 - 128;
        int y = i / NORMAL_STEPS * 8 - 128;
        int z = int_sqrt(NORMAL_ONE * NORMAL_ONE - x * x - y * y);
        self->normal_z[i / NORMAL_STEPS][i % NORMAL_STEPS] = (uint8_t)z;
    }
}

/* Fills `solid` for the part of the figure that shows, and returns that part. */
static hl_box painter_unpack(painter *self, const canvas *target, const figure *drawn) {
    hl_box seen = hl_box_intersection(drawn->bounds, target->clip);
    hl_box in_mask = box_moved(seen, (hl_point){-drawn->at.x, -drawn->at.y});
    hl_mask_to_bytes(drawn->mask, box_grown(in_mask, 1), &self->solid[0][0], sizeof self->solid[0]);
    return seen;
}

static bool is_solid(const painter *self, int x, int y) {
    return self->solid[y + 1][x + 1];
}

static bool is_rim(const painter *self, int x, int y) {
    return !(self->solid[y][x + 1] & self->solid[y + 2][x + 1] & self->solid[y + 1][x] &
             self->solid[y + 1][x + 2]);
}

static brush brush_for(const painter *self, const game_state *game, const hazard *rock,
                       bool high_contrast) {
    const shape *of = rock->is.shape;
    const palette *colors = palette_for(rock->is.sector, high_contrast);
    const SDL_Surface *relief = art_relief(self->pictures, of);
    hl_sampler turn = hazard_sampler(rock, game->rules);
    const int64_t one = INT64_C(1) << 32;
    return (brush){
        .game = game,
        .rock = rock,
        .sampler = turn,
        .image = relief ? relief : art_sprite(self->pictures, of)->pixels,
        .has_relief = relief != NULL,
        .frame_left = hazard_frame(rock) * of->size.x,
        .light = {(int)((LIGHT_X * turn.u_per_x + LIGHT_Y * turn.u_per_y) / one),
                  (int)((LIGHT_X * turn.v_per_x + LIGHT_Y * turn.v_per_y) / one)},
        .stone = colors->stone,
        .crystal = of->rule->family == FAMILY_COMET ? COMET_RAMP : colors->crystal,
        .white_rim = high_contrast,
    };
}

static uint32_t shade(const painter *self, const brush *with, uint32_t relief, int dither,
                      bool rim) {
    int red = (int)(relief >> 16 & 0xFF);
    int green = (int)(relief >> 8 & 0xFF);
    int blue = (int)(relief & 0xFF);
    int light = (red - 128) * with->light.x + (green - 128) * with->light.y +
                self->normal_z[green / 8][red / 8] * LIGHT_Z;
    light = int_max(light, 0) / NORMAL_ONE; /* 0 to 128 */

    bool is_crystal = blue >= RELIEF_CRYSTAL;
    int paleness = is_crystal ? blue - RELIEF_CRYSTAL + 8 : (blue - PLAIN_STONE) / 2;
    int tone = (20 + light * (light + 128) / 256 + paleness + dither) / TONE_ONE;
    /* The rim is never lost in shadow: it is what the player steers by. */
    tone = rim ? int_max(tone + 1, RIM_TONE) : tone;
    return (is_crystal ? with->crystal : with->stone)[int_clamp(tone, 0, RAMP_TONES - 1)];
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
                                           : INK_FAR_EDGE;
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
            pixel[SIDES[i].y * pitch + SIDES[i].x] = *pixel == INK_MINT ? INK_FAR_EDGE : INK_MINT;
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
            uint32_t texel = image_row(with->image, source.y)[with->frame_left + source.x];
            int dither = dither_at(corner.x + x, corner.y + y);
            row[x] = with->has_relief ? shade(self, with, texel, dither, is_rim(self, x, y))
                                      : texel & 0xFFFFFF;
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
        const sprite *look = art_sprite(self->pictures, drawn->shape);
        canvas_image(target, look->pixels, sprite_frame_area(look, 0), drawn->at, 1);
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
