/* Keys and buttons, as the player's own keyboard and pad print them. */
#ifndef UI_NAMES_H
#define UI_NAMES_H

#include "input/bindings.h"
#include "render/draw/label.h"

/* `letter` is what the key types. One that the font lacks gives way to the key's name on a US
 * keyboard. */
label label_key(const font *face, int scancode, SDL_Keycode letter);

/* `pad` may be NULL. */
label label_button(SDL_GameController *pad, int code);

#endif
