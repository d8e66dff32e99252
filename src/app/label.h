/* Short pieces of text for the screens, passed by value: keys as the player's own keyboard and pad
 * print them, times, dates and scores. */
#ifndef APP_LABEL_H
#define APP_LABEL_H

#include "render/text.h"
#include "store/bindings.h"
#include "store/calendar.h"

typedef struct label {
    char text[96];
} label;

label label_of(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);
label label_upper(const char *text);

/* A letter that the font lacks gives way to the key's name on a US keyboard. */
label label_key(const font *face, int scancode);

/* `pad` may be NULL. */
label label_button(SDL_GameController *pad, int code);

/* "1:05" */
label label_time(int32_t ticks);

/* "12,345" */
label label_score(int64_t score);

/* "2027-01-31" */
label label_date(date when);

/* "2 PX", or a dash for NO_GAP. */
label label_gap(int gap);

#endif
