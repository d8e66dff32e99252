/* PNG. SDL2_image's back ends disagree about a transparent colour, and only one of them checks the
 * file's sums. So the chunks are checked here, and it is shown only those that it reads rightly. */
#include "base/crc.h"
#include "sprites/formats/format.h"
#include "sprites/formats/keyed_png.h"

enum { SIGNATURE_SIZE = 8, CHUNK_FRAME_SIZE = 12 };

typedef struct chunk {
    reader whole; /* length, type, data and sum */
    reader data;
} chunk;

static bool recognize(reader file) {
    return reader_has(&file, 0, "\x89PNG");
}

static chunk read_chunk(reader *file) {
    reader ahead = *file;
    uint32_t length = reader_big(&ahead, 4);
    chunk next = {.whole = reader_part(file, (uint64_t)length + CHUNK_FRAME_SIZE)};
    reader_take(&ahead, 4);
    next.data = reader_part(&ahead, length);
    return next;
}

static bool is_type(const chunk *self, const char *type) {
    return reader_has(&self->whole, 4, type);
}

static bool has_valid_depth(const png_header *header) {
    /* For each colour type, the sum of the depths that it may have. */
    static const int DEPTHS[] = {1 + 2 + 4 + 8 + 16, 0, 8 + 16, 1 + 2 + 4 + 8, 8 + 16, 0, 8 + 16};
    int depth = header->depth;
    return header->color_type < (int)SDL_arraysize(DEPTHS) && (depth & (depth - 1)) == 0 &&
           (DEPTHS[header->color_type] & depth);
}

static bool read_header(reader *file, png_header *header) {
    reader_take(file, SIGNATURE_SIZE);
    if (!reader_has(file, 4, "\r\n\x1A\n")) {
        return format_damaged("its line ends were changed, as by a transfer in text mode");
    }
    if (reader_has(file, SIGNATURE_SIZE + 4, "CgBI")) {
        SDL_SetError("is in the private variant of PNG that Xcode makes; save it as a plain PNG");
        return false;
    }
    uint32_t length = reader_big(file, 4);
    reader_take(file, 4);
    header->w = reader_big(file, 4);
    header->h = reader_big(file, 4);
    header->depth = (int)reader_byte(file);
    header->color_type = (int)reader_byte(file);
    uint32_t methods = reader_big(file, 3);
    header->interlaced = methods == 1;
    return (length == 13 && reader_has(file, SIGNATURE_SIZE + 4, "IHDR") && methods <= 1 &&
            has_valid_depth(header)) ||
           format_damaged("its PNG header is not valid");
}

static bool measure(reader *file, image_size *size) {
    png_header header = {0};
    bool valid = read_header(file, &header);
    *size = (image_size){header.w, header.h};
    return valid;
}

static bool has_right_sum(chunk self) {
    size_t end = self.whole.size - 4;
    reader_seek(&self.whole, end);
    return reader_big(&self.whole, 4) == crc_of(self.whole.bytes + 4, end - 4);
}

static bool shapes_the_pixels(const chunk *self) {
    bool critical = !(self->whole.bytes[4] & 0x20);
    return critical || is_type(self, "tRNS");
}

/* libpng skips a tRNS chunk that breaks these rules, and the image would come out opaque. */
static bool check_transparency(png_header *header, reader data, size_t palette_size) {
    size_t colors = SDL_min(palette_size / 3, (size_t)1 << header->depth);
    if (header->color_type == PNG_PALETTE && data.size > colors) {
        return format_damaged("the PNG has transparency for colours that its palette lacks");
    }
    return png_read_key(header, data) ||
           format_damaged("the PNG's transparent colour has the wrong length");
}

/* Checks every chunk that bears on the pixels, and finds the transparent colour if there is one. */
static bool check_chunks(reader *file, png_header *header) {
    reader_seek(file, SIGNATURE_SIZE);
    bool after_pixels = false;
    size_t palette_size = 0;
    for (chunk next = read_chunk(file); !file->ran_out; next = read_chunk(file)) {
        if (shapes_the_pixels(&next) && !has_right_sum(next)) {
            return format_damaged("a checksum of the PNG is wrong");
        }
        if (is_type(&next, "IEND")) {
            return after_pixels || format_damaged("the PNG holds no pixels");
        }
        after_pixels |= is_type(&next, "IDAT");
        palette_size = is_type(&next, "PLTE") ? next.data.size : palette_size;
        if (is_type(&next, "tRNS") && after_pixels) {
            return format_damaged("the PNG's transparency comes after its pixels");
        }
        if (is_type(&next, "tRNS") && !check_transparency(header, next.data, palette_size)) {
            return false;
        }
    }
    return false;
}

static size_t append(uint8_t *bytes, size_t size, reader more) {
    memcpy(bytes + size, more.bytes, more.size);
    return size + more.size;
}

/* The compressed pixels, joined up in `room`. */
static reader gather_pixel_data(reader file, uint8_t *room) {
    size_t size = 0;
    reader_seek(&file, SIGNATURE_SIZE);
    for (chunk next = read_chunk(&file); !is_type(&next, "IEND"); next = read_chunk(&file)) {
        size = is_type(&next, "IDAT") ? append(room, size, next.data) : size;
    }
    return reader_over(room, size);
}

/* The file in `room`, without a transparent colour, and without the profiles and texts that make
 * libpng print warnings. */
static reader gather_plain_file(reader file, const png_header *header, uint8_t *room) {
    reader_seek(&file, 0);
    size_t size = append(room, 0, reader_part(&file, SIGNATURE_SIZE));
    chunk next;
    do {
        next = read_chunk(&file);
        if (is_type(&next, "tRNS") ? header->color_type == PNG_PALETTE : shapes_the_pixels(&next)) {
            size = append(room, size, next.whole);
        }
    } while (!is_type(&next, "IEND"));
    return reader_over(room, size);
}

/* Consumes `opaque`. */
static SDL_Surface *with_colorkey(SDL_Surface *opaque, const png_header *header) {
    SDL_Surface *keyed =
        opaque ? SDL_ConvertSurfaceFormat(opaque, SDL_PIXELFORMAT_RGB888, 0) : NULL;
    SDL_FreeSurface(opaque);
    if (keyed) {
        SDL_SetColorKey(keyed, SDL_TRUE,
                        color_argb(0, header->key[0], header->key[1], header->key[2]));
    }
    return keyed;
}

static bool needs_own_decoder(const png_header *header) {
    return header->keyed && (header->color_type == PNG_GREY || header->depth == 16);
}

static bool is_read_alike(reader file) {
    png_header header = {0};
    return read_header(&file, &header) && check_chunks(&file, &header) &&
           !needs_own_decoder(&header);
}

static SDL_Surface *decode(reader *file) {
    png_header header = {0};
    if (!read_header(file, &header) || !check_chunks(file, &header)) {
        return NULL;
    }
    uint8_t *room = SDL_malloc(file->size);
    if (!room) {
        SDL_OutOfMemory();
        return NULL;
    }
    SDL_Surface *image;
    if (needs_own_decoder(&header)) {
        image = keyed_png_decode(&header, gather_pixel_data(*file, room));
    } else {
        image = format_ask_sdl(gather_plain_file(*file, &header, room), &format_png);
        image = header.keyed ? with_colorkey(image, &header) : image_into_argb(image);
    }
    SDL_free(room);
    return image;
}

/* The data of the first chunk of that type, which is empty if there is none. */
static reader find_chunk(reader file, const char *type) {
    reader_seek(&file, SIGNATURE_SIZE);
    chunk next = read_chunk(&file);
    while (!is_type(&next, type) && !is_type(&next, "IEND")) {
        next = read_chunk(&file);
    }
    return is_type(&next, type) ? next.data : reader_part(&file, 0);
}

static reader find_exif(reader file) {
    return find_chunk(file, "eXIf");
}

static int count_frames(reader file) {
    reader control = find_chunk(file, "acTL");
    uint32_t count = reader_big(&control, 4);
    return (int)SDL_clamp(count, 1U, (uint32_t)INT32_MAX);
}

const image_format format_png = {"PNG",
                                 recognize,
                                 measure,
                                 .decode = decode,
                                 .find_exif = find_exif,
                                 .is_read_alike = is_read_alike,
                                 .count_frames = count_frames};
