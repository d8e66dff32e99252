/* How keys, pads, the mouse and fingers work whichever screen is on top. */
#ifndef APP_SCREENS_SCREEN_INPUT_H
#define APP_SCREENS_SCREEN_INPUT_H

#include "app/screens/screen.h"

/* True if the screen has kept the event for itself. */
bool screen_offer(screen *self, const input_event *event);

/* Offers a press to the screen, and then works its menu. */
void screen_work_menu(screen *self, const input_event *event);

#endif
