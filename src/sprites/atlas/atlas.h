/* The file that lists the frames of packed sheets: JSON from Aseprite, TexturePacker or for Phaser,
 * XML from Starling or TexturePacker, or libGDX's text. Failures return false or NULL, and
 * SDL_GetError() says why. */
#ifndef SPRITES_ATLAS_ATLAS_H
#define SPRITES_ATLAS_ATLAS_H

#include "base/span.h"
#include "sprites/sheet.h"

enum { ATLAS_MAX_FILE_SIZE = 16 << 20, ATLAS_MAX_FRAMES = 65536, ATLAS_NAME_SIZE = 256 };

/* The frames that lie in one image. Names are sound UTF-8. */
typedef struct atlas_page {
    sheet_frame *frames;
    int count;
    char image[ATLAS_NAME_SIZE]; /* the file that it says it is for; it may be empty */
    hl_point image_size;         /* zero unless it says */
} atlas_page;

/* All zero is empty, as it is after a failure. Otherwise each page has a frame at least. */
typedef struct atlas {
    atlas_page *pages;
    int count;
} atlas;

/* By its extension, or by how it begins. */
bool atlas_is_at(const char *path);

bool atlas_load(atlas *self, const char *path);
bool atlas_parse(atlas *self, span file);
void atlas_release(atlas *self);

/* The page that names the image, in any folder and letter case, or failing that with any
 * extension. NULL, with no error, if none does. */
const atlas_page *atlas_page_naming(const atlas *self, const char *image_path);

/* That page, or else the only one. */
const atlas_page *atlas_page_for(const atlas *self, const char *image_path);

/* Whether it can be for an image of that size. */
bool atlas_page_fits(const atlas_page *self, hl_point image_size);

/* Then it is likely to be from an earlier packing, even if it fits. */
bool atlas_page_is_for_another_size(const atlas_page *self, hl_point image_size);

#endif
