#include "stages/photo/plane.h"

#include "base/box.h"

#include <assert.h>
#include <string.h>

/* Makes one run of pixels out of three. */
typedef void mixer(uint8_t *restrict to, const uint8_t *before, const uint8_t *here,
                   const uint8_t *after, int count);

#define MIXER(name, formula)                                                           \
    static void name(uint8_t *restrict to, const uint8_t *before, const uint8_t *here, \
                     const uint8_t *after, int count) {                                \
        for (int i = 0; i < count; i++) {                                              \
            to[i] = (uint8_t)(formula);                                                \
        }                                                                              \
    }

MIXER(mix_mean, (before[i] + 2 * here[i] + after[i] + 2) / 4)
MIXER(mix_highest, int_max(int_max(before[i], here[i]), after[i]))
MIXER(mix_lowest, int_min(int_min(before[i], here[i]), after[i]))

static void mix_along_row(uint8_t *to, const uint8_t *row, int width, int step, mixer *mix) {
    int inner = int_max(width - 2 * step, 0);
    if (inner > 0) {
        mix(to + step, row, row + step, row + 2 * step, inner);
    }
    for (int x = 0; x < width; x += x + 1 == step ? inner + 1 : 1) {
        mix(to + x, row + int_max(x - step, 0), row + x, row + int_min(x + step, width - 1), 1);
    }
}

/* With the pixels `step` away to its left and right, and then with those above and below. */
static void mix_both_ways(plane self, int step, mixer *mix, uint8_t *spare) {
    for (int y = 0; y < self.h; y++) {
        mix_along_row(spare + y * self.w, self.at + y * self.w, self.w, step, mix);
    }
    for (int y = 0; y < self.h; y++) {
        mix(self.at + y * self.w, spare + int_max(y - step, 0) * self.w, spare + y * self.w,
            spare + int_min(y + step, self.h - 1) * self.w, self.w);
    }
}

/* Each round can treble the square. */
static void spread(plane self, int reach, mixer *mix, uint8_t *spare) {
    for (int done = 0; done < reach;) {
        int step = int_min(2 * done + 1, reach - done);
        mix_both_ways(self, step, mix, spare);
        done += step;
    }
}

void plane_copy(plane to, plane from) {
    memcpy(to.at, from.at, (size_t)plane_size(from));
}

void plane_blur(plane self, uint8_t *spare) {
    mix_both_ways(self, 1, mix_mean, spare);
}

void plane_spread_high(plane self, int reach, uint8_t *spare) {
    spread(self, reach, mix_highest, spare);
}

void plane_spread_low(plane self, int reach, uint8_t *spare) {
    spread(self, reach, mix_lowest, spare);
}

int plane_flood(plane self, int first, uint8_t mark, int *patch) {
    const uint8_t value = self.at[first];
    assert(value != mark);
    int count = 0;
    self.at[first] = mark;
    patch[count++] = first;
    for (int next = 0; next < count; next++) {
        int x = patch[next] % self.w;
        int y = patch[next] / self.w;
        for (int row = int_max(y - 1, 0); row <= int_min(y + 1, self.h - 1); row++) {
            for (int column = int_max(x - 1, 0); column <= int_min(x + 1, self.w - 1); column++) {
                if (self.at[row * self.w + column] == value) {
                    self.at[row * self.w + column] = mark;
                    patch[count++] = row * self.w + column;
                }
            }
        }
    }
    return count;
}

hl_box plane_bounds(plane self, const int *patch, int count) {
    hl_box bounds = {0};
    for (int i = 0; i < count; i++) {
        bounds = box_around(bounds, (hl_box){patch[i] % self.w, patch[i] / self.w, 1, 1});
    }
    return bounds;
}
