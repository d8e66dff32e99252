#include "collision/support/hills.h"

#include <stdlib.h>

/* Parabolas that look like a sine, from -1024 to 1024. */
static int wave(int x, int64_t period) {
    const int64_t phase = 2 * (int64_t)x % (2 * period);
    const int64_t within = phase % period;
    return (int)((phase < period ? 4096 : -4096) * within * (period - within) / (period * period));
}

int hills_top(int x, int h) {
    const int64_t swing = 12 * wave(x, 3 * h / 2 + 1) + 6 * wave(x, 5 * h / 8) + wave(x, h / 5);
    return h / 2 + (int)(swing * h / (100 * 1024));
}

hl_mask *hills_mask(int w, int h) {
    hl_mask *hills = hl_mask_create(w, h);
    for (int x = 0; x < w; x++) {
        if (!hl_mask_fill(hills, (hl_box){x, hills_top(x, h), 1, h}, true)) {
            abort();
        }
    }
    return hills;
}
