#include "base/array.h"
#include "base/error.h"
#include "sprites/atlas/formats.h"

static bool is_side(int length) {
    return length > 0 && length <= IMAGE_MAX_SIDE;
}

static bool append(atlas *self, sheet_frame frame, const char *name) {
    frame.name = SDL_strdup(name);
    sheet_frame *grown =
        frame.name ? array_insert(self->frames, &self->count, self->count, &frame, sizeof frame)
                   : NULL;
    if (!grown) {
        SDL_free(frame.name);
        return false;
    }
    self->frames = grown;
    return true;
}

void atlas_add(atlas *self, scanner *source, sheet_frame frame, const char *name) {
    const hl_box area = frame.area;
    if (frame.size.x == 0 && frame.size.y == 0) {
        frame.size = frame.is_turned ? (hl_point){area.h, area.w} : (hl_point){area.w, area.h};
    }
    if (area.x < 0 || area.y < 0 || area.w < 0 || area.h < 0) {
        scanner_fail(source, "a frame's place or size is negative");
    } else if (!is_side(frame.size.x) || !is_side(frame.size.y)) {
        scanner_fail(source, "a frame needs a width and a height from 1 to 8192");
    } else if (self->count == ATLAS_MAX_FRAMES) {
        scanner_fail(source, "there are more than 65,536 frames");
    } else if (!append(self, frame, name)) {
        scanner_fail(source, "out of memory");
    }
}

void atlas_release(atlas *self) {
    for (int i = 0; i < self->count; i++) {
        SDL_free(self->frames[i].name);
    }
    SDL_free(self->frames);
    *self = (atlas){0};
}

bool atlas_fits(const atlas *self, hl_point image_size) {
    for (int i = 0; i < self->count; i++) {
        const hl_box area = self->frames[i].area;
        if (area.x + area.w > image_size.x || area.y + area.h > image_size.y) {
            return error_set("frame %d (%s), at %d,%d,%d,%d, is outside the image of %dx%d", i,
                             self->frames[i].name, area.x, area.y, area.w, area.h, image_size.x,
                             image_size.y);
        }
    }
    return true;
}
