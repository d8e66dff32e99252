/* Whole numbers from text, strictly: digits and nothing else, whatever the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `base` is 10 or 16. False, with `value` unchanged, unless the text is a number up to `most`. */
bool number_parse(const char *text, size_t length, unsigned base, uint64_t most, uint64_t *value);

#endif
