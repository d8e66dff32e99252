/* What a finger or the mouse has on screen in flight. It is drawn in thin lines, so that it hides
 * no rock. */
#ifndef APP_PLAY_FLIGHT_BUTTONS_H
#define APP_PLAY_FLIGHT_BUTTONS_H

#include "app/state.h"

typedef enum flight_button { BUTTON_PAUSE, BUTTON_MASKS, BUTTON_FIRE, NO_BUTTON } flight_button;

/* Only a finger has one to fire with. */
flight_button flight_button_at(const app *host, const input_event *pointer);

/* With the place that the mouse has sent the ship to. Nothing unless a pointer leads. */
void flight_buttons_draw(const app *host, ui_context ui, const game_view *view);

#endif
