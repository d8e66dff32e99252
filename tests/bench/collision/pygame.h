/* The installed pygame, loaded into this process. Its overlap tests are called as the C functions
 * that they are, with no Python in the way. */
#ifndef BENCH_PYGAME_H
#define BENCH_PYGAME_H

#include <stdbool.h>
#include <stdint.h>

typedef struct PygameMask {
    int w, h;
    unsigned long words[];
} PygameMask;

typedef struct Pygame {
    bool loaded;
    char version[32];
    int (*overlap)(const PygameMask *a, const PygameMask *b, int dx, int dy);
    int (*overlap_area)(const PygameMask *a, const PygameMask *b, int dx, int dy);
    int (*run_python)(const char *code); /* 0 on success; pygame and ctypes are imported */
} Pygame;

Pygame pygame_load(void);

/* Solid where the byte is not 0. The caller frees it. */
PygameMask *pygame_mask(const uint8_t *bytes, int side);

#endif
