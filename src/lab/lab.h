/* The Lab: a playground that sets five ways to test for a collision side by side, shows how an
 * image becomes a mask, and runs a swarm. It is a screen that its host feeds with events and time.
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "render/text.h"

typedef struct lab lab;

/* `face` is borrowed. `image_a` and `image_b` are paths, or NULL for built-in sprites, which
 * `assets_folder` (NULL for none) may replace. NULL on failure, and SDL_GetError() says why. */
lab *lab_create(const font *face, const char *image_a, const char *image_b,
                const char *assets_folder);
void lab_destroy(lab *self);

/* Takes keys (with their repeats), the mouse and its wheel, controllers, dropped files and the
 * window's loss of focus. Mouse positions are in the frame's coordinates, and may lie outside it.
 * A dropped file's name stays the caller's to free. The Lab leaves F11 and Alt+Enter alone. */
void lab_handle(lab *self, const SDL_Event *event);

void lab_update(lab *self, int milliseconds);

/* Covers the whole of a FRAME_WIDTH by FRAME_HEIGHT canvas. */
void lab_draw(const lab *self, canvas *target);

/* Whether Escape, the pad's B or the Back button has been pressed. */
bool lab_wants_to_leave(const lab *self);

/* While this is false, the picture changes only with an event. */
bool lab_is_animating(const lab *self);

#endif
