#include "stages/photo/backdrop.h"

#include "base/box.h"
#include "base/error.h"
#include "base/histogram.h"
#include "sprites/cutout.h"
#include "sprites/surface.h"
#include "stages/photo/frame.h"

enum {
    SMALLEST_PHOTO = 96, /* a side */
    NEAR = 24,           /* colours that differ by no more may be of one surface */
    GREY = 20,           /* a colour whose channels differ by no more is grey */
    SAMPLES = 64,        /* each way */
};

static int highest_channel(uint32_t color) {
    return color_distance(color, 0x000000);
}

static int lowest_channel(uint32_t color) {
    return 255 - color_distance(color, 0xFFFFFF);
}

static bool may_be_paper(uint32_t color) {
    return highest_channel(color) >= 72 && lowest_channel(color) * 2 >= highest_channel(color);
}

/* ---- A chequerboard ------------------------------------------------------------------------- */

/* -1 if it has a colour. */
static int tone_of(uint32_t color) {
    return highest_channel(color) - lowest_channel(color) <= GREY ? (int)(color >> 8 & 255) : -1;
}

static void find_tones(backdrop *self, const SDL_Surface *image) {
    histogram tones = {0};
    for (int i = 0; i < image_border_length(image); i++) {
        int tone = tone_of(image_border_pixel(image, i));
        if (tone >= 0) {
            histogram_add(&tones, tone);
        }
    }
    self->tones[0] = histogram_percentile(&tones, 25);
    self->tones[1] = histogram_percentile(&tones, 75);
}

/* The pixels in those runs that are within one of that length. */
static int pixels_in_runs_of(const histogram *runs, int length) {
    int pixels = 0;
    for (int run = int_max(length - 1, 0); run <= int_min(length + 1, 254); run++) {
        pixels += run * runs->counts[run];
    }
    return pixels;
}

/* Whether most of the border is two greys in turn, in runs of one length, with little between. */
static bool find_chequer(backdrop *self, const SDL_Surface *image) {
    find_tones(self, image);
    const int length = image_border_length(image);
    const int dark = self->tones[0];
    const int light = self->tones[1];
    histogram runs = {0};
    int run = 0;
    int pure = 0;
    bool was_light = false;
    for (int i = 0; i < length; i++) {
        int tone = tone_of(image_border_pixel(image, i));
        bool is_light = 2 * tone > dark + light;
        pure += SDL_abs(tone - (is_light ? light : dark)) * 4 <= light - dark;
        if (is_light != was_light) {
            histogram_add(&runs, int_min(run, 255));
            run = 0;
        }
        was_light = is_light;
        run++;
    }
    self->square = histogram_percentile(&runs, 50);
    return light - dark >= 6 && self->square >= 3 && runs.total >= 16 &&
           pixels_in_runs_of(&runs, self->square) * 2 > length && pure * 2 > length;
}

static bool is_tone_within(uint32_t color, int low, int high) {
    return tone_of(color) >= int_max(low, 0) && tone_of(color) <= high;
}

/* Where the picture has the tone over more than a square: a white or grey part of the subject. */
static bool add_plain_parts(hl_mask *solid, const backdrop *self, const SDL_Surface *image,
                            int tone, uint8_t *bytes) {
    const int room = (self->tones[1] - self->tones[0]) / 2;
    const int radius = self->square * 3 / 4 + 1;
    for (int y = 0; y < image->h; y++) {
        for (int x = 0; x < image->w; x++) {
            bytes[y * image->w + x] =
                is_tone_within(image_row(image, y)[x], tone - room, tone + room - 1);
        }
    }
    hl_mask *plain = hl_mask_from_bytes(bytes, image->w, image->h, image->w, 0);
    bool is_added = plain && hl_mask_shrink(plain, radius) && hl_mask_grow(plain, radius) &&
                    hl_mask_draw(solid, (hl_point){0, 0}, plain, (hl_point){0, 0});
    hl_mask_destroy(plain);
    return is_added;
}

SDL_Surface *backdrop_remove_chequer(const backdrop *self, SDL_Surface *image) {
    uint8_t *bytes = SDL_malloc((size_t)image->w * (size_t)image->h);
    hl_mask *plain = hl_mask_create(image->w, image->h);
    bool is_found = bytes && plain && add_plain_parts(plain, self, image, self->tones[0], bytes) &&
                    add_plain_parts(plain, self, image, self->tones[1], bytes);
    SDL_Surface *subject = is_found || error_out_of_memory() ? image_copy_argb(image) : NULL;
    for (int y = 0; subject && y < image->h; y++) {
        uint32_t *row = image_row(subject, y);
        for (int x = 0; x < image->w; x++) {
            bool is_board = is_tone_within(row[x], self->tones[0] - NEAR, self->tones[1] + NEAR);
            row[x] = is_board && !hl_mask_get(plain, x, y) ? 0 : row[x];
        }
    }
    SDL_free(bytes);
    hl_mask_destroy(plain);
    return subject;
}

/* ---- A key, or paper ------------------------------------------------------------------------ */

typedef struct border {
    int length;
    int exact, near; /* pixels that are the key, and others that are near it */
    int grains;      /* pixels that differ a little from the one before */
    int rules;       /* thin lines that run into it */
} border;

static border measure_border(const SDL_Surface *image, uint32_t key) {
    border made = {.length = image_border_length(image)};
    int run = 0;
    for (int i = 0; i < made.length; i++) {
        uint32_t pixel = image_border_pixel(image, i);
        int distance = color_distance(pixel, key);
        made.exact += distance <= 1;
        made.near += distance > 1 && distance <= NEAR;
        int step = color_distance(pixel, image_border_pixel(image, int_max(i - 1, 0)));
        made.grains += step > 1 && step <= NEAR;
        made.rules += distance <= NEAR && run > 0 && run <= made.length / 800 + 1;
        run = distance > NEAR && highest_channel(pixel) >= 160 ? run + 1 : 0;
    }
    return made;
}

/* Around all that is not the key. Of a large picture only some pixels are asked. */
static hl_box within_margin(const SDL_Surface *image, uint32_t key, int tolerance) {
    hl_box area = {0};
    const int step = int_min(image->w, image->h) / 512 + 1;
    for (int y = 0; y < image->h; y += step) {
        const uint32_t *row = image_row(image, y);
        for (int x = 0; x < image->w; x += step) {
            if (color_distance(row[x], key) > tolerance) {
                area = box_around(area, (hl_box){x, y, 1, 1});
            }
        }
    }
    return area;
}

/* From an even grid of SAMPLES by SAMPLES, row by row. */
static hl_point sample_place(hl_box area, int i) {
    return (hl_point){area.x + i % SAMPLES * area.w / SAMPLES,
                      area.y + i / SAMPLES * area.h / SAMPLES};
}

static uint32_t sample_of(const SDL_Surface *image, hl_box area, int i) {
    const hl_point at = sample_place(area, i);
    return image_row(image, at.y)[at.x];
}

/* As a program paints it. */
static bool is_flat(const SDL_Surface *image, hl_box area) {
    int repeats = 0;
    for (int i = 1; i < SAMPLES * SAMPLES; i++) {
        repeats += sample_of(image, area, i) == sample_of(image, area, i - 1);
    }
    return repeats * 4 >= SAMPLES * SAMPLES * 3;
}

/* Whether the key leaves so many per cent of the area, and a good part of it is paper. Paint is
 * flat, but paper's shade wanders. */
static bool holds_paper(const SDL_Surface *image, hl_box area, uint32_t key, int percent) {
    histogram shades = {0};
    int covered = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        uint32_t pixel = sample_of(image, area, i);
        bool is_covered = color_distance(pixel, key) > 2;
        covered += is_covered;
        if (is_covered && may_be_paper(pixel) && highest_channel(pixel) >= 112) {
            histogram_add(&shades, highest_channel(pixel));
        }
    }
    int usual = histogram_percentile(&shades, 50);
    return int_min(area.w, area.h) >= SMALLEST_PHOTO &&
           covered * 100 >= percent * SAMPLES * SAMPLES && shades.total * 5 >= SAMPLES * SAMPLES &&
           shades.counts[usual] * 2 < shades.total;
}

/* By so much paper differs from it. In dim light all differences shrink. */
static int step_from(uint32_t desk) {
    return int_clamp(highest_channel(desk) / 3, NEAR, 2 * NEAR);
}

/* A lamp may leave paper with little blue. */
static bool is_paper_on(uint32_t color, uint32_t desk) {
    return (highest_channel(color) > highest_channel(desk) + step_from(desk) ||
            lowest_channel(color) > lowest_channel(desk) + 2 * NEAR) &&
           lowest_channel(color) * 3 >= highest_channel(color);
}

/* Samples that lie between the first paper of their row and the last. */
typedef struct sheet_tally {
    int all, paper, desk;
    int drawn; /* much darker than the one before, and not the desk */
} sheet_tally;

static void tally_row(sheet_tally *self, const uint32_t row[SAMPLES], uint32_t desk) {
    int first = 0;
    int last = SAMPLES - 1;
    while (first <= last && !is_paper_on(row[first], desk)) {
        first++;
    }
    while (last > first && !is_paper_on(row[last], desk)) {
        last--;
    }
    /* The ends may be blends with the desk. */
    for (int i = first + 1; i < last; i++) {
        self->all++;
        self->paper += is_paper_on(row[i], desk);
        self->desk += color_distance(row[i], desk) <= NEAR;
        const int before = lowest_channel(row[i - 1]);
        self->drawn += lowest_channel(row[i]) + int_clamp(before / 2, NEAR, 2 * NEAR) < before &&
                       color_distance(row[i], desk) > NEAR;
    }
}

/* By its shape, whatever its shade: unlike pale letters it has no desk showing through it, and
 * unlike a pale shape it has something drawn on it. */
static bool holds_sheet(const SDL_Surface *image, hl_box area, uint32_t desk) {
    sheet_tally seen = {0};
    for (int y = 0; y < SAMPLES; y++) {
        uint32_t row[SAMPLES];
        for (int x = 0; x < SAMPLES; x++) {
            row[x] = sample_of(image, area, y * SAMPLES + x);
        }
        tally_row(&seen, row, desk);
    }
    return seen.paper * 3 >= SAMPLES * SAMPLES && seen.desk * 16 <= seen.all && seen.drawn >= 8;
}

/* From one of the box's four sides to the first paper, at so many tenths of the way along it. */
static int gap_to_paper(const SDL_Surface *image, hl_box box, int side, int tenths, uint32_t desk) {
    const int depth = side % 2 ? box.h : box.w;
    int gap = 0;
    for (; gap < depth; gap++) {
        const int across = side < 2 ? gap : depth - 1 - gap;
        const hl_point at = side % 2 ? (hl_point){box.w * tenths / 10, across}
                                     : (hl_point){across, box.h * tenths / 10};
        if (color_distance(image_row(image, box.y + at.y)[box.x + at.x], desk) > 2 * NEAR) {
            break;
        }
    }
    return gap;
}

/* Four straight edges, which are not square with the picture as those of a logo's card are. */
static bool lies_askew(const SDL_Surface *image, hl_box sheet, uint32_t desk) {
    int slanting = 0;
    for (int side = 0; side < 4; side++) {
        const int first = gap_to_paper(image, sheet, side, 3, desk);
        const int middle = gap_to_paper(image, sheet, side, 5, desk);
        const int last = gap_to_paper(image, sheet, side, 7, desk);
        const bool is_cut_off = side % 2 ? sheet.h + 4 > image->h : sheet.w + 4 > image->w;
        const bool is_straight = SDL_abs(first + last - 2 * middle) <= (sheet.w + sheet.h) / 200;
        if (!is_straight && !is_cut_off) {
            return false;
        }
        slanting += is_straight && SDL_abs(first - last) >= 2;
    }
    return slanting > 0;
}

/* Strokes are judged by the photo's size, so a far sheet's `area` has only the desk near it. */
static bool is_sheet_on_desk(backdrop *self, const SDL_Surface *image, uint32_t desk,
                             bool has_grain) {
    const hl_box sheet = within_margin(image, desk, step_from(desk));
    if (int_min(sheet.w, sheet.h) < SMALLEST_PHOTO || !holds_sheet(image, sheet, desk) ||
        !(has_grain || lies_askew(image, sheet, desk))) {
        return false;
    }
    if (sheet.w * sheet.h * 4 < image->w * image->h) {
        self->area =
            hl_box_intersection(hl_box_grown(sheet, int_min(sheet.w, sheet.h) / 6), self->area);
    }
    return true;
}

/* A photo may have a plain margin, or lie on an even desk. A margin is taken off its `area`. */
static bool is_photo_within_border(backdrop *self, const SDL_Surface *image, uint32_t key,
                                   bool is_exact) {
    const hl_box inset = within_margin(image, key, is_exact ? 4 : NEAR);
    if (is_flat(image, inset)) {
        return false;
    }
    if (is_exact && holds_paper(image, inset, key, 90)) {
        self->area = hl_box_grown(inset, -4);
        return true;
    }
    return !may_be_paper(key) && holds_paper(image, inset, key, 50);
}

static int light_at(const SDL_Surface *image, hl_point at) {
    return highest_channel(image_row(image, at.y)[at.x]);
}

/* A stroke has the ground on both sides of it. */
bool backdrop_is_chalked(const SDL_Surface *image) {
    enum { LIGHTEST_BOARD = 128 };
    const int reach = int_min(image->w, image->h) / 40;
    const hl_box middle = {image->w / 6, image->h / 6, image->w * 2 / 3, image->h * 2 / 3};
    int ground = 0;
    int lighter = 0;
    int darker = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const hl_point at = sample_place(middle, i);
        const hl_point step = i % 2 ? (hl_point){reach, 0} : (hl_point){0, reach};
        const int before = light_at(image, point_subtract(at, step));
        const int after = light_at(image, point_add(at, step));
        if (int_max(before, after) <= LIGHTEST_BOARD && SDL_abs(before - after) <= NEAR) {
            ground++;
            lighter += light_at(image, at) > before + 3 * NEAR / 2;
            darker += light_at(image, at) < before - NEAR;
        }
    }
    return ground * 5 > SAMPLES * SAMPLES * 2 && lighter >= 16 && lighter > 2 * darker;
}

/* `key` is the border's commonest colour. */
static bool is_photo(backdrop *self, const SDL_Surface *image, uint32_t key) {
    const border seen = measure_border(image, key);
    const bool is_ruled = seen.rules >= 16;
    const bool is_exact = seen.exact * 3 >= seen.length && seen.near * 50 <= seen.length;
    const bool is_even = (seen.exact + seen.near) * 10 >= seen.length * 9;
    if (may_be_paper(key) && (is_ruled || !is_exact)) {
        return true;
    }
    /* Grain tells a desk from the plain or graded colour behind a logo's card. */
    const bool has_grain = !is_exact && seen.grains * 8 >= seen.length;
    if (is_sheet_on_desk(self, image, key, has_grain) ||
        (!is_exact && backdrop_is_chalked(image))) {
        return true;
    }
    if (is_exact || is_even) {
        return is_photo_within_border(self, image, key, is_exact);
    }
    const hl_box middle = hl_box_grown(self->area, -int_min(image->w, image->h) / 4);
    return holds_paper(image, self->area, key, 0) || holds_paper(image, middle, key, 0);
}

bool backdrop_shows(const SDL_Surface *image, uint32_t key) {
    int count = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        count += color_distance(sample_of(image, (hl_box){0, 0, image->w, image->h}, i), key) <= 2;
    }
    return count * 200 >= SAMPLES * SAMPLES;
}

/* ---- A screenshot --------------------------------------------------------------------------- */

/* What is flat may be a logo's card, unless it reaches from side to side, as a scan between a
 * gallery's bars does. */
static bool is_photo_in_frame(backdrop *self, const SDL_Surface *part, bool spans, uint32_t bars) {
    const uint32_t key = (uint32_t)image_border_color(part);
    if (is_flat(part, self->area)) {
        const border seen = measure_border(part, key);
        return spans && (seen.exact + seen.near) * 5 >= seen.length * 4 &&
               holds_sheet(part, self->area, bars);
    }
    return is_photo(self, part, key);
}

/* A frame counts only around a photo. Around anything else it is the background. */
static bool has_photo_at(backdrop *self, const SDL_Surface *image, hl_point at, uint32_t key) {
    const hl_box inside = frame_find(image, at);
    if (int_min(inside.w, inside.h) < SMALLEST_PHOTO ||
        inside.w * inside.h * 12 < image->w * image->h) {
        return false;
    }
    SDL_Surface *part = image_part(image, inside);
    backdrop found = {.area = {0, 0, inside.w, inside.h}};
    self->is_framed =
        part && is_photo_in_frame(&found, part, inside.w == image->w || inside.h == image->h, key);
    SDL_FreeSurface(part);
    if (self->is_framed) {
        self->area =
            (hl_box){inside.x + found.area.x, inside.y + found.area.y, found.area.w, found.area.h};
    }
    return self->is_framed;
}

/* The middle is tried first, since a gallery shows its photo there. */
static bool is_screenshot(backdrop *self, const SDL_Surface *image, uint32_t key) {
    static const int QUARTERS[] = {2, 1, 3};
    for (int i = 0; i < 9; i++) {
        const hl_point at = {image->w * QUARTERS[i % 3] / 4, image->h * QUARTERS[i / 3] / 4};
        if (has_photo_at(self, image, at, key)) {
            return true;
        }
    }
    return false;
}

/* ---- All of them ---------------------------------------------------------------------------- */

backdrop backdrop_find(const SDL_Surface *image) {
    backdrop found = {BACKDROP_KEYED, .area = {0, 0, image->w, image->h}};
    int key = cutout_settle((cutout){GUESSED, 0, GUESSED}, image).key;
    if (key == KEY_ALPHA || key == 0xFF00FF) {
        return found;
    }
    if (find_chequer(&found, image)) {
        found.kind = BACKDROP_CHEQUER;
    } else if (int_min(image->w, image->h) >= SMALLEST_PHOTO &&
               (is_screenshot(&found, image, (uint32_t)key) ||
                is_photo(&found, image, (uint32_t)key))) {
        found.kind = BACKDROP_PAPER;
    }
    return found;
}
