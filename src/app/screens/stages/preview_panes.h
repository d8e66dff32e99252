/* The pictures of a preview: the file as it is, what is solid in it, and the stage that it gives.
 * Without the memory for it, a pane stays empty. */
#ifndef APP_SCREENS_STAGES_PREVIEW_PANES_H
#define APP_SCREENS_STAGES_PREVIEW_PANES_H

#include "stages/painted.h"
#include "ui/widgets.h"

/* An image, fitted into a box. All zero is none. */
typedef struct image_pane {
    SDL_Surface *shown;
    hl_box place;  /* on screen */
    hl_point size; /* of the image */
} image_pane;

/* With a rule it shows what is solid, and with NULL the image over a chequerboard. */
image_pane image_pane_create(const SDL_Surface *image, const cutout *rule, hl_box box);
void image_pane_release(image_pane *self);
void image_pane_draw(const image_pane *self, canvas *target);

/* The place in the image that is nearest to a point on screen; its far edges count. */
hl_point image_pane_pixel(const image_pane *self, hl_point at);

/* Dims all but that area of the image, and returns where it is on screen. */
hl_box image_pane_draw_crop(const image_pane *self, canvas *target, hl_box area);

/* The whole of a stage, broken into as many rows as suit a pane. All zero is none. */
typedef struct stage_pane {
    SDL_Surface *overview;
    hl_box box;
    int shrink, rows;
} stage_pane;

stage_pane stage_pane_create(const painted_stage *shown, hl_box box);
void stage_pane_release(stage_pane *self);

/* With a ring round each mistake. */
void stage_pane_draw(const stage_pane *self, canvas *target, const stage_notes *notes);

#endif
