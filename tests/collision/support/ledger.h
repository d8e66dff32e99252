/* An allocator that counts, and that can fail on request. */
#ifndef TESTS_COLLISION_LEDGER_H
#define TESTS_COLLISION_LEDGER_H

#include <hairline/collision.h>

#include <stdlib.h>
#include <string.h>

typedef struct memory_ledger {
    int requests, live;
    int failing_request; /* counted from 1; 0 for none */
    size_t live_bytes;
} memory_ledger;

/* Each block follows a header that holds its size. */
enum { LEDGER_HEADER = 16 };

static inline void *ledger_allocate(size_t size, void *context) {
    memory_ledger *ledger = context;
    char *block =
        ++ledger->requests == ledger->failing_request ? NULL : malloc(LEDGER_HEADER + size);
    if (block == NULL) {
        return NULL;
    }
    ledger->live++;
    ledger->live_bytes += size;
    memcpy(block, &size, sizeof size);
    /* Nothing may count on fresh memory being zero. */
    return memset(block + LEDGER_HEADER, 0xA5, size);
}

static inline void ledger_release(void *memory, void *context) {
    memory_ledger *ledger = context;
    size_t size;
    memcpy(&size, (char *)memory - LEDGER_HEADER, sizeof size);
    ledger->live--;
    ledger->live_bytes -= size;
    free((char *)memory - LEDGER_HEADER);
}

static inline void ledger_open(memory_ledger *ledger) {
    *ledger = (memory_ledger){0};
    hl_set_allocator(&(hl_allocator){ledger_allocate, ledger_release, ledger});
}

/* Returns how many blocks have leaked. */
static inline int ledger_close(const memory_ledger *ledger) {
    hl_set_allocator(NULL);
    return ledger->live;
}

#endif
