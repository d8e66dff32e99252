/* Short pieces of UTF-8 for the screens, passed by value. What does not fit is cut off. */
#ifndef RENDER_DRAW_LABEL_H
#define RENDER_DRAW_LABEL_H

#include "render/draw/text.h"

typedef struct label {
    char text[96];
} label;

label label_of(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* "12,345" */
label label_count(int64_t count);

/* With its end replaced by an ellipsis if it is wider than `width`. */
label label_fitted(const font *face, const char *text, int width);

/* Changes the letters that the font has. */
label label_upper(const char *text);

#endif
