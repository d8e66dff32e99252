/* The white of a checked or striped cloth passes for paper, and then the rest of it passes for
 * paint. But its pattern runs in from the photo's border, and stops at edges that were cut. */
#include "stages/photo/sheet/survey.h"

#include "base/histogram.h"

enum {
    SMALL_CHECK = 16, /* sides, in cells */
    LARGE_CHECK = 36,
    BORDER = 4, /* in cells: so deep the cloth's colours are gathered */
    HUE_STEPS = 16,
    SCRAP_SHARE = 50, /* of the photo: less room than that is no part of the sheet */
};

enum { PLAIN, DYED, JOINED };

typedef struct tally {
    int asked, agreed;
} tally;

/* ---- The pattern ---------------------------------------------------------------------------- */

/* Of two opposite corners, so that a thin line, such as a ruling's, counts for nothing. */
static uint8_t paler_corner(const survey *self, int channel, int cell) {
    const hl_point at = place_of(self, cell);
    const plane colors = self->room->color[channel];
    return (uint8_t)int_max(
        plane_get(colors, at.x * self->step, at.y * self->step),
        plane_get(colors, (at.x + 1) * self->step - 1, (at.y + 1) * self->step - 1));
}

static color pale_color_of(const survey *self, int cell) {
    return (color){{paler_corner(self, BLUE, cell), paler_corner(self, GREEN, cell),
                    paler_corner(self, RED, cell)}};
}

/* What is darker than the white on both sides of it. A shadow is too broad for that. */
static void find_dye(survey *self, plane dye, int check) {
    const plane white = self->near;
    SDL_memset(dye.at, PLAIN, (size_t)plane_size(dye));
    for (int c = 0; c < CHANNELS; c++) {
        for (int i = 0; i < plane_size(white); i++) {
            white.at[i] = paler_corner(self, c, i);
        }
        plane_spread_high(white, check, self->room->spare);
        plane_spread_low(white, check, self->room->spare);
        for (int i = 0; i < plane_size(white); i++) {
            const uint8_t found =
                paler_corner(self, c, i) < white.at[i] * 7 / 8 - 12 ? DYED : PLAIN;
            dye.at[i] |= found;
        }
    }
}

/* The same in any light. */
static int hue_of(const survey *self, int cell) {
    const color here = pale_color_of(self, cell);
    return here.of[RED] * HUE_STEPS / brightness(here) * HUE_STEPS +
           here.of[BLUE] * HUE_STEPS / brightness(here);
}

static bool is_at_border(const survey *self, int cell, int depth) {
    const hl_box whole = {0, 0, self->kinds.w, self->kinds.h};
    return !box_holds(hl_box_grown(whole, -depth), place_of(self, cell));
}

/* So a drawing that reaches the cloth is not taken with it. */
static void keep_hues_of_border(const survey *self, plane dye) {
    bool is_seen[HUE_STEPS * HUE_STEPS] = {0};
    for (int i = 0; i < plane_size(dye); i++) {
        if (dye.at[i] && is_at_border(self, i, BORDER)) {
            is_seen[hue_of(self, i)] = true;
        }
    }
    for (int i = 0; i < plane_size(dye); i++) {
        dye.at[i] = dye.at[i] && is_seen[hue_of(self, i)] ? DYED : PLAIN;
    }
}

/* Checks may meet only at their corners, so a gap of a cell or two joins. */
static void keep_what_joins_border(survey *self, plane dye) {
    const plane joined = self->near;
    plane_copy(joined, dye);
    plane_spread_high(joined, 1, self->room->spare);
    for (int i = 0; i < plane_size(dye); i++) {
        if (joined.at[i] == DYED && is_at_border(self, i, BORDER)) {
            plane_flood(joined, i, JOINED, self->room->patch);
        }
    }
    for (int i = 0; i < plane_size(dye); i++) {
        dye.at[i] = dye.at[i] && joined.at[i] == JOINED;
    }
}

/* ---- What it leaves free -------------------------------------------------------------------- */

/* A straight edge of the sheet, by two points: x is along it, and y across. */
typedef struct cut_edge {
    hl_point from, to;
    int way; /* outwards: -1 or 1 */
} cut_edge;

/* In sixteenths of a cell. */
static int out_at(const cut_edge *self, int along) {
    const hl_point step = point_subtract(self->to, self->from);
    return self->way * (16 * self->from.y + 16 * step.y * (along - self->from.x) / step.x);
}

static bool is_within(const cut_edge *self, int along, int across) {
    return self->way * 16 * across <= out_at(self, along);
}

/* As a ruler would lie against that side, on its first third and its last. So it bridges any bay
 * that a drawing makes, and runs on past any corner that one hides. */
static cut_edge lay_ruler(const extent *ends, int first, int length, int way) {
    const int last = first + length - 1;
    cut_edge best = {
        {first, extent_end(ends[first], way)}, {last, extent_end(ends[last], way)}, way};
    for (int a = first; a < first + length / 3; a++) {
        for (int b = last; b > last - length / 3; b--) {
            cut_edge tried = {{a, extent_end(ends[a], way)}, {b, extent_end(ends[b], way)}, way};
            if (!extent_is_empty(ends[a]) && !extent_is_empty(ends[b]) &&
                out_at(&tried, first + length / 2) > out_at(&best, first + length / 2)) {
                best = tried;
            }
        }
    }
    return best;
}

/* A white check in the photo's corner may be of any size, for all that shows of it. */
static void drop_scraps(const survey *self, plane room) {
    int *const patch = self->room->patch;
    for (int i = 0; i < plane_size(room); i++) {
        const int count = room.at[i] == EVEN ? plane_flood(room, i, PAPER, patch) : 0;
        bool is_cut_off = false;
        for (int k = 0; k < count; k++) {
            is_cut_off |= is_at_border(self, patch[k], 1);
        }
        for (int k = 0; is_cut_off && count * SCRAP_SHARE < plane_size(room) && k < count; k++) {
            room.at[patch[k]] = 0;
        }
    }
}

/* Four edges around all the room that is broader than a check. False if there is too little. */
static bool find_outline(survey *self, plane pattern, plane sheet, int check) {
    for (int i = 0; i < plane_size(sheet); i++) {
        sheet.at[i] = pattern.at[i] ? 0 : EVEN;
    }
    plane_spread_low(sheet, check, self->room->spare);
    plane_spread_high(sheet, check, self->room->spare);
    drop_scraps(self, sheet);
    const hl_box room = survey_measure_extents(self, sheet);
    if (int_min(room.w, room.h) < 4 * SMALL_CHECK) {
        return false;
    }
    const cut_edge left = lay_ruler(self->rows, room.y, room.h, -1);
    const cut_edge right = lay_ruler(self->rows, room.y, room.h, 1);
    const cut_edge top = lay_ruler(self->columns, room.x, room.w, -1);
    const cut_edge bottom = lay_ruler(self->columns, room.x, room.w, 1);
    for (int i = 0; i < plane_size(sheet); i++) {
        const hl_point at = place_of(self, i);
        sheet.at[i] = is_within(&left, at.y, at.x) && is_within(&right, at.y, at.x) &&
                      is_within(&top, at.x, at.y) && is_within(&bottom, at.x, at.y);
    }
    return true;
}

/* ---- Whether that is a sheet on a cloth ----------------------------------------------------- */

/* How many of the four cells that lie so far from it are in the sheet. */
static int sheet_about(plane sheet, hl_point at, int reach) {
    return plane_get(sheet, at.x - reach, at.y) + plane_get(sheet, at.x + reach, at.y) +
           plane_get(sheet, at.x, at.y - reach) + plane_get(sheet, at.x, at.y + reach);
}

static void count_in(tally *self, bool is_asked, bool agrees) {
    self->asked += is_asked;
    self->agreed += is_asked && agrees;
}

/* The pattern comes right up to the sheet, and no further. What a hand has drawn does not.
 * `least_dyed` is in per cent, of what lies just outside the sheet. */
static bool stops_at_sheet(plane pattern, plane sheet, int least_dyed) {
    tally inner = {0};
    tally outer = {0};
    for (int i = 0; i < plane_size(sheet); i++) {
        const hl_point at = plane_place(sheet, i);
        count_in(&inner, sheet_about(sheet, at, 3) == 4 && sheet_about(sheet, at, 5) < 4,
                 pattern.at[i]);
        count_in(&outer, !sheet.at[i] && sheet_about(sheet, at, 2) > 0, pattern.at[i]);
    }
    return inner.agreed * 8 < inner.asked && outer.agreed * 100 > outer.asked * least_dyed;
}

/* In per cent. */
static int border_covered(const survey *self, plane sheet) {
    tally border = {0};
    for (int i = 0; i < plane_size(sheet); i++) {
        count_in(&border, is_at_border(self, i, 1), !sheet.at[i]);
    }
    return border.agreed * 100 / int_max(border.asked, 1);
}

/* Unlike a plain desk, it changes with every check. */
static bool is_patterned(plane pattern, plane sheet, int check) {
    tally changes = {0};
    for (int i = 0; i < plane_size(sheet); i++) {
        const hl_point at = plane_place(sheet, i);
        count_in(&changes, !sheet.at[i] && sheet_about(sheet, at, 2) == 0,
                 pattern.at[i] != plane_get(pattern, at.x + 1, at.y) ||
                     pattern.at[i] != plane_get(pattern, at.x, at.y + 1));
    }
    return changes.agreed * check * 5 > changes.asked * 2;
}

/* A wood's grain is a pattern too, but nothing between its lines could pass for paper. Only
 * the border counts, since a zigzag of grass that a crop has touched has white paper under it. */
static bool has_white_ground(const survey *self, plane pattern, plane sheet) {
    histogram whites[2] = {0}; /* outside the sheet, and in it */
    int outside = 0;
    for (int i = 0; i < plane_size(sheet); i++) {
        const bool is_outside = !sheet.at[i] && is_at_border(self, i, 3 * BORDER);
        outside += is_outside;
        if (!pattern.at[i] && (is_outside || sheet.at[i])) {
            histogram_add(&whites[sheet.at[i]], whiteness(pale_color_of(self, i)));
        }
    }
    return whites[0].total * 10 >= outside &&
           histogram_percentile(&whites[0], 75) * 3 >= histogram_percentile(&whites[1], 75) * 2;
}

/* Unlike a scribbled sky and lawn, it has the same dye in both halves of the photo. */
static bool is_one_cloth(const survey *self, plane pattern, plane sheet, bool is_upright) {
    enum { MOST_TINT = 18 };
    color halves[2] = {0};
    int counts[2] = {0};
    for (int i = 0; i < plane_size(sheet); i++) {
        const hl_point at = place_of(self, i);
        const int half = is_upright ? 2 * at.x / sheet.w : 2 * at.y / sheet.h;
        const int weight = pattern.at[i] && !sheet.at[i];
        counts[half] += weight;
        for (int c = 0; c < CHANNELS; c++) {
            halves[half].of[c] += weight * paler_corner(self, c, i);
        }
    }
    for (int k = 0; k < 2 * CHANNELS; k++) {
        halves[k % 2].of[k / 2] /= int_max(counts[k % 2], 1);
    }
    return !counts[0] || !counts[1] || color_tint(halves[0], halves[1]) <= MOST_TINT;
}

/* If there is one, `near` becomes whether a cell is in the sheet. */
static bool has_cloth_of(survey *self, int check) {
    const plane pattern = {self->room->scratch.at, self->kinds.w, self->kinds.h};
    const plane sheet = self->near;
    find_dye(self, pattern, check);
    keep_hues_of_border(self, pattern);
    keep_what_joins_border(self, pattern);
    if (!find_outline(self, pattern, sheet, check)) {
        return false;
    }
    /* With few checks in sight, a wood's grain or a band of paint could pass for them. */
    const int covered = border_covered(self, sheet);
    const bool shows_many = check == SMALL_CHECK && covered >= 60;
    return covered >= 40 && is_patterned(pattern, sheet, check) &&
           stops_at_sheet(pattern, sheet, shows_many ? 25 : 50) &&
           has_white_ground(self, pattern, sheet) && is_one_cloth(self, pattern, sheet, false) &&
           is_one_cloth(self, pattern, sheet, true);
}

void survey_find_cloth(survey *self) {
    const plane sheet = self->near;
    darkroom *room = self->room;
    /* Darkening a photo may make a pattern that its first survey did not see. */
    const bool may_have = room->is_coloured ? room->has_cloth : !room->is_negative;
    room->has_cloth =
        may_have && (has_cloth_of(self, SMALL_CHECK) || has_cloth_of(self, LARGE_CHECK));
    for (int i = 0; room->has_cloth && i < plane_size(sheet); i++) {
        /* The outline may have strayed by a cell into the white checks. */
        bool is_inside = sheet_about(sheet, place_of(self, i), 1) == 4;
        self->kinds.at[i] = is_inside ? self->kinds.at[i] : DESK;
    }
}
