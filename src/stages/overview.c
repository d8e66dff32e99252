#include "stages/overview.h"

#include "sprites/image.h"
#include "stages/legend.h"

static void choose_looks(const painted_stage *shown, uint32_t looks[PIGMENT_COUNT]) {
    for (int each = 0; each < PIGMENT_COUNT; each++) {
        looks[each] = LEGEND[each].looks;
    }
    looks[PIGMENT_OPEN] = map_theme(shown->map)->sky;
    looks[PIGMENT_GROUND] = map_theme(shown->map)->ground;
}

/* A mark is too small to be averaged, and so takes the whole pixel. */
static uint32_t color_of(const painted_stage *shown, const uint32_t *looks, hl_box square) {
    const SDL_Surface *pixels = shown->pixels;
    uint32_t sums[3] = {0};
    for (int i = 0; i < square.w * square.h; i++) {
        hl_point at = {square.x + i % square.w, square.y + i / square.w};
        int painted = at.x < pixels->w ? shown->pigments[at.y * pixels->w + at.x] : PIGMENT_OPEN;
        if (painted >= PIGMENT_START) {
            return looks[painted];
        }
        bool is_own = shown->text.form == FORM_PICTURE && painted != PIGMENT_OPEN;
        uint32_t color = is_own ? paint_lifted(image_row(pixels, at.y)[at.x]) : looks[painted];
        sums[0] += color >> 16;
        sums[1] += color >> 8 & 255;
        sums[2] += color & 255;
    }
    uint32_t count = (uint32_t)int_max(square.w * square.h, 1);
    return sums[0] / count << 16 | sums[1] / count << 8 | sums[2] / count;
}

SDL_Surface *overview_create(const painted_stage *shown, int first, int width, int shrink) {
    uint32_t looks[PIGMENT_COUNT];
    choose_looks(shown, looks);
    SDL_Surface *made = image_create(width, MAP_HEIGHT / shrink);
    for (int y = 0; made && y < made->h; y++) {
        for (int x = 0; x < width; x++) {
            hl_box square = {first + x * shrink, y * shrink, shrink, shrink};
            image_row(made, y)[x] = 0xFF000000U | color_of(shown, looks, square);
        }
    }
    return made;
}

/* How often the paint changes, down a column. */
static int detail_at(const painted_stage *shown, int x) {
    const int width = shown->pixels->w;
    int changes = 0;
    for (int y = 1; y < MAP_HEIGHT; y++) {
        changes += shown->pigments[y * width + x] != shown->pigments[(y - 1) * width + x];
    }
    return changes;
}

int overview_find_sight(const painted_stage *shown, int span) {
    enum { STEP = 16 };
    const int samples = span / STEP;
    int best = 0;
    int most = -1;
    int detail = 0;
    if (shown->text.form == FORM_PICTURE) {
        while (best + STEP < shown->pixels->w && detail_at(shown, best + STEP) == 0) {
            best += STEP;
        }
        return best;
    }
    for (int i = 0; i * STEP < shown->pixels->w; i++) {
        detail += detail_at(shown, i * STEP);
        detail -= i >= samples ? detail_at(shown, (i - samples) * STEP) : 0;
        if (detail > most) {
            most = detail;
            best = int_max(i + 1 - samples, 0) * STEP;
        }
    }
    return best;
}
