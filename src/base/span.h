/* A stretch of text that someone else owns. It need not end in a zero. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>

typedef struct span {
    const char *text;
    size_t length;
} span;

span span_of(const char *text);
span span_after(span whole, size_t count);

bool span_equals(span self, const char *text);

/* Whatever the letter case, and with a space or a hyphen for an underscore. */
bool span_is(span self, const char *word);

/* Likewise, and whichever of those three either has between its letters. */
bool span_resembles(span self, const char *word);

/* From 0 to 100: how many of their letters the two have in the same order. Only the first 64 of
 * each count. */
int span_likeness(span self, const char *word);

bool span_starts(span self, const char *prefix);
bool span_ends(span self, const char *suffix);

/* Without white space at its ends, the no-break and zero-width kinds included. */
span span_trim(span self);

/* Without a UTF-8 byte order mark. */
span span_skip_mark(span self);

/* Both return the start of `rest`, up to the separator or to a line end of any system, and leave
 * `rest` after it. */
span span_split(span *rest, char separator);
span span_line(span *rest);

#endif
