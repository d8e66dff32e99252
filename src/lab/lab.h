/* The Lab: a lesson in the method, five ways to test for a collision side by side, how an image
 * becomes a mask, a swarm and a sandbox. It is a screen that its host feeds with events and time.
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "base/file.h"
#include "input/input.h"
#include "render/draw/text.h"

typedef struct lab lab;

typedef struct lab_host {
    void *context;
    /* Puts what became of the file in `outcome`. False with SDL_SetError(). */
    bool (*save)(void *context, const char *stem, const char *extension, bytes file, char *outcome,
                 size_t room);
    /* NULL for no such button. What is picked should arrive as a drop. */
    void (*pick_files)(void *context);
} lab_host;

/* `face` and `devices` are borrowed. `images` are paths, or NULL for built-in sprites, which
 * `assets_folder` (NULL for none) may replace. With neither image it opens at the lesson. NULL on
 * failure, and SDL_GetError() says why. */
lab *lab_create(const font *face, const input *devices, lab_host host, const char *const images[2],
                const char *assets_folder);
void lab_destroy(lab *self);

void lab_handle(lab *self, const input_event *event);

/* Ends any drag or repeat, as when the window loses the focus. */
void lab_let_go(lab *self);

void lab_update(lab *self, int milliseconds);

/* Covers the whole of a FRAME_WIDTH by FRAME_HEIGHT canvas. */
void lab_draw(const lab *self, canvas *target);

/* True once, after Escape, the pad's B or the Back button. */
bool lab_wants_to_leave(lab *self);

/* While this is false, the picture changes only with an event. */
bool lab_is_animating(const lab *self);

#endif
