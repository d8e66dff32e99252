/* A window on the world: which of its pixels each pixel of a part of the frame shows. */
#ifndef LAB_WIDGETS_VIEW_H
#define LAB_WIDGETS_VIEW_H

#include <hairline/collision.h>

typedef struct view {
    hl_box frame;
    double zoom;     /* frame pixels to a world pixel */
    hl_point origin; /* where the world's (0, 0) begins, in the frame's coordinates */
} view;

/* Centred on the middle of `world`. */
view view_centered(hl_box frame, hl_box world, double zoom);

/* As large as shows all of `world`; if that is an enlargement, by a whole number. */
view view_fitted(hl_box frame, hl_box world);

/* Zooms in or out by steps, between 1/256 and 128. `pivot`, in the frame, shows what it did. */
void view_zoom(view *self, int steps, hl_point pivot);
void view_pan(view *self, hl_point by);

int view_world_x(const view *self, int frame_x);
int view_world_y(const view *self, int frame_y);
hl_point view_to_world(const view *self, hl_point in_frame);

/* The pixels of the world that it shows whole. */
hl_box view_sight(const view *self);

/* The frame pixel in the middle of a world pixel, and the frame pixels that show a world box. */
hl_point view_to_frame(const view *self, hl_point in_world);
hl_box view_box_to_frame(const view *self, hl_box in_world);

#endif
