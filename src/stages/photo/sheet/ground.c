/* On coloured paper, or on a page that is coloured in all over, a stroke may be lighter than its
 * ground: in one channel as red is on blue, or in all as white is. Every other step takes the
 * lightest for paper, so such a photo is changed into one whose strokes are all darker. */
#include "stages/photo/sheet/survey.h"

/* In per cent. */
enum {
    OWN_TINT = 12,   /* so far the ground may stray from its mean */
    LEAST_TINT = 15, /* against white, of a ground that may be coloured */
    DEEP_TINT = 28,  /* cream paper is not so yellow, and no light is so blue or so pink */
    MARGIN = 10,     /* by which a channel must differ from the ground's */
};

enum { LIGHTER_SHARE = 2000 }; /* of the cells: fewer lighter ones are glints */

/* What a pixel of the darkroom's `ink` is, meanwhile. */
enum { OTHER, PALE, BARE, DRAWN };

/* ---- The ground ----------------------------------------------------------------------------- */

/* The survey's own paper has spread from the lighter strokes, so the photo is asked again. */
static void find_bare_cells(survey *self) {
    for (int i = 0; i < plane_size(self->kinds); i++) {
        const color here = seen_at(self->room, pixel_of(self, place_of(self, i)));
        const bool is_bare = color_tint(here, self->main.mean) <= OWN_TINT &&
                             brightness(here) * 3 > brightness(self->main.mean);
        self->kinds.at[i] = is_bare ? PAPER : UNSURE;
        for (int c = 0; c < CHANNELS; c++) {
            self->paper[c].at[i] = (uint8_t)here.of[c];
        }
    }
    /* A stroke's colour bleeds into what lies beside it. */
    plane_spread_low(self->kinds, 1, self->room->spare);
}

static bool exceeds_anywhere(color a, color b) {
    bool exceeds = false;
    for (int c = 0; c < CHANNELS; c++) {
        exceeds |= (a.of[c] - b.of[c]) * 100 > MARGIN * (b.of[c] + 96);
    }
    return exceeds;
}

/* White paper has any colour under a coloured lamp, but then no stroke on it is lighter. What is
 * broader than a stroke may only be in better light. */
static bool has_lighter_strokes(survey *self) {
    const int reach = self->room->broad / self->step + 2;
    survey_find_near(self, PAPER, reach);
    plane_spread_low(self->near, reach, self->room->spare);
    int lighter = 0;
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->near.at[i] && self->kinds.at[i] != PAPER && survey_enclosure(self, i) == 2) {
            const hl_point at = place_of(self, i);
            survey_guess_paper_under(self, at);
            lighter += exceeds_anywhere(seen_at(self->room, pixel_of(self, at)),
                                        color_at(self, at.x, at.y));
        }
    }
    return lighter * LIGHTER_SHARE > plane_size(self->kinds);
}

static bool is_coloured(survey *self) {
    const color mean = self->main.mean;
    const int tint = color_tint(mean, (color){{255, 255, 255}});
    const bool is_warm = mean.of[BLUE] <= mean.of[GREEN] && mean.of[GREEN] <= mean.of[RED];
    if (tint < (is_warm ? DEEP_TINT : LEAST_TINT)) {
        return false;
    }
    find_bare_cells(self);
    const bool is_no_lamp = mean.of[RED] == whiteness(mean) || mean.of[GREEN] < mean.of[BLUE];
    return (tint >= DEEP_TINT && is_no_lamp) || has_lighter_strokes(self);
}

/* From the cells to the darkroom's `paper`. */
static void lay_ground(const survey *self, int channel) {
    darkroom *room = self->room;
    plane_blur(self->paper[channel], room->spare);
    for (int y = 0; y < room->h; y++) {
        const uint8_t *cells = &self->paper[channel].at[y / self->step * self->kinds.w];
        for (int x = 0; x < room->w; x++) {
            room->paper[channel].at[y * room->w + x] = cells[x / self->step];
        }
    }
}

/* ---- What is lighter ------------------------------------------------------------------------ */

/* Lighter and nowhere darker, so that no other step would see it. */
static void mark_pale(const survey *self) {
    darkroom *room = self->room;
    for (int i = 0; i < plane_size(room->ink); i++) {
        const color here = seen_at(room, i);
        const color ground = {{room->paper[0].at[i], room->paper[1].at[i], room->paper[2].at[i]}};
        const bool is_pale = exceeds_anywhere(here, ground) && !exceeds_anywhere(ground, here) &&
                             color_tint(here, self->main.mean) > OWN_TINT;
        room->ink.at[i] = is_pale ? PALE : OTHER;
    }
}

/* Of the darkroom's patch. White paper shows around a colouring, and in slits between its strokes;
 * what is drawn has the ground around it, and is stout or long. */
static bool is_drawn(const survey *self, int count, plane stout) {
    const darkroom *room = self->room;
    int enclosed = 0;
    bool is_stout = false;
    for (const int *pixel = room->patch; pixel < room->patch + count; pixel++) {
        const hl_point at = plane_place(stout, *pixel);
        enclosed +=
            survey_enclosure(self, at.y / self->step * self->kinds.w + at.x / self->step) > 0;
        is_stout |= stout.at[*pixel] != OTHER;
    }
    const hl_box bounds = plane_bounds(stout, room->patch, count);
    return enclosed * 5 >= count * 4 && (is_stout || bounds.w + bounds.h > 5 * room->broad);
}

static void mark_drawn(const survey *self) {
    darkroom *room = self->room;
    const plane stout = room->scratch;
    plane_copy(stout, room->ink);
    plane_spread_low(stout, int_max(room->broad / 8 + 1, 2), room->spare);
    for (int i = 0; i < plane_size(room->ink); i++) {
        if (room->ink.at[i] == PALE &&
            is_drawn(self, plane_flood(room->ink, i, BARE, room->patch), stout)) {
            plane_flood(room->ink, i, DRAWN, room->patch);
        }
    }
}

/* A pale shape becomes as much darker as it was lighter. Any other stroke becomes no lighter than
 * the ground, while what is broader, such as the desk, stays as it is. */
static void darken(darkroom *room, int channel) {
    const plane broad = room->scratch;
    plane_copy(broad, room->shade[channel]);
    plane_spread_low(broad, room->broad, room->spare);
    plane_spread_high(broad, room->broad, room->spare);
    for (int i = 0; i < plane_size(broad); i++) {
        const int ground = room->paper[channel].at[i];
        const int seen = room->color[channel].at[i];
        room->color[channel].at[i] =
            (uint8_t)(room->ink.at[i] == DRAWN ? int_max(ground - SDL_abs(seen - ground), 0)
                                               : int_min(seen, int_max(ground, broad.at[i])));
    }
}

void survey_find_coloured_ground(survey *self) {
    self->room->is_coloured = is_coloured(self);
    if (!self->room->is_coloured) {
        return;
    }
    for (int i = 0; i < plane_size(self->kinds); i++) {
        if (self->kinds.at[i] != PAPER) {
            survey_guess_paper_under(self, place_of(self, i));
        }
    }
    for (int c = 0; c < CHANNELS; c++) {
        lay_ground(self, c);
    }
    mark_pale(self);
    mark_drawn(self);
    for (int c = 0; c < CHANNELS; c++) {
        darken(self->room, c);
    }
}
