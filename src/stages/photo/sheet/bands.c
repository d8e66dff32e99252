/* Children colour in ground and sky up to the sheet's edge, where they look like the desk. Such a
 * band is known by a colour that no desk has, by an edge that a hand has drawn, or by ending where
 * the sheet does. */
#include "stages/photo/sheet/survey.h"

#include "base/histogram.h"

enum { THINNEST = 8 }; /* in cells; a sheet's own shadow is thinner */
enum { MOST_LEEWAY = 20 };

/* One of the four, of the bare paper. */
typedef struct side {
    const extent *ends; /* for each place along it */
    int way;            /* outwards: -1 or 1 */
    int first, length;  /* of the paper, along it */
    color beyond;       /* what mostly lies past it */
    int leeway;         /* in per cent: so far a band's tint may stray from that */
    bool is_upright, is_cut, wavers;
} side;

/* ---- The paper's sides ---------------------------------------------------------------------- */

/* The median along it. */
static color color_beyond(const survey *self, const side *edge) {
    histogram seen[CHANNELS] = {0};
    for (int along = edge->first; along < edge->first + edge->length; along++) {
        int out = extent_end(edge->ends[along], edge->way) + edge->way * (2 * EDGE_WIDTH);
        color here = edge->is_upright ? color_at(self, out, along) : color_at(self, along, out);
        for (int c = 0; c < CHANNELS; c++) {
            histogram_add(&seen[c], here.of[c]);
        }
    }
    return (color){{histogram_percentile(&seen[0], 50), histogram_percentile(&seen[1], 50),
                    histogram_percentile(&seen[2], 50)}};
}

/* Whether it is bent in most places, as seen from so far to each side. A cut edge may curl, but
 * only gently. */
static bool is_bent_over(const side *edge, int span) {
    int bent = 0;
    for (int along = edge->first + span; along < edge->first + edge->length - span; along++) {
        int bend = extent_end(edge->ends[along - span], edge->way) +
                   extent_end(edge->ends[along + span], edge->way) -
                   2 * extent_end(edge->ends[along], edge->way);
        bent += SDL_abs(bend) >= 2;
    }
    return bent * 2 > edge->length - 2 * span;
}

/* Most of it lies on one line, though fingers may cover the rest. */
static bool is_straight(const side *edge) {
    const int from = extent_end(edge->ends[edge->first], edge->way);
    const int to = extent_end(edge->ends[edge->first + edge->length], edge->way);
    int on_line = 0;
    for (int i = 0; i < edge->length; i++) {
        const int expected = from + (to - from) * i / edge->length;
        on_line += SDL_abs(extent_end(edge->ends[edge->first + i], edge->way) - expected) <= 1;
    }
    return on_line * 3 >= edge->length * 2;
}

/* Only its middle is asked, since the ends of a tilted side belong to its neighbours. */
static side side_of(const survey *self, bool is_upright, int way) {
    const hl_box paper = self->main.bounds;
    const int length = is_upright ? paper.h : paper.w;
    side made = {.ends = is_upright ? self->rows : self->columns,
                 .way = way,
                 .is_upright = is_upright,
                 .first = (is_upright ? paper.y : paper.x) + length / 8,
                 .length = length * 3 / 4,
                 .leeway = MOST_LEEWAY};
    made.beyond = color_beyond(self, &made);
    made.is_cut = is_straight(&made);
    made.wavers =
        !made.is_cut && (is_bent_over(&made, length / 10) || is_bent_over(&made, length / 16));
    return made;
}

bool survey_is_hand_drawn(const survey *self) {
    int wavering = 0;
    for (int i = 0; i < 4; i++) {
        wavering += side_of(self, i / 2, i % 2 ? 1 : -1).wavers;
    }
    return wavering >= 3;
}

/* ---- What may be a band --------------------------------------------------------------------- */

static bool is_like_beyond(const side *edge, color here) {
    enum { GLOOM = 48 }; /* since dark colours vary more */
    const int lights[] = {brightness(here) + GLOOM, brightness(edge->beyond) + GLOOM};
    return color_tint(here, edge->beyond) <= edge->leeway &&
           SDL_abs(lights[0] - lights[1]) * 60 <= int_max(lights[0], lights[1]) * edge->leeway;
}

/* It lies along one side of the paper, or in a corner, where a desk would lie around it. */
static bool lies_like_band(const survey *self, const region *other) {
    const hl_box paper = self->main.bounds;
    const hl_box band = other->bounds;
    const hl_box shared = hl_box_intersection(band, paper);
    bool is_long = band.w * 2 > paper.w || band.h * 2 > paper.h;
    return other->count * 100 >= plane_size(self->kinds) && !box_holds(band, box_center(paper)) &&
           other->count < self->main.count &&
           (is_long ? hl_boxes_overlap(band, hl_box_grown(paper, 3 * EDGE_WIDTH))
                    : shared.w * shared.h * 5 >= band.w * band.h * 4);
}

/* It is as long as that side, and the desk shows all around it. */
static bool is_flush(const survey *self, const region *band, const side *edge) {
    const int length = edge->is_upright ? band->bounds.h : band->bounds.w;
    const int papers = edge->is_upright ? self->main.bounds.h : self->main.bounds.w;
    return band->sides == 0 && SDL_abs(length - papers) * 5 <= papers &&
           band->count >= THINNEST * length;
}

/* Past the side, and not along another. */
static bool lies_beyond(const survey *self, const region *band, const side *edge) {
    const hl_point off = point_subtract(box_center(band->bounds), box_center(self->main.bounds));
    return edge->is_upright ? off.x * edge->way > SDL_abs(off.y)
                            : off.y * edge->way > SDL_abs(off.x);
}

/* ---- Finding them --------------------------------------------------------------------------- */

/* What a band is known by. */
typedef struct clue {
    enum { BY_COOLNESS, BY_CRAYON, BY_SIDE } way;
    const side *sides; /* all four, or for BY_SIDE the one */
} clue;

/* What lies past three sides is the desk, whatever its colour. */
static bool lies_around(const survey *self, const side sides[4], color here) {
    int alike = 0;
    for (int i = 0; i < 4; i++) {
        alike += is_like_beyond(&sides[i], here) && !is_like_beyond(&sides[i], self->main.mean);
    }
    return alike >= 3;
}

static bool fits(const survey *self, clue known, color here) {
    switch (known.way) {
    case BY_COOLNESS:
        return survey_is_cool(self, here);
    case BY_CRAYON:
        return survey_is_crayon(self, here);
    default:
        return is_like_beyond(known.sides, here);
    }
}

/* Bare streaks make crayon pass for paper, so it is also asked as it is seen. */
static bool fits_at(const survey *self, clue known, hl_point cell) {
    return fits(self, known, color_at(self, cell.x, cell.y)) ||
           (known.way != BY_SIDE && fits(self, known, seen_at(self->room, pixel_of(self, cell))));
}

/* Of the region that was last taken. The rings of a coloured binding are not, and the photo's edge
 * may hide how thick a band is. */
static bool may_be_thick(const survey *self, const region *band) {
    enum { REACH = THINNEST / 2 - 1 };
    int inner = 0;
    for (int i = 0; i < band->count; i++) {
        const hl_point at = place_of(self, self->room->patch[i]);
        bool is_inner = true;
        for (int off = -REACH; off <= REACH; off++) {
            is_inner &= plane_get(self->kinds, at.x + off, at.y) == FILLED &&
                        plane_get(self->kinds, at.x, at.y + off) == FILLED;
        }
        inner += is_inner;
    }
    return band->sides > 0 || inner * 8 >= band->count;
}

/* Like the shirt of whoever holds the sheet, it lies past only the middle of a cut edge. */
static bool stands_behind(const survey *self, const side sides[4], const region *other) {
    bool is_behind = false;
    for (const side *edge = sides; edge < sides + 4; edge++) {
        const int first = edge->is_upright ? other->bounds.y : other->bounds.x;
        const int end = first + (edge->is_upright ? other->bounds.h : other->bounds.w);
        is_behind |= edge->is_cut && first > edge->first && end < edge->first + edge->length &&
                     lies_beyond(self, other, edge);
    }
    return is_behind && !box_holds(self->main.bounds, box_center(other->bounds));
}

static bool is_band(const survey *self, clue known, const region *other) {
    const side *edge = known.sides;
    if (!lies_like_band(self, other) ||
        (known.way != BY_SIDE && stands_behind(self, known.sides, other))) {
        return false;
    }
    switch (known.way) {
    case BY_COOLNESS:
        /* A desk may be dark blue or green too, but then it runs out of the photo. */
        return other->sides == 0 && may_be_thick(self, other);
    case BY_CRAYON:
        return may_be_thick(self, other) && !lies_around(self, known.sides, other->mean);
    default:
        return lies_beyond(self, other, edge) && (edge->wavers || is_flush(self, other, edge));
    }
}

static void fill_bands(survey *self, clue known) {
    const plane before = self->near;
    plane_copy(before, self->kinds);
    for (int i = 0; i < plane_size(before); i++) {
        if ((before.at[i] == DESK || before.at[i] == EDGE) &&
            fits_at(self, known, place_of(self, i))) {
            self->kinds.at[i] = UNSURE;
        }
    }
    for (int i = 0; i < plane_size(before); i++) {
        if (self->kinds.at[i] == UNSURE) {
            const region other = survey_take_region(self, i, FILLED);
            const int undone = is_band(self, known, &other) ? 0 : other.count;
            for (const int *cell = self->room->patch; cell < self->room->patch + undone; cell++) {
                self->kinds.at[*cell] = before.at[*cell];
            }
        }
    }
}

void survey_find_bands(survey *self) {
    side sides[4];
    int cool_sides = 0;
    for (int i = 0; i < 4; i++) {
        sides[i] = side_of(self, i / 2, i % 2 ? 1 : -1);
        cool_sides += survey_is_cool(self, sides[i].beyond);
    }
    if (cool_sides <= 2) {
        fill_bands(self, (clue){BY_COOLNESS, sides});
    }
    fill_bands(self, (clue){BY_CRAYON, sides});
    for (side *edge = sides; edge < sides + 4; edge++) {
        /* Uneven crayon needs much leeway, and brown on a brown desk little. */
        for (; edge->leeway >= MOST_LEEWAY / 2; edge->leeway /= 2) {
            fill_bands(self, (clue){BY_SIDE, edge});
        }
    }
}
