#include "sprites/sample.h"

#include <stdlib.h>

static const int CHANNELS[] = {1, 0, 3, 1, 2, 0, 4};
enum { PALETTE = 3, KEY = 0x1235 };

void sample_png_chunk(sample *self, const char *type, const sample *data) {
    sample_big(self, (uint32_t)data->size, 4);
    size_t start = self->size;
    sample_text(self, type);
    sample_append(self, data->bytes, data->size);
    uint32_t sum = 0xFFFFFFFF;
    for (size_t bit = start * 8; bit < self->size * 8; bit++) {
        sum = sum >> 1 ^ ((sum ^ (uint32_t)self->bytes[bit / 8] >> bit % 8) & 1) * 0xEDB88320;
    }
    sample_big(self, ~sum, 4);
}

void sample_png_header(sample *self, uint32_t w, uint32_t h, png_form form) {
    *self = (sample){0};
    SDL_snprintf(self->name, sizeof self->name, "type%d_depth%d%s%s.png", form.color_type,
                 form.depth, form.transparent ? "_trns" : "", form.interlaced ? "_adam7" : "");
    sample header = {0};
    sample_big(&header, w, 4);
    sample_big(&header, h, 4);
    sample_big(&header, (uint32_t)(form.depth << 8 | form.color_type), 2);
    sample_big(&header, form.interlaced, 3);
    sample_text(self, "\x89PNG\r\n\x1A\n");
    sample_png_chunk(self, "IHDR", &header);
}

/* The key outside the shape. Inside it, often a value that is the key but for its lowest bit. */
static uint32_t stored_sample(png_form form, int x, int y, int channel) {
    uint32_t noise = x % 3 == 0 ? KEY ^ (channel == 0) : sample_noise(x, y, channel);
    return (sample_shape(x, y) ? noise : KEY) & ((1u << form.depth) - 1);
}

/* Entries 0 and 1 have one colour, and only the second of them is clear. */
static uint32_t palette_entry(png_form form, uint32_t index) {
    uint32_t alpha = index == 1 ? 0 : index == 7 && form.depth == 8 ? 100 : 255;
    return (form.transparent ? alpha : 255) << 24 | (index / 2 * 0x31B5D7 & 0xFFFFFF);
}

static uint32_t meant_pixel(png_form form, int x, int y) {
    if (form.color_type == PALETTE) {
        return palette_entry(form, stored_sample(form, x, y, 0));
    }
    uint32_t most = (1u << form.depth) - 1, bytes[4] = {0};
    int channels = CHANNELS[form.color_type];
    bool is_key = form.transparent;
    for (int channel = 0; channel < channels; channel++) {
        uint32_t value = stored_sample(form, x, y, channel);
        is_key &= value == (KEY & most);
        bytes[channel] = form.depth == 16 ? value >> 8 : value * 255 / most;
    }
    uint32_t alpha = channels % 2 == 0 ? bytes[channels - 1] : is_key ? 0 : 255;
    return alpha << 24 |
           (channels < 3 ? bytes[0] * 0x010101 : bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

static void write_transparency(sample *self, png_form form) {
    sample colors = {0}, transparency = {0};
    for (uint32_t index = 0; form.color_type == PALETTE && index < 1u << form.depth; index++) {
        sample_big(&colors, palette_entry(form, index), 3);
        sample_big(&transparency, palette_entry(form, index) >> 24, 1);
    }
    for (int i = 0; form.color_type != PALETTE && i < CHANNELS[form.color_type]; i++) {
        sample_big(&transparency, stored_sample(form, 0, 0, i), 2);
    }
    if (colors.size > 0) {
        sample_png_chunk(self, "PLTE", &colors);
    }
    if (form.transparent) {
        sample_png_chunk(self, "tRNS", &transparency);
    }
}

static int paeth(int left, int up, int corner) {
    int to_left = abs(up - corner), to_up = abs(left - corner);
    int to_corner = abs(left + up - 2 * corner);
    return to_left <= to_up && to_left <= to_corner ? left : to_up <= to_corner ? up : corner;
}

static void write_filtered(sample *out, const sample *row, const sample *above, size_t step,
                           int filter) {
    sample_little(out, (uint32_t)filter, 1);
    for (size_t i = 0; i < row->size; i++) {
        int left = i >= step ? row->bytes[i - step] : 0, up = above->bytes[i];
        int corner = i >= step ? above->bytes[i - step] : 0;
        int guesses[] = {0, left, up, (left + up) / 2, paeth(left, up, corner)};
        sample_little(out, (uint32_t)(row->bytes[i] - guesses[filter]), 1);
    }
}

static int pass_of(png_form form, int x, int y) {
    static const char *const PASSES[] = {"16462646", "77777777", "56565656", "77777777",
                                         "36463646", "77777777", "56565656", "77777777"};
    return form.interlaced ? PASSES[y % 8][x % 8] - '1' : 0;
}

static void write_pass(sample *out, png_form form, int pass) {
    int channels = CHANNELS[form.color_type];
    sample above = {0};
    for (int y = 0; y < SAMPLE_H; y++) {
        sample row = {0};
        size_t bit = 0;
        for (int i = 0; i < SAMPLE_W * channels; i++) {
            uint32_t value = stored_sample(form, i / channels, y, i % channels);
            for (int left = form.depth; left > 0 && pass_of(form, i / channels, y) == pass; bit++) {
                row.bytes[bit / 8] |= (uint8_t)((value >> --left & 1) << (7 - bit % 8));
            }
        }
        row.size = (bit + 7) / 8;
        if (row.size > 0) {
            write_filtered(out, &row, &above, (size_t)(channels * form.depth + 7) / 8, y % 5);
            above = row;
        }
    }
}

static void write_code(sample *out, uint32_t code, int length) {
    while (length-- > 0) {
        sample_bits(out, code >> length, 1);
    }
}

/* The first half as a stored block, and the second in the fixed code. */
static void write_zlib(sample *out, const sample *plain) {
    uint32_t half = (uint32_t)plain->size / 2;
    sample_big(out, 0x780100, 3);
    sample_little(out, ~half << 16 | half, 4);
    sample_append(out, plain->bytes, half);
    sample_bits(out, 3, 3);
    for (size_t i = half; i < plain->size; i++) {
        uint32_t byte = plain->bytes[i];
        write_code(out, byte < 144 ? byte + 0x30 : byte + 0x100, byte < 144 ? 8 : 9);
    }
    write_code(out, 0, 7);
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < plain->size; i++) {
        low = (low + plain->bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    sample_big(out, high << 16 | low, 4);
}

void sample_png(sample *self, png_form form) {
    sample_png_header(self, SAMPLE_W, SAMPLE_H, form);
    write_transparency(self, form);
    sample filtered = {0}, packed = {0}, part = {0};
    for (int pass = 0; pass < 7; pass++) {
        write_pass(&filtered, form, pass);
    }
    write_zlib(&packed, &filtered);
    for (size_t at = 0; at < packed.size; at += part.size) {
        part.size = 0;
        sample_append(&part, packed.bytes + at, SDL_min(packed.size - at, 100));
        sample_png_chunk(self, "IDAT", &part);
    }
    sample_png_chunk(self, "IEND", &(sample){0});
    for (int i = 0; i < SAMPLE_W * SAMPLE_H; i++) {
        self->pixels[i / SAMPLE_W][i % SAMPLE_W] = meant_pixel(form, i % SAMPLE_W, i / SAMPLE_W);
    }
}
