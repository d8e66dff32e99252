#include "render/draw/canvas.h"

#include <stdlib.h>

#include "base/integer.h"
#include "sprites/image.h"

canvas *canvas_create(int w, int h) {
    canvas *self = SDL_malloc(sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGB888);
    if (!surface) {
        SDL_free(self);
        return NULL;
    }
    *self = (canvas){surface, surface->pixels, w, h, {0, 0, w, h}};
    return self;
}

void canvas_destroy(canvas *self) {
    if (self) {
        SDL_FreeSurface(self->surface);
        SDL_free(self);
    }
}

canvas canvas_clipped(const canvas *self, hl_box clip) {
    canvas view = *self;
    view.clip = hl_box_intersection(self->clip, clip);
    return view;
}

void canvas_fill(canvas *self, hl_box box, uint32_t color) {
    box = hl_box_intersection(box, self->clip);
    for (int y = box.y; y < box.y + box.h; y++) {
        uint32_t *row = self->pixels + y * self->w + box.x;
        for (int x = 0; x < box.w; x++) {
            row[x] = color;
        }
    }
}

/* As color_mix() does, but byte by byte, of which a vector holds more. */
void canvas_tint(canvas *self, hl_box box, uint32_t color, int opacity) {
    const uint16_t rest = (uint16_t)(OPAQUE_INK - opacity);
    const uint8_t *ink = (const uint8_t *)&color;
    uint16_t over[4];
    for (int channel = 0; channel < 4; channel++) {
        over[channel] = (uint16_t)(ink[channel] * opacity);
    }
    box = hl_box_intersection(box, self->clip);
    for (int y = box.y; y < box.y + box.h; y++) {
        uint8_t *pixel = (uint8_t *)(self->pixels + y * self->w + box.x);
        for (int x = 0; x < box.w; x++, pixel += 4) {
            for (int channel = 0; channel < 4; channel++) {
                pixel[channel] = (uint8_t)((uint16_t)(pixel[channel] * rest + over[channel]) >> 8);
            }
        }
    }
}

static bool is_inked(int step, int dash) {
    return dash <= 0 || step / dash % 2 == 0;
}

void canvas_outline(canvas *self, hl_box box, uint32_t color, int dash) {
    hl_box seen = hl_box_intersection(box, self->clip);
    for (int x = seen.x; x < seen.x + seen.w; x++) {
        if (is_inked(x - box.x, dash)) {
            canvas_plot(self, x, box.y, color);
            canvas_plot(self, x, box.y + box.h - 1, color);
        }
    }
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        if (is_inked(y - box.y, dash)) {
            canvas_plot(self, box.x, y, color);
            canvas_plot(self, box.x + box.w - 1, y, color);
        }
    }
}

/* The whole number nearest to length * step / steps. */
static int share_of(int length, int step, int steps) {
    int64_t twice = 2 * (int64_t)length * step;
    return steps ? (int)((twice + (length < 0 ? -steps : steps)) / (2 * (int64_t)steps)) : 0;
}

void canvas_line(canvas *self, hl_point from, hl_point to, uint32_t color, int dash) {
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    int steps = SDL_max(abs(dx), abs(dy));
    for (int step = 0; step <= steps; step++) {
        if (is_inked(step, dash)) {
            canvas_plot(self, from.x + share_of(dx, step, steps),
                        from.y + share_of(dy, step, steps), color);
        }
    }
}

/* Blends (+-x, +-y) about the centre, each pixel once. */
static void blend_mirrored(canvas *self, hl_point center, hl_point offset, uint32_t color,
                           int opacity) {
    for (int flip_y = offset.y ? -1 : 1; flip_y <= 1; flip_y += 2) {
        for (int flip_x = offset.x ? -1 : 1; flip_x <= 1; flip_x += 2) {
            canvas_blend(self, center.x + flip_x * offset.x, center.y + flip_y * offset.y, color,
                         opacity);
        }
    }
}

void canvas_ring(canvas *self, hl_circle circle, uint32_t color, int opacity) {
    int64_t limit = (int64_t)circle.radius * circle.radius + circle.radius;
    for (int x = circle.radius, y = 0; y <= x;) {
        blend_mirrored(self, circle.center, (hl_point){x, y}, color, opacity);
        if (x != y) {
            blend_mirrored(self, circle.center, (hl_point){y, x}, color, opacity);
        }
        y++;
        if ((int64_t)x * x + (int64_t)y * y > limit) {
            x--;
        }
    }
}

/* Each channel stops at 255. */
static uint32_t color_add(uint32_t a, uint32_t b) {
    uint32_t low = (a & 0x7F7F7F) + (b & 0x7F7F7F);
    uint32_t high = (a | b) & 0x808080;
    uint32_t carry = (a & b & 0x808080) | (high & low);
    return low | high | ((carry << 1) - (carry >> 7));
}

/* It has no branch, and multiplies in 16 bits, so that the compiler can do many pixels at once. */
static void glow_row(uint32_t *pixels, hl_point from_center, int count, float per_squared,
                     uint32_t color, int opacity) {
    const uint16_t red = color >> 16 & 0xFF;
    const uint16_t green = color >> 8 & 0xFF;
    const uint16_t blue = color & 0xFF;
    for (int i = 0; i < count; i++) {
        float dx = (float)(from_center.x + i);
        float left = 1.0F - (dx * dx + (float)(from_center.y * from_center.y)) * per_squared;
        int16_t signed_share = (int16_t)(left * left * left * (float)opacity);
        uint16_t share = (uint16_t)(signed_share < 0 ? 0 : signed_share);
        uint16_t upper = (uint16_t)(red * share) >> 8;
        uint16_t lower = (uint16_t)((green * share & 0xFF00) | (uint16_t)(blue * share) >> 8);
        pixels[i] = color_add(pixels[i], (uint32_t)upper << 16 | lower);
    }
}

void canvas_glow(canvas *self, hl_circle circle, uint32_t color, int opacity) {
    int radius = circle.radius;
    hl_box box = {circle.center.x - radius, circle.center.y - radius, 2 * radius + 1,
                  2 * radius + 1};
    box = hl_box_intersection(box, self->clip);
    float per_squared = 1.0F / (float)(radius * radius + 1);
    /* The outer seventh of its area is too faint to change a pixel. */
    int shown = (radius * radius + 1) * 6 / 7 + 1;
    for (int y = box.y; y < box.y + box.h; y++) {
        int dy = y - circle.center.y;
        int half = (int)SDL_sqrtf((float)SDL_max(shown - dy * dy, 0));
        int first = SDL_max(box.x, circle.center.x - half);
        int end = SDL_min(box.x + box.w, circle.center.x + half + 1);
        glow_row(&self->pixels[y * self->w + first], (hl_point){first - circle.center.x, dy},
                 end - first, per_squared, color, opacity);
    }
}

/* The part of `area` that shows when its pixel (0, 0) is at `at` and each is `zoom` wide. */
static hl_box area_in_view(const canvas *self, hl_box area, hl_point at, int zoom) {
    hl_box view = {(self->clip.x - at.x) / zoom - 1, (self->clip.y - at.y) / zoom - 1,
                   self->clip.w / zoom + 3, self->clip.h / zoom + 3};
    return hl_box_intersection(area, view);
}

static void fill_zoomed(canvas *self, hl_point at, int x, int y, int zoom, uint32_t color) {
    if (zoom == 1) {
        canvas_plot(self, at.x + x, at.y + y, color);
    } else {
        canvas_fill(self, (hl_box){at.x + x * zoom, at.y + y * zoom, zoom, zoom}, color);
    }
}

enum { PATCH_SIDE = 64 };

static void draw_patch(canvas *self, const hl_mask *mask, hl_box patch, hl_point at, int zoom,
                       uint32_t color) {
    uint64_t rows[PATCH_SIDE];
    hl_mask_to_bits(mask, (hl_box){patch.x, patch.y, PATCH_SIDE, patch.h}, (uint8_t *)rows,
                    sizeof *rows);
    for (int y = 0; y < patch.h; y++) {
        uint64_t solid = SDL_SwapLE64(rows[y]) & UINT64_MAX >> (PATCH_SIDE - patch.w);
        for (; solid != 0; solid &= solid - 1) {
            fill_zoomed(self, at, patch.x + int_lowest_bit(solid), patch.y + y, zoom, color);
        }
    }
}

void canvas_mask(canvas *self, const hl_mask *mask, hl_point at, int zoom, uint32_t color) {
    hl_box area = area_in_view(self, hl_mask_bounds(mask), at, zoom);
    for (int y = area.y; y < area.y + area.h; y += PATCH_SIDE) {
        for (int x = area.x; x < area.x + area.w; x += PATCH_SIDE) {
            hl_box patch = hl_box_intersection(area, (hl_box){x, y, PATCH_SIDE, PATCH_SIDE});
            draw_patch(self, mask, patch, at, zoom, color);
        }
    }
}

void canvas_image(canvas *self, const SDL_Surface *image, hl_box area, hl_point at, int zoom) {
    hl_box seen = area_in_view(self, (hl_box){0, 0, area.w, area.h}, at, zoom);
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        const uint32_t *row = image_row(image, area.y + y) + area.x;
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            if (row[x] >> 24) {
                fill_zoomed(self, at, x, y, zoom, row[x] & 0xFFFFFF);
            }
        }
    }
}
