#include "sprites/surface.h"

#include "base/error.h"
#include "base/file.h"
#include "base/stream.h"

#include <SDL_image.h>

/* SDL's own converter clears by colour rather than by index, and misreads packed indices. */
static void look_up_palette(SDL_Surface *copy, SDL_Surface *image) {
    uint32_t colors[256];
    const SDL_Palette *palette = image->format->palette;
    for (int i = 0; i < 256; i++) {
        SDL_Color color = i < palette->ncolors ? palette->colors[i] : (SDL_Color){0, 0, 0, 255};
        colors[i] = color_argb(color.a, color.r, color.g, color.b);
    }
    uint32_t key;
    if (SDL_HasColorKey(image) && SDL_GetColorKey(image, &key) == 0 && key < 256) {
        colors[key] &= 0xFFFFFF;
    }
    int depth = image->format->BitsPerPixel;
    bool lowest_first = SDL_PIXELORDER(image->format->format) == SDL_BITMAPORDER_4321;
    for (int y = 0; y < image->h; y++) {
        const uint8_t *indices = (const uint8_t *)image->pixels + (size_t)y * image->pitch;
        uint32_t *row = image_row(copy, y);
        for (int x = 0; x < image->w; x++) {
            int shift = lowest_first ? x * depth % 8 : 8 - depth - x * depth % 8;
            row[x] = colors[indices[x * depth / 8] >> shift & ((1 << depth) - 1)];
        }
    }
}

static bool convert_channels(SDL_Surface *copy, SDL_Surface *image) {
    if (SDL_ConvertPixels(image->w, image->h, image->format->format, image->pixels, image->pitch,
                          copy->format->format, copy->pixels, copy->pitch) != 0) {
        return false;
    }
    uint32_t key;
    if (!SDL_HasColorKey(image) || SDL_GetColorKey(image, &key) != 0) {
        return true;
    }
    uint8_t red, green, blue;
    SDL_GetRGB(key, image->format, &red, &green, &blue);
    uint32_t clear = color_argb(0, red, green, blue);
    for (int y = 0; y < copy->h; y++) {
        uint32_t *row = image_row(copy, y);
        for (int x = 0; x < copy->w; x++) {
            row[x] = (row[x] & 0xFFFFFF) == clear ? clear : row[x];
        }
    }
    return true;
}

SDL_Surface *image_copy_argb(SDL_Surface *image) {
    SDL_Surface *copy = image_create(image->w, image->h);
    if (!copy || SDL_LockSurface(image) != 0) {
        SDL_FreeSurface(copy);
        return NULL;
    }
    if (image->format->palette) {
        look_up_palette(copy, image);
    } else if (!convert_channels(copy, image)) {
        SDL_FreeSurface(copy);
        copy = NULL;
    }
    SDL_UnlockSurface(image);
    return copy;
}

SDL_Surface *image_into_argb(SDL_Surface *image) {
    if (!image || (image->format->format == SDL_PIXELFORMAT_ARGB8888 && !SDL_HasColorKey(image))) {
        return image;
    }
    SDL_Surface *converted = image_copy_argb(image);
    SDL_FreeSurface(image);
    return converted;
}

SDL_Surface *image_part(const SDL_Surface *image, hl_box area) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image_row(image, area.y) + area.x, area.w, area.h, 32,
                                              image->pitch, SDL_PIXELFORMAT_ARGB8888);
}

SDL_Surface *image_create(int w, int h) {
    return SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
}

typedef struct encoding {
    bytes file;
    size_t room;
    bool ran_out;
} encoding;

/* SDL2_image does not look at what its writes return, so a failure is noted here. */
static size_t SDLCALL collect(SDL_RWops *sink, const void *data, size_t size, size_t count) {
    encoding *state = sink->hidden.unknown.data1;
    size_t needed = state->file.size + size * count;
    if (needed >= state->room) {
        uint8_t *grown = SDL_realloc(state->file.data, 2 * needed + 1);
        if (!grown) {
            state->ran_out = true;
            return 0;
        }
        state->file.data = grown;
        state->room = 2 * needed + 1;
    }
    if (needed > state->file.size) {
        SDL_memcpy(state->file.data + state->file.size, data, size * count);
        state->file.size = needed;
    }
    return count;
}

bytes image_encode_png(SDL_Surface *image) {
    encoding state = {0};
    SDL_RWops sink = {.write = collect, .hidden.unknown.data1 = &state};
    if (IMG_SavePNG_RW(image, &sink, 0) == 0 && (!state.ran_out || error_out_of_memory())) {
        return state.file;
    }
    SDL_free(state.file.data);
    return (bytes){0};
}

bool image_save_png(SDL_Surface *image, const char *path) {
    bytes png = image_encode_png(image);
    bool saved = png.data ? stream_save(path, png.data, png.size) : error_about("%s", path);
    SDL_free(png.data);
    return saved;
}
