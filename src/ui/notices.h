/* Messages for the player, shown for a while at the top of the frame. All zero is none. */
#ifndef UI_NOTICES_H
#define UI_NOTICES_H

#include "ui/widgets.h"

enum { NOTICE_CAPACITY = 8, NOTICE_SIZE = 400 };

typedef struct notices {
    char texts[NOTICE_CAPACITY][NOTICE_SIZE]; /* the first is showing */
    bool is_trouble[NOTICE_CAPACITY];
    int count;
    int64_t shown_microseconds;
} notices;

/* Trouble waits to be read, and good news gives way to whatever comes next. One that is already
 * waiting, or for which there is no room, is dropped. */
void notices_add(notices *self, const char *text, bool is_trouble);

/* Drops those that begin so, since they hold no longer. */
void notices_withdraw(notices *self, const char *beginning);

/* True if what they show has changed. */
bool notices_advance(notices *self, int64_t microseconds);

/* Under the row `top`. */
void notices_draw(const notices *self, ui_context ui, int top);

#endif
