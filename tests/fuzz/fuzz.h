/* What a fuzz target consists of. Besides not crashing, each checks that a refusal gives a cause
 * and that whatever is accepted keeps its parser's promises. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Calls `sow` with valid inputs, from which the fuzzer starts. */
typedef void fuzz_sower(const void *data, size_t size, void *context);
void fuzz_seeds(fuzz_sower *sow, void *context);

#define REQUIRE(promise) fuzz_require(promise, #promise)

static inline void fuzz_require(bool kept, const char *promise) {
    if (!kept) {
        fprintf(stderr, "broken promise: %s\nlast error: %s\n", promise, SDL_GetError());
        abort();
    }
}

/* Exactly `size` bytes, so that reading one more is caught. The caller frees it. */
static inline uint8_t *fuzz_copy(const void *data, size_t size) {
    uint8_t *copy = malloc(size > 0 ? size : 1);
    REQUIRE(copy != NULL);
    return memcpy(copy, data, size);
}

enum { FUZZ_MAX_WORDS = 24 };

/* Cuts the input at spaces into a command line, each word in memory of its own. */
static inline int fuzz_split(const uint8_t *data, size_t size, char *words[FUZZ_MAX_WORDS]) {
    int count = 0;
    for (size_t at = 0; at < size && count < FUZZ_MAX_WORDS; count++) {
        const uint8_t *space = memchr(data + at, ' ', size - at);
        size_t length = space ? (size_t)(space - data) - at : size - at;
        words[count] = calloc(length + 1, 1);
        REQUIRE(words[count] != NULL);
        memcpy(words[count], data + at, length);
        at += length + 1;
    }
    return count;
}

#endif
