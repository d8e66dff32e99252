/* TGA. SDL2_image drops the alpha of 16-bit pixels and of palettes, and fills in missing pixels, so
 * it is decoded here. */
#include "sprites/formats/format.h"

enum { PALETTE = 1, COLOR = 2, GREY = 3, HAS_RUNS = 8 };
enum { ALPHA_BITS = 0x0F, RIGHT_TO_LEFT = 0x10, TOP_DOWN = 0x20, INTERLEAVED = 0xC0 };

typedef struct tga_header {
    uint32_t comment_size, has_palette, kind, first_entry, entry_count, flags;
    int entry_depth, depth, w, h;
    bool has_runs;
} tga_header;

static tga_header read_header(reader *file) {
    tga_header header;
    header.comment_size = reader_byte(file);
    header.has_palette = reader_byte(file);
    uint32_t type = reader_byte(file);
    header.kind = type & ~(uint32_t)HAS_RUNS;
    header.has_runs = type & HAS_RUNS;
    header.first_entry = reader_little(file, 2);
    header.entry_count = reader_little(file, 2);
    header.entry_depth = (int)reader_byte(file);
    reader_take(file, 4);
    header.w = (int)reader_little(file, 2);
    header.h = (int)reader_little(file, 2);
    header.depth = (int)reader_byte(file);
    header.flags = reader_byte(file);
    return header;
}

static bool is_color_depth(int depth) {
    return depth == 15 || depth == 16 || depth == 24 || depth == 32;
}

/* A TGA is known by a header in which every field makes sense. */
static bool recognize(reader file) {
    tga_header header = read_header(&file);
    bool narrow = header.depth == 8 || header.depth == 16;
    bool palette_fits = header.has_palette == 1 && is_color_depth(header.entry_depth);
    bool depth_fits = (header.kind == PALETTE && narrow && palette_fits) ||
                      (header.kind == COLOR && is_color_depth(header.depth)) ||
                      (header.kind == GREY && narrow);
    return depth_fits && (!header.has_palette || palette_fits) && !(header.flags & INTERLEAVED);
}

static bool measure(reader *file, image_size *size) {
    tga_header header = read_header(file);
    *size = (image_size){header.w, header.h};
    return true;
}

static int byte_count(int depth) {
    return (depth + 7) / 8;
}

static uint32_t widen_color(uint32_t stored, int depth, bool has_alpha_bit) {
    if (depth > 16) {
        return depth == 32 ? stored : stored | 0xFF000000;
    }
    bool clear = depth == 16 && has_alpha_bit && !(stored & 0x8000);
    return color_argb(clear ? 0 : 255, format_widen(stored >> 10 & 31, 31),
                      format_widen(stored >> 5 & 31, 31), format_widen(stored & 31, 31));
}

/* An index outside the palette makes that run out. */
static uint32_t read_pixel(reader *file, const tga_header *header, reader *palette) {
    uint32_t stored = reader_little(file, byte_count(header->depth));
    int depth = header->depth;
    if (header->kind == GREY) {
        return (depth == 16 ? stored >> 8 : 255) << 24 | (stored & 0xFF) * 0x010101;
    }
    if (header->kind == PALETTE) {
        depth = header->entry_depth;
        reader_seek(palette, (uint64_t)(stored - header->first_entry) * byte_count(depth));
        stored = reader_little(palette, byte_count(depth));
    }
    return widen_color(stored, depth, header->flags & ALPHA_BITS);
}

/* Whether the extension area of a version 2 file says that the alpha bits hold something else. */
static bool disowns_alpha(reader file) {
    enum { FOOTER_SIZE = 26, EXTENSION_SIZE = 495, STRAIGHT_ALPHA = 3 };
    if (file.size < FOOTER_SIZE || !reader_has(&file, file.size - 18, "TRUEVISION-XFILE.")) {
        return false;
    }
    reader_seek(&file, file.size - FOOTER_SIZE);
    uint32_t offset = reader_little(&file, 4);
    reader_seek(&file, offset);
    bool has_extension = offset != 0 && reader_little(&file, 2) == EXTENSION_SIZE;
    reader_take(&file, EXTENSION_SIZE - 3);
    return has_extension && reader_byte(&file) < STRAIGHT_ALPHA && !file.ran_out;
}

static void read_pixels(SDL_Surface *image, reader *file, const tga_header *header,
                        reader *palette) {
    uint32_t forced_alpha = disowns_alpha(*file) ? 0xFF000000 : 0;
    uint32_t left_in_packet = 0, pixel = 0;
    bool repeats = false;
    for (int line = 0; line < image->h && !file->ran_out; line++) {
        uint32_t *row = image_row(image, header->flags & TOP_DOWN ? line : image->h - 1 - line);
        for (int column = 0; column < image->w; column++, left_in_packet--) {
            bool starts_packet = left_in_packet == 0;
            if (starts_packet) {
                uint32_t packet = header->has_runs ? reader_byte(file) : 0;
                left_in_packet = (packet & 0x7F) + 1;
                repeats = packet & 0x80;
            }
            if (starts_packet || !repeats) {
                pixel = read_pixel(file, header, palette) | forced_alpha;
            }
            row[header->flags & RIGHT_TO_LEFT ? image->w - 1 - column : column] = pixel;
        }
    }
}

static SDL_Surface *decode(reader *file) {
    tga_header header = read_header(file);
    reader_take(file, header.comment_size);
    reader palette = reader_part(file, (uint64_t)header.has_palette * header.entry_count *
                                           byte_count(header.entry_depth));
    SDL_Surface *image = image_create(header.w, header.h);
    if (!image) {
        return NULL;
    }
    read_pixels(image, file, &header, &palette);
    if (file->ran_out || palette.ran_out) {
        SDL_FreeSurface(image);
        format_damaged("the TGA uses a colour that its palette lacks");
        return NULL;
    }
    if (!(header.flags & ALPHA_BITS)) {
        format_make_opaque_if_all_clear(image);
    }
    return image;
}

const image_format format_tga = {"TGA", recognize, measure, .decode = decode};
