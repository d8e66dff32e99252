/* The names of keys and buttons, for the device in hand. A name is empty where that device has
 * only what is on screen. */
#ifndef APP_SCREENS_HINTS_H
#define APP_SCREENS_HINTS_H

#include "app/state.h"
#include "ui/names.h"

/* As the player's keyboard and pad print them, whichever is in hand. */
label hint_for_scancode(const app *host, int scancode);
label hint_for_button(const app *host, int button);

/* The first key or button of an action, or what a pointer does for it. */
label hint_for_action(const app *host, action wanted);

/* What to do while Cut is held. */
const char *hint_for_aiming(const app *host);

/* `key` on the keyboard, and the button on a pad. */
label hint_for_key(const app *host, const char *key, int button);

label hint_for_confirm(const app *host);
label hint_for_back(const app *host);
label hint_for_pause(const app *host);
label hint_for_masks(const app *host);
label hint_for_share(const app *host);

/* Whether it is the press that hint_for_masks names, or hint_for_share. */
bool hints_is_masks(const input_event *event);
bool hints_is_share(const input_event *press);

/* How to confirm and how to go back, along the bottom. */
void hints_draw(const app *host, ui_context ui, const char *confirming, const char *backing);

#endif
