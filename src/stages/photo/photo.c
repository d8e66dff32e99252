#include "stages/photo/photo.h"

#include "base/box.h"
#include "base/error.h"
#include "sprites/surface.h"
#include "stages/fit.h"
#include "stages/photo/backdrop.h"
#include "stages/photo/darkroom.h"

enum {
    MOST_PIXELS = 2 << 20,
    BROAD_SHARE = 56,    /* of the photo's side */
    DIMMEST_INK = 200,   /* in its brightest channel */
    DIMMEST_WHITE = 192, /* on a coloured ground, which may itself be dark */
    GLOOM = 24,          /* added to the paper, since grain is coarser in the dark */
};

/* ---- Setting up ----------------------------------------------------------------------------- */

/* All its memory is one block, which begins at `patch`. */
static bool open_darkroom(darkroom *self, int w, int h) {
    *self = (darkroom){.w = w, .h = h, .broad = int_max(int_sqrt((int64_t)w * h) / BROAD_SHARE, 4)};
    plane *const planes[] = {&self->color[BLUE], &self->color[GREEN], &self->color[RED],
                             &self->paper[BLUE], &self->paper[GREEN], &self->paper[RED],
                             &self->shade[BLUE], &self->shade[GREEN], &self->shade[RED],
                             &self->zones,       &self->ink,          &self->scratch};
    const size_t size = (size_t)w * (size_t)h;
    self->patch =
        SDL_calloc(size, sizeof *self->patch + sizeof *self->spare + SDL_arraysize(planes));
    if (!self->patch) {
        return false;
    }
    self->spare = (uint8_t *)(self->patch + size);
    for (size_t i = 0; i < SDL_arraysize(planes); i++) {
        *planes[i] = (plane){self->spare + (i + 1) * size, w, h};
    }
    return true;
}

/* The mean of the square. What is transparent is white. */
static void take_pixel(darkroom *self, int i, const SDL_Surface *photo, hl_box square) {
    const uint32_t flipped = self->is_negative ? 0xFFFFFF : 0;
    uint32_t sums[CHANNELS] = {0};
    for (int y = square.y; y < square.y + square.h; y++) {
        const uint32_t *row = image_row(photo, y);
        for (int x = square.x; x < square.x + square.w; x++) {
            uint32_t pixel = row[x] >> 31 ? row[x] ^ flipped : 0xFFFFFF;
            sums[BLUE] += pixel & 255;
            sums[GREEN] += pixel >> 8 & 255;
            sums[RED] += pixel >> 16 & 255;
        }
    }
    for (int c = 0; c < CHANNELS; c++) {
        self->color[c].at[i] = (uint8_t)(sums[c] / (uint32_t)int_max(square.w * square.h, 1));
    }
}

static void take_colors(darkroom *self, const SDL_Surface *photo, int shrink) {
    for (int y = 0; y < self->h; y++) {
        for (int x = 0; x < self->w; x++) {
            take_pixel(self, y * self->w + x, photo,
                       (hl_box){x * shrink, y * shrink, int_min(shrink, photo->w - x * shrink),
                                int_min(shrink, photo->h - y * shrink)});
        }
    }
}

/* ---- Against the paper ---------------------------------------------------------------------- */

/* The paper spreads over every stroke, and then draws back, which leaves the edges of shadows where
 * they were. It draws back a little further, so that no such edge looks like a stroke. */
static void guess_paper(darkroom *self) {
    for (int c = 0; c < CHANNELS; c++) {
        plane_copy(self->shade[c], self->color[c]);
        plane_blur(self->shade[c], self->spare);
        plane_copy(self->paper[c], self->shade[c]);
        plane_blur(self->paper[c], self->spare);
        plane_blur(self->paper[c], self->spare);
        plane_spread_high(self->paper[c], self->broad, self->spare);
        plane_spread_low(self->paper[c], self->broad + 1, self->spare);
    }
}

/* How white would look there. A coloured ground tells how bright the light is, but not its hue. */
static int white_at(const darkroom *self, int i, int channel) {
    const plane *paper = self->paper;
    return self->is_coloured ? int_max(int_max(paper[RED].at[i], paper[GREEN].at[i]),
                                       int_max(paper[BLUE].at[i], DIMMEST_WHITE))
                             : int_max(paper[channel].at[i], 1);
}

/* Until now `shade` has held the colours, less their grain. */
static void measure_shade(darkroom *self) {
    int scales[256];
    for (int paper = 0; paper < 256; paper++) {
        scales[paper] = ((255 + GLOOM) << 8) / (paper + GLOOM);
    }
    for (int c = 0; c < CHANNELS; c++) {
        const uint8_t *paper = self->paper[c].at;
        uint8_t *shade = self->shade[c].at;
        for (int i = 0; i < self->w * self->h; i++) {
            int lost = self->zones.at[i] == ZONE_DESK ? 0 : int_max(paper[i] - shade[i], 0);
            shade[i] = (uint8_t)int_min(lost * scales[white_at(self, i, c)] >> 8, 255);
        }
    }
}

/* ---- The drawing ---------------------------------------------------------------------------- */

/* On a coloured ground the middle of a stroke need not be darker than its rim, but it has more
 * shade. */
static int deepest_beside(const darkroom *self, int i) {
    const hl_point at = plane_place(self->ink, i);
    int deepest = i;
    for (int k = 0; k < 9; k++) {
        const int other = int_clamp(at.y + k / 3 - 1, 0, self->h - 1) * self->w +
                          int_clamp(at.x + k % 3 - 1, 0, self->w - 1);
        deepest = darkroom_deepest(self, other) > darkroom_deepest(self, deepest) ? other : deepest;
    }
    return deepest;
}

/* Ink is meant for white paper, and the stage is a night sky, so the darker colours glow. */
static uint32_t shown_color(const darkroom *self, int i) {
    const int source = self->is_coloured ? deepest_beside(self, i) : i;
    int levels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        const int seen = self->color[c].at[source];
        levels[c] =
            self->is_negative ? 255 - seen : int_min(seen * 255 / white_at(self, i, c), 255);
    }
    int brightest = int_max(levels[RED], int_max(levels[GREEN], levels[BLUE]));
    int scaled = int_max(brightest, int_min(brightest * 3 / 2, DIMMEST_INK));
    for (int c = 0; c < CHANNELS; c++) {
        levels[c] = levels[c] * scaled / int_max(brightest, 1) + int_max(DIMMEST_INK - scaled, 0);
    }
    return color_argb(255, levels[RED], levels[GREEN], levels[BLUE]);
}

/* Only where there is nothing yet. */
static void dab(SDL_Surface *drawing, hl_point at, int radius, uint32_t color) {
    for (int y = int_max(at.y - radius, 0); y <= int_min(at.y + radius, drawing->h - 1); y++) {
        uint32_t *row = image_row(drawing, y);
        for (int x = int_max(at.x - radius, 0); x <= int_min(at.x + radius, drawing->w - 1); x++) {
            int squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
            row[x] = !row[x] && squared <= radius * radius ? color : row[x];
        }
    }
}

/* A line that would be thinner than a pixel of the stage is broadened, so that it stays joined. */
static void broaden_thin_lines(darkroom *self, SDL_Surface *drawing, hl_box area) {
    int radius = (fit_shrinkage(drawing, area) + 1) / 2;
    int half_width = (radius + 1) / 2;
    plane stout = self->scratch;
    plane_copy(stout, self->ink);
    plane_spread_low(stout, half_width, self->spare);
    plane_spread_high(stout, half_width + 1, self->spare);
    for (int i = 0; i < self->w * self->h; i++) {
        if (self->ink.at[i] && !stout.at[i]) {
            dab(drawing, plane_place(stout, i), radius, shown_color(self, i));
        }
    }
}

static SDL_Surface *print_drawing(darkroom *self) {
    /* The rim of a stroke is mixed with paper, and so takes the colour of its middle. */
    for (int c = 0; c < CHANNELS && !self->is_coloured; c++) {
        plane_spread_low(self->color[c], 1, self->spare);
    }
    SDL_Surface *drawing = image_create(self->w, self->h);
    if (!drawing) {
        return NULL;
    }
    hl_box area = {0};
    for (int i = 0; i < plane_size(self->ink); i++) {
        if (self->ink.at[i]) {
            const hl_point at = plane_place(self->ink, i);
            image_row(drawing, at.y)[at.x] = shown_color(self, i);
            area = box_around(area, (hl_box){at.x, at.y, 1, 1});
        }
    }
    if (area.w == 0) {
        SDL_FreeSurface(drawing);
        error_set("no drawing shows on its paper; try more ink, a crop, or another background");
        return NULL;
    }
    broaden_thin_lines(self, drawing, area);
    return drawing;
}

static bool find_paper(darkroom *self) {
    guess_paper(self);
    return darkroom_find_sheet(self);
}

static bool develop(darkroom *self, int ink) {
    if (!find_paper(self) || (self->is_coloured && !find_paper(self))) {
        return false;
    }
    measure_shade(self);
    return darkroom_erase_ruling(self) && darkroom_find_ink(self, ink);
}

SDL_Surface *photo_lift(const SDL_Surface *photo, int ink) {
    int shrink = 1;
    while (photo->w / shrink * (photo->h / shrink) > MOST_PIXELS) {
        shrink++;
    }
    darkroom room;
    bool is_done =
        open_darkroom(&room, (photo->w + shrink - 1) / shrink, (photo->h + shrink - 1) / shrink);
    if (is_done) {
        room.is_negative = backdrop_is_chalked(photo);
        take_colors(&room, photo, shrink);
        is_done = develop(&room, ink);
    }
    if (is_done && room.is_coloured) {
        take_colors(&room, photo, shrink);
    }
    if (!is_done) {
        error_out_of_memory();
    }
    SDL_Surface *drawing = is_done ? print_drawing(&room) : NULL;
    SDL_free(room.patch);
    return drawing;
}
