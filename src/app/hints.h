/* The names of keys and buttons, for the device in hand. */
#ifndef APP_HINTS_H
#define APP_HINTS_H

#include "app/state.h"
#include "ui/names.h"

/* The first key or button of an action. */
label hint_for_action(const app *host, action wanted);

/* `key` if the keyboard was used last, and otherwise the button. */
label hint_for_key(const app *host, const char *key, int button);

label hint_for_confirm(const app *host);
label hint_for_back(const app *host);
label hint_for_masks(const app *host);

label hint_for_button(const app *host, int button);

/* How to confirm and how to go back, along the bottom. */
void hints_draw(const app *host, ui_context ui, const char *confirming, const char *backing);

#endif
