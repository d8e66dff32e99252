/* The file that lists a packed sheet's frames: JSON from Aseprite or TexturePacker, as a hash or an
 * array, or Starling's XML. Failures return false, and SDL_GetError() says why. */
#ifndef SPRITES_ATLAS_ATLAS_H
#define SPRITES_ATLAS_ATLAS_H

#include "base/span.h"
#include "sprites/sheet.h"

enum { ATLAS_MAX_FILE_SIZE = 16 << 20, ATLAS_MAX_FRAMES = 65536, ATLAS_NAME_SIZE = 256 };

/* All zero has no frames. */
typedef struct atlas {
    sheet_frame *frames;
    int count;
    char image[ATLAS_NAME_SIZE]; /* the file that it says it is for; it may be empty */
} atlas;

bool atlas_is_file_name(const char *path);

/* After a failure it has no frames. */
bool atlas_load(atlas *self, const char *path);
bool atlas_parse(atlas *self, span text);
void atlas_release(atlas *self);

/* Whether every frame lies inside an image of that size. */
bool atlas_fits(const atlas *self, hl_point image_size);

#endif
