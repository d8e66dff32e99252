/* The commands that write a mask for other programs. Failures return false, and SDL_GetError() says
 * why. */
#ifndef MASKTOOL_TAKEAWAY_H
#define MASKTOOL_TAKEAWAY_H

#include "masktool/subject.h"

bool takeaway_outline(const subject *image, const request *asked, FILE *results);
bool takeaway_export(const subject *image, const request *asked);

#endif
