/* Follows a ridge from strip to strip, and takes it for a line if it runs across the sheet. */
#include "stages/photo/ruling/family.h"

#include "base/array.h"
#include "base/histogram.h"

/* The nearest ridge, if there is one within two pixels. */
static stop look_at(const family *self, int strip, int across) {
    for (int tried = 0; tried < 5; tried++) {
        int place = rounded(across) + (tried + 1) / 2 * (tried % 2 ? 1 : -1);
        if (place >= 0 && place < self->breadth && *ridge_at(self, strip, place)) {
            return (stop){place * ONE, true};
        }
    }
    return (stop){across, false};
}

/* To the photo's edge, forwards or backwards. It is slow to turn, so no stroke leads it astray. */
static void follow(const family *self, line *found, int from, int way, int slope) {
    int across = found->stops[from].across;
    int seen = 0;
    for (int strip = from + way; strip >= 0 && strip < self->strips; strip += way) {
        across += way * slope * STRIP;
        found->stops[strip] = look_at(self, strip, across);
        int miss = found->stops[strip].across - across;
        seen += found->stops[strip].is_seen;
        across += miss / 2;
        slope += way * miss / (STRIP * int_min(seen + 2, 8));
    }
}

static bool is_on_sheet(const family *self, int strip, int across) {
    return across >= 0 && rounded(across) < self->breadth &&
           self->room->zones.at[pixel_at(self, middle_of(strip), rounded(across))] != ZONE_DESK;
}

/* Whether it keeps so near to a straight line between those strips. */
static bool is_straight(const line *found, int first, int last, int per_mille) {
    const stop *stops = found->stops;
    const int allowed = 2 * ONE + (last - first) * STRIP * ONE / 1000 * per_mille;
    for (int strip = first + 1; strip < last; strip++) {
        int expected = stops[first].across + (stops[last].across - stops[first].across) /
                                                 (last - first) * (strip - first);
        if (SDL_abs(stops[strip].across - expected) > allowed) {
            return false;
        }
    }
    return true;
}

/* A drawing may hide much of a printed line, but seldom both its ends. */
static bool crosses_sheet(const family *self, const line *found, demand asked) {
    int on_sheet = 0;
    int seen = 0;
    int untaken = 0;
    int first = 0;
    int last = 0;
    for (int strip = 0; strip < self->strips; strip++) {
        on_sheet += is_on_sheet(self, strip, found->stops[strip].across);
        if (found->stops[strip].is_seen) {
            untaken += *ridge_at(self, strip, rounded(found->stops[strip].across)) == FREE_RIDGE;
            first = seen++ ? first : strip;
            last = strip;
        }
    }
    return untaken >= SHORTEST && untaken * 3 >= seen * 2 &&
           seen * 100 >= on_sheet * asked.percent_seen &&
           (last - first + 1) * 100 >= on_sheet * asked.percent_spanned &&
           is_straight(found, first, last, asked.per_mille_bent);
}

/* Its median, unless strokes that run along the line have raised that. */
static int usual_of(const histogram *seen) {
    return int_min(histogram_percentile(seen, 50), histogram_percentile(seen, 20) * 3 / 2);
}

/* Takes its ridges, and measures how dark it is. */
static void take_line(family *self, line *found) {
    histogram shades[CHANNELS] = {0};
    histogram flanks[MOST_REACH] = {0};
    int on_sheet = 0;
    for (int strip = 0; strip < self->strips; strip++) {
        int along = middle_of(strip);
        int across = rounded(found->stops[strip].across);
        on_sheet += is_on_sheet(self, strip, found->stops[strip].across);
        if (!found->stops[strip].is_seen) {
            continue;
        }
        *ridge_at(self, strip, across) = TAKEN_RIDGE;
        for (int c = 0; c < CHANNELS; c++) {
            histogram_add(&shades[c], self->room->shade[c].at[pixel_at(self, along, across)]);
        }
        for (int off = 0; off < self->reach; off++) {
            histogram_add(&flanks[off], int_max(depth_at(self, along, across - off),
                                                depth_at(self, along, across + off)));
        }
    }
    found->is_plain = shades[0].total * 6 >= on_sheet * 5;
    found->grey = 255;
    for (int c = 0; c < CHANNELS; c++) {
        found->shade[c] = usual_of(&shades[c]);
        found->grey = int_min(found->grey, found->shade[c]);
    }
    for (int off = 0; off < self->reach; off++) {
        found->profile[off] = int_max(usual_of(&flanks[off]), 1);
    }
}

/* Seen at a slant the lines fan out, so each sets off as the nearest that is known does. */
static int slope_near(const family *self, int strip, int across) {
    const int from = int_max(strip - SHORTEST, 0);
    const int to = int_min(strip + SHORTEST, self->strips - 1);
    int slope = self->slope;
    int nearest = self->breadth * ONE / 8;
    for (int i = 0; i < self->count; i++) {
        const stop *stops = self->lines[i].stops;
        if (stops[strip].is_seen && SDL_abs(stops[strip].across - across) < nearest) {
            nearest = SDL_abs(stops[strip].across - across);
            slope = (stops[to].across - stops[from].across) / ((to - from) * STRIP);
        }
    }
    return slope;
}

bool family_add_line(family *self, const line *added) {
    line *lines = array_insert(self->lines, &self->count, self->count, added, sizeof *added);
    self->lines = lines ? lines : self->lines;
    return lines != NULL;
}

bool family_take_lines(family *self, demand asked) {
    line found = {0};
    for (int i = 0; i < self->strips * self->breadth; i++) {
        int strip = i / self->breadth;
        if (self->ridges[i] != FREE_RIDGE) {
            continue;
        }
        found.stops[strip] = (stop){i % self->breadth * ONE, true};
        int slope = slope_near(self, strip, found.stops[strip].across);
        follow(self, &found, strip, 1, slope);
        follow(self, &found, strip, -1, slope);
        if (crosses_sheet(self, &found, asked)) {
            take_line(self, &found);
            if (!family_add_line(self, &found)) {
                return false;
            }
        }
    }
    return true;
}
