#include "sprites/cutout.h"

#include "base/histogram.h"
#include "sprites/image.h"

enum {
    MAGENTA = 0xFF00FF,
    /* The first lets a JPEG's ringing pass, and the second keeps a pale crayon. */
    LEAST_TOLERANCE = 24,
    MOST_TOLERANCE = 96,
};

int image_border_length(const SDL_Surface *image) {
    return 2 * (image->w + image->h);
}

uint32_t image_border_pixel(const SDL_Surface *image, int index) {
    int side = index / (image->w + image->h);
    int along = index % (image->w + image->h);
    return along < image->w ? image_row(image, side * (image->h - 1))[along]
                            : image_row(image, along - image->w)[side * (image->w - 1)];
}

/* A sprite may touch most of its border, but magenta there is never part of it. */
int image_border_color(const SDL_Surface *image) {
    histogram channels[3] = {0};
    for (int i = 0; i < image_border_length(image); i++) {
        uint32_t pixel = image_border_pixel(image, i);
        if ((pixel & 0xFFFFFF) == MAGENTA) {
            return MAGENTA;
        }
        for (int channel = 0; channel < 3; channel++) {
            histogram_add(&channels[channel], (int)(pixel >> 8 * channel & 255));
        }
    }
    return histogram_percentile(&channels[2], 50) << 16 |
           histogram_percentile(&channels[1], 50) << 8 | histogram_percentile(&channels[0], 50);
}

/* Paper is uneven, and its border shows by how much. What is drawn up to the edge is left out. */
static int tolerance_for(const SDL_Surface *image, int key) {
    histogram distances = {0};
    for (int i = 0; i < image_border_length(image); i++) {
        int distance = color_distance(image_border_pixel(image, i), (uint32_t)key);
        if (distance <= MOST_TOLERANCE) {
            histogram_add(&distances, distance);
        }
    }
    return int_min(LEAST_TOLERANCE + 3 * histogram_percentile(&distances, 90) / 2, MOST_TOLERANCE);
}

cutout cutout_settle(cutout wanted, const SDL_Surface *image) {
    int faintest = 255;
    int strongest = 0;
    for (int y = 0; y < image->h; y++) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->w; x++) {
            faintest = int_min(faintest, (int)(row[x] >> 24));
            strongest = int_max(strongest, (int)(row[x] >> 24));
        }
    }
    cutout settled = wanted;
    settled.threshold = wanted.threshold == GUESSED ? strongest / 2 : wanted.threshold;
    if (wanted.key == GUESSED) {
        settled.key = faintest <= settled.threshold ? KEY_ALPHA : KEY_BORDER;
    }
    settled.key = settled.key == KEY_BORDER ? image_border_color(image) : settled.key;
    if (wanted.tolerance == GUESSED) {
        settled.tolerance = settled.key == KEY_ALPHA ? 0 : tolerance_for(image, settled.key);
    }
    return settled;
}
