/* A box grows from one place in the picture, until each side meets what only a program draws: a
 * line of one colour that runs exactly along a row or a column, with something else inside it. So
 * any words and buttons further out are never looked at. */
#include "stages/photo/frame.h"

#include "base/box.h"
#include "sprites/cutout.h"
#include "sprites/surface.h"

enum { LEFT, TOP, RIGHT, BOTTOM, SIDES };

enum {
    SAMPLES = 32, /* along a side */
    RINGING = 16, /* so far from an edge a JPEG disturbs a plain colour */
    PLAIN = 2,    /* differences of colour */
    DISTURBED = 8,
};

typedef struct frame {
    const SDL_Surface *image;
    int at[SIDES]; /* the column or the row of each */
} frame;

static int outwards(int side) {
    return side < RIGHT ? -1 : 1;
}

static uint32_t sample_of(const frame *self, int side, int inset, int i) {
    const int from = self->at[1 - side % 2];
    const int along = from + (self->at[3 - side % 2] - from) * (2 * i + 1) / (2 * SAMPLES);
    const int across = self->at[side] - outwards(side) * inset;
    return side % 2 ? image_row(self->image, across)[along] : image_row(self->image, along)[across];
}

/* How many samples, so far inside that side, are near to the colour in its middle. */
static int count_alike(const frame *self, int side, int inset, int tolerance) {
    const uint32_t color = sample_of(self, side, 0, SAMPLES / 2);
    int count = 0;
    for (int i = 0; i < SAMPLES; i++) {
        count += color_distance(sample_of(self, side, inset, i), color) <= tolerance;
    }
    return count;
}

/* Two samples are enough to pass over most of a photo. */
static bool is_framed(const frame *self, int side) {
    return color_distance(sample_of(self, side, 0, SAMPLES / 4),
                          sample_of(self, side, 0, SAMPLES / 2)) <= PLAIN &&
           count_alike(self, side, 0, PLAIN) >= SAMPLES - 1 &&
           count_alike(self, side, RINGING, PLAIN) <= SAMPLES / 4;
}

static bool is_at_border(const frame *self, int side) {
    const int last = (side % 2 ? self->image->h : self->image->w) - 1;
    return self->at[side] == (side < RIGHT ? 0 : last);
}

/* A side that has stopped is asked again as it gets longer. False when none can move. */
static bool grow(frame *self) {
    bool has_grown = false;
    for (int side = 0; side < SIDES; side++) {
        if (!is_at_border(self, side) && !is_framed(self, side)) {
            self->at[side] += outwards(side);
            has_grown = true;
        }
    }
    return has_grown;
}

/* From that side to the photo, past the blur of its edge. */
static int inset_of(const frame *self, int side) {
    int inset = 0;
    while (inset < RINGING && count_alike(self, side, inset, DISTURBED) > SAMPLES / 2) {
        inset++;
    }
    return is_at_border(self, side) ? 0 : inset + 3;
}

hl_box frame_find(const SDL_Surface *image, hl_point middle) {
    enum { SEED = 2 * RINGING };
    if (!box_holds(hl_box_grown((hl_box){0, 0, image->w, image->h}, -SEED), middle)) {
        return (hl_box){0};
    }
    frame found = {image, {middle.x - SEED, middle.y - SEED, middle.x + SEED, middle.y + SEED}};
    while (grow(&found)) {
    }
    /* One bar alone may be a band of paint. */
    if ((is_at_border(&found, LEFT) || is_at_border(&found, RIGHT)) &&
        (is_at_border(&found, TOP) || is_at_border(&found, BOTTOM))) {
        return (hl_box){0};
    }
    int at[SIDES];
    for (int side = 0; side < SIDES; side++) {
        at[side] = found.at[side] - outwards(side) * inset_of(&found, side);
    }
    return (hl_box){at[LEFT], at[TOP], at[RIGHT] - at[LEFT] + 1, at[BOTTOM] - at[TOP] + 1};
}
