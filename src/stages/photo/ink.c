/* Which of the shade is ink. A stroke is crisp or coloured, where a crease or a smudge is soft and
 * grey; and it is clear somewhere, however faint it is elsewhere. */
#include "stages/photo/darkroom.h"

#include "base/histogram.h"
#include "stages/photo/photo.h"

enum {
    SOFT_GREY = 40, /* so much of it may be a shadow's */
    FAINTEST = 10,  /* above the grain; both are for USUAL_INK */
    CLEAR = 22,
    DUST_SHARE = 120, /* of the photo's side: a blot of fewer pixels is dust */
};

/* What a pixel of `ink` is, as its patch is judged. */
enum { NONE, FAINT, WEIGHED, KEPT };

typedef struct levels {
    int floor;        /* bare paper's */
    int faint, clear; /* all of a stroke has the first, and some of it the second */
} levels;

/* `scratch` becomes how much each pixel looks like ink. */
static void weigh(darkroom *self) {
    plane soft = self->scratch;
    for (int i = 0; i < plane_size(soft); i++) {
        soft.at[i] = (uint8_t)darkroom_deepest(self, i);
    }
    plane_spread_low(soft, self->broad / 3 + 1, self->spare);
    plane_spread_high(soft, self->broad / 3 + 1, self->spare);
    for (int i = 0; i < plane_size(soft); i++) {
        int most = self->zones.at[i] == ZONE_FILLED ? SOFT_GREY / 3 : SOFT_GREY;
        int excused = int_min(int_min(soft.at[i], darkroom_palest(self, i)), most);
        soft.at[i] =
            self->zones.at[i] <= ZONE_PRINT ? 0 : (uint8_t)(darkroom_deepest(self, i) - excused);
    }
}

/* Even a full drawing leaves a good part of its sheet bare, so the lower half shows the grain. */
static levels find_levels(const darkroom *self, int amount) {
    static const int PERCENTS[MOST_INK + 1] = {640, 440, 300, 210, 145, 100, 80, 64, 50, 40, 30};
    histogram seen = {0};
    for (int i = 0; i < plane_size(self->scratch); i++) {
        if (self->zones.at[i] > ZONE_PRINT && self->scratch.at[i] < 2 * CLEAR) {
            histogram_add(&seen, self->scratch.at[i]);
        }
    }
    int floor = histogram_percentile(&seen, 50);
    int grain = floor - histogram_percentile(&seen, 16);
    return (levels){floor, floor + (FAINTEST + 2 * grain) * PERCENTS[amount] / 100,
                    floor + (CLEAR + 3 * grain) * PERCENTS[amount] / 100};
}

/* The blur beside a strong stroke is as dark as a faint stroke, but is not part of it. */
static void mark_faint(darkroom *self, levels needed) {
    plane strongest = self->ink;
    plane_copy(strongest, self->scratch);
    plane_spread_high(strongest, 2, self->spare);
    for (int i = 0; i < plane_size(strongest); i++) {
        int weight = self->scratch.at[i];
        bool is_blur = (weight - needed.floor) * 5 < (strongest.at[i] - needed.floor) * 2 &&
                       weight < 3 * needed.clear;
        self->ink.at[i] = weight >= needed.faint && !is_blur ? FAINT : NONE;
    }
}

/* No shadow on white paper is so green or so blue, and so it is sure wherever it lies. A cloth's
 * checks may be. */
static bool is_sky_or_grass(const darkroom *self, int i) {
    enum { DEEPER_THAN_PRINT = 64 }; /* a scrap of a ruling is blue too */
    const int red = self->shade[RED].at[i];
    const int green = self->shade[GREEN].at[i];
    const int blue = self->shade[BLUE].at[i];
    return !self->has_cloth && !self->is_coloured && !self->is_negative &&
           (green * 3 < 2 * int_min(red, blue) || red > 2 * blue + DEEPER_THAN_PRINT);
}

/* Of the darkroom's patch: it is more than dust, clear in part, and not all in doubt. */
static bool is_drawn(const darkroom *self, int count, levels needed) {
    int clear = 0;
    int inside = 0;
    for (int i = 0; i < count; i++) {
        clear += self->scratch.at[self->patch[i]] >= needed.clear;
        inside +=
            self->zones.at[self->patch[i]] >= ZONE_SHEET || is_sky_or_grass(self, self->patch[i]);
    }
    int dust = int_sqrt((int64_t)self->w * self->h) / DUST_SHARE;
    return clear > dust && count > 3 * dust && clear * 16 > count && inside * 4 > count;
}

bool darkroom_find_ink(darkroom *self, int amount) {
    weigh(self);
    levels needed = find_levels(self, amount);
    mark_faint(self, needed);
    if (!darkroom_erase_fixings(self)) {
        return false;
    }
    for (int i = 0; i < plane_size(self->ink); i++) {
        if (self->ink.at[i] == FAINT) {
            int count = plane_flood(self->ink, i, WEIGHED, self->patch);
            uint8_t verdict = is_drawn(self, count, needed) ? KEPT : NONE;
            for (int k = 0; k < count; k++) {
                self->ink.at[self->patch[k]] = verdict;
            }
        }
    }
    return true;
}
