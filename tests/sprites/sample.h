/* Small image files, written byte by byte in every form that the loader reads, each with the pixels
 * that it means. They also seed the fuzzer. */
#ifndef TESTS_SPRITES_SAMPLE_H
#define TESTS_SPRITES_SAMPLE_H

#include "sprites/image.h"

/* Odd, so that rows need padding and every pass of interlacing is ragged. */
enum { SAMPLE_W = 13, SAMPLE_H = 11, SAMPLE_ROOM = 4096 };

typedef struct sample {
    char name[64];
    uint8_t bytes[SAMPLE_ROOM];
    size_t size;
    int spare_bits; /* in the last byte */
    uint32_t pixels[SAMPLE_H][SAMPLE_W];
} sample;

typedef void sample_visitor(const sample *file, void *context);
void sample_visit_all(sample_visitor *visit, void *context);

/* A lopsided shape with holes: whether a pixel belongs to it. */
bool sample_shape(int x, int y);

/* 16 bits that look random. */
uint32_t sample_noise(int x, int y, int channel);

void sample_little(sample *self, uint32_t value, int bytes);
void sample_big(sample *self, uint32_t value, int bytes);
void sample_text(sample *self, const char *text);
void sample_append(sample *self, const uint8_t *bytes, size_t size);
/* Lowest bit first. */
void sample_bits(sample *self, uint32_t value, int count);
bool sample_save(const sample *self, const char *path);

typedef struct png_form {
    int color_type, depth;
    bool transparent; /* has a tRNS chunk */
    bool interlaced;
} png_form;

void sample_png(sample *self, png_form form);
void sample_png_header(sample *self, uint32_t w, uint32_t h, png_form form);
void sample_png_chunk(sample *self, const char *type, const sample *data);

typedef struct bmp_form {
    int depth, compression, header_size;
    uint32_t fields[4]; /* red, green, blue, alpha */
    bool top_down;
} bmp_form;

void sample_bmp(sample *self, bmp_form form);

typedef struct tga_form {
    int kind, depth, entry_depth, flags;
    bool has_runs;
} tga_form;

void sample_tga(sample *self, tga_form form);

/* The frame covers `area` of the canvas. */
void sample_gif(sample *self, SDL_Rect area, bool interlaced);
void sample_qoi(sample *self);
void sample_webp(sample *self);

/* 16x8 pixels, white in the top left quarter and black elsewhere, with that Exif orientation.
 * It does not fill `pixels`. */
void sample_jpeg(sample *self, int orientation);

/* Adds Exif data with that orientation to a sample_png() or a sample_webp(). */
void sample_add_exif(sample *self, int orientation);

/* A GIF with a canvas of that size, and one pixel in each frame: that of frame i is at x = i % w.
 */
bool sample_save_long_gif(const char *path, int w, int h, int frame_count);

#endif
