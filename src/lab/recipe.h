/* The lines of C that make a sprite's very mask, as a function. */
#ifndef LAB_RECIPE_H
#define LAB_RECIPE_H

#include "base/writer.h"
#include "lab/actor.h"

void recipe_write(writer *text, const actor *sprite, const char *function);

#endif
