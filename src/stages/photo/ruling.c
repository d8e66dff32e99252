/* Ruled and squared paper. Printed lines are thin, nearly straight, run across the whole sheet, and
 * come in numbers. Each is followed from one narrow strip of the photo to the next, so that it may
 * bend with the paper, and is erased only where it is no darker than elsewhere. */
#include "stages/photo/darkroom.h"

#include "base/array.h"
#include "base/histogram.h"

#include <SDL.h>

enum {
    STRIP = 16,
    MOST_STRIPS = 512,
    MOST_REACH = 5,     /* from the middle of a line to the paper */
    ONE = 256,          /* places across and slopes are in such parts of a pixel */
    RIDGE = 7,          /* by so much a line is darker than what lies beside it */
    BARE = 40,          /* paper is no deeper in shade */
    DARKEST_EDGE = 110, /* of a sheet, */
    FAINTEST_STEP = 3,  /* and from it to the desk */
    FEWEST = 6,         /* lines that make a ruling */
    SHORTEST = 4,       /* in strips */
    GREY_ROOM = 28      /* by so much a line may be greyer than the ruling, and still be printed */
};

enum { NO_RIDGE, FREE_RIDGE, TAKEN_RIDGE };

/* What a pixel's shade may be. */
enum { PRINT, DOUBTFUL, STROKE };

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

typedef struct darkness {
    int grey, depth;
} darkness;

typedef struct demand {
    int percent_seen, percent_spanned; /* of its way across the sheet */
    int per_mille_bent;
} demand;

/* The lines that run one way: along the rows, or along the columns. */
typedef struct family {
    darkroom *room;
    int length, breadth;
    int along_step, across_step; /* between pixels */
    int strips, slope, reach;
    uint8_t *ridges; /* `breadth` for each strip */
    line *lines;
    int count;
} family;

static int pixel_at(const family *self, int along, int across) {
    return int_clamp(along, 0, self->length - 1) * self->along_step +
           int_clamp(across, 0, self->breadth - 1) * self->across_step;
}

static int depth_at(const family *self, int along, int across) {
    return self->room->scratch.at[pixel_at(self, along, across)];
}

static uint8_t *ridge_at(const family *self, int strip, int across) {
    return &self->ridges[strip * self->breadth + across];
}

static int middle_of(int strip) {
    return strip * STRIP + STRIP / 2;
}

static int rounded(int across) {
    return (across + ONE / 2 + 4096 * ONE) / ONE - 4096;
}

/* ---- Finding ridges ------------------------------------------------------------------------- */

static bool is_ridge(int before, int here, int after) {
    return here >= int_max(before, after) + RIDGE;
}

static bool is_on_thin_line(const family *self, int along, int across) {
    return is_ridge(depth_at(self, along, across - self->reach), depth_at(self, along, across),
                    depth_at(self, along, across + self->reach));
}

/* From the gentlest to 45 degrees, up and down in turn. */
static int slope_of(int tried) {
    return (tried + 1) / 2 * (tried % 2 ? 4 : -4);
}

/* That on which most thin lines go on. Evenly spaced lines also lead to their neighbours, but not
 * at one slope over gaps that have no common measure. */
static void find_slope(family *self) {
    static const int GAPS[] = {11, 29, 47};
    int votes[ONE / 2 + 1] = {0};
    for (int i = 0; i < self->strips / 3 * self->breadth; i++) {
        int along = middle_of(i / self->breadth * 3);
        int across = i % self->breadth;
        size_t slopes = is_on_thin_line(self, along, across) ? SDL_arraysize(votes) : 0;
        for (size_t k = 0; k < slopes * SDL_arraysize(GAPS); k++) {
            int tried = (int)(k / SDL_arraysize(GAPS));
            int gap = GAPS[k % SDL_arraysize(GAPS)];
            votes[tried] +=
                is_on_thin_line(self, along + gap, across + rounded(slope_of(tried) * gap));
        }
    }
    int best = 0;
    for (int tried = 1; tried < (int)SDL_arraysize(votes); tried++) {
        best = votes[tried] > votes[best] ? tried : best;
    }
    self->slope = slope_of(best);
}

/* The mean along the slope, less the darkest two, which may be of lines that cross it. */
static int depth_through(const family *self, int strip, int across) {
    int sum = 0;
    int darkest[2] = {0};
    for (int off = 1 - STRIP / 2; off < STRIP / 2; off += 2) {
        int depth = depth_at(self, middle_of(strip) + off, across + rounded(off * self->slope));
        darkest[1] = int_max(darkest[1], int_min(darkest[0], depth));
        darkest[0] = int_max(darkest[0], depth);
        sum += depth;
    }
    return (sum - darkest[0] - darkest[1]) / (STRIP / 2 - 2);
}

static void find_ridges(family *self) {
    plane depths = {self->room->spare, self->breadth, 1};
    for (int strip = 0; strip < self->strips; strip++) {
        for (int across = 0; across < self->breadth; across++) {
            depths.at[across] = (uint8_t)depth_through(self, strip, across);
        }
        for (int across = 0; across < self->breadth; across++) {
            int here = depths.at[across];
            *ridge_at(self, strip, across) =
                here > plane_get(depths, across - 1, 0) &&
                here >= plane_get(depths, across + 1, 0) &&
                is_ridge(plane_get(depths, across - self->reach, 0), here,
                         plane_get(depths, across + self->reach, 0));
        }
    }
}

/* ---- Following them ------------------------------------------------------------------------- */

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

/* The strokes that colour in a sky are straight, long and many too, but have colour between them.
 */
static bool lies_on_paper(const family *self, const line *found) {
    int seen = 0;
    int bare = 0;
    for (int strip = 0; strip < self->strips; strip++) {
        if (found->stops[strip].is_seen) {
            int across = rounded(found->stops[strip].across);
            seen++;
            bare += depth_at(self, middle_of(strip), across - self->reach) <= BARE ||
                    depth_at(self, middle_of(strip), across + self->reach) <= BARE;
        }
    }
    return bare * 3 >= seen;
}

/* Its median, unless strokes that run along the line have raised that. */
static int usual_of(const histogram *seen) {
    return int_min(histogram_percentile(seen, 50), histogram_percentile(seen, 20) * 3 / 2);
}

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

static bool take_lines(family *self, demand asked) {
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
        if (crosses_sheet(self, &found, asked) && lies_on_paper(self, &found)) {
            take_line(self, &found);
            line *lines =
                array_insert(self->lines, &self->count, self->count, &found, sizeof found);
            if (!lines) {
                return false;
            }
            self->lines = lines;
        }
    }
    return true;
}

/* The plain ones first, so that no line which strays along a stroke can take their ridges. */
static bool find_lines(family *self) {
    static const demand ROUNDS[] = {{85, 75, 2}, {70, 75, 8}, {40, 75, 8}, {40, 75, 30}};
    find_slope(self);
    find_ridges(self);
    bool is_done = true;
    for (size_t i = 0; i < SDL_arraysize(ROUNDS) && is_done; i++) {
        is_done = take_lines(self, ROUNDS[i]);
    }
    return is_done;
}

/* Whether the two sides of it differ by more than the slope of the light explains. */
static bool parts_two_tones(const family *self, const line *edge) {
    static const int WEIGHTS[] = {1, -3, 3, -1};
    for (int c = 0; c < CHANNELS; c++) {
        int step = 0;
        int seen = 0;
        for (int strip = 0; strip < self->strips; strip++) {
            seen += edge->stops[strip].is_seen;
            for (int k = 0; k < 4 && edge->stops[strip].is_seen; k++) {
                int across = rounded(edge->stops[strip].across) + (2 * k - 3) * (self->reach + 6);
                step +=
                    WEIGHTS[k] * self->room->paper[c].at[pixel_at(self, middle_of(strip), across)];
            }
        }
        if (SDL_abs(step) >= 2 * FAINTEST_STEP * seen) {
            return true;
        }
    }
    return false;
}

/* On a desk nearly as white as itself, a sheet shows by the shadow of its edges: long lines near
 * the photo's border, and straighter than a hand draws. They replace the lines that were found. */
static bool find_sheet_edges(family *self) {
    self->count = 0;
    for (int i = 0; i < self->strips * self->breadth; i++) {
        bool is_outer = SDL_abs(2 * (i % self->breadth) - self->breadth) * 5 > self->breadth * 3;
        self->ridges[i] = self->ridges[i] != NO_RIDGE && is_outer ? FREE_RIDGE : NO_RIDGE;
    }
    bool is_done = take_lines(self, (demand){50, 55, 2});
    for (int i = self->count - 1; i >= 0; i--) {
        if (!parts_two_tones(self, &self->lines[i])) {
            self->lines[i] = self->lines[--self->count];
        }
    }
    return is_done;
}

/* ---- Erasing them --------------------------------------------------------------------------- */

static int across_at(const family *self, const line *printed, int along) {
    int strip = int_clamp((along - STRIP / 2) / STRIP, 0, self->strips - 2);
    int from = printed->stops[strip].across;
    int to = printed->stops[strip + 1].across;
    return rounded(from + (to - from) * (along - middle_of(strip)) / STRIP);
}

/* Raises each pixel of `allowed` along the line to how much of that channel may be print. The line
 * may lie a pixel from where it is thought to. */
static void allow_for(const family *self, const line *printed, int channel, uint8_t *allowed) {
    const int peak = printed->shade[channel] * 3 / 2 + printed->profile[0] / 8;
    for (int along = 0; along < self->length; along++) {
        int middle = across_at(self, printed, along);
        for (int off = -self->reach; off <= self->reach; off++) {
            int most = peak * printed->profile[int_max(SDL_abs(off) - 1, 0)] / printed->profile[0];
            int i = pixel_at(self, along, middle + off);
            allowed[i] = (uint8_t)int_clamp(most + RIDGE, allowed[i], 255);
        }
    }
}

/* A little darker than most of its lines. */
static darkness darkest_print(const family *self) {
    histogram greys = {0};
    histogram depths = {0};
    for (int i = 0; i < self->count; i++) {
        histogram_add(&greys, self->lines[i].grey);
        histogram_add(&depths, self->lines[i].profile[0]);
    }
    return (darkness){histogram_percentile(&greys, 75) + GREY_ROOM,
                      histogram_percentile(&depths, 75) * 3 / 2};
}

/* A plain line may be darker than the rest, as a margin's red one is, but not as grey as a pen's.
 */
static bool is_print(const line *self, darkness darkest) {
    bool is_red = self->shade[RED] * 5 <= self->profile[0] * 3;
    return self->is_plain ? self->grey <= darkest.grey || is_red
                          : self->grey <= darkest.grey && self->profile[0] <= darkest.depth;
}

static void allow_for_all(const family *self, int channel, darkness darkest, uint8_t *allowed) {
    SDL_memset(allowed, 0, (size_t)plane_size(self->room->ink));
    for (int i = 0; i < self->count; i++) {
        if (is_print(&self->lines[i], darkest)) {
            allow_for(self, &self->lines[i], channel, allowed);
        }
    }
}

/* `scratch` becomes what each pixel's shade may be. */
static void find_strokes(darkroom *room, const family both[2], darkness darkest) {
    SDL_memset(room->scratch.at, PRINT, (size_t)plane_size(room->scratch));
    for (int c = 0; c < CHANNELS; c++) {
        allow_for_all(&both[0], c, darkest, room->ink.at);
        allow_for_all(&both[1], c, darkest, room->spare);
        for (int i = 0; i < plane_size(room->ink); i++) {
            int first = room->ink.at[i];
            int allowed = int_max(first, room->spare[i]) + int_min(first, room->spare[i]) / 2;
            int shade = room->shade[c].at[i];
            int seen = 2 * shade >= 3 * allowed ? STROKE : shade >= allowed ? DOUBTFUL : PRINT;
            room->scratch.at[i] = (uint8_t)int_max(room->scratch.at[i], seen);
        }
    }
}

/* Whether a stroke no darker than this pixel goes in at one side of the line, and comes out at the
 * other. */
static bool is_crossed(const family *self, int along, int across, int middle) {
    const darkroom *room = self->room;
    const int here = darkroom_deepest(room, pixel_at(self, along, across));
    const int sides[2] = {middle - self->reach - 1, middle + self->reach + 1};
    for (int lean = -8; lean <= 8 && here >= 3 * RIDGE; lean++) {
        bool is_stroke = true;
        for (int k = 0; k < 2 && is_stroke; k++) {
            int i = pixel_at(self, along + (sides[k] - across) * lean / 4, sides[k]);
            int there = darkroom_deepest(room, i);
            is_stroke = room->scratch.at[i] != PRINT && there >= 3 * RIDGE &&
                        there * 2 <= here * 3 &&
                        darkroom_palest(room, i) <=
                            darkroom_palest(room, pixel_at(self, along, across)) + RIDGE;
        }
        if (is_stroke) {
            return true;
        }
    }
    return false;
}

/* In `ink`. */
static void mark_crossings(const family *self, const line *printed) {
    for (int along = 0; along < self->length; along++) {
        int middle = across_at(self, printed, along);
        for (int across = middle - self->reach; across <= middle + self->reach; across++) {
            int i = pixel_at(self, along, across);
            if (self->room->ink.at[i] == PRINT && is_crossed(self, along, across, middle)) {
                self->room->ink.at[i] = DOUBTFUL;
            }
        }
    }
}

static void erase(darkroom *room, const family both[2], darkness darkest) {
    find_strokes(room, both, darkest);
    plane_copy(room->ink, room->scratch);
    for (const family *each = both; each < both + 2; each++) {
        for (int i = 0; i < each->count; i++) {
            mark_crossings(each, &each->lines[i]);
        }
    }
    for (int i = 0; i < plane_size(room->ink); i++) {
        static const uint8_t ZONES[] = {
            [PRINT] = ZONE_PRINT, [DOUBTFUL] = ZONE_DOUBTFUL, [STROKE] = ZONE_FILLED};
        room->zones.at[i] = SDL_min(room->zones.at[i], ZONES[room->ink.at[i]]);
    }
}

bool darkroom_erase_ruling(darkroom *self) {
    family both[2] = {{self, self->w, self->h, 1, .across_step = self->w},
                      {self, self->h, self->w, self->w, .across_step = 1}};
    for (int i = 0; i < plane_size(self->scratch); i++) {
        self->scratch.at[i] = (uint8_t)darkroom_deepest(self, i);
    }
    bool is_done = true;
    for (family *each = both; each < both + 2; each++) {
        each->strips = int_min(each->length / STRIP, MOST_STRIPS);
        each->reach = int_min(self->broad / 10 + 2, MOST_REACH);
        each->ridges = self->ink.at + (each - both) * (plane_size(self->ink) / 2);
        is_done = is_done && (each->strips < SHORTEST || find_lines(each));
    }
    const family *ruling = &both[both[1].count > both[0].count];
    self->is_ruled = ruling->count >= FEWEST;
    for (family *each = both; each < both + 2 && is_done && !self->is_ruled; each++) {
        is_done = each->strips < SHORTEST || find_sheet_edges(each);
    }
    if (is_done && both[0].count + both[1].count > 0) {
        erase(self, both, self->is_ruled ? darkest_print(ruling) : (darkness){DARKEST_EDGE, 255});
    }
    SDL_free(both[0].lines);
    SDL_free(both[1].lines);
    return is_done;
}
