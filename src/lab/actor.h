/* One of the Lab's two sprites: an image, what is done to it, and the masks that come of that. */
#ifndef LAB_ACTOR_H
#define LAB_ACTOR_H

#include "lab/gallery.h"

/* How far from the world's origin a sprite can go. */
enum { ACTOR_REACH = 100000 };

typedef struct pose {
    const artwork *art;
    hl_surface_options solid;
    int columns, rows, frame; /* columns and rows divide the image */
    int degrees, percent;
    bool flip_x, flip_y;
} pose;

/* An actor that is all zero may be posed or released. */
typedef struct actor {
    pose pose;
    hl_point at;
    bool animated;
    hl_box frame_area; /* in the artwork */
    hl_mask *upright;  /* of that frame as it is */
    hl_mask *mask;     /* flipped, scaled and turned */
    hl_transform transform;
    hl_sampler sampler;
} actor;

/* The first frame, unturned, with the image's own transparency. */
pose pose_of(const artwork *art);

/* Keeps the sprite's centre in place. On failure nothing changes, and SDL_GetError() says why. */
bool actor_pose(actor *self, pose wanted);
void actor_release(actor *self);

/* All of these are in the world. */
hl_point actor_center(const actor *self);
void actor_center_on(actor *self, hl_point center);
hl_box actor_full_box(const actor *self);
hl_box actor_trimmed_box(const actor *self);
bool actor_is_solid(const actor *self, int x, int y);

/* The colour of a solid pixel, by the sampler that made the mask. */
uint32_t actor_color(const actor *self, int x, int y);

#endif
