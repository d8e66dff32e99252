#include "masktool/picture.h"

#include "base/box.h"
#include "base/stream.h"
#include "sprites/image.h"

/* They differ in lightness, so that they can be told apart without colour vision. */
static const struct {
    char character;
    uint32_t color;
} INKS[] = {
    [PICTURE_OUTSIDE] = {' ', 0x2A3050}, [PICTURE_IN_BOX] = {'.', 0x000000},
    [PICTURE_SOLID] = {'#', 0xFFFFFF},   [PICTURE_A] = {'A', 0xF2F0FA},
    [PICTURE_B] = {'B', 0x7FB8E8},       [PICTURE_OVERLAP] = {'X', 0xFF00FF},
    [PICTURE_NEAREST] = {'*', 0xE04A10},
};

struct picture {
    hl_box area;
    int zoom;
    uint8_t inks[];
};

picture *picture_create(hl_box area, int zoom) {
    if (area.w * zoom > IMAGE_MAX_SIDE || area.h * zoom > IMAGE_MAX_SIDE) {
        SDL_SetError("the picture would be %dx%d pixels, and the limit is %d a side", area.w * zoom,
                     area.h * zoom, IMAGE_MAX_SIDE);
        return NULL;
    }
    picture *self = SDL_calloc(1, sizeof *self + (size_t)area.w * (size_t)area.h);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->area = area;
    self->zoom = zoom;
    return self;
}

void picture_destroy(picture *self) {
    SDL_free(self);
}

static void paint(picture *self, int x, int y, picture_ink ink) {
    self->inks[(y - self->area.y) * self->area.w + x - self->area.x] = (uint8_t)ink;
}

void picture_box(picture *self, hl_box box, picture_ink ink) {
    box = hl_box_intersection(box, self->area);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            paint(self, x, y, ink);
        }
    }
}

void picture_mask(picture *self, const hl_mask *mask, hl_point at, picture_ink ink) {
    hl_box box = hl_box_intersection(hl_box_moved(hl_mask_bounds(mask), at), self->area);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            if (hl_mask_get(mask, x - at.x, y - at.y)) {
                paint(self, x, y, ink);
            }
        }
    }
}

void picture_print(const picture *self, FILE *file) {
    const uint8_t *ink = self->inks;
    for (int y = 0; y < self->area.h; y++) {
        for (int x = 0; x < self->area.w; x++) {
            putc(INKS[*ink++].character, file);
        }
        putc('\n', file);
    }
}

bool picture_save_text(const picture *self, const char *path) {
    FILE *file = stream_open(path, "w");
    if (!file) {
        return false;
    }
    picture_print(self, file);
    return stream_close_written(file, path);
}

bool picture_save_png(const picture *self, const char *path) {
    int zoom = self->zoom;
    SDL_Surface *image = image_create(self->area.w * zoom, self->area.h * zoom);
    if (!image) {
        return false;
    }
    for (int y = 0; y < image->h; y++) {
        const uint8_t *inks = &self->inks[y / zoom * self->area.w];
        for (int x = 0; x < image->w; x++) {
            image_row(image, y)[x] = 0xFF000000 | INKS[inks[x / zoom]].color;
        }
    }
    bool saved = image_save_png(image, path);
    SDL_FreeSurface(image);
    return saved;
}
