#include "sprites/formats/format.h"

#include "base/error.h"

#include <SDL_image.h>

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

bool format_is_always_read_alike(reader file) {
    (void)file;
    return true;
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
