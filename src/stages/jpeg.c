/* What a JPEG does to a map's marks. */
#include "sprites/cutout.h"
#include "stages/photo/plane.h"
#include "stages/retouching.h"

enum {
    HALO = 4,           /* in pixels: so far it smears a mark's colour */
    SMALLEST_BODY = 12, /* in pixels */
};

static bool is_mark(const retouching *self, int i) {
    return self->coats[self->own[i]].paint >= PIGMENT_START;
}

/* Whether each pixel is that near to a mark. It takes the room of `misfits`, and spoils `around`.
 */
static plane find_halos(retouching *self) {
    const plane halos = {self->misfits, self->map->w, self->map->h};
    for (int i = 0; i < self->size; i++) {
        halos.at[i] = is_mark(self, i);
    }
    plane_spread_high(halos, HALO, (uint8_t *)self->around);
    return halos;
}

/* It smears the mark's colour over what is around it, and a gem's yellow on rock is a tumbler's
 * olive. So only an exact colour speaks for itself there. */
void jpeg_doubt_halos(retouching *self) {
    const plane halos = find_halos(self);
    for (int i = 0; i < self->size; i++) {
        if (halos.at[i] && !is_mark(self, i) && !has_exact_paint(self, i)) {
            self->own[i] = NO_COAT;
        }
    }
}

static bool is_amid_its_paint(const retouching *self, hl_point at) {
    const hl_box area = square_about(self, at, 2 * DOT_REACH);
    const pigment paint = self->coats[self->own[at.y * self->map->w + at.x]].paint;
    for (int i = 0; i < area.w * area.h; i++) {
        int other = (area.y + i / area.w) * self->map->w + area.x + i % area.w;
        if (self->coats[self->own[other]].paint != paint) {
            return false;
        }
    }
    return true;
}

/* Whether all that is not of the `ground` coat's paint in that square is too small for a body,
 * keeps off its outline, and has only colours that were guessed at. */
static bool holds_only_speck(const retouching *self, hl_box square, uint8_t ground) {
    int count = 0;
    for (int k = 0; k < square.w * square.h; k++) {
        const hl_point at = {square.x + k % square.w, square.y + k / square.w};
        const int i = at.y * self->map->w + at.x;
        if (self->coats[self->own[i]].paint != self->coats[ground].paint &&
            (++count == SMALLEST_BODY || !box_holds(hl_box_grown(square, -1), at) ||
             is_mark(self, i) || has_exact_paint(self, i))) {
            return false;
        }
    }
    return true;
}

/* With its colour gone, a small mark passes for a speck of some duller paint. */
static void wipe_specks(retouching *self) {
    for (int i = 0; i < self->size; i++) {
        const hl_box square = square_about(self, place_of(self, i), DOT_REACH);
        const uint8_t ground = self->own[square.y * self->map->w + square.x];
        if (self->coats[self->own[i]].paint != self->coats[ground].paint &&
            holds_only_speck(self, square, ground)) {
            self->own[i] = ground;
        }
    }
}

/* It leaves too little of a very small mark to tell which that was. */
void jpeg_note_faint_dots(retouching *self) {
    wipe_specks(self);
    const plane halos = find_halos(self);
    for (int i = 0; i < self->size; i++) {
        int off =
            color_distance(color_of(self, place_of(self, i)), self->coats[self->own[i]].color);
        self->misfits[i] = (uint8_t)(halos.at[i] ? 0 : off);
    }
    for (int i = 0; i < self->size; i++) {
        const hl_point at = place_of(self, i);
        if (self->misfits[i] > NEAR_ENOUGH && fits_worst(self, i, DOT_REACH) &&
            worst_misfit_at(self, at, DOT_REACH) * 2 < self->misfits[i] &&
            is_amid_its_paint(self, at)) {
            notes_add_pixel(self->notes, at,
                            "this dot is too faint to read, and is left out; paint it 5 pixels "
                            "across, or save the map as a PNG");
            self->misfits[i] = 255; /* so that its equals are not named too */
        }
    }
}
