/* QOI, decoded here: SDL2_image fills in missing pixels, and before 2.6 does not know it. */
#include "sprites/formats/format.h"

enum { INDEX = 0x00, DIFFERENCE = 0x40, LUMA = 0x80, RUN = 0xC0, RGB = 0xFE, RGBA = 0xFF };
enum { SEEN_COUNT = 64, CHANNELS_AT = 12, END_MARK_SIZE = 8 };

static bool recognize(reader file) {
    return reader_has(&file, 0, "qoif");
}

static bool measure(reader *file, image_size *size) {
    reader_seek(file, 4);
    size->w = reader_big(file, 4);
    size->h = reader_big(file, 4);
    reader_take(file, 2);
    return true;
}

typedef struct decoder {
    SDL_Color color, seen[SEEN_COUNT];
    uint32_t repeats; /* pixels of that colour still to come */
} decoder;

/* Each channel wraps round. */
static SDL_Color shifted(SDL_Color color, uint32_t red, uint32_t green, uint32_t blue) {
    return (SDL_Color){(Uint8)(color.r + red), (Uint8)(color.g + green), (Uint8)(color.b + blue),
                       color.a};
}

static void read_chunk(decoder *self, reader *file) {
    SDL_Color color = self->color;
    uint32_t tag = reader_byte(file);
    uint32_t kind = tag & RUN;
    uint32_t value = tag - kind;
    if (tag >= RGB) {
        color.r = (Uint8)reader_byte(file);
        color.g = (Uint8)reader_byte(file);
        color.b = (Uint8)reader_byte(file);
        color.a = tag == RGBA ? (Uint8)reader_byte(file) : color.a;
    } else if (kind == INDEX) {
        color = self->seen[value];
    } else if (kind == DIFFERENCE) {
        color = shifted(color, (value >> 4) - 2, (value >> 2 & 3) - 2, (value & 3) - 2);
    } else if (kind == LUMA) {
        uint32_t green = value - 32;
        uint32_t others = reader_byte(file);
        color = shifted(color, green + (others >> 4) - 8, green, green + (others & 15) - 8);
    } else {
        self->repeats = value;
    }
    self->seen[(color.r * 3 + color.g * 5 + color.b * 7 + color.a * 11) % SEEN_COUNT] = color;
    self->color = color;
}

static void read_pixels(SDL_Surface *image, reader *file) {
    decoder state = {.color.a = 255};
    for (int y = 0; y < image->h && !file->ran_out; y++) {
        uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            if (state.repeats > 0) {
                state.repeats--;
            } else {
                read_chunk(&state, file);
            }
            SDL_Color color = state.color;
            row[x] = color_argb(color.a, color.r, color.g, color.b);
        }
    }
}

static SDL_Surface *decode(reader *file) {
    image_size size;
    measure(file, &size);
    reader_seek(file, CHANNELS_AT);
    uint32_t channels = reader_byte(file);
    uint32_t color_space = reader_byte(file);
    if (channels < 3 || channels > 4 || color_space > 1) {
        format_damaged("the QOI's header has an unknown kind of pixel");
        return NULL;
    }
    SDL_Surface *image = image_create((int)size.w, (int)size.h);
    if (!image) {
        return NULL;
    }
    read_pixels(image, file);
    const uint8_t *end_mark = reader_take(file, END_MARK_SIZE);
    if (!end_mark || memcmp(end_mark, "\0\0\0\0\0\0\0\1", END_MARK_SIZE) != 0) {
        format_damaged("the QOI's pixels do not end where they should");
        SDL_FreeSurface(image);
        return NULL;
    }
    return image;
}

const image_format format_qoi = {"QOI", recognize, measure, .decode = decode,
                                 .is_read_alike = format_is_always_read_alike};
