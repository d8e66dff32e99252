#include "sprites/formats/format.h"

#include "base/error.h"

#include <SDL_image.h>

/* TGA has no signature, so it is the last to be asked. */
static const image_format *const FORMATS[] = {&format_png, &format_bmp,  &format_gif, &format_webp,
                                              &format_qoi, &format_jpeg, &format_tga};

/* Files that are easily taken for one that loads. */
static const struct {
    size_t offset;
    const char *signature, *name;
} STRANGERS[] = {
    {0, "II*", "a TIFF image"},
    {0, "8BPS", "a Photoshop document"},
    {0, "gimp xcf", "a GIMP document"},
    {4, "\xE0\xA5", "an Aseprite document"},
    {4, "ftypavif", "an AVIF image"},
    {4, "ftyphei", "a HEIC image"},
    {0, "<svg", "an SVG drawing"},
    {0, "<?xml", "an SVG drawing or other XML"},
    {0, "version https://git-lfs", "a Git LFS pointer"},
};

const image_format *format_recognize(reader file) {
    for (size_t i = 0; i < SDL_arraysize(FORMATS); i++) {
        if (FORMATS[i]->recognize(file)) {
            return FORMATS[i];
        }
    }
    const char *known = "a PNG, BMP, GIF, TGA, WebP, QOI or JPEG image";
    for (size_t i = 0; i < SDL_arraysize(STRANGERS); i++) {
        if (reader_has(&file, STRANGERS[i].offset, STRANGERS[i].signature)) {
            SDL_SetError("is %s, not %s", STRANGERS[i].name, known);
            return NULL;
        }
    }
    SDL_SetError("is %snot %s", file.size == 0 ? "empty, " : "", known);
    return NULL;
}

SDL_Surface *format_ask_sdl(reader file, const image_format *format) {
    SDL_RWops *source = SDL_RWFromConstMem(file.bytes, (int)file.size);
    SDL_Surface *decoded = source ? IMG_Load_RW(source, 1) : NULL;
    if (!decoded) {
        error_text cause = error_keep();
        if (strcmp(cause.text, "Unsupported image format") == 0) {
            SDL_SetError("is a %s that this build of SDL2_image does not read; save it as a PNG",
                         format->name);
        } else {
            SDL_SetError("is a %s that SDL2_image cannot decode (%s)", format->name, cause.text);
        }
    }
    return decoded;
}

bool format_damaged(const char *how) {
    SDL_SetError("is damaged: %s", how);
    return false;
}

void format_make_opaque_if_all_clear(SDL_Surface *image) {
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            if (image_row(image, y)[x] >> 24) {
                return;
            }
        }
    }
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            image_row(image, y)[x] |= 0xFF000000;
        }
    }
}
