/* A mask as other programs take it: as a PNG, or its outlines as JSON or SVG. */
#ifndef SPRITES_MASK_FILES_H
#define SPRITES_MASK_FILES_H

#include "base/writer.h"

#include <hairline/collision.h>

/* White where `area` is solid and transparent elsewhere, so it loads as the same mask. On failure
 * `data` is NULL, and SDL_GetError() says why. */
bytes mask_file_png(const hl_mask *mask, hl_box area);

/* `simplify` is as for hl_mask_trace(). A failure is left in the writer. */

/* One object, with no line end after it. `members` are put first, each with its comma. */
void mask_file_json(writer *text, const hl_mask *mask, hl_fixed simplify, const char *members);

/* A picture of `area`, with a path for each mask. */
void mask_file_svg_begin(writer *text, hl_box area);
void mask_file_svg_path(writer *text, const hl_mask *mask, hl_point at, hl_fixed simplify);
void mask_file_svg_end(writer *text);

#endif
