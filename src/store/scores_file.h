/* The score tables as text; docs/formats.md gives the layout. */
#ifndef STORE_SCORES_FILE_H
#define STORE_SCORES_FILE_H

#include "base/file.h"
#include "store/scores.h"

/* The size holds a Daily a day for over eighty years. */
enum { SCORES_FORMAT = 2, SCORES_MAX_FILE_SIZE = 8 << 20 };

/* Adds the file's scores to `self`. Every line has a checksum of its own, so even with
 * READ_DAMAGED all the sound lines have been added. SDL_GetError() gives a failure's cause. */
read_status scores_parse(scores *self, const uint8_t *data, size_t size);

/* In format 1 for as long as that can say it all. `data` is NULL when out of memory, or when the
 * file would be over the limit. */
bytes scores_encode(const scores *self);

#endif
