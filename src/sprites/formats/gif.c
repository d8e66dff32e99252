/* GIF. SDL2_image forgets where a frame lies on the canvas, drops rows of interlaced
 * images that are under five high, and fills in missing pixels, so it is decoded here. */
#include "base/error.h"
#include "sprites/formats/format.h"

enum { EXTENSION = '!', FRAME = ',', TRAILER = ';', GRAPHIC_CONTROL = 0xF9 };
enum {
    HAS_PALETTE = 0x80,
    IS_INTERLACED = 0x40,
    LONGEST_CODE = 12,
    CODE_COUNT = 1 << LONGEST_CODE
};

/* What becomes of a frame's area before the next is painted. Otherwise it stays. */
enum { THEN_CLEAR = 2, THEN_RESTORE = 3 };

typedef struct gif_frame {
    image_size canvas;
    SDL_Rect area;
    reader palette, global_palette;
    int clear_index; /* -1 for none */
    int disposal;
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
        uint32_t flags = reader_little(&control, 3);
        frame->clear_index = flags & 1 ? (int)reader_byte(&control) : -1;
        frame->disposal = (int)(flags >> 2 & 7);
    }
    skip_blocks(file);
}

/* Reads up to the next frame's pixels. False if there is no further frame. */
static bool find_frame(reader *file, gif_frame *frame) {
    frame->clear_index = -1;
    frame->disposal = 0;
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
    frame->palette = read_palette(file, flags, frame->global_palette);
    return true;
}

static bool find_first_frame(reader *file, gif_frame *frame) {
    *frame = (gif_frame){0};
    reader_seek(file, 6);
    frame->canvas.w = reader_little(file, 2);
    frame->canvas.h = reader_little(file, 2);
    uint32_t flags = reader_little(file, 3);
    frame->global_palette = read_palette(file, flags, reader_over(file->bytes, 0));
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

/* A clear index shows what is under it, and keeps its colour if that is nothing. Returns the
 * indices that follow those of the rows painted. */
static const uint8_t *paint_rows(SDL_Surface *image, const gif_frame *frame, const uint8_t *indices,
                                 int first, int step) {
    reader palette = frame->palette;
    uint32_t colors[256];
    for (int i = 0; i < 256; i++) {
        colors[i] = (i == frame->clear_index ? 0 : 0xFF000000) | reader_big(&palette, 3);
    }
    const SDL_Rect area = frame->area;
    for (int y = first; y < area.h; y += step, indices += area.w) {
        for (int x = 0; area.y + y < image->h && x < SDL_min(area.w, image->w - area.x); x++) {
            uint32_t *pixel = image_row(image, area.y + y) + area.x + x;
            *pixel = colors[indices[x]] >> 24 || !(*pixel >> 24) ? colors[indices[x]] : *pixel;
        }
    }
    return indices;
}

static bool paint(SDL_Surface *image, const gif_frame *frame, reader pixel_data) {
    if (frame->area.w > IMAGE_MAX_SIDE || frame->area.h > IMAGE_MAX_SIDE) {
        return format_damaged("a frame of the GIF is far larger than its canvas");
    }
    int count = frame->area.w * frame->area.h;
    uint8_t *indices = SDL_malloc((size_t)count + 1);
    bool is_sound = indices ? decompress(pixel_data, indices, count) ||
                                  format_damaged("the GIF's pixels do not decompress")
                            : error_out_of_memory();
    if (is_sound && indices) {
        const uint8_t *next = paint_rows(image, frame, indices, 0, frame->interlaced ? 8 : 1);
        for (int step = 8; frame->interlaced && step > 1; step /= 2) {
            next = paint_rows(image, frame, next, step / 2, step);
        }
    }
    SDL_free(indices);
    return is_sound;
}

/* From one frame's pixels to the next one's. */
static bool find_next_frame(reader *file, gif_frame *frame) {
    reader_take(file, 1);
    skip_blocks(file);
    return find_frame(file, frame);
}

static int walk_frames(reader *file) {
    gif_frame frame;
    int count = find_first_frame(file, &frame);
    while (find_next_frame(file, &frame)) {
        count++;
    }
    return count;
}

static int count_frames(reader file) {
    return walk_frames(&file);
}

static SDL_Surface *decode(reader *file) {
    reader pixel_data = *file;
    gif_frame frame;
    walk_frames(file);
    if (file->ran_out || !find_first_frame(&pixel_data, &frame)) {
        return NULL;
    }
    SDL_Surface *image = image_create((int)frame.canvas.w, (int)frame.canvas.h);
    if (image && !paint(image, &frame, pixel_data)) {
        SDL_FreeSurface(image);
        return NULL;
    }
    return image;
}

/* ---- Animations ----------------------------------------------------------------------------- */

static void copy_area(SDL_Surface *to, SDL_Point by, SDL_Surface *from, SDL_Rect area) {
    SDL_SetSurfaceBlendMode(from, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(from, &area, to, &(SDL_Rect){area.x + by.x, area.y + by.y, 0, 0});
}

/* The canvas, and room for what a frame covers. */
typedef struct projector {
    SDL_Surface *shown, *covered;
} projector;

/* `sheet` is NULL for a frame that is not wanted. */
static bool project(projector *self, const gif_frame *frame, reader pixel_data, SDL_Surface *sheet,
                    SDL_Point place) {
    if (frame->disposal == THEN_RESTORE) {
        copy_area(self->covered, (SDL_Point){0, 0}, self->shown, frame->area);
    }
    if (!paint(self->shown, frame, pixel_data)) {
        return false;
    }
    if (sheet) {
        copy_area(sheet, place, self->shown, self->shown->clip_rect);
    }
    if (frame->disposal == THEN_RESTORE) {
        copy_area(self->shown, (SDL_Point){0, 0}, self->covered, frame->area);
    } else if (frame->disposal == THEN_CLEAR) {
        SDL_FillRect(self->shown, &frame->area, 0);
    }
    return true;
}

SDL_Surface *format_gif_decode_frames(reader file, int first, int count, int columns) {
    gif_frame frame;
    find_first_frame(&file, &frame);
    int w = (int)frame.canvas.w, h = (int)frame.canvas.h;
    projector show = {image_create(w, h), image_create(w, h)};
    SDL_Surface *sheet = image_create(w * columns, h * ((count + columns - 1) / columns));
    bool is_sound = show.shown && show.covered && sheet;
    for (int i = 0; is_sound && i < first + count; i++) {
        SDL_Point place = {(i - first) % columns * w, (i - first) / columns * h};
        is_sound = project(&show, &frame, file, i >= first ? sheet : NULL, place);
        find_next_frame(&file, &frame);
    }
    SDL_FreeSurface(show.shown);
    SDL_FreeSurface(show.covered);
    if (!is_sound) {
        SDL_FreeSurface(sheet);
    }
    return is_sound ? sheet : NULL;
}

const image_format format_gif = {"GIF", recognize, measure, .decode = decode,
                                 .count_frames = count_frames};
