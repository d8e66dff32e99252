#include "masktool/subject.h"

#include "base/error.h"
#include "sprites/image.h"

static hl_mask *report_failure(hl_mask *mask) {
    if (!mask) {
        error_from_library();
    }
    return mask;
}

static void hint_at_key(const SDL_Surface *image, const image_request *wanted, FILE *messages) {
    fprintf(messages, "hairline-mask: hint: %s has no transparent pixel", wanted->path);
    if (wanted->solid.key_mode == HL_KEY_COLOR) {
        fprintf(messages, " and none of the colour %06X", (unsigned)wanted->solid.key_rgb);
    }
    fprintf(messages, "; --key %06X would clear the colour of its top left corner\n",
            (unsigned)(image_row(image, 0)[0] & 0xFFFFFF));
}

static bool cut_into_frames(subject *self, const image_request *wanted, FILE *messages) {
    hl_point size = hl_mask_size(self->whole);
    hl_point grid = wanted->grid;
    if (grid.x && (size.x % grid.x != 0 || size.y % grid.y != 0)) {
        SDL_SetError("%s: its %dx%d pixels do not divide into %dx%d equal frames", wanted->path,
                     size.x, size.y, grid.x, grid.y);
        return false;
    }
    self->is_sheet = grid.x || wanted->frame_size.x;
    hl_point frame = grid.x           ? (hl_point){size.x / grid.x, size.y / grid.y}
                     : self->is_sheet ? wanted->frame_size
                                      : size;
    self->frame_size = frame;
    self->columns = size.x / frame.x;
    int count = self->columns * (size.y / frame.y);
    if (count == 0) {
        SDL_SetError("%s: its %dx%d pixels hold no frame of %dx%d", wanted->path, size.x, size.y,
                     frame.x, frame.y);
        return false;
    }
    if (wanted->frame >= count) {
        SDL_SetError("%s: there is no frame %d; the last is %d", wanted->path, wanted->frame,
                     count - 1);
        return false;
    }
    if (size.x % frame.x != 0 || size.y % frame.y != 0) {
        fprintf(messages,
                "hairline-mask: hint: the frames leave out %d pixels at the right of %s and %d at "
                "the bottom\n",
                size.x % frame.x, wanted->path, size.y % frame.y);
    }
    self->first_frame = SDL_max(wanted->frame, 0);
    self->frame_count = wanted->frame == EVERY_FRAME ? count : 1;
    return true;
}

bool subject_load(subject *self, const image_request *wanted, FILE *messages) {
    *self = (subject){0};
    /* As alpha, the file's own colorkey is not displaced by --key. */
    SDL_Surface *image = image_into_argb(image_load(wanted->path));
    if (!image) {
        return false;
    }
    self->whole = report_failure(hl_mask_from_surface(image, &wanted->solid));
    if (self->whole && hl_mask_count(self->whole) == (int64_t)image->w * image->h) {
        hint_at_key(image, wanted, messages);
    }
    SDL_FreeSurface(image);
    return self->whole && cut_into_frames(self, wanted, messages);
}

void subject_release(subject *self) {
    hl_mask_destroy(self->whole);
}

hl_box subject_frame_area(const subject *self, int frame) {
    hl_point size = self->frame_size;
    return (hl_box){frame % self->columns * size.x, frame / self->columns * size.y, size.x, size.y};
}

hl_mask *subject_frame(const subject *self, int frame, hl_angle angle) {
    hl_mask *upright = hl_mask_crop(self->whole, subject_frame_area(self, frame));
    if (!upright || angle == 0) {
        return report_failure(upright);
    }
    hl_mask *turned = hl_mask_rotate(upright, angle);
    hl_mask_destroy(upright);
    return report_failure(turned);
}
