/* Children colour in ground and sky up to the sheet's edge, where they look like the desk. Such a
 * band is known by a colour that no desk has, by an edge that a hand has drawn, or by ending where
 * the sheet does. */
#include "stages/photo/sheet/survey.h"

#include "base/histogram.h"

enum { THINNEST = 8 }; /* in cells; a sheet's own shadow is thinner */

/* One of the four, of the bare paper. */
typedef struct side {
    const extent *ends; /* for each place along it */
    int way;            /* outwards: -1 or 1 */
    bool is_upright;
    int first, length; /* of the paper, along it */
    color beyond;      /* what mostly lies past it */
    int leeway;        /* in per cent: so far a band's tint may stray from that */
    bool wavers;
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

/* Only its middle is asked, since the ends of a tilted side belong to its neighbours. */
static side side_of(const survey *self, bool is_upright, int way) {
    const hl_box paper = self->main.bounds;
    const int length = is_upright ? paper.h : paper.w;
    side made = {.ends = is_upright ? self->rows : self->columns,
                 .way = way,
                 .is_upright = is_upright,
                 .first = (is_upright ? paper.y : paper.x) + length / 8,
                 .length = length * 3 / 4};
    made.beyond = color_beyond(self, &made);
    made.wavers = is_bent_over(&made, length / 10) || is_bent_over(&made, length / 16);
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

static bool is_band(const survey *self, const region *other, const side *edge) {
    return lies_like_band(self, other) &&
           (!edge ||
            (lies_beyond(self, other, edge) && (edge->wavers || is_flush(self, other, edge))));
}

/* Of the colour that lies past that side, or with NULL of any crayon's. */
static void fill_bands(survey *self, const side *edge) {
    const plane before = self->near;
    plane_copy(before, self->kinds);
    for (int i = 0; i < plane_size(before); i++) {
        const hl_point at = place_of(self, i);
        const color here = color_at(self, at.x, at.y);
        if ((before.at[i] == DESK || before.at[i] == EDGE) &&
            (edge ? is_like_beyond(edge, here) : survey_is_crayon(self, here))) {
            self->kinds.at[i] = UNSURE;
        }
    }
    for (int i = 0; i < plane_size(before); i++) {
        if (self->kinds.at[i] == UNSURE) {
            const region other = survey_take_region(self, i, FILLED);
            const int undone = is_band(self, &other, edge) ? 0 : other.count;
            for (const int *cell = self->room->patch; cell < self->room->patch + undone; cell++) {
                self->kinds.at[*cell] = before.at[*cell];
            }
        }
    }
}

void survey_find_bands(survey *self) {
    fill_bands(self, NULL);
    for (int i = 0; i < 4; i++) {
        side edge = side_of(self, i / 2, i % 2 ? 1 : -1);
        /* Uneven crayon needs much leeway, and brown on a brown desk little. */
        for (edge.leeway = 20; edge.leeway >= 10; edge.leeway /= 2) {
            fill_bands(self, &edge);
        }
    }
}
