/* Allocation through the replaceable allocator. */
#ifndef COLLISION_CORE_MEMORY_H
#define COLLISION_CORE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Asks for memory that will soon be read. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) (void)(address)
#endif

/* Room for `count` items, uninitialised; on failure NULL, with the error set. */
void *hl_allocate(size_t count, size_t item_size);
/* NULL is harmless. */
void hl_release(void *memory);

/* An array that only grows. All zero is an empty one. */
typedef struct hl_buffer {
    void *items;
    size_t capacity;
} hl_buffer;

/* Makes room for `count` items, and keeps those that are there. */
bool hl_buffer_reserve(hl_buffer *buffer, size_t count, size_t item_size);

#endif
