#include "sprites/sprite.h"

#include "base/error.h"
#include "sprites/image.h"

hl_box sprite_frame_area(const sprite *self, int frame) {
    return (hl_box){frame % self->columns * self->frame_w, frame / self->columns * self->frame_h,
                    self->frame_w, self->frame_h};
}

/* Makes a frame's pixels opaque where its mask is solid, and clears the others. */
static void harden_frame(sprite *self, int frame, uint8_t *solid) {
    hl_box area = sprite_frame_area(self, frame);
    for (int y = 0; y < area.h; y++) {
        uint32_t *row = image_row(self->pixels, area.y + y) + area.x;
        hl_mask_to_bytes(self->masks[frame], (hl_box){0, y, area.w, 1}, solid, area.w);
        for (int x = 0; x < area.w; x++) {
            row[x] = solid[x] ? row[x] | 0xFF000000 : 0;
        }
    }
}

static bool cut_frames(sprite *self, SDL_Surface *image, const hl_surface_options *options) {
    hl_surface_options frame_options = options ? *options : (hl_surface_options){0};
    uint8_t solid[HL_MAX_SIDE];
    for (int frame = 0; frame < self->frame_count; frame++) {
        frame_options.area = sprite_frame_area(self, frame);
        self->masks[frame] = hl_mask_from_surface(image, &frame_options);
        if (!self->masks[frame]) {
            return error_from_library();
        }
        harden_frame(self, frame, solid);
    }
    return true;
}

sprite *sprite_create(SDL_Surface *image, int columns, int rows,
                      const hl_surface_options *options) {
    if (!image) {
        return NULL;
    }
    if (columns < 1 || rows < 1 || image->w < columns || image->h < rows ||
        image->w % columns != 0 || image->h % rows != 0) {
        SDL_SetError("an image of %dx%d pixels does not divide into %dx%d equal frames", image->w,
                     image->h, columns, rows);
        return NULL;
    }
    sprite *self = SDL_malloc(sizeof *self);
    hl_mask **masks = SDL_calloc((size_t)columns * (size_t)rows, sizeof(hl_mask *));
    if (!self || !masks) {
        SDL_free(self);
        SDL_free(masks);
        SDL_OutOfMemory();
        return NULL;
    }
    *self = (sprite){.pixels = image_copy_argb(image),
                     .frame_w = image->w / columns,
                     .frame_h = image->h / rows,
                     .columns = columns,
                     .frame_count = columns * rows,
                     .masks = masks};
    if (!self->pixels || !cut_frames(self, image, options)) {
        sprite_destroy(self);
        return NULL;
    }
    return self;
}

void sprite_destroy(sprite *self) {
    if (!self) {
        return;
    }
    for (int frame = 0; frame < self->frame_count; frame++) {
        hl_mask_destroy(self->masks[frame]);
    }
    SDL_free(self->masks);
    SDL_FreeSurface(self->pixels);
    SDL_free(self);
}
