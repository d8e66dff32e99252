#include "sprites/sheet.h"

#include "base/error.h"

#include <hairline/collision_sdl.h>

/* Some sheets have their margin only at the top and the left, so a frame may reach into the other.
 */
static int count_along(const sheet_grid *self, int length, int frame) {
    return int_max(length - self->margin + self->spacing, 0) / (frame + self->spacing);
}

static int frame_along(const sheet_grid *self, int length, int count) {
    return int_max((length - 2 * self->margin + self->spacing) / count - self->spacing, 0);
}

sheet_grid sheet_grid_complete(sheet_grid wanted, hl_point image_size) {
    if (wanted.count.x > 0) {
        wanted.frame_size = (hl_point){frame_along(&wanted, image_size.x, wanted.count.x),
                                       frame_along(&wanted, image_size.y, wanted.count.y)};
    } else {
        wanted.count = (hl_point){count_along(&wanted, image_size.x, wanted.frame_size.x),
                                  count_along(&wanted, image_size.y, wanted.frame_size.y)};
    }
    return wanted;
}

hl_point sheet_grid_leftover(const sheet_grid *self, hl_point image_size) {
    hl_box last = sheet_grid_frame(self, self->count.x * self->count.y - 1).area;
    return (hl_point){int_max(image_size.x - self->margin - last.x - last.w, 0),
                      int_max(image_size.y - self->margin - last.y - last.h, 0)};
}

sheet_frame sheet_grid_frame(const sheet_grid *self, int index) {
    const hl_point size = self->frame_size;
    return (sheet_frame){.area = {self->margin + index % self->count.x * (size.x + self->spacing),
                                  self->margin + index / self->count.x * (size.y + self->spacing),
                                  size.x, size.y},
                         .size = size};
}

hl_point sheet_frame_kept_size(const sheet_frame *self) {
    const hl_box area = self->area;
    return self->quarter_turns % 2 ? (hl_point){area.h, area.w} : (hl_point){area.w, area.h};
}

bool sheet_frame_is_plain(const sheet_frame *self) {
    return !self->shape && self->quarter_turns == 0 && self->offset.x == 0 && self->offset.y == 0 &&
           self->size.x == self->area.w && self->size.y == self->area.h;
}

static hl_mask *reported(hl_mask *made) {
    if (!made) {
        error_from_library();
    }
    return made;
}

static hl_mask *judge_each_pixel(const SDL_Surface *image, const sheet_frame *frame, cutout rule) {
    const hl_point size = frame->size;
    uint8_t *solid = SDL_malloc((size_t)size.x * (size_t)size.y);
    if (!solid) {
        error_out_of_memory();
        return NULL;
    }
    for (hl_point at = {0, 0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x; at.x++) {
            solid[at.y * size.x + at.x] = cutout_is_solid(rule, sheet_pixel(image, frame, at));
        }
    }
    hl_mask *made = hl_mask_from_bytes(solid, size.x, size.y, size.x, 0);
    SDL_free(solid);
    return reported(made);
}

hl_mask *sheet_mask(SDL_Surface *image, const sheet_frame *frame, cutout rule) {
    if (frame->area.w == 0 || frame->area.h == 0) {
        return reported(hl_mask_create(frame->size.x, frame->size.y));
    }
    bool has_key = rule.key != KEY_ALPHA;
    if (!sheet_frame_is_plain(frame) || (has_key && rule.tolerance > 0)) {
        return judge_each_pixel(image, frame, rule);
    }
    hl_surface_options options = {.threshold = (uint8_t)rule.threshold,
                                  .key_mode = has_key ? HL_KEY_COLOR : HL_KEY_NONE,
                                  .key_rgb = (uint32_t)rule.key,
                                  .area = frame->area};
    return reported(hl_mask_from_surface(image, &options));
}
