/* A cursor over an atlas. Its first mistake goes to SDL_GetError() with its line, and ends the
 * text, so a parser may read on and check once. All but scanner_next() skip white space first. */
#ifndef SPRITES_ATLAS_SCANNER_H
#define SPRITES_ATLAS_SCANNER_H

#include "base/span.h"

#include <stdint.h>

typedef struct scanner {
    span whole;
    size_t at;
    bool has_failed;
} scanner;

scanner scanner_over(span text);

/* For what has been read and is wrong, and for what should come next and does not. */
void scanner_reject(scanner *self, const char *mistake);
void scanner_fail(scanner *self, const char *mistake);

/* The next character as it stands. Both give 0 at the end. */
char scanner_next(scanner *self);
char scanner_peek(scanner *self);

bool scanner_take(scanner *self, const char *text);
void scanner_expect(scanner *self, const char *text);

/* Letters, digits, and the signs of a number or a name. It may be empty. */
span scanner_word(scanner *self);

/* From -1,000,000 to 1,000,000. A fraction is dropped. */
int scanner_whole_number(scanner *self, span word);

/* Adds a byte, or a character as UTF-8, to a text in `size` bytes, unless that is full. A control
 * character becomes a question mark. */
void scanner_keep_byte(char *text, size_t size, char byte);
void scanner_keep_character(char *text, size_t size, uint32_t character);

#endif
