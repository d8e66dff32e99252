#include "sprites/atlas/listing.h"

#include "base/array.h"
#include "base/unicode.h"

/* A packer's frames hardly overlap, so only a broken file comes near this. */
static const int64_t MOST_SHAPED_PIXELS = INT64_C(16) * IMAGE_MAX_SIDE * IMAGE_MAX_SIDE;

/* ---- Pages ----------------------------------------------------------------------------------- */

void listing_begin_page(listing *self) {
    atlas *whole = self->whole;
    if (whole->count > 0 && listing_page(self)->count == 0) {
        *listing_page(self) = (atlas_page){0};
        return;
    }
    atlas_page *grown =
        array_insert(whole->pages, &whole->count, whole->count, &(atlas_page){0}, sizeof *grown);
    whole->pages = grown ? grown : whole->pages;
    if (!grown) {
        scanner_reject(&self->source, "out of memory");
    }
}

void listing_name_image(listing *self, const char *path) {
    char *image = listing_page(self)->image;
    unicode_copy(image, ATLAS_NAME_SIZE, path);
    /* An atlas that was packed on Windows may be read anywhere. */
    for (char *slash; (slash = SDL_strchr(image, '\\')) != NULL;) {
        *slash = '/';
    }
}

void listing_finish(listing *self) {
    self->whole->count -= listing_page(self)->count == 0;
    SDL_free(self->corners.items);
    SDL_free(self->triangles.items);
}

/* ---- Meshes ---------------------------------------------------------------------------------- */

void listing_add_number(listing *self, number_list *list) {
    int number = scanner_whole_number(&self->source, scanner_word(&self->source));
    int *grown = array_insert(list->items, &list->count, list->count, &number, sizeof number);
    list->items = grown ? grown : list->items;
    if (!grown) {
        scanner_reject(&self->source, "out of memory");
    }
}

/* The pixels whose centres lie in it or on its edge. A row's centre is at no corner's height, so it
 * crosses two edges. */
static bool fill_triangle(hl_mask *shape, const hl_point corners[3]) {
    int top = int_max(int_min(corners[0].y, int_min(corners[1].y, corners[2].y)), 0);
    int bottom =
        int_min(int_max(corners[0].y, int_max(corners[1].y, corners[2].y)), hl_mask_size(shape).y);
    bool is_filled = true;
    for (int y = top; is_filled && y < bottom; y++) {
        double left = INT32_MAX, right = INT32_MIN;
        for (int i = 0; i < 3; i++) {
            hl_point from = corners[i], to = corners[(i + 1) % 3];
            if ((from.y <= y) != (to.y <= y)) {
                double x = from.x + (y + 0.5 - from.y) * (to.x - from.x) / (to.y - from.y);
                left = SDL_min(left, x);
                right = SDL_max(right, x);
            }
        }
        int first = (int)SDL_ceil(left - 0.5), last = (int)SDL_floor(right - 0.5);
        is_filled = hl_mask_fill(shape, (hl_box){first, y, last - first + 1, 1}, true);
    }
    return is_filled;
}

static const char *mistake_in_mesh(const listing *self) {
    for (int i = 0; i < self->triangles.count; i++) {
        if (self->triangles.items[i] < 0 || self->triangles.items[i] >= self->corners.count / 2) {
            return "a triangle has a corner that verticesUV lacks";
        }
    }
    return self->triangles.count == 0 || self->triangles.count % 3 != 0
               ? "a frame with verticesUV needs triangles of three corners"
           : self->shaped_pixels > MOST_SHAPED_PIXELS ? "the polygons cover far more than any image"
                                                      : NULL;
}

/* NULL when out of memory. */
static hl_mask *shape_of_mesh(const listing *self, hl_box area) {
    hl_mask *shape = hl_mask_create(area.w, area.h);
    for (int first = 0; shape && first < self->triangles.count; first += 3) {
        hl_point corners[3];
        for (int i = 0; i < 3; i++) {
            const int *corner = self->corners.items + 2 * (size_t)self->triangles.items[first + i];
            corners[i] = (hl_point){corner[0] - area.x, corner[1] - area.y};
        }
        if (!fill_triangle(shape, corners)) {
            hl_mask_destroy(shape);
            shape = NULL;
        }
    }
    return shape;
}

/* ---- Frames ---------------------------------------------------------------------------------- */

/* An engine draws what sticks out of the size that is given, so the frame grows to hold it. */
static sheet_frame holding_its_area(sheet_frame frame) {
    hl_point kept = sheet_frame_kept_size(&frame);
    if (kept.x > 0 && kept.y > 0) {
        hl_box whole =
            box_around((hl_box){0, 0, int_max(frame.size.x, 1), int_max(frame.size.y, 1)},
                       (hl_box){frame.offset.x, frame.offset.y, kept.x, kept.y});
        frame.size = (hl_point){whole.w, whole.h};
        frame.offset = point_subtract(frame.offset, (hl_point){whole.x, whole.y});
    }
    return frame;
}

static const char *mistake_in_frame(const listing *self, sheet_frame frame) {
    const hl_box area = frame.area;
    if (area.w == UNSAID || area.h == UNSAID) {
        return "a frame does not say its width and height in the image";
    }
    if (area.x < 0 || area.y < 0 || area.w < 0 || area.h < 0 || frame.size.x < 0 ||
        frame.size.y < 0) {
        return "a frame's place or size is negative";
    }
    frame = holding_its_area(frame);
    if (int_max(area.w, area.h) > IMAGE_MAX_SIDE ||
        int_max(frame.size.x, frame.size.y) > IMAGE_MAX_SIDE) {
        return "a frame is larger than 8192 pixels a side";
    }
    if (self->frame_count == ATLAS_MAX_FRAMES) {
        return "there are more than 65,536 frames";
    }
    return self->corners.count > 0 ? mistake_in_mesh(self) : NULL;
}

static bool append(listing *self, sheet_frame frame, const char *name) {
    atlas_page *page = listing_page(self);
    char sound_name[ATLAS_NAME_SIZE];
    unicode_copy(sound_name, sizeof sound_name, name);
    frame.name = SDL_strdup(sound_name);
    frame.shape = self->corners.count > 0 ? shape_of_mesh(self, frame.area) : NULL;
    bool is_made = frame.name && (frame.shape || self->corners.count == 0);
    sheet_frame *grown =
        is_made ? array_insert(page->frames, &page->count, page->count, &frame, sizeof frame)
                : NULL;
    if (!grown) {
        SDL_free(frame.name);
        hl_mask_destroy(frame.shape);
        return false;
    }
    page->frames = grown;
    self->frame_count++;
    return true;
}

void listing_add_frame(listing *self, sheet_frame frame, const char *name) {
    if (self->source.has_failed) {
        return;
    }
    self->shaped_pixels += self->corners.count > 0 ? (int64_t)frame.area.w * frame.area.h : 0;
    const char *mistake = mistake_in_frame(self, frame);
    if (mistake || !append(self, holding_its_area(frame), name)) {
        scanner_reject(&self->source, mistake ? mistake : "out of memory");
    }
    self->corners.count = self->triangles.count = 0;
}
