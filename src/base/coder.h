/* Packs bits by how likely they are: binary arithmetic coding, with odds that learn.
 *
 * Each call both writes and reads. A coder that writes packs the value and returns it. One that
 * reads ignores the value, and returns what was packed. So a format is one function, for both ways.
 * Files and links hold what this makes: it never changes. */
#ifndef BASE_CODER_H
#define BASE_CODER_H

#include "base/reader.h"
#include "base/writer.h"

typedef struct coder {
    bool is_reading;
    writer out;
    reader in; /* it has run out if more was read than was written */
    uint32_t low, high, read;
} coder;

/* What has been learnt of one kind of bit, number or byte. All zero knows nothing. */
typedef struct bit_odds {
    int16_t lean;
    uint8_t seen;
} bit_odds;

enum { CODER_NUMBER_BITS = 30 };

typedef struct number_odds {
    bit_odds sign, longer[CODER_NUMBER_BITS], second[CODER_NUMBER_BITS + 1];
} number_odds;

typedef struct byte_odds {
    bit_odds after[256];
} byte_odds;

coder coder_for_writing(void);
coder coder_for_reading(const void *data, size_t size);

bool coder_bit(coder *self, bit_odds *odds, bool bit);

/* From 0 to 2^CODER_NUMBER_BITS, or as far each way. Small ones cost least. */
int coder_number(coder *self, number_odds *odds, int number);
int coder_signed(coder *self, number_odds *odds, int number);

/* Of a text with its zero. False if one that is read needs more than `room`. */
bool coder_text(coder *self, byte_odds *odds, char *text, size_t room);

/* What was written, for SDL_free(). `data` is NULL when out of memory. */
bytes coder_finish(coder *self);

#endif
