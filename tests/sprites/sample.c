#include "sprites/sample.h"

#include "base/stream.h"

#include <stdlib.h>

bool sample_shape(int x, int y) {
    return x >= 2 && y >= 1 && x + y < 17 && (x * 3 + y * 5) % 7 != 0;
}

uint32_t sample_noise(int x, int y, int channel) {
    uint32_t mixed = (uint32_t)(x * 131 + y * 17 + channel * 7919 + 1) * 0x9E3779B1u;
    return (mixed ^ mixed >> 15) * 0x85EBCA6Bu >> 16;
}

void sample_append(sample *self, const uint8_t *bytes, size_t size) {
    if (size > SAMPLE_ROOM - self->size) {
        abort();
    }
    SDL_memcpy(self->bytes + self->size, bytes, size);
    self->size += size;
    self->spare_bits = 0;
}

void sample_little(sample *self, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++, value >>= 8) {
        sample_append(self, &(uint8_t){(uint8_t)value}, 1);
    }
}

void sample_big(sample *self, uint32_t value, int bytes) {
    while (bytes-- > 0) {
        sample_little(self, value >> 8 * bytes, 1);
    }
}

void sample_text(sample *self, const char *text) {
    sample_append(self, (const uint8_t *)text, SDL_strlen(text));
}

void sample_bits(sample *self, uint32_t value, int count) {
    for (int i = 0; i < count; i++) {
        if (self->spare_bits == 0) {
            sample_little(self, 0, 1);
            self->spare_bits = 8;
        }
        self->bytes[self->size - 1] |= (uint8_t)((value >> i & 1) << (8 - self->spare_bits--));
    }
}

bool sample_save(const sample *self, const char *path) {
    FILE *file = stream_open(path, "wb");
    if (!file) {
        return false;
    }
    fwrite(self->bytes, 1, self->size, file);
    return stream_close_written(file, path);
}

static void visit_pngs(sample_visitor *visit, void *context) {
    static const png_form FORMS[] = {{0, 1, 0, 0},  {0, 2, 0, 0}, {0, 4, 0, 0},  {0, 8, 0, 0},
                                     {0, 16, 0, 0}, {2, 8, 0, 0}, {2, 16, 0, 0}, {3, 1, 0, 0},
                                     {3, 2, 0, 0},  {3, 4, 0, 0}, {3, 8, 0, 0},  {4, 8, 0, 0},
                                     {4, 16, 0, 0}, {6, 8, 0, 0}, {6, 16, 0, 0}};
    sample file;
    for (size_t i = 0; i < 4 * SDL_arraysize(FORMS); i++) {
        png_form form = FORMS[i / 4];
        form.interlaced = i & 1;
        form.transparent = i & 2;
        if (!form.transparent || form.color_type < 4) {
            sample_png(&file, form);
            visit(&file, context);
        }
    }
}

static void visit_bmps(sample_visitor *visit, void *context) {
    static const bmp_form FORMS[] = {
        {1, 0, 40, {0}, false},
        {4, 0, 40, {0}, true},
        {8, 0, 12, {0}, false},
        {8, 1, 40, {0}, false},
        {16, 0, 40, {0x7C00, 0x03E0, 0x001F, 0}, false},
        {16, 3, 40, {0xF800, 0x07E0, 0x001F, 0}, false},
        {16, 3, 108, {0x7C00, 0x03E0, 0x001F, 0x8000}, false},
        {16, 6, 40, {0x000F, 0x00F0, 0x0F00, 0xF000}, true},
        {24, 0, 124, {0xFF0000, 0xFF00, 0xFF, 0}, false},
        {32, 0, 40, {0xFF0000, 0xFF00, 0xFF, 0}, false},
        {32, 0, 40, {0xFF0000, 0xFF00, 0xFF, 0xFF000000}, false},
        {32, 3, 40, {0xFF000000, 0x00000FF0, 0x00FF0000, 0}, false},
        {32, 3, 124, {0xFF000000, 0xFF0000, 0xFF00, 0xFF}, true},
    };
    sample file;
    for (size_t i = 0; i < SDL_arraysize(FORMS); i++) {
        sample_bmp(&file, FORMS[i]);
        visit(&file, context);
    }
}

static void visit_tgas(sample_visitor *visit, void *context) {
    static const tga_form FORMS[] = {{1, 8, 24, 0, 0}, {1, 8, 32, 8, 0}, {1, 8, 16, 1, 0},
                                     {2, 15, 0, 0, 0}, {2, 16, 0, 0, 0}, {2, 16, 0, 1, 0},
                                     {2, 24, 0, 0, 0}, {2, 32, 0, 8, 0}, {2, 32, 0, 0, 0},
                                     {3, 8, 0, 0, 0},  {3, 16, 0, 8, 0}};
    sample file;
    for (size_t i = 0; i < 2 * SDL_arraysize(FORMS); i++) {
        tga_form form = FORMS[i / 2];
        form.has_runs = i & 1;
        form.flags |= (int)(i / 2 % 4) << 4;
        sample_tga(&file, form);
        visit(&file, context);
    }
}

void sample_visit_all(sample_visitor *visit, void *context) {
    visit_pngs(visit, context);
    visit_bmps(visit, context);
    visit_tgas(visit, context);
    sample file;
    static const SDL_Rect FRAMES[] = {{0, 0, SAMPLE_W, SAMPLE_H}, {3, 2, 9, 4}};
    for (int i = 0; i < 4; i++) {
        sample_gif(&file, FRAMES[i / 2], i & 1);
        visit(&file, context);
    }
    sample_qoi(&file);
    visit(&file, context);
    sample_webp(&file);
    visit(&file, context);
}
