#include "art/paint.h"

#include "art/relief.h"
#include "sprites/asset.h"

const SDL_Surface *paint_relief(picture_paint *self) {
    if (!self->relief && self->outline) {
        self->relief = relief_create(self->outline, self->surface);
    } else if (!self->relief && !self->colors) {
        char name[64];
        SDL_snprintf(name, sizeof name, "%s_relief", self->name);
        SDL_Surface *image = asset_load_image(name, NULL, NULL);
        self->relief = image ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGB555, 0) : NULL;
        SDL_FreeSurface(image);
    }
    return self->relief;
}
