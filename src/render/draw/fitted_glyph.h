/* A character of any font, made to fit where the built-in font's would stand.
 *
 * At seven pixels most fonts fall apart if each pixel is either inked or not, so these are drawn in
 * shades, and from a finer picture that also serves the larger scales. */
#ifndef RENDER_DRAW_FITTED_GLYPH_H
#define RENDER_DRAW_FITTED_GLYPH_H

#include "render/draw/canvas.h"

#include <SDL_ttf.h>

/* The rows of a glyph, at scale 1. */
enum { GLYPH_ASCENT = 10, GLYPH_DESCENT = 2, GLYPH_ROWS = GLYPH_ASCENT + GLYPH_DESCENT };

/* A font to take glyphs from. Its heights are in its own pixels. */
typedef struct glyph_source {
    TTF_Font *outlines;
    int capital_height, small_height;
    int capital_rows, small_rows; /* what they become */
} glyph_source;

/* Both close `file`: the first on failure, when SDL_GetError() says why. */
bool glyph_source_open(glyph_source *self, SDL_RWops *file, int capital_rows);
void glyph_source_close(glyph_source *self);

typedef struct fitted_glyph fitted_glyph;

/* It keeps within `columns`, and is narrowed if need be. NULL if the font has no ink for the
 * character. Release it with SDL_free. */
fitted_glyph *fitted_glyph_create(const glyph_source *source, uint16_t character, int columns);

/* Sets the pixels that it inks noticeably at scale 1. */
void fitted_glyph_mark(const fitted_glyph *self, hl_mask *ink);

/* `at` is the top left of its rows. */
void fitted_glyph_draw(const fitted_glyph *self, canvas *target, hl_point at, int scale,
                       uint32_t color);

#endif
