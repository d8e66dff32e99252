#include "app/platform/scaler.h"

#include "base/integer.h"

/* A scaled pixel is made of one of the frame's, and a share of the next. */
typedef struct tap {
    int first, share;
} tap;

/* It looks through a slit as wide as itself, or as one of the frame's pixels if that is less.
 * Lengths are in units of 1 / (2 * `to`) of a frame's pixel, in which all of them are whole. */
static tap tap_at(int index, int from, int to) {
    int64_t pixel = 2 * (int64_t)to;
    int64_t slit = 2 * (int64_t)int_min(from, to);
    int64_t start = (2 * (int64_t)index + 1) * from - slit / 2;
    int64_t beyond = start % pixel + slit - pixel;
    return (tap){(int)(start / pixel), beyond > 0 ? (int)(beyond * OPAQUE_INK / slit) : 0};
}

static void scale_row(const canvas *frame, tap row, const tap *columns, int width, uint32_t *out) {
    uint32_t mixed[FRAME_WIDTH];
    const uint32_t *in = frame->pixels + row.first * FRAME_WIDTH;
    if (row.share > 0) {
        for (int x = 0; x < FRAME_WIDTH; x++) {
            mixed[x] = color_mix(in[x], in[x + FRAME_WIDTH], row.share);
        }
        in = mixed;
    }
    for (int x = 0; x < width; x++) {
        const uint32_t *first = in + columns[x].first;
        out[x] = columns[x].share > 0 ? color_mix(first[0], first[1], columns[x].share) : *first;
    }
}

static void scale_rows(const canvas *frame, const tap *columns, SDL_Surface *target, hl_box place) {
    int pitch = target->pitch / (int)sizeof(uint32_t);
    uint32_t *out = (uint32_t *)target->pixels + place.y * pitch + place.x;
    tap above = {-1, 0};
    for (int y = 0; y < place.h; y++, out += pitch) {
        tap row = tap_at(y, FRAME_HEIGHT, place.h);
        if (row.first == above.first && row.share == above.share) {
            SDL_memcpy(out, out - pitch, (size_t)place.w * sizeof *out);
        } else {
            scale_row(frame, row, columns, place.w, out);
        }
        above = row;
    }
}

void scaler_draw(const canvas *frame, SDL_Surface *target, hl_box place) {
    bool same_format = target->format->format == frame->surface->format->format;
    tap *columns = same_format ? SDL_calloc((size_t)place.w, sizeof *columns) : NULL;
    if (!columns) {
        /* Uneven pixels beat none. */
        SDL_BlitScaled(frame->surface, NULL, target,
                       &(SDL_Rect){place.x, place.y, place.w, place.h});
        return;
    }
    for (int x = 0; x < place.w; x++) {
        columns[x] = tap_at(x, FRAME_WIDTH, place.w);
    }
    scale_rows(frame, columns, target, place);
    SDL_free(columns);
}
