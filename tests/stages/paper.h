/* Sheets of paper that a test draws on, and what is found on them. */
#ifndef TESTS_STAGES_PAPER_H
#define TESTS_STAGES_PAPER_H

#include "stages/camera.h"
#include "stages/easel.h"

void expect_right(shot_kind kind, int seed, int long_side);

/* Grainy, and darker towards the right. */
SDL_Surface *paper(int width, int height);

void darken(SDL_Surface *image, hl_box area, int levels);

/* Four strokes, each fainter than the last. */
SDL_Surface *strokes(void);

int count_parts(const SDL_Surface *image);

/* It frees the image. */
int parts_found(SDL_Surface *image, const char *lines);

/* Whether the drawing has that pixel. It frees the image. */
bool keeps(SDL_Surface *image, hl_point at);

extern const hl_box SHEET;

/* The strokes, on a SHEET that lies on checks of those three colours. */
SDL_Surface *laid_on(uint32_t ground, uint32_t stripe, uint32_t crossing);

SDL_Surface *on_desk(void);

/* From -6 to 6 and back. */
int waver(int along);

#endif
