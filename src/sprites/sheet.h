/* The frames of a sprite sheet: where each lies in the image, and its mask. Images here are
 * ARGB8888. */
#ifndef SPRITES_SHEET_H
#define SPRITES_SHEET_H

#include "base/box.h"
#include "sprites/cutout.h"
#include "sprites/image.h"

/* An atlas trims a frame's clear border, and may turn what is left to pack it better. */
typedef struct sheet_frame {
    hl_box area;       /* in the image, as it lies there */
    hl_point size;     /* before it was trimmed */
    hl_point offset;   /* of what is left, within that */
    char *name;        /* NULL in a grid */
    hl_mask *shape;    /* of the area, what is the frame's own and no neighbour's; NULL for all */
    int quarter_turns; /* clockwise, from 0 to 3 */
} sheet_frame;

/* Equal frames, which are counted along the rows. */
typedef struct sheet_grid {
    hl_point count, frame_size;
    int margin, spacing; /* around all the frames, and between them */
} sheet_grid;

/* Works out whichever of `count` and `frame_size` is zero, rounding down. It may come to zero. */
sheet_grid sheet_grid_complete(sheet_grid wanted, hl_point image_size);

/* What is left at the right and at the bottom, beyond the margin. */
hl_point sheet_grid_leftover(const sheet_grid *self, hl_point image_size);

sheet_frame sheet_grid_frame(const sheet_grid *self, int index);

/* Of what is left, once it is turned back. */
hl_point sheet_frame_kept_size(const sheet_frame *self);

/* A whole rectangle of the image, neither trimmed nor turned. */
bool sheet_frame_is_plain(const sheet_frame *self);

/* A pixel of the frame as it was before it was packed. */
static inline uint32_t sheet_pixel(const SDL_Surface *image, const sheet_frame *frame,
                                   hl_point at) {
    const hl_box area = frame->area;
    at = point_subtract(at, frame->offset);
    at = frame->quarter_turns % 2 ? (hl_point){area.w - 1 - at.y, at.x} : at;
    at = frame->quarter_turns / 2 ? (hl_point){area.w - 1 - at.x, area.h - 1 - at.y} : at;
    bool is_kept = at.x >= 0 && at.y >= 0 && at.x < area.w && at.y < area.h &&
                   (!frame->shape || hl_mask_get(frame->shape, at.x, at.y));
    return is_kept ? image_row(image, area.y + at.y)[area.x + at.x] : 0;
}

/* `rule` is settled. NULL on failure, and SDL_GetError() says why. */
hl_mask *sheet_mask(SDL_Surface *image, const sheet_frame *frame, cutout rule);

#endif
