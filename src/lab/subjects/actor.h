/* One of the Lab's two sprites: an image, what is done to it, and the masks that come of that. */
#ifndef LAB_SUBJECTS_ACTOR_H
#define LAB_SUBJECTS_ACTOR_H

#include "lab/subjects/gallery.h"

/* How far from the world's origin a sprite can go. */
enum { ACTOR_REACH = 100000 };

typedef struct pose {
    const artwork *art;
    cutout solid;
    sheet_cut cut;
    int frame, degrees, percent;
    bool flip_x, flip_y;
} pose;

/* An actor that is all zero may be posed or released. */
typedef struct actor {
    pose pose;
    hl_point at;
    bool animated;
    sheet_frame frame;
    hl_mask *upright; /* of that frame as it is */
    hl_mask *mask;    /* flipped, scaled and turned */
    hl_transform transform;
    hl_sampler sampler;
} actor;

/* The first frame, unturned, and cut as it last was. */
pose pose_of(const artwork *art);

/* Neither turned, scaled nor flipped. */
bool pose_is_upright(const pose *self);

int pose_frame_count(const pose *self);
sheet_frame pose_frame_at(const pose *self, int index);

/* Keeps the sprite's centre in place. On failure nothing changes, and SDL_GetError() says why. */
bool actor_pose(actor *self, pose wanted);
void actor_release(actor *self);

/* In its mask's coordinates: the image, once it is turned and scaled. */
hl_box actor_image_box(const actor *self);

/* All of these are in the world. */
hl_point actor_center(const actor *self);
void actor_center_on(actor *self, hl_point center);
hl_box actor_full_box(const actor *self);
hl_box actor_trimmed_box(const actor *self);
bool actor_is_solid(const actor *self, int x, int y);

/* Of the upright frame, with its alpha. */
uint32_t actor_pixel(const actor *self, hl_point at);

/* The colour of a solid pixel, by the sampler that made the mask. */
uint32_t actor_color(const actor *self, int x, int y);

#endif
