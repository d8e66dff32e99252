/* Decompresses a zlib stream (RFC 1950 and 1951) whose size is known. Plain rather than fast. */
#ifndef SPRITES_FORMATS_INFLATE_H
#define SPRITES_FORMATS_INFLATE_H

#include "base/reader.h"

/* Fills `out` with the stream's first `size` bytes. False if it is invalid or has fewer. Its
 * checksum is not read: a PNG has its own. */
bool inflate_zlib(reader stream, uint8_t *out, size_t size);

#endif
