/* The thin, long lines that run one way across a photo: along its rows, or along its columns. The
 * photo is cut into narrow strips that the lines cross, so that a line may bend with the paper. */
#ifndef STAGES_PHOTO_RULING_FAMILY_H
#define STAGES_PHOTO_RULING_FAMILY_H

#include "stages/photo/darkroom.h"

#include <SDL.h>

enum {
    STRIP = 16, /* pixels */
    MOST_STRIPS = 512,
    SHORTEST = 4,   /* of a line, in strips */
    FEWEST = 6,     /* lines that make a ruling */
    MOST_REACH = 5, /* from the middle of a line to the paper */
    ONE = 256,      /* a stop's place and a slope are in such parts of a pixel */
    RIDGE = 7,      /* by so much a line is darker than what lies beside it */
};

enum { NO_RIDGE, FREE_RIDGE, TAKEN_RIDGE };

/* A line's place in the middle of a strip, where it was seen or is thought to be. */
typedef struct stop {
    int across;
    bool is_seen;
} stop;

typedef struct line {
    stop stops[MOST_STRIPS];
    int shade[CHANNELS];     /* where nothing is drawn over it */
    int grey;                /* the least of those */
    int profile[MOST_REACH]; /* its depth, so far from its middle */
    bool is_plain;           /* it was seen nearly all the way */
} line;

typedef struct family {
    darkroom
        *room; /* whose `scratch` has each pixel's depth of shade, until the lines are erased */
    int length, breadth;         /* of the photo: along the lines, and across them */
    int along_step, across_step; /* between pixels */
    int strips;
    int slope;       /* of most lines */
    int reach;       /* from the middle of a line to the paper */
    uint8_t *ridges; /* `breadth` for each strip */
    line *lines;
    int count;
} family;

/* What a line must be like to be taken. */
typedef struct demand {
    int percent_seen, percent_spanned; /* of its way across the sheet */
    int per_mille_bent;
} demand;

/* The most that a line may have, and still be erased. */
typedef struct darkness {
    int grey, depth;
} darkness;

/* In ridges.c. Finds `slope` and `ridges`. */
void family_find_ridges(family *self);

/* In follow.c. Joins free ridges into more `lines`. False when out of memory. */
bool family_take_lines(family *self, demand asked);

/* In follow.c. False when out of memory. */
bool family_add_line(family *self, const line *added);

/* In gaps.c. Adds any line that a ruling lacks between two others. False when out of memory. */
bool family_fill_gaps(family *self);

/* In edges.c. Replaces `lines` by any that are the sheet's edges or folds. False when out of
 * memory. */
bool family_find_sheet_edges(family *self);

/* In edges.c. Marks what lies past those edges in `zones`. */
void families_mark_beyond(const family both[2]);

/* In erase.c. Marks the lines in the darkroom's `zones`. */
void families_erase(const family both[2], darkness darkest);

static inline int pixel_at(const family *self, int along, int across) {
    return int_clamp(along, 0, self->length - 1) * self->along_step +
           int_clamp(across, 0, self->breadth - 1) * self->across_step;
}

static inline int depth_at(const family *self, int along, int across) {
    return self->room->scratch.at[pixel_at(self, along, across)];
}

static inline uint8_t *ridge_at(const family *self, int strip, int across) {
    return &self->ridges[strip * self->breadth + across];
}

static inline int middle_of(int strip) {
    return strip * STRIP + STRIP / 2;
}

/* To the nearest pixel, below zero too. */
static inline int rounded(int across) {
    return (across + ONE / 2 + 4096 * ONE) / ONE - 4096;
}

/* The pixel that the line passes through, between its stops. */
static inline int across_at(const family *self, const line *which, int along) {
    int strip = int_clamp((along - STRIP / 2) / STRIP, 0, self->strips - 2);
    int from = which->stops[strip].across;
    int to = which->stops[strip + 1].across;
    return rounded(from + (to - from) * (along - middle_of(strip)) / STRIP);
}

#endif
