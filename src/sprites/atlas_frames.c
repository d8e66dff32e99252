#include "sprites/atlas_formats.h"

static bool is_side(int length) {
    return length > 0 && length <= IMAGE_MAX_SIDE;
}

static bool make_room(atlas *self) {
    if (self->count == self->room) {
        int room = 2 * self->room + 16;
        sheet_frame *grown = SDL_realloc(self->frames, (size_t)room * sizeof *grown);
        if (!grown) {
            return false;
        }
        self->frames = grown;
        self->room = room;
    }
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
    } else if (make_room(self) && (frame.name = SDL_strdup(name)) != NULL) {
        self->frames[self->count++] = frame;
    } else {
        scanner_fail(source, "out of memory");
    }
}
