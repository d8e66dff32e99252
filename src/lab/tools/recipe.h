/* The lines of C that make a sprite's very mask, as a function. */
#ifndef LAB_TOOLS_RECIPE_H
#define LAB_TOOLS_RECIPE_H

#include "base/writer.h"
#include "lab/subjects/actor.h"

void recipe_write(writer *text, const actor *sprite, const char *function);

#endif
