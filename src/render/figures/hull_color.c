#include "render/figures/hull_color.h"

#include "art/paint.h"
#include "base/box.h"
#include "render/draw/palette.h"
#include "render/draw/theme.h"
#include "sprites/image.h"

enum { FLAT_TONE = 3, SEAM = 70 };

static uint32_t color_in(const picture *shown, hl_point pixel) {
    return image_row(shown->paint->colors, pixel.y)[pixel.x] & 0xFFFFFF;
}

/* A chip has too few pixels for a rock's lighting, and must never be dark: its slope and its
 * paleness only move it along the bright half of its ramp. */
static uint32_t grain_color(grain from) {
    const SDL_Surface *relief = paint_relief(from.picture->paint);
    const palette *tones = palette_of_surface((figure_surface)from.surface);
    if (!relief) {
        return from.picture->paint->colors ? color_in(from.picture, (hl_point){from.x, from.y})
                                           : tones->stone[FLAT_TONE];
    }
    int packed = ((const uint16_t *)relief->pixels)[from.y * (relief->pitch / 2) + from.x];
    int blue = packed % RELIEF_STEPS;
    int slope = 2 * RELIEF_FLAT - packed / RELIEF_STEPS % RELIEF_STEPS -
                packed / RELIEF_STEPS / RELIEF_STEPS;
    int tone = FLAT_TONE + (slope + (blue < RELIEF_CRYSTAL ? blue - RELIEF_PLAIN_STONE : 0)) / 4;
    return (blue < RELIEF_CRYSTAL ? tones->stone
                                  : tones->crystal)[int_clamp(tone, RIM_TONE, RAMP_TONES - 1)];
}

/* Whether the pixel beside it came from the same chip, or is no hull at all. */
static bool goes_on(const figure *hull, grain from, hl_point beside) {
    if (!hl_mask_get(hull->mask, beside.x, beside.y)) {
        return true;
    }
    grain next = hull->grains[beside.y][beside.x];
    return next.picture && next.chip == from.chip;
}

/* A seam below and to the right of each chip shows how the hull was built. */
uint32_t hull_color(const figure *hull, hl_point pixel) {
    if (!hull_has_chip_at(hull, pixel)) {
        return color_in(hull->picture, point_add(pixel, hull->origin));
    }
    grain from = hull->grains[pixel.y][pixel.x];
    bool is_seam = !goes_on(hull, from, (hl_point){pixel.x + 1, pixel.y}) ||
                   !goes_on(hull, from, (hl_point){pixel.x, pixel.y + 1});
    return color_mix(grain_color(from), INK_NIGHT, is_seam ? SEAM : 0);
}
