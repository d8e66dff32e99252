#include "sprites/atlas/atlas.h"

#include "base/error.h"
#include "base/path.h"
#include "base/unicode.h"
#include "sprites/atlas/listing.h"

/* ---- Reading --------------------------------------------------------------------------------- */

typedef void format_reader(listing *self);

static format_reader *reader_for(span text) {
    scanner source = scanner_over(text);
    char first = scanner_peek(&source);
    return first == '{'          ? json_read
           : first == '<'        ? xml_read
           : libgdx_begins(text) ? libgdx_read
                                 : NULL;
}

/* `text` lies within `decoded`, which the caller frees. Not every system knows every encoding that
 * XML may declare, and without it only the names suffer. */
static bool decode(span file, bytes *decoded, span *text) {
    const uint8_t *data = (const uint8_t *)file.text;
    const xml_encoding declared = xml_encoding_of(file);
    bool is_text = (declared.name[0] &&
                    unicode_decode_from(declared.name, data, file.length, decoded) == READ_OK) ||
                   unicode_decode(data, file.length, decoded) == READ_OK;
    *text = span_skip_mark((span){(const char *)decoded->data, decoded->size});
    return is_text;
}

static bool read_pages(atlas *self, span text) {
    format_reader *read = reader_for(text);
    if (!read) {
        return error_set("is %s", text.length == 0
                                      ? "empty"
                                      : "not an atlas: neither JSON, nor XML, nor libGDX's text");
    }
    listing made = {.source = scanner_over(text), .whole = self};
    listing_begin_page(&made);
    if (!made.source.has_failed) {
        read(&made);
        listing_finish(&made);
    }
    return !made.source.has_failed &&
           (self->count > 0 ||
            error_set("lists no %s", read == json_read  ? "\"frames\""
                                     : read == xml_read ? "<SubTexture> or <sprite>"
                                                        : "region"));
}

bool atlas_parse(atlas *self, span file) {
    bytes decoded = {0};
    span text;
    *self = (atlas){0};
    bool is_sound = decode(file, &decoded, &text) && read_pages(self, text);
    SDL_free(decoded.data);
    if (!is_sound) {
        atlas_release(self);
    }
    return is_sound;
}

bool atlas_load(atlas *self, const char *path) {
    bytes file = {0};
    *self = (atlas){0};
    bool is_read = file_read(path, ATLAS_MAX_FILE_SIZE, &file) == READ_OK &&
                   atlas_parse(self, (span){(const char *)file.data, file.size});
    SDL_free(file.data);
    return is_read || error_about("%s", path);
}

bool atlas_is_at(const char *path) {
    if (image_is_at(path)) {
        return false;
    }
    bytes file = {0}, decoded = {0};
    span text;
    bool is_atlas =
        path_has_extension(path, ".json") || path_has_extension(path, ".xml") ||
        path_has_extension(path, ".atlas") ||
        (file_read(path, ATLAS_MAX_FILE_SIZE, &file) == READ_OK &&
         decode((span){(const char *)file.data, file.size}, &decoded, &text) && reader_for(text));
    SDL_free(file.data);
    SDL_free(decoded.data);
    return is_atlas;
}

void atlas_release(atlas *self) {
    for (int page = 0; page < self->count; page++) {
        for (int i = 0; i < self->pages[page].count; i++) {
            SDL_free(self->pages[page].frames[i].name);
            hl_mask_destroy(self->pages[page].frames[i].shape);
        }
        SDL_free(self->pages[page].frames);
    }
    SDL_free(self->pages);
    *self = (atlas){0};
}

/* ---- Pages and their images ------------------------------------------------------------------ */

const atlas_page *atlas_page_naming(const atlas *self, const char *image_path) {
    const atlas_page *found = NULL;
    for (int i = 0; i < self->count; i++) {
        const atlas_page *page = &self->pages[i];
        if (SDL_strcasecmp(path_file_name(page->image), path_file_name(image_path)) == 0) {
            return page;
        }
        found = !found && path_stems_match(page->image, image_path) ? page : found;
    }
    return found;
}

const atlas_page *atlas_page_for(const atlas *self, const char *image_path) {
    const atlas_page *page = self->count == 1 ? self->pages : atlas_page_naming(self, image_path);
    if (!page) {
        error_set("lists the frames of %d images, from %s to %s, and none of them is called %s",
                  self->count, self->pages[0].image, self->pages[self->count - 1].image,
                  path_file_name(image_path));
    }
    return page;
}

static bool is_enlarged(hl_point small, hl_point large) {
    int times = small.x > 0 ? large.x / small.x : 0;
    return times > 1 && large.x == times * small.x && large.y == (int64_t)times * small.y;
}

/* An image that has only been padded or cropped still has its frames in their places. */
bool atlas_page_fits(const atlas_page *self, hl_point image_size) {
    if (is_enlarged(self->image_size, image_size) || is_enlarged(image_size, self->image_size)) {
        return error_set("is for an image of %dx%d, and this one is at another scale, %dx%d",
                         self->image_size.x, self->image_size.y, image_size.x, image_size.y);
    }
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

bool atlas_page_is_for_another_size(const atlas_page *self, hl_point image_size) {
    const hl_point said = self->image_size;
    return said.x > 0 && said.y > 0 && (said.x != image_size.x || said.y != image_size.y);
}
