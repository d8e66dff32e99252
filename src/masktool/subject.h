/* An image that hairline-mask was asked about, and the frames that were asked for.
 * Failures return false or NULL, and SDL_GetError() says why. */
#ifndef MASKTOOL_SUBJECT_H
#define MASKTOOL_SUBJECT_H

#include "masktool/request.h"
#include "sprites/atlas/atlas.h"

#include <stdio.h>

typedef struct subject {
    SDL_Surface *image;
    cutout rule;
    atlas listed;
    const atlas_page *page; /* of that atlas; if it is NULL, the frames lie on the grid */
    sheet_grid grid;
    sheet_grid layout; /* where the frames are drawn */
    int first_held;    /* of an animation, the first frame on the grid */
    int first_frame, frame_count;
    bool is_sheet;
} subject;

#define EACH_FRAME(name, of) \
    for (int(name) = (of)->first_frame; (name) < (of)->first_frame + (of)->frame_count; (name)++)

/* Hints about the image go to `messages`. Release the subject even after a failure. */
bool subject_load(subject *self, const image_request *wanted, FILE *messages);
void subject_release(subject *self);

/* NULL unless an atlas gives it one. */
const char *subject_frame_name(const subject *self, int frame);

/* Where a frame is drawn, and the box around all that were asked for. */
hl_box subject_frame_area(const subject *self, int frame);
hl_box subject_area(const subject *self);

/* A frame's own mask, which the caller destroys. */
hl_mask *subject_frame(const subject *self, int frame, hl_angle angle);

#endif
