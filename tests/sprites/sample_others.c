#include "sprites/sample.h"

#include <SDL_image.h>

/* Eight colours whose channels are empty or full, so that every depth holds them exactly. */
static uint32_t primary(uint32_t index) {
    return (index & 4 ? 0xFF0000 : 0) | (index & 2 ? 0xFF00 : 0) | (index & 1 ? 0xFF : 0);
}

/* 0 outside the shape, and 1 to 7 inside. */
static uint32_t shape_index(int x, int y) {
    return sample_shape(x, y) ? 1 + sample_noise(x / 2, y, 0) % 7 : 0;
}

static uint32_t pack_fields(uint32_t index, const uint32_t fields[4]) {
    return (index & 4 ? fields[0] : 0) | (index & 2 ? fields[1] : 0) | (index & 1 ? fields[2] : 0) |
           (index ? fields[3] : 0);
}

static uint32_t meant_pixel(uint32_t index, bool has_alpha) {
    return primary(index) | (index || !has_alpha ? 0xFF000000 : 0);
}

static void write_bmp_header(sample *self, const bmp_form *form) {
    int number_size = form->header_size == 12 ? 2 : 4;
    sample_text(self, "BM");
    self->size = 14;
    sample_little(self, (uint32_t)form->header_size, 4);
    sample_little(self, SAMPLE_W, number_size);
    sample_little(self, (uint32_t)(form->top_down ? -SAMPLE_H : SAMPLE_H), number_size);
    sample_little(self, (uint32_t)form->depth << 16 | 1, 4);
    if (form->header_size > 12) {
        sample_little(self, (uint32_t)form->compression, 4);
        self->size = 54;
    }
    for (int i = 0; form->compression >= 3 && i < 4; i++) {
        sample_little(self, form->fields[i], 4);
    }
    self->size = SDL_max(self->size, (size_t)form->header_size + 14);
    for (uint32_t index = 0; form->depth <= 8 && index < 1u << form->depth; index++) {
        sample_little(self, primary(index), number_size == 2 ? 3 : 4);
    }
    self->bytes[10] = (uint8_t)self->size;
    self->bytes[11] = (uint8_t)(self->size >> 8);
}

void sample_bmp(sample *self, bmp_form form) {
    *self = (sample){0};
    SDL_snprintf(self->name, sizeof self->name, "depth%d_mode%d_header%d_alpha%X.bmp", form.depth,
                 form.compression, form.header_size, (unsigned)form.fields[3]);
    write_bmp_header(self, &form);
    bool has_runs = form.compression == 1;
    for (int line = 0; line < SAMPLE_H; line++) {
        int y = form.top_down ? line : SAMPLE_H - 1 - line;
        sample row = {0};
        for (int x = 0; x < SAMPLE_W; x++) {
            uint32_t index = shape_index(x, y) & (form.depth == 1 ? 1 : 7);
            self->pixels[y][x] = meant_pixel(index, form.fields[3]);
            if (form.depth > 8) {
                sample_little(&row, pack_fields(index, form.fields), form.depth / 8);
            } else {
                int bit = x * form.depth;
                row.bytes[bit / 8] |= (uint8_t)(index << (8 - form.depth - bit % 8));
            }
        }
        sample_big(self, SAMPLE_W, has_runs ? 2 : 0);
        sample_append(self, row.bytes, (size_t)(SAMPLE_W * form.depth + 31) / 32 * 4);
    }
    sample_big(self, 1, has_runs ? 2 : 0);
}

static void write_tga_color(sample *self, uint32_t index, int depth, bool has_alpha) {
    const uint32_t narrow[] = {0x7C00, 0x03E0, 0x001F, has_alpha ? 0x8000 : 0};
    const uint32_t wide[] = {0xFF0000, 0xFF00, 0xFF, has_alpha ? 0xFF000000 : 0};
    sample_little(self, pack_fields(index, depth <= 16 ? narrow : wide), (depth + 7) / 8);
}

/* Returns the pixel that it means. */
static uint32_t write_tga_pixel(sample *self, tga_form form, uint32_t index) {
    bool has_alpha = form.flags & 15;
    if (form.kind == 3) {
        sample_little(self, index * 30 | (index ? 0xFF00 : 0), form.depth / 8);
        return index * 30 * 0x010101 | (meant_pixel(index, has_alpha) & 0xFF000000);
    }
    if (form.kind == 1) {
        sample_little(self, index + 5, 1);
    } else {
        write_tga_color(self, index, form.depth, has_alpha);
    }
    return meant_pixel(index, has_alpha);
}

void sample_tga(sample *self, tga_form form) {
    *self = (sample){0};
    SDL_snprintf(self->name, sizeof self->name, "kind%d_depth%d_entry%d_flags%X%s.tga", form.kind,
                 form.depth, form.entry_depth, (unsigned)form.flags, form.has_runs ? "_rle" : "");
    bool has_palette = form.kind == 1;
    sample_big(self, (uint32_t)(2 << 16 | has_palette << 8 | form.has_runs << 3 | form.kind), 3);
    sample_little(self, has_palette ? 8 << 16 | 5 : 0, 4);
    sample_little(self, (uint32_t)form.entry_depth, 5);
    sample_little(self, SAMPLE_H << 16 | SAMPLE_W, 4);
    sample_big(self, (uint32_t)(form.depth << 8 | form.flags), 2);
    sample_text(self, "hi");
    for (uint32_t index = 0; has_palette && index < 8; index++) {
        write_tga_color(self, index, form.entry_depth, form.flags & 15);
    }
    size_t packet = 0;
    for (int i = 0, last = -1; i < SAMPLE_W * SAMPLE_H; i++) {
        int x = form.flags & 0x10 ? SAMPLE_W - 1 - i % SAMPLE_W : i % SAMPLE_W;
        int y = form.flags & 0x20 ? i / SAMPLE_W : SAMPLE_H - 1 - i / SAMPLE_W;
        uint32_t index = shape_index(x, y);
        if (form.has_runs && (int)index == last) {
            self->bytes[packet] = (uint8_t)((self->bytes[packet] + 1) | 0x80);
            self->size = packet + 1;
        } else {
            packet = self->size;
            sample_little(self, 0, form.has_runs);
        }
        self->pixels[y][x] = write_tga_pixel(self, form, index);
        last = (int)index;
    }
}

/* LZW over indices of 3 bits, with a table that is searched the slow way. */
static void write_lzw(sample *out, const sample *indices) {
    uint32_t pairs[SAMPLE_W * SAMPLE_H + 10];
    uint32_t known = 10, code = indices->bytes[0];
    int width = 4;
    sample_bits(out, 8, width);
    for (size_t i = 1; i < indices->size; i++) {
        uint32_t found = 10;
        pairs[known] = code << 8 | indices->bytes[i];
        while (pairs[found] != pairs[known]) {
            found++;
        }
        if (found == known) {
            sample_bits(out, code, width);
            width += known++ == 1u << width;
            found = indices->bytes[i];
        }
        code = found;
    }
    sample_bits(out, code, width);
    sample_bits(out, 9, width + (known == 1u << width));
}

void sample_gif(sample *self, SDL_Rect area, bool interlaced) {
    *self = (sample){0};
    SDL_snprintf(self->name, sizeof self->name, "at%d%s.gif", area.x, interlaced ? "_woven" : "");
    sample_text(self, "GIF89a");
    sample_little(self, SAMPLE_H << 16 | SAMPLE_W, 4);
    sample_little(self, 0x82, 3);
    for (uint32_t index = 0; index < 8; index++) {
        sample_big(self, primary(index), 3);
    }
    sample_text(self, "!\xF9\x04\x01");
    sample_little(self, 0, 4);
    sample_text(self, ",");
    sample_little(self, (uint32_t)(area.y << 16 | area.x), 4);
    sample_little(self, (uint32_t)(area.h << 16 | area.w), 4);
    sample_big(self, interlaced ? 0x4003 : 0x0003, 2);
    sample indices = {0}, codes = {0};
    for (int i = 0; i < 4 * area.h; i++) {
        int line = i % area.h, pass = interlaced ? "03231323"[line % 8] - '0' : 0;
        for (int x = area.x; pass == i / area.h && x < area.x + area.w; x++) {
            sample_little(&indices, shape_index(x, area.y + line), 1);
            self->pixels[area.y + line][x] = meant_pixel(shape_index(x, area.y + line), true);
        }
    }
    write_lzw(&codes, &indices);
    for (size_t at = 0; at < codes.size; at += 20) {
        size_t size = SDL_min(codes.size - at, 20);
        sample_little(self, (uint32_t)size, 1);
        sample_append(self, codes.bytes + at, size);
    }
    sample_big(self, ';', 2);
}

void sample_qoi(sample *self) {
    *self = (sample){.name = "alpha.qoi"};
    sample_text(self, "qoif");
    sample_big(self, SAMPLE_W, 4);
    sample_big(self, SAMPLE_H, 4);
    sample_little(self, 4, 2);
    uint32_t last = 1;
    for (int i = 0; i < SAMPLE_W * SAMPLE_H; i++) {
        uint32_t index = shape_index(i % SAMPLE_W, i / SAMPLE_W);
        uint32_t pixel = index * 36 << 24 | primary(index);
        sample_big(self, pixel == last ? 0xC0 : 0xFF, 1);
        sample_big(self, pixel << 8 | pixel >> 24, pixel == last ? 0 : 4);
        last = self->pixels[i / SAMPLE_W][i % SAMPLE_W] = pixel;
    }
    sample_big(self, 0, 4);
    sample_big(self, 1, 4);
}

/* Lossless, with one colour and two alphas, so that each pixel is one bit. */
void sample_webp(sample *self) {
    *self = (sample){.name = "lossless.webp"};
    sample stream = {0};
    sample_bits(&stream, 0x2F, 8);
    sample_bits(&stream, 1 << 28 | (SAMPLE_H - 1) << 14 | (SAMPLE_W - 1), 32);
    sample_bits(&stream, 0, 3);
    static const uint32_t GREEN_RED_BLUE[] = {0x80, 0x40, 0xC0};
    for (int i = 0; i < 3; i++) {
        sample_bits(&stream, GREEN_RED_BLUE[i] << 3 | 5, 11);
    }
    sample_bits(&stream, 200 << 11 | 7, 19);
    sample_bits(&stream, 1, 4);
    for (int i = 0; i < SAMPLE_W * SAMPLE_H; i++) {
        bool solid = sample_shape(i % SAMPLE_W, i / SAMPLE_W);
        sample_bits(&stream, solid, 1);
        self->pixels[i / SAMPLE_W][i % SAMPLE_W] = (solid ? 200u << 24 : 0) | 0x4080C0;
    }
    stream.size += stream.size % 2;
    sample_text(self, "RIFF");
    sample_little(self, (uint32_t)stream.size + 12, 4);
    sample_text(self, "WEBPVP8L");
    sample_little(self, (uint32_t)stream.size, 4);
    sample_append(self, stream.bytes, stream.size);
}

static void write_exif(sample *self, int orientation) {
    const uint32_t words[] = {
        0x4D4D002A, 8, 0x00010112, 0x00030000, 1 << 16 | (uint32_t)orientation, 0};
    for (size_t i = 0; i < SDL_arraysize(words); i++) {
        sample_big(self, words[i], 4);
    }
    sample_big(self, 0, 2);
}

void sample_add_exif(sample *self, int orientation) {
    sample exif = {0};
    write_exif(&exif, orientation);
    if (self->bytes[0] != 'R') {
        self->size -= 12;
        sample_png_chunk(self, "eXIf", &exif);
        sample_png_chunk(self, "IEND", &(sample){0});
        return;
    }
    sample_text(self, "EXIF");
    sample_little(self, (uint32_t)exif.size, 4);
    sample_append(self, exif.bytes, exif.size);
    size_t size = self->size;
    self->size = 4;
    sample_little(self, (uint32_t)size - 8, 4);
    self->size = size;
}

bool sample_save_long_gif(const char *path, int w, int h, int frame_count) {
    uint8_t head[] = "GIF89a\0\0\0\0\x80\0\0\0\0\0\xFF\0";
    head[6] = (uint8_t)w;
    head[8] = (uint8_t)h;
    uint8_t frame[] = "!\xF9\4\x09\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2\x4C\1";
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    bool is_written = file && SDL_RWwrite(file, head, sizeof head, 1);
    for (int i = 0; is_written && i < frame_count; i++) {
        frame[9] = (uint8_t)(i % w);
        is_written = SDL_RWwrite(file, frame, sizeof frame, 1);
    }
    is_written = is_written && SDL_RWwrite(file, ";", 1, 1);
    return file && SDL_RWclose(file) == 0 && is_written;
}

void sample_jpeg(sample *self, int orientation) {
    *self = (sample){.name = "turned.jpg"};
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 16, 8, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(image, &(SDL_Rect){0, 0, 8, 4}, 0xFFFFFF);
    uint8_t plain[SAMPLE_ROOM];
    SDL_RWops *sink = SDL_RWFromMem(plain, sizeof plain);
    IMG_SaveJPG_RW(image, sink, 0, 95);
    size_t size = (size_t)SDL_RWtell(sink);
    SDL_RWclose(sink);
    SDL_FreeSurface(image);
    sample_append(self,
                  (const uint8_t *)"\xFF\xD8\xFF\xE1\0\x22"
                                   "Exif\0",
                  12);
    write_exif(self, orientation);
    sample_append(self, plain + 2, SDL_max(size, 2) - 2);
}
