/* The Lab: a playground that sets five ways to test for a collision side by side, shows how an
 * image becomes a mask, and runs a swarm. It is a screen that its host feeds with events and time.
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "input/input.h"
#include "render/text.h"

typedef struct lab lab;

/* `face` and `devices` are borrowed. `images` are paths, or NULL for built-in sprites, which
 * `assets_folder` (NULL for none) may replace. NULL on failure, and SDL_GetError() says why. */
lab *lab_create(const font *face, const input *devices, const char *const images[2],
                const char *assets_folder);
void lab_destroy(lab *self);

/* Adds a button that calls `pick_files`. What is picked should then arrive as a drop. */
void lab_offer_picker(lab *self, void (*pick_files)(void));

void lab_handle(lab *self, const input_event *event);

/* Ends any drag or repeat, as when the window loses the focus. */
void lab_let_go(lab *self);

void lab_update(lab *self, int milliseconds);

/* Covers the whole of a FRAME_WIDTH by FRAME_HEIGHT canvas. */
void lab_draw(const lab *self, canvas *target);

/* Whether Escape, the pad's B or the Back button has been pressed. */
bool lab_wants_to_leave(const lab *self);

/* While this is false, the picture changes only with an event. */
bool lab_is_animating(const lab *self);

#endif
