#include "render/figures/stencil.h"

#include "base/box.h"

static const uint64_t CLEAR_STRIPE[FRAME_HEIGHT + 2] = {0};

static int stripes_of(const stencil *self) {
    return (self->seen.w + 2 + 63) / 64;
}

/* A stripe with those on either side of it. */
typedef struct neighbourhood {
    const uint64_t *left, *own, *right;
} neighbourhood;

static neighbourhood around_stripe(const stencil *self, const stencil_bits *bits, int i) {
    return (neighbourhood){i > 0 ? bits->stripes[i - 1] : CLEAR_STRIPE, bits->stripes[i],
                           i + 1 < stripes_of(self) ? bits->stripes[i + 1] : CLEAR_STRIPE};
}

/* For each pixel of a word, the one on that side of it. */
static uint64_t on_the_left(neighbourhood words, int row) {
    return words.own[row] << 1 | words.left[row] >> 63;
}

static uint64_t on_the_right(neighbourhood words, int row) {
    return words.own[row] >> 1 | words.right[row] << 63;
}

static void read_stripe(const stencil *self, const hl_mask *mask, int i, uint64_t *words) {
    const hl_box area = {self->corner.x - 1 + 64 * i, self->corner.y - 1, 64, self->seen.h + 2};
    hl_mask_to_bits(mask, area, (uint8_t *)words, sizeof *words);
    for (int row = 0; SDL_BYTEORDER == SDL_BIG_ENDIAN && row < area.h; row++) {
        words[row] = SDL_SwapLE64(words[row]);
    }
}

static void find_inside(stencil *self, int i) {
    const neighbourhood solid = around_stripe(self, &self->solid, i);
    for (int row = 1; row <= self->seen.h; row++) {
        self->inside.stripes[i][row] = solid.own[row - 1] & solid.own[row] & solid.own[row + 1] &
                                       on_the_left(solid, row) & on_the_right(solid, row);
    }
}

/* It clears the margin too. */
static void find_rim(stencil *self, int i) {
    const int end = self->seen.w + 1 - 64 * i;
    const uint64_t columns = (end < 64 ? (UINT64_C(1) << end) - 1 : UINT64_MAX) & UINT64_MAX
                                                                                      << (i == 0);
    uint64_t *solid = self->solid.stripes[i];
    uint64_t *inside = self->inside.stripes[i];
    solid[0] = inside[0] = solid[self->seen.h + 1] = inside[self->seen.h + 1] = 0;
    for (int row = 1; row <= self->seen.h; row++) {
        solid[row] &= columns;
        inside[row] &= columns;
        self->rim.stripes[i][row] = solid[row] ^ inside[row];
    }
}

void stencil_take(stencil *self, const hl_mask *mask, hl_point at, hl_box clip) {
    self->seen = hl_box_intersection(hl_box_moved(hl_mask_bounds(mask), at), clip);
    self->corner = point_subtract((hl_point){self->seen.x, self->seen.y}, at);
    for (int i = 0; i < stripes_of(self); i++) {
        read_stripe(self, mask, i, self->solid.stripes[i]);
    }
    for (int i = 0; i < stripes_of(self); i++) {
        find_inside(self, i);
    }
    for (int i = 0; i < stripes_of(self); i++) {
        find_rim(self, i);
    }
}

void stencil_dot_rim(stencil *self, const hl_mask *except) {
    const uint64_t even_bits = UINT64_MAX / 3;
    for (int i = 0; i < stripes_of(self); i++) {
        uint64_t left_out[FRAME_HEIGHT + 2];
        read_stripe(self, except, i, left_out);
        for (int row = 1; row <= self->seen.h; row++) {
            const uint64_t dots = even_bits << ((self->corner.x + self->corner.y + row) & 1);
            self->rim.stripes[i][row] &= dots & ~left_out[row];
        }
    }
}

static void slide_stripe_under(stencil *restrict self, stencil_bits *restrict cover, int i) {
    const int shift = self->seen.x % 64;
    uint64_t *low = cover->stripes[self->seen.x / 64 + i] + self->seen.y;
    uint64_t *high = cover->stripes[self->seen.x / 64 + i + 1] + self->seen.y;
    for (int row = 1; row <= self->seen.h; row++) {
        /* Two shifts, since one of 64 is undefined. */
        const uint64_t shown = ~(low[row] >> shift | high[row] << 1 << (63 - shift));
        const uint64_t solid = self->solid.stripes[i][row] &= shown;
        self->inside.stripes[i][row] &= shown;
        low[row] |= solid << shift;
        high[row] |= solid >> 1 >> (63 - shift);
    }
}

static void drop_hidden_rim(stencil *self, int i) {
    const neighbourhood solid = around_stripe(self, &self->solid, i);
    for (int row = 1; row <= self->seen.h; row++) {
        self->rim.stripes[i][row] &= solid.own[row - 1] | solid.own[row] | solid.own[row + 1] |
                                     on_the_left(solid, row) | on_the_right(solid, row);
    }
}

void stencil_slide_under(stencil *self, stencil_bits *cover) {
    for (int i = 0; i < stripes_of(self); i++) {
        slide_stripe_under(self, cover, i);
    }
    for (int i = 0; i < stripes_of(self); i++) {
        drop_hidden_rim(self, i);
    }
}
