/* Scales the frame by any factor, in software. Enlarged, every pixel stays a sharp square of the
 * same size, and only the line on which two meet is mixed. Reduced, none is left out. */
#ifndef APP_PLATFORM_SCALER_H
#define APP_PLATFORM_SCALER_H

#include "render/draw/canvas.h"

/* `place` lies within `target`. */
void scaler_draw(const canvas *frame, SDL_Surface *target, hl_box place);

#endif
