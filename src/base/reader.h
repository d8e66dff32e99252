/* A cursor over bytes in memory. Past their end it gives zeros and remembers having run out, so a
 * parser may read a whole header and check once. */
#ifndef BASE_READER_H
#define BASE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct reader {
    const uint8_t *bytes;
    size_t size, at;
    bool ran_out;
} reader;

static inline reader reader_over(const void *data, size_t size) {
    return (reader){.bytes = data, .size = size};
}

/* Steps over `count` bytes and returns them, or NULL if fewer are left. */
static inline const uint8_t *reader_take(reader *self, uint64_t count) {
    if (count > self->size - self->at) {
        self->at = self->size;
        self->ran_out = true;
        return NULL;
    }
    self->at += (size_t)count;
    return self->bytes + self->at - count;
}

/* The next `count` bytes as a reader of their own, which is empty if fewer are left. */
static inline reader reader_part(reader *self, uint64_t count) {
    reader part =
        reader_over(self->bytes + self->at, count <= self->size - self->at ? (size_t)count : 0);
    reader_take(self, count);
    return part;
}

static inline void reader_seek(reader *self, uint64_t offset) {
    self->at = 0;
    reader_take(self, offset);
}

static inline uint32_t reader_byte(reader *self) {
    const uint8_t *byte = reader_take(self, 1);
    return byte ? *byte : 0;
}

/* A number of up to 4 bytes, least significant first. */
static inline uint32_t reader_little(reader *self, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= reader_byte(self) << 8 * i;
    }
    return value;
}

/* A number of up to 4 bytes, most significant first. */
static inline uint32_t reader_big(reader *self, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | reader_byte(self);
    }
    return value;
}

/* Whether the text, less its terminator, stands at `offset`. The cursor stays where it is. */
static inline bool reader_has(const reader *self, size_t offset, const char *text) {
    size_t length = strlen(text);
    return offset <= self->size && length <= self->size - offset &&
           memcmp(self->bytes + offset, text, length) == 0;
}

#endif
