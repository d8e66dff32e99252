#include "sprites/formats/inflate.h"

enum { LONGEST_CODE = 15, END_OF_BLOCK = 256, LITERAL_SYMBOLS = 288, DISTANCE_SYMBOLS = 32 };
enum { BLOCK_STORED, BLOCK_FIXED, BLOCK_DYNAMIC };

typedef struct inflater {
    reader stream;
    uint32_t bits; /* read from the stream and not yet used, the next one lowest */
    int bit_count;
    uint8_t *out;
    size_t size, filled;
} inflater;

/* A canonical Huffman code. */
typedef struct codebook {
    int codes_of_length[LONGEST_CODE + 1];
    int symbols[LITERAL_SYMBOLS]; /* in the order of their codes */
} codebook;

static int read_bits(inflater *self, int count) {
    for (; self->bit_count < count; self->bit_count += 8) {
        self->bits |= reader_byte(&self->stream) << self->bit_count;
    }
    int value = (int)(self->bits & ((1u << count) - 1));
    self->bits >>= count;
    self->bit_count -= count;
    return value;
}

static void codebook_build(codebook *book, const uint8_t *lengths, int symbol_count) {
    *book = (codebook){0};
    int placed = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
        for (int symbol = 0; symbol < symbol_count; symbol++) {
            if (lengths[symbol] == length) {
                book->symbols[placed++] = symbol;
                book->codes_of_length[length]++;
            }
        }
    }
}

/* -1 if the bits are no code, or have run out. */
static int read_symbol(inflater *self, const codebook *book) {
    int rank = 0; /* among the bit strings of this length that no shorter code begins */
    int shorter = 0;
    for (int length = 1; length <= LONGEST_CODE; length++) {
        rank = rank * 2 + read_bits(self, 1);
        if (rank < book->codes_of_length[length]) {
            return self->stream.ran_out ? -1 : book->symbols[shorter + rank];
        }
        rank -= book->codes_of_length[length];
        shorter += book->codes_of_length[length];
    }
    return -1;
}

/* Lengths and distances alike come in groups of symbols, each with one extra bit more than the
 * group before; the first two groups have none. */
static size_t read_amount(inflater *self, int symbol, int group_size) {
    int extra_bits = symbol / group_size - 1;
    if (extra_bits <= 0) {
        return (size_t)symbol;
    }
    int base = (group_size + symbol % group_size) << extra_bits;
    return (size_t)base + (size_t)read_bits(self, extra_bits);
}

static bool copy_match(inflater *self, int length_symbol, const codebook *distances) {
    size_t length = length_symbol == 28 ? 258 : 3 + read_amount(self, length_symbol, 4);
    int distance_symbol = read_symbol(self, distances);
    if (length_symbol > 28 || distance_symbol < 0 || distance_symbol > 29) {
        return false;
    }
    size_t distance = 1 + read_amount(self, distance_symbol, 2);
    if (distance > self->filled) {
        return false;
    }
    for (; length > 0 && self->filled < self->size; length--, self->filled++) {
        self->out[self->filled] = self->out[self->filled - distance];
    }
    return true;
}

/* `lengths` has the literals' code lengths, and then the distances'. */
static bool inflate_coded(inflater *self, const uint8_t *lengths, int literal_count,
                          int distance_count) {
    codebook literals, distances;
    codebook_build(&literals, lengths, literal_count);
    codebook_build(&distances, lengths + literal_count, distance_count);
    while (self->filled < self->size) {
        int symbol = read_symbol(self, &literals);
        if (symbol < 0 || symbol == END_OF_BLOCK) {
            return symbol == END_OF_BLOCK;
        }
        if (symbol < END_OF_BLOCK) {
            self->out[self->filled++] = (uint8_t)symbol;
        } else if (!copy_match(self, symbol - END_OF_BLOCK - 1, &distances)) {
            return false;
        }
    }
    return true;
}

static bool inflate_stored(inflater *self) {
    read_bits(self, self->bit_count);
    int length = read_bits(self, 16);
    if (read_bits(self, 16) != 0xFFFF - length) {
        return false;
    }
    for (; length > 0 && self->filled < self->size; length--) {
        self->out[self->filled++] = (uint8_t)reader_byte(&self->stream);
    }
    return true;
}

static bool inflate_fixed(inflater *self) {
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    memset(lengths, 8, LITERAL_SYMBOLS);
    memset(lengths + 144, 9, 256 - 144);
    memset(lengths + 256, 7, 280 - 256);
    memset(lengths + LITERAL_SYMBOLS, 5, DISTANCE_SYMBOLS);
    return inflate_coded(self, lengths, LITERAL_SYMBOLS, DISTANCE_SYMBOLS);
}

/* Symbols 0 to 15 are code lengths; 16 repeats the last one, and 17 and 18 are runs of zeros. */
static bool read_lengths(inflater *self, const codebook *book, uint8_t *lengths, int count) {
    for (int at = 0; at < count;) {
        int symbol = read_symbol(self, book);
        int run = symbol < 16    ? 1
                  : symbol == 16 ? 3 + read_bits(self, 2)
                  : symbol == 17 ? 3 + read_bits(self, 3)
                                 : 11 + read_bits(self, 7);
        if (symbol < 0 || run > count - at || (symbol == 16 && at == 0)) {
            return false;
        }
        memset(lengths + at, symbol < 16 ? symbol : symbol == 16 ? lengths[at - 1] : 0, run);
        at += run;
    }
    return true;
}

static bool inflate_dynamic(inflater *self) {
    static const uint8_t ORDER[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    int literal_count = 257 + read_bits(self, 5);
    int distance_count = 1 + read_bits(self, 5);
    int given = 4 + read_bits(self, 4);
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS] = {0};
    for (int i = 0; i < given; i++) {
        lengths[ORDER[i]] = (uint8_t)read_bits(self, 3);
    }
    codebook book;
    codebook_build(&book, lengths, sizeof ORDER);
    return read_lengths(self, &book, lengths, literal_count + distance_count) &&
           inflate_coded(self, lengths, literal_count, distance_count);
}

bool inflate_zlib(reader stream, uint8_t *out, size_t size) {
    uint32_t header = reader_big(&stream, 2);
    bool is_deflate_without_dictionary = (header & 0x0F20) == 0x0800;
    if (header % 31 != 0 || !is_deflate_without_dictionary) {
        return false;
    }
    inflater self = {.stream = stream, .size = size};
    self.out = out;
    for (bool last = false; !last && self.filled < size;) {
        last = read_bits(&self, 1);
        int kind = read_bits(&self, 2);
        bool valid = kind == BLOCK_STORED  ? inflate_stored(&self)
                     : kind == BLOCK_FIXED ? inflate_fixed(&self)
                                           : kind == BLOCK_DYNAMIC && inflate_dynamic(&self);
        if (!valid || self.stream.ran_out) {
            return false;
        }
    }
    return self.filled == size;
}
