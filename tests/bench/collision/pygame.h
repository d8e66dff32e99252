/* The installed pygame, loaded into this process. Its overlap tests are called as the C functions
 * that they are, with no Python in the way. */
#ifndef BENCH_PYGAME_H
#define BENCH_PYGAME_H

#include <stdbool.h>
#include <stdint.h>

typedef struct pygame_bitmask {
    int w, h;
    unsigned long words[];
} pygame_bitmask;

typedef struct pygame_peer {
    bool loaded;
    char version[32];
    int (*overlap)(const pygame_bitmask *a, const pygame_bitmask *b, int dx, int dy);
    int (*overlap_area)(const pygame_bitmask *a, const pygame_bitmask *b, int dx, int dy);
    int (*run_python)(const char *code); /* 0 on success; pygame and ctypes are imported */
} pygame_peer;

pygame_peer pygame_load(void);

/* Solid where the byte is not 0. The caller frees it. */
pygame_bitmask *pygame_mask(const uint8_t *bytes, int side);

#endif
