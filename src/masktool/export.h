/* The commands that write a mask for other programs. Failures return false, and SDL_GetError() says
 * why. */
#ifndef MASKTOOL_EXPORT_H
#define MASKTOOL_EXPORT_H

#include "masktool/subject.h"

bool export_outline(const subject *image, const request *asked, FILE *results);
bool export_mask(const subject *image, const request *asked);

#endif
