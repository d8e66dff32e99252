/* Text on a canvas. SDL2_ttf renders each glyph once, when the font loads.
 *
 * The font is proportional, with digits of one width. It has ASCII, the letters of Latin-1,
 * Cyrillic and × ° µ · ± … ← ↑ → ↓ ▶ ◀; any other character is drawn as a question mark. */
#ifndef RENDER_DRAW_TEXT_H
#define RENDER_DRAW_TEXT_H

#include "render/draw/canvas.h"

/* At scale 1. A line's y is the top of its capitals. */
enum { TEXT_CAPITAL_HEIGHT = 7, TEXT_LINE_HEIGHT = 11 };

typedef struct font font;

typedef enum text_align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } text_align;

typedef struct text_style {
    uint32_t color;
    int scale; /* 0 counts as 1 */
    text_align align;
    bool outlined; /* a dark edge, for text over the field */
} text_style;

/* The built-in font, with the glyphs of a font.ttf in `folder` (NULL for none) fitted to its sizes.
 * It starts and stops SDL2_ttf itself. NULL on failure, and SDL_GetError() says why. */
font *font_load(const char *folder);
void font_destroy(font *self);

/* Whether the font has every character of the UTF-8 text. */
bool font_covers(const font *self, const char *text);

int text_width(const font *face, const char *text, int scale);

/* One line of UTF-8. Both return its width. */
int text_draw(canvas *target, const font *face, hl_point at, text_style style, const char *text);
int text_print(canvas *target, const font *face, hl_point at, text_style style,
               SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(5);

/* Breaks lines at '\n', at spaces, and inside words wider than `width`. Returns the height;
 * with a NULL target it only measures. */
int text_draw_wrapped(canvas *target, const font *face, hl_point at, int width, text_style style,
                      const char *text);

#endif
