/* What kind of file it is, by its contents. */
#ifndef SPRITES_FORMATS_RECOGNIZE_H
#define SPRITES_FORMATS_RECOGNIZE_H

#include "sprites/formats/format.h"

/* NULL if the file is in none of the formats, and then SDL_GetError() says what it is instead. */
const image_format *format_recognize(reader file);

/* In one of the formats, or in one that format_recognize() can name. */
bool format_is_picture(reader file);

#endif
