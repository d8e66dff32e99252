#include "render/figures/stencil.h"

#include "base/box.h"

/* The rows of `area`, whose width is a whole number of words. */
static void read_rows(stencil_row *rows, const hl_mask *mask, hl_box area) {
    hl_mask_to_bits(mask, area, (uint8_t *)rows, sizeof *rows);
    for (int y = 0; SDL_BYTEORDER == SDL_BIG_ENDIAN && y < area.h; y++) {
        for (int i = 0; i < area.w / 64; i++) {
            rows[y].words[i] = SDL_SwapLE64(rows[y].words[i]);
        }
    }
}

static void find_rim(stencil_row *rim, const stencil_row *above, const stencil_row *row,
                     const stencil_row *below, int words) {
    for (int i = 0; i < words; i++) {
        uint64_t left = row->words[i] << 1 | (i > 0 ? row->words[i - 1] >> 63 : 0);
        uint64_t right = row->words[i] >> 1 | (i + 1 < words ? row->words[i + 1] << 63 : 0);
        rim->words[i] = row->words[i] & ~(left & right & above->words[i] & below->words[i]);
    }
}

static int words_of(const stencil *self) {
    return (self->seen.w + 2 + 63) / 64;
}

void stencil_take(stencil *self, const hl_mask *mask, hl_point at, hl_box clip) {
    self->seen = hl_box_intersection(hl_box_moved(hl_mask_bounds(mask), at), clip);
    self->corner = point_subtract((hl_point){self->seen.x, self->seen.y}, at);
    const int words = words_of(self);
    const int last = self->seen.h - 1;
    const hl_box area = {self->corner.x - 1, self->corner.y, 64 * words, self->seen.h};
    stencil_row above;
    stencil_row below;
    read_rows(&above, mask, (hl_box){area.x, area.y - 1, area.w, 1});
    read_rows(self->solid, mask, area);
    read_rows(&below, mask, (hl_box){area.x, area.y + area.h, area.w, 1});
    for (int y = 0; y <= last; y++) {
        find_rim(&self->rim[y], y > 0 ? &self->solid[y - 1] : &above, &self->solid[y],
                 y < last ? &self->solid[y + 1] : &below, words);
    }
}

void stencil_slide_under(stencil *self, stencil_cover *cover) {
    const int shift = self->seen.x % 64;
    for (int y = 0; y < self->seen.h; y++) {
        uint64_t *covered = cover->rows[self->seen.y + y].words + self->seen.x / 64;
        for (int i = 0; i < words_of(self); i++) {
            /* Two shifts, since one of 64 is undefined. */
            uint64_t shown = ~(covered[i] >> shift | covered[i + 1] << 1 << (63 - shift));
            uint64_t solid = self->solid[y].words[i] &= shown;
            covered[i] |= solid << shift;
            covered[i + 1] |= solid >> 1 >> (63 - shift);
        }
    }
}
