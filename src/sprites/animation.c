#include "sprites/animation.h"

#include "base/error.h"
#include "base/file.h"
#include "base/integer.h"
#include "sprites/formats/exif.h"
#include "sprites/formats/recognize.h"

static bool take_frames(animation *self, reader file, int first, int most) {
    if (first >= self->frame_count) {
        return self->frame_count > 1
                   ? error_set("there is no frame %d; the last is %d", first, self->frame_count - 1)
                   : error_set("there is no frame %d: it is one picture, and has not been cut by a "
                               "grid or an atlas",
                               first);
    }
    if (first > 0 && !self->is_gif) {
        return error_set("only the first frame of an animated PNG can be read");
    }
    const hl_point size = {self->image->w, self->image->h};
    int fitting = ANIMATION_MAX_PIXELS / (size.x * size.y);
    self->held = self->is_gif ? int_min(int_min(most, self->frame_count - first), fitting) : 1;
    int columns = int_clamp(int_sqrt((int64_t)self->held * size.y / size.x), 1, self->held);
    self->grid =
        (sheet_grid){.count = {columns, (self->held + columns - 1) / columns}, .frame_size = size};
    if (first > 0 || self->held > 1) {
        SDL_FreeSurface(self->image);
        self->image = format_gif_decode_frames(file, first, self->held, columns);
    }
    return self->image != NULL;
}

static bool is_read_alike(const image_format *format, reader file) {
    return format->is_read_alike && format->is_read_alike(file) &&
           (!format->find_exif || exif_orientation(format->find_exif(file)) == EXIF_UPRIGHT);
}

bool animation_load_memory(animation *self, bytes file, const char *name, int first, int most) {
    *self = (animation){.image = image_load_memory(file.data, file.size, name)};
    if (!self->image) {
        return false;
    }
    const reader whole = reader_over(file.data, file.size);
    const image_format *format = format_recognize(whole);
    self->is_gif = format == &format_gif;
    self->is_lossy = format == &format_jpeg;
    self->is_read_alike = is_read_alike(format, whole);
    self->frame_count = format->count_frames ? format->count_frames(whole) : 1;
    if (!take_frames(self, whole, first, most)) {
        SDL_FreeSurface(self->image);
        self->image = NULL;
        return error_about("%s", name);
    }
    return true;
}

bool animation_load(animation *self, const char *path, int first, int most) {
    bytes file = image_read_file(path);
    *self = (animation){0};
    bool is_loaded = file.data && animation_load_memory(self, file, path, first, most);
    SDL_free(file.data);
    return is_loaded;
}
