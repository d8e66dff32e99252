/* A surface that follows its mask in place. */
#include "collision/core/adapter.h"
#include "collision/kernel/kernel.h"
#include "collision/mask/row.h"
#include "collision/sdl/reader.h"

#include <string.h>

typedef struct picture_edit {
    surface_reader picture;
    const surface_reader *texture; /* NULL if pixels are only cleared */
    int size;                      /* of a pixel, in bytes */
} picture_edit;

static bool check_picture(const surface_facts *facts) {
    if (facts->bits < 8 || facts->is_copy) {
        return hl_adapter_fail("a surface of less than a byte a pixel, or of more than four, ",
                               "cannot follow a mask");
    }
    return facts->keyed || facts->alpha != 0 ||
           hl_adapter_fail("the surface has neither alpha nor a colorkey to clear it with", "");
}

static uint8_t *bytes_at(const picture_edit *edit, int x, int y) {
    const surface_facts *facts = &edit->picture.facts;
    return facts->pixels + (ptrdiff_t)y * facts->pitch + (ptrdiff_t)x * edit->size;
}

static void put_pixel(const picture_edit *edit, int x, int y, uint32_t pixel) {
    for (int i = 0; i < edit->size; i++) {
        bytes_at(edit, x, y)[place_of_byte(i, edit->size)] = (uint8_t)(pixel >> 8 * i);
    }
}

static void clear_pixels(const picture_edit *edit, int y, int left, int right) {
    const uint32_t key = edit->picture.facts.key;
    if (key == 0 && left < right) {
        memset(bytes_at(edit, left, y), 0, (size_t)(right - left) * (size_t)edit->size);
    }
    for (int x = left; key != 0 && x < right; x++) {
        put_pixel(edit, x, y, key);
    }
}

static void fill_pixels(const picture_edit *edit, int y, int left, int right) {
    const surface_reader *texture = edit->texture;
    for (int x = left; texture != NULL && x < right; x++) {
        if (!hl_reader_is_solid(&edit->picture, hl_reader_pixel(&edit->picture, x, y))) {
            const uint32_t texel =
                hl_reader_pixel(texture, x % texture->area.w, y % texture->area.h);
            put_pixel(edit, x, y,
                      hl_reader_solid_pixel(&edit->picture, hl_reader_color(texture, texel)));
        }
    }
}

/* `frame` is the mask's, in the picture. */
static void follow_row(const picture_edit *edit, hl_box area, int y, const hl_mask *mask,
                       hl_box frame) {
    const int end = area.x + area.w;
    int done = area.x;
    pixel_run run = {.right = max_int(area.x - frame.x, 0)};
    while (y >= frame.y && y < frame.y + frame.h && row_next_run(mask, y - frame.y, &run) &&
           frame.x + run.left < end) {
        clear_pixels(edit, y, done, frame.x + run.left);
        done = min_int(frame.x + run.right, end);
        fill_pixels(edit, y, frame.x + run.left, done);
    }
    clear_pixels(edit, y, done, end);
}

static bool follow_mask(struct SDL_Surface *surface, hl_box area, const hl_mask *mask, hl_point at,
                        const surface_reader *texture) {
    picture_edit edit = {.texture = texture};
    if (mask == NULL) {
        return hl_adapter_fail("the mask is NULL", "");
    }
    if (!hl_reader_open(&edit.picture, surface, NULL)) {
        return false;
    }
    edit.size = edit.picture.facts.bits / 8;
    const bool possible = check_picture(&edit.picture.facts);
    area = box_intersection(area, edit.picture.area);
    const hl_box frame = hl_box_moved(mask->frame, point_seen_from(at, ORIGIN));
    for (int y = area.y; possible && y < area.y + area.h; y++) {
        follow_row(&edit, area, y, mask, frame);
    }
    hl_reader_close(&edit.picture);
    return possible;
}

bool hl_surface_carve(struct SDL_Surface *surface, hl_box area, const hl_mask *mask, hl_point at) {
    return follow_mask(surface, area, mask, at, NULL);
}

bool hl_surface_follow(struct SDL_Surface *surface, hl_box area, const hl_mask *mask, hl_point at,
                       struct SDL_Surface *texture) {
    surface_reader reader;
    if (texture == NULL) {
        return hl_adapter_fail("the texture is NULL", "");
    }
    if (!hl_reader_open(&reader, texture, NULL)) {
        return false;
    }
    const bool done = box_is_empty(reader.area) ? hl_adapter_fail("the texture has no pixels", "")
                                                : follow_mask(surface, area, mask, at, &reader);
    hl_reader_close(&reader);
    return done;
}
