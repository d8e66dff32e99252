/* The pictures of a preview: the file as it is, its mask, and the stage that it gives. */
#ifndef APP_SCREENS_STAGES_PREVIEW_PANES_H
#define APP_SCREENS_STAGES_PREVIEW_PANES_H

#include "stages/painted.h"
#include "ui/widgets.h"

/* Where the image lies when it is fitted into a pane. */
hl_box pane_place(const SDL_Surface *image, hl_box pane);

/* The pixel of the image that is shown at a point of that place. */
uint32_t pane_pixel(const SDL_Surface *image, hl_box place, hl_point at);

/* Over a chequerboard. */
void pane_draw_picture(canvas *target, const SDL_Surface *image, hl_box pane);
void pane_draw_mask(canvas *target, const SDL_Surface *image, cutout rule, hl_box pane);

/* The whole of a stage, broken into as many rows as suit a pane. All zero is none. */
typedef struct stage_pane {
    SDL_Surface *overview;
    hl_box box;
    int shrink, rows;
} stage_pane;

/* Without the memory for it, the pane stays empty. */
stage_pane stage_pane_create(const painted_stage *shown, hl_box box);
void stage_pane_release(stage_pane *self);

/* With a ring round each mistake. */
void stage_pane_draw(const stage_pane *self, canvas *target, const stage_notes *notes);

#endif
