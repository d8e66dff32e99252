#include "fuzz/fuzz.h"

#include "sprites/animation.h"
#include "sprites/formats/recognize.h"
#include "sprites/sample.h"

/* Larger images within the limits take the same paths, only more slowly. */
enum { MOST_PIXELS = 1 << 15 };

/* No mutation would get past a PNG's checksums otherwise. */
static void reseal_png(uint8_t *copy, size_t size) {
    reader file = reader_over(copy, size);
    reader_take(&file, 8);
    while (reader_has(&file, 0, "\x89PNG")) {
        reader sealed = reader_part(&file, (uint64_t)reader_big(&file, 4) + 4);
        if (!reader_take(&file, 4)) {
            return;
        }
        uint32_t sum = SDL_SwapBE32(SDL_crc32(0, sealed.bytes, sealed.size));
        memcpy(copy + file.at - 4, &sum, 4);
    }
}

static void check_frames(const uint8_t *data, size_t size, const SDL_Surface *first) {
    animation frames;
    if (animation_load_memory(&frames, (bytes){(uint8_t *)data, size}, "file", 0, 8)) {
        REQUIRE(frames.held >= 1 && frames.held <= frames.frame_count);
        const hl_point count = frames.grid.count;
        REQUIRE(frames.image->w == first->w * count.x && frames.image->h == first->h * count.y);
        REQUIRE(count.x * count.y >= frames.held);
        REQUIRE(memcmp(frames.image->pixels, first->pixels, (size_t)first->pitch) == 0);
        SDL_FreeSurface(frames.image);
    }
}

static void check_image(const uint8_t *copy, size_t size) {
    reader file = reader_over(copy, size);
    const image_format *format = format_recognize(file);
    image_size promised = {0};
    bool allowed = format && format->measure(&file, &promised) && promised.w > 0 &&
                   promised.h > 0 && promised.w <= IMAGE_MAX_SIDE && promised.h <= IMAGE_MAX_SIDE;
    if (allowed && promised.w * promised.h > MOST_PIXELS) {
        return;
    }
    SDL_ClearError();
    SDL_Surface *image = image_load_memory(copy, size, "file");
    if (image) {
        REQUIRE(allowed && image->w * image->h == promised.w * promised.h);
        REQUIRE(image->format->format ==
                (SDL_HasColorKey(image) ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888));
        check_frames(copy, size, image);
    } else {
        REQUIRE(strncmp(SDL_GetError(), "file is ", strlen("file is ")) == 0);
    }
    SDL_FreeSurface(image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *copy = fuzz_copy(data, size);
    reseal_png(copy, size);
    check_image(copy, size);
    free(copy);
    return 0;
}

typedef struct sowing {
    fuzz_sower *sow;
    void *context;
} sowing;

static void sow_sample(const sample *file, void *context) {
    const sowing *into = context;
    into->sow(file->bytes, file->size, into->context);
}

void fuzz_seeds(fuzz_sower *sow, void *context) {
    sample_visit_all(sow_sample, &(sowing){sow, context});
    sample jpeg;
    sample_jpeg(&jpeg, 6);
    sow(jpeg.bytes, jpeg.size, context);
    sow(jpeg.bytes, jpeg.size - 2, context);
    sample turned;
    sample_png(&turned, (png_form){.color_type = 2, .depth = 8, .transparent = true});
    sample_add_exif(&turned, 6);
    sow(turned.bytes, turned.size, context);
    sample_webp(&turned);
    sample_add_exif(&turned, 8);
    sow(turned.bytes, turned.size, context);
}
