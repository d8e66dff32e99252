/* GIF: the first frame. SDL2_image forgets where that lies on the canvas, drops rows of interlaced
 * images that are under five high, and fills in missing pixels, so it is decoded here. */
#include "sprites/format.h"

enum { EXTENSION = '!', FRAME = ',', TRAILER = ';', GRAPHIC_CONTROL = 0xF9 };
enum {
    HAS_PALETTE = 0x80,
    IS_INTERLACED = 0x40,
    LONGEST_CODE = 12,
    CODE_COUNT = 1 << LONGEST_CODE
};

typedef struct gif_frame {
    image_size canvas;
    SDL_Rect area;
    reader palette;
    int clear_index; /* -1 for none */
    bool interlaced;
} gif_frame;

static bool recognize(reader file) {
    return reader_has(&file, 0, "GIF87a") || reader_has(&file, 0, "GIF89a");
}

static reader read_palette(reader *file, uint32_t flags, reader if_absent) {
    return flags & HAS_PALETTE ? reader_part(file, 3 * (2u << (flags & 7))) : if_absent;
}

static void skip_blocks(reader *file) {
    for (uint32_t size = reader_byte(file); size > 0; size = reader_byte(file)) {
        reader_take(file, size);
    }
}

static void read_extension(reader *file, gif_frame *frame) {
    if (reader_byte(file) == GRAPHIC_CONTROL) {
        reader control = *file;
        reader_take(&control, 1);
        bool has_clear_index = reader_little(&control, 3) & 1;
        frame->clear_index = has_clear_index ? (int)reader_byte(&control) : -1;
    }
    skip_blocks(file);
}

/* Reads up to the next frame's pixels. False if there is no further frame. */
static bool find_frame(reader *file, gif_frame *frame) {
    for (uint32_t kind = reader_byte(file); kind != FRAME; kind = reader_byte(file)) {
        if (kind == TRAILER || file->ran_out) {
            return false;
        }
        if (kind == EXTENSION) {
            read_extension(file, frame);
        }
    }
    frame->area.x = (int)reader_little(file, 2);
    frame->area.y = (int)reader_little(file, 2);
    frame->area.w = (int)reader_little(file, 2);
    frame->area.h = (int)reader_little(file, 2);
    uint32_t flags = reader_byte(file);
    frame->interlaced = flags & IS_INTERLACED;
    frame->palette = read_palette(file, flags, frame->palette);
    return true;
}

static bool find_first_frame(reader *file, gif_frame *frame) {
    *frame = (gif_frame){.clear_index = -1};
    reader_seek(file, 6);
    frame->canvas.w = reader_little(file, 2);
    frame->canvas.h = reader_little(file, 2);
    uint32_t flags = reader_little(file, 3);
    frame->palette = read_palette(file, flags, reader_over(file->bytes, 0));
    if (!find_frame(file, frame)) {
        return format_damaged("the GIF holds no picture");
    }
    /* As in browsers, a canvas that is too small grows. */
    frame->canvas.w = SDL_max(frame->canvas.w, frame->area.x + frame->area.w);
    frame->canvas.h = SDL_max(frame->canvas.h, frame->area.y + frame->area.h);
    return true;
}

static bool measure(reader *file, image_size *size) {
    gif_frame frame;
    bool found = find_first_frame(file, &frame);
    *size = frame.canvas;
    return found;
}

typedef struct code_reader {
    reader file, block;
    uint32_t bits;
    int bit_count;
} code_reader;

/* -1 after the last one. */
static int read_code(code_reader *self, int width) {
    for (; self->bit_count < width; self->bit_count += 8) {
        if (self->block.at == self->block.size) {
            self->block = reader_part(&self->file, reader_byte(&self->file));
        }
        if (self->block.size == 0) {
            return -1;
        }
        self->bits |= reader_byte(&self->block) << self->bit_count;
    }
    int code = (int)(self->bits & ((1u << width) - 1));
    self->bits >>= width;
    self->bit_count -= width;
    return code;
}

/* LZW. Each code stands for a stretch of what was decoded before it. */
static bool decompress(reader file, uint8_t *indices, int count) {
    struct {
        int start, length;
    } stretches[CODE_COUNT];
    int index_bits = (int)reader_byte(&file);
    if (index_bits < 1 || index_bits > 8) {
        return false;
    }
    code_reader codes = {.file = file};
    int reset = 1 << index_bits, end = reset + 1;
    int known = end + 1, width = index_bits + 1;
    for (int filled = 0; filled < count;) {
        int code = read_code(&codes, width);
        if (code < 0 || code == end || code >= known) {
            return false;
        }
        if (code == reset) {
            known = end + 1;
            width = index_bits + 1;
            continue;
        }
        int start = filled;
        if (code < reset) {
            indices[filled++] = (uint8_t)code;
        }
        for (int i = 0; code > end && i < stretches[code].length && filled < count; i++) {
            indices[filled++] = indices[stretches[code].start + i];
        }
        if (known < CODE_COUNT) {
            /* The new code is this stretch and whichever index comes next. */
            stretches[known].start = start;
            stretches[known].length = filled - start + 1;
            width += known == 1 << width;
            known++;
        }
    }
    return true;
}

/* Returns the indices that follow those of the rows painted. */
static const uint8_t *paint_rows(SDL_Surface *image, const gif_frame *frame, const uint8_t *indices,
                                 int first, int step) {
    reader palette = frame->palette;
    uint32_t colors[256];
    for (int i = 0; i < 256; i++) {
        colors[i] = (i == frame->clear_index ? 0 : 0xFF000000) | reader_big(&palette, 3);
    }
    for (int y = first; y < frame->area.h; y += step) {
        uint32_t *row = image_row(image, frame->area.y + y) + frame->area.x;
        for (int x = 0; x < frame->area.w; x++) {
            row[x] = colors[*indices++];
        }
    }
    return indices;
}

static SDL_Surface *paint(const gif_frame *frame, const uint8_t *indices) {
    SDL_Surface *image = image_create((int)frame->canvas.w, (int)frame->canvas.h);
    if (image) {
        indices = paint_rows(image, frame, indices, 0, frame->interlaced ? 8 : 1);
        for (int step = 8; frame->interlaced && step > 1; step /= 2) {
            indices = paint_rows(image, frame, indices, step / 2, step);
        }
    }
    return image;
}

static void skip_to_trailer(reader *file) {
    gif_frame later = {0};
    do {
        reader_take(file, 1);
        skip_blocks(file);
    } while (find_frame(file, &later));
}

static SDL_Surface *decode(reader *file) {
    gif_frame frame;
    find_first_frame(file, &frame);
    reader pixel_data = *file;
    skip_to_trailer(file);
    if (file->ran_out) {
        return NULL;
    }
    int count = frame.area.w * frame.area.h;
    uint8_t *indices = SDL_malloc((size_t)count + 1);
    SDL_Surface *image = NULL;
    if (!indices) {
        SDL_OutOfMemory();
    } else if (decompress(pixel_data, indices, count)) {
        image = paint(&frame, indices);
    } else {
        format_damaged("the GIF's pixels do not decompress");
    }
    SDL_free(indices);
    return image;
}

const image_format format_gif = {"GIF", recognize, measure, decode};
