#include "render/sky/backdrop.h"

#include "base/box.h"
#include "base/random.h"
#include "render/draw/palette.h"
#include "render/draw/theme.h"
#include "render/sky/belt_sky.h"

#include <string.h>

enum {
    DENSITY_ONE = 256, /* before it is dithered down to four bits */
    BLOCK = 8,         /* clouds are worked out at points this far apart, and blended between */
    PLANET_X = 560,
    PLANET_Y = 116,
    PLANET_RADIUS = 58,
    STARS_PER_LAYER = 56,
    FADE_TICKS = 2 * TICKS_PER_SECOND,
};

static int lattice(int seed, int column, int row) {
    uint64_t stream = (uint64_t)seed << 40 | (uint64_t)column << 20 | (uint64_t)row;
    return random_between(&stream, 0, DENSITY_ONE);
}

static int ease(int from, int to, int part, int whole) {
    int t = part * 256 / whole;
    return from + (to - from) * (t * t * (768 - 2 * t) / 65536) / 256;
}

static int noise(int seed, int x, int y, int cell) {
    int left = x / cell % (SKY_WIDTH / cell);
    int right = (left + 1) % (SKY_WIDTH / cell);
    int row = y / cell;
    int upper = ease(lattice(seed, left, row), lattice(seed, right, row), x % cell, cell);
    int lower = ease(lattice(seed, left, row + 1), lattice(seed, right, row + 1), x % cell, cell);
    return ease(upper, lower, y % cell, cell);
}

/* Noise that is pushed about by more noise, which draws it into wisps. */
static int cloud(int seed, int x, int y) {
    x += noise(seed + 1, x, y, 64) / 4;
    y = y * 3 / 2 + noise(seed + 2, x, y, 128) / 2;
    int sum = 8 * noise(seed, x, y, 256) + 5 * noise(seed, x, y, 128) + 3 * noise(seed, x, y, 32) +
              noise(seed, x, y, 16);
    return int_clamp((sum / 17 - 104) * 3, 0, DENSITY_ONE);
}

static uint8_t sky_byte(int first, int second, int x, int y) {
    int nudge = dither_at(x, y);
    return (uint8_t)((first * 15 + nudge * 16) / DENSITY_ONE << 4 |
                     (second * 15 + nudge * 16) / DENSITY_ONE);
}

typedef struct cloud_row {
    int density[2][SKY_WIDTH / BLOCK + 1];
} cloud_row;

static void cloud_row_fill(cloud_row *self, int y) {
    for (int i = 0; i <= SKY_WIDTH / BLOCK; i++) {
        self->density[0][i] = cloud(11, i * BLOCK, y);
        self->density[1][i] = cloud(23, i * BLOCK, y);
    }
}

static int density_between(const int *upper, const int *lower, int x, int down) {
    int i = x / BLOCK;
    int left = upper[i] * (BLOCK - down) + lower[i] * down;
    int right = upper[i + 1] * (BLOCK - down) + lower[i + 1] * down;
    return (left * (BLOCK - x % BLOCK) + right * (x % BLOCK)) / (BLOCK * BLOCK);
}

static void paint_clouds(backdrop *self) {
    cloud_row upper;
    cloud_row lower;
    cloud_row_fill(&lower, 0);
    for (int y = 0; y < FRAME_HEIGHT; y++) {
        if (y % BLOCK == 0) {
            upper = lower;
            cloud_row_fill(&lower, y + BLOCK);
        }
        for (int x = 0; x < SKY_WIDTH; x++) {
            int first = density_between(upper.density[0], lower.density[0], x, y % BLOCK);
            int second = density_between(upper.density[1], lower.density[1], x, y % BLOCK);
            self->sky[y][x] = sky_byte(first, second, x, y);
        }
    }
}

static void paint_planet(backdrop *self) {
    for (int y = -PLANET_RADIUS; y <= PLANET_RADIUS; y++) {
        for (int x = -2 * PLANET_RADIUS; x <= 2 * PLANET_RADIUS; x++) {
            uint8_t *pixel = &self->sky[PLANET_Y + y][PLANET_X + x];
            int latitude = y + x / 4;
            int depth = PLANET_RADIUS * PLANET_RADIUS - x * x - y * y;
            if (depth > 0) {
                int light = (int_sqrt(depth) - 2 * x - 2 * y) * DENSITY_ONE / (3 * PLANET_RADIUS);
                light = int_clamp(light, 0, DENSITY_ONE);
                int band = noise(5, 0, latitude * 3 + 400, 16);
                *pixel = sky_byte(light, light * band / DENSITY_ONE, x, y);
            }
            int orbit = int_sqrt(x * x + 20 * latitude * latitude) - PLANET_RADIUS;
            if (orbit > 18 && orbit < 54 && orbit / 3 != 13 && (depth <= 0 || latitude > 0)) {
                *pixel = sky_byte(200 - x * 2 / 5 - orbit * 2, 110, x, y);
            }
        }
    }
}

void backdrop_paint(backdrop *self) {
    paint_clouds(self);
    paint_planet(self);
}

static uint32_t cloud_color(const game_view *view, int which) {
    if (view_is_in_world(view)) {
        return belt_sky_cloud_color(view, which);
    }
    int sector = view->field.sector;
    int since = view->field.sector_ticks.part;
    return color_mix(palette_for(int_max(sector - 1, 0), false)->clouds[which],
                     palette_for(sector, false)->clouds[which],
                     int_min(since, FADE_TICKS) * OPAQUE_INK / FADE_TICKS);
}

/* Four at a time, which then take one store. */
static void look_up(uint32_t *pixels, const uint8_t *sky, int count, const uint32_t *colors) {
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        const uint32_t four[] = {colors[sky[i]], colors[sky[i + 1]], colors[sky[i + 2]],
                                 colors[sky[i + 3]]};
        memcpy(pixels + i, four, sizeof four);
    }
    for (; i < count; i++) {
        pixels[i] = colors[sky[i]];
    }
}

static void draw_sky(const backdrop *self, canvas *target, const game_view *view) {
    uint32_t first = cloud_color(view, 0);
    uint32_t second = cloud_color(view, 1);
    uint32_t colors[256];
    for (int i = 0; i < 256; i++) {
        colors[i] = color_mix(color_mix(INK_NIGHT, first, (i >> 4) * 17), second, (i & 15) * 12);
    }
    int scrolled = (int)(view->field.scrolled / 14 % SKY_WIDTH);
    int before_seam = int_min(SKY_WIDTH - scrolled, FRAME_WIDTH);
    for (int y = 0; y < FRAME_HEIGHT; y++) {
        uint32_t *row = target->pixels + y * target->w;
        look_up(row, self->sky[y] + scrolled, before_seam, colors);
        look_up(row + before_seam, self->sky[y], FRAME_WIDTH - before_seam, colors);
    }
}

static void draw_stars(canvas *target, const game_view *view) {
    static const uint32_t COLORS[] = {0x34345A, 0x48487A, INK_NEAREST_STAR};
    static const int SLOWNESS[] = {10, 5, 3};
    int speed = view->field.speed;
    uint64_t stream = 7;
    for (int layer = 0; layer < 3; layer++) {
        int scrolled = (int)(view->field.scrolled / SLOWNESS[layer] % SKY_WIDTH);
        int streak = 1 + layer * int_max(speed - 60, 0) / 60;
        for (int i = 0; i < STARS_PER_LAYER * (3 - layer); i++) {
            int x = (random_between(&stream, 0, SKY_WIDTH) + SKY_WIDTH - scrolled) % SKY_WIDTH;
            int y = random_between(&stream, 0, FRAME_HEIGHT);
            canvas_fill(target, (hl_box){x - streak, y, streak, 1}, COLORS[layer]);
        }
    }
}

void backdrop_draw(const backdrop *self, canvas *target, const game_view *view) {
    draw_sky(self, target, view);
    draw_stars(target, view);
    if (view_is_in_world(view)) {
        belt_sky_draw(target, view);
    }
}
