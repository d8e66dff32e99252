/* The readers of an atlas's two formats. A mistake is left in the scanner. */
#ifndef SPRITES_ATLAS_FORMATS_H
#define SPRITES_ATLAS_FORMATS_H

#include "sprites/atlas/atlas.h"
#include "sprites/atlas/scanner.h"

void atlas_read_json(atlas *self, scanner *source);
void atlas_read_xml(atlas *self, scanner *source);

/* A size of zero stands for that of the area. */
void atlas_add(atlas *self, scanner *source, sheet_frame frame, const char *name);

#endif
