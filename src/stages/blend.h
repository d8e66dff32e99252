/* A colour, 0xRRGGBB, as a blend of two others. */
#ifndef STAGES_BLEND_H
#define STAGES_BLEND_H

#include <stdint.h>

enum { WHOLLY = 256 };

typedef struct blend {
    int share;  /* of the second, from 0 to WHOLLY */
    int misfit; /* how far the colour is from that blend */
} blend;

blend blend_of(uint32_t color, uint32_t first, uint32_t second);

/* A JPEG blurs colour more than brightness, so each may have its own share. This gives the
 * colour's. */
blend blend_of_lossy(uint32_t color, uint32_t first, uint32_t second);

/* Its brightness, as a JPEG reckons it. */
int blend_luma(uint32_t color);

#endif
