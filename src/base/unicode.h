/* Turns bytes into UTF-8. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/file.h"

/* A copy of the file in which UTF-16 has become UTF-8. READ_DAMAGED if it is not text. */
read_status unicode_decode(const uint8_t *data, size_t size, bytes *text);

/* The same for a file that names its encoding, as SDL_iconv_open() knows it. NULL is UTF-8. */
read_status unicode_decode_from(const char *encoding, const uint8_t *data, size_t size,
                                bytes *text);

/* As many whole characters as fit, with U+FFFD for each byte that is not sound UTF-8. */
void unicode_copy(char *to, size_t size, const char *from);

#endif
