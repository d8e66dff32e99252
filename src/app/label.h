/* The game's own labels: keys as the player's keyboard and pad print them, times, dates and gaps.
 */
#ifndef APP_LABEL_H
#define APP_LABEL_H

#include "render/label.h"
#include "store/bindings.h"
#include "store/calendar.h"

/* A letter that the font lacks gives way to the key's name on a US keyboard. */
label label_key(const font *face, int scancode);

/* `pad` may be NULL. */
label label_button(SDL_GameController *pad, int code);

/* "1:05" */
label label_time(int32_t ticks);

/* "2027-01-31" */
label label_date(date when);

/* "2 PX", or a dash for NO_GAP. */
label label_gap(int gap);

#endif
