/* A picture of masks and boxes in a few inks, each of which is both a colour and a character, so
 * that it can be written as a PNG or as text. Failures return NULL or false with SDL_SetError(). */
#ifndef MASKTOOL_PICTURE_H
#define MASKTOOL_PICTURE_H

#include <hairline/collision.h>

#include <stdio.h>

typedef enum picture_ink {
    PICTURE_OUTSIDE,
    PICTURE_IN_BOX,
    PICTURE_SOLID,
    PICTURE_A,
    PICTURE_B,
    PICTURE_OVERLAP,
    PICTURE_NEAREST,
} picture_ink;

typedef struct picture picture;

/* Shows `area` of the world. Fails if that, enlarged by `zoom`, is too large to load again. */
picture *picture_create(hl_box area, int zoom);
void picture_destroy(picture *self);

void picture_box(picture *self, hl_box box, picture_ink ink);
void picture_mask(picture *self, const hl_mask *mask, hl_point at, picture_ink ink);

void picture_print(const picture *self, FILE *file);
bool picture_save_text(const picture *self, const char *path);
bool picture_save_png(const picture *self, const char *path);

#endif
