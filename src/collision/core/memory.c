#include "collision/core/memory.h"

#include "collision/core/error.h"

#include <stdlib.h>
#include <string.h>

/* All NULL stands for malloc and free. */
static hl_allocator installed;

void hl_set_allocator(const hl_allocator *allocator) {
    const bool complete =
        allocator != NULL && allocator->allocate != NULL && allocator->release != NULL;
    installed = complete ? *allocator : (hl_allocator){0};
}

void *hl_allocate(size_t count, size_t item_size) {
    void *memory = NULL;
    if (count <= SIZE_MAX / item_size) {
        const size_t size = count * item_size;
        memory = installed.allocate ? installed.allocate(size, installed.context) : malloc(size);
    }
    if (memory == NULL) {
        hl_fail("out of memory: could not allocate %.0f bytes", (double)count * (double)item_size);
    }
    return memory;
}

void hl_release(void *memory) {
    if (installed.release == NULL) {
        free(memory);
    } else if (memory != NULL) {
        installed.release(memory, installed.context);
    }
}

bool hl_buffer_reserve(hl_buffer *buffer, size_t count, size_t item_size) {
    if (count <= buffer->capacity) {
        return true;
    }
    /* Only what has grown once is likely to grow again. */
    const size_t capacity = buffer->capacity > 0 ? count + count / 2 : count;
    void *items = hl_allocate(capacity, item_size);
    if (items == NULL) {
        return false;
    }
    if (buffer->capacity > 0) {
        memcpy(items, buffer->items, buffer->capacity * item_size);
    }
    hl_release(buffer->items);
    *buffer = (hl_buffer){items, capacity};
    return true;
}
