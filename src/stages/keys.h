/* The keys of a stage's text: what each accepts, and how it is written. */
#ifndef STAGES_KEYS_H
#define STAGES_KEYS_H

#include "base/span.h"
#include "stages/text.h"

enum { STAGE_KEY_COUNT = 26 };

typedef struct key_words {
    char text[256];
} key_words;

const char *stage_key_name(int index);

/* `value` is all that follows the equals sign. False, with nothing changed, if it is wrong. */
bool stage_key_parse(int index, stage_text *into, span value);

key_words stage_key_print(int index, const stage_text *from);

/* To follow "is not". */
key_words stage_key_expected(int index);

/* As much of a title or a file's name as fits, in a form that a line of the text can hold. False if
 * it was too long. */
bool stage_copy_words(char *to, size_t size, span words);

#endif
