/* An image that hairline-mask was asked about: its mask, and the frames that were asked for.
 * Failures return false or NULL, and SDL_GetError() says why. */
#ifndef MASKTOOL_SUBJECT_H
#define MASKTOOL_SUBJECT_H

#include "masktool/request.h"

#include <stdio.h>

typedef struct subject {
    hl_mask *whole;
    hl_point frame_size;
    int columns;
    int first_frame, frame_count;
    bool is_sheet;
} subject;

/* Hints about the image go to `messages`. Release the subject even after a failure. */
bool subject_load(subject *self, const image_request *wanted, FILE *messages);
void subject_release(subject *self);

/* Where a frame lies in the image. */
hl_box subject_frame_area(const subject *self, int frame);

/* A frame's own mask, which the caller destroys. */
hl_mask *subject_frame(const subject *self, int frame, hl_angle angle);

#endif
