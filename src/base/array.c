#include "base/array.h"

#include <SDL.h>
#include <assert.h>

void *array_insert(void *array, int *count, int at, const void *item, size_t item_size) {
    assert(at >= 0 && at <= *count);
    /* Room doubles whenever the count reaches a power of two. */
    if ((*count & (*count - 1)) == 0) {
        array = SDL_realloc(array, (2 * (size_t)*count + 1) * item_size);
        if (!array) {
            SDL_OutOfMemory();
            return NULL;
        }
    }
    char *place = (char *)array + (size_t)at * item_size;
    SDL_memmove(place + item_size, place, (size_t)(*count - at) * item_size);
    SDL_memcpy(place, item, item_size);
    ++*count;
    return array;
}

bytes bytes_copy(bytes original) {
    uint8_t *copy = SDL_malloc(original.size + 1);
    if (!copy) {
        SDL_OutOfMemory();
        return (bytes){0};
    }
    return (bytes){SDL_memcpy(copy, original.data, original.size), original.size};
}

bool bytes_are_same(bytes a, bytes b) {
    return a.data && b.data && a.size == b.size && SDL_memcmp(a.data, b.data, a.size) == 0;
}
