#include "render/draw/fitted_glyph.h"

#include "base/error.h"
#include "base/integer.h"
#include "sprites/image.h"

#include <hairline/collision_sdl.h>

enum {
    SOURCE_POINTS = 64, /* a multiple of 8 and 16, at which pixel fonts have sharp edges */
    FINE = 6,           /* samples along a pixel's side */
    FULL = 255,
    FAINT = 40, /* less than this beside a stroke only blurs it */
};

struct fitted_glyph {
    hl_box box;  /* in pixels, within the glyph's rows and columns */
    int darkest; /* of its pixels at scale 1, which is drawn in full, so thin strokes show too */
    uint8_t samples[];
};

/* A character as the font draws it. */
typedef struct drawing {
    SDL_Surface *image; /* ARGB8888 */
    hl_box ink;
    int top; /* of the ink, above the baseline */
} drawing;

/* False for a character that is missing or blank, or has no width, which SDL2_ttf refuses. */
static bool draw_character(TTF_Font *outlines, uint16_t character, drawing *made) {
    *made = (drawing){0};
    if (!TTF_GlyphIsProvided(outlines, character) ||
        TTF_GlyphMetrics(outlines, character, NULL, NULL, NULL, &made->top, NULL) != 0) {
        return false;
    }
    made->image = TTF_RenderGlyph_Blended(outlines, character, (SDL_Color){FULL, FULL, FULL, FULL});
    hl_surface_options any_ink = {.threshold = FAINT};
    hl_mask *mask = made->image ? hl_mask_from_surface(made->image, &any_ink) : NULL;
    made->ink = mask ? hl_mask_bounds(mask) : (hl_box){0};
    hl_mask_destroy(mask);
    if (made->ink.w == 0) {
        SDL_FreeSurface(made->image);
    }
    return made->ink.w > 0;
}

static int height_of(TTF_Font *outlines, uint16_t letter) {
    drawing drawn;
    if (!draw_character(outlines, letter, &drawn)) {
        return 0;
    }
    SDL_FreeSurface(drawn.image);
    return drawn.top;
}

/* `value` times `to` over `from`, to the nearest. */
static int rescaled(int value, int to, int from) {
    return (2 * value * to + (value < 0 ? -from : from)) / (2 * from);
}

bool glyph_source_open(glyph_source *self, SDL_RWops *file, int capital_rows) {
    *self = (glyph_source){.outlines = TTF_OpenFontRW(file, 1, SOURCE_POINTS)};
    if (!self->outlines) {
        return false;
    }
    TTF_SetFontHinting(self->outlines, TTF_HINTING_NONE);
    int capital = height_of(self->outlines, 'H');
    int small = height_of(self->outlines, 'x');
    if (capital <= 0 && small <= 0) {
        glyph_source_close(self);
        return error_set("it has no Latin letters");
    }
    self->capital_height = int_max(capital, small);
    self->small_height = small > 0 ? small : capital;
    self->capital_rows = capital_rows;
    /* An e needs five rows. */
    self->small_rows = int_max(rescaled(self->small_height, capital_rows, self->capital_height), 5);
    return true;
}

void glyph_source_close(glyph_source *self) {
    TTF_CloseFont(self->outlines);
}

/* In rows above the baseline. Heights are taken from the nearer of the capitals' and the small
 * letters', so that a round letter, which overshoots, ends on the same row as a flat one. */
static int rows_for(const glyph_source *source, int height) {
    bool is_small = height > 0 && 2 * height < source->small_height + source->capital_height;
    return is_small ? rescaled(height, source->small_rows, source->small_height)
                    : rescaled(height, source->capital_rows, source->capital_height);
}

/* The ink is stretched to whole pixels, which keeps its outer strokes sharp. */
static hl_box place(const glyph_source *source, const drawing *drawn, int columns) {
    int w = rescaled(drawn->ink.w, source->capital_rows, source->capital_height);
    w = int_clamp(w, 1, columns);
    int bottom = rows_for(source, drawn->top - drawn->ink.h);
    bottom = int_clamp(bottom, -GLYPH_DESCENT, GLYPH_ASCENT - 1);
    int top = int_clamp(rows_for(source, drawn->top), bottom + 1, GLYPH_ASCENT);
    return (hl_box){(columns - w) / 2, GLYPH_ASCENT - top, w, top - bottom};
}

/* One cell of `whole` when it is cut into `cells`; never less than a pixel. */
static hl_box cell_of(hl_box whole, hl_point cells, int x, int y) {
    int left = x * whole.w / cells.x;
    int top = y * whole.h / cells.y;
    return (hl_box){whole.x + left, whole.y + top, int_max((x + 1) * whole.w / cells.x - left, 1),
                    int_max((y + 1) * whole.h / cells.y - top, 1)};
}

static uint8_t mean_alpha(const SDL_Surface *image, hl_box area) {
    int64_t sum = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            sum += image_row(image, y)[x] >> 24;
        }
    }
    return (uint8_t)(sum / area.w / area.h);
}

/* Of a pixel of its box at that scale. */
static int coverage(const fitted_glyph *self, int x, int y, int scale) {
    hl_box all = {0, 0, self->box.w * FINE, self->box.h * FINE};
    hl_box area = cell_of(all, (hl_point){self->box.w * scale, self->box.h * scale}, x, y);
    int sum = 0;
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int column = area.x; column < area.x + area.w; column++) {
            sum += self->samples[row * all.w + column];
        }
    }
    return sum / (area.w * area.h);
}

/* Squeezed into one column, a stem would be far fainter than its serifs. */
static void fill_column(fitted_glyph *self) {
    for (int y = 0; y < self->box.h * FINE; y++) {
        uint8_t *row = &self->samples[y * FINE];
        int darkest = 0;
        for (int x = 0; x < FINE; x++) {
            darkest = int_max(darkest, row[x]);
        }
        SDL_memset(row, darkest, FINE);
    }
}

static void sample(fitted_glyph *self, const drawing *drawn) {
    hl_point count = {self->box.w * FINE, self->box.h * FINE};
    for (int i = 0; i < count.x * count.y; i++) {
        hl_box area = cell_of(drawn->ink, count, i % count.x, i / count.x);
        self->samples[i] = mean_alpha(drawn->image, area);
    }
    if (self->box.w == 1) {
        fill_column(self);
    }
    self->darkest = 1;
    for (int i = 0; i < self->box.w * self->box.h; i++) {
        self->darkest = int_max(self->darkest, coverage(self, i % self->box.w, i / self->box.w, 1));
    }
}

fitted_glyph *fitted_glyph_create(const glyph_source *source, uint16_t character, int columns) {
    drawing drawn;
    if (!draw_character(source->outlines, character, &drawn)) {
        return NULL;
    }
    hl_box box = place(source, &drawn, columns);
    fitted_glyph *self = SDL_malloc(sizeof *self + (size_t)(box.w * box.h * FINE * FINE));
    if (self) {
        self->box = box;
        sample(self, &drawn);
    }
    SDL_FreeSurface(drawn.image);
    return self;
}

static int opacity(const fitted_glyph *self, int x, int y, int scale) {
    int shade = coverage(self, x, y, scale) * FULL / self->darkest;
    return int_clamp((shade - FAINT) * OPAQUE_INK / (FULL - 2 * FAINT), 0, OPAQUE_INK);
}

void fitted_glyph_mark(const fitted_glyph *self, hl_mask *ink) {
    for (int y = 0; y < self->box.h; y++) {
        for (int x = 0; x < self->box.w; x++) {
            hl_mask_set(ink, self->box.x + x, self->box.y + y, opacity(self, x, y, 1) > 0);
        }
    }
}

void fitted_glyph_draw(const fitted_glyph *self, canvas *target, hl_point at, int scale,
                       uint32_t color) {
    hl_point corner = {at.x + self->box.x * scale, at.y + self->box.y * scale};
    for (int y = 0; y < self->box.h * scale; y++) {
        for (int x = 0; x < self->box.w * scale; x++) {
            canvas_blend(target, corner.x + x, corner.y + y, color, opacity(self, x, y, scale));
        }
    }
}
