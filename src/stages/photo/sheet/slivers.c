/* Where the sheet all but fills the photo, the desk is too thin to be a region, and would stay with
 * any paint that touches it. It runs far along the photo's edge, and is unlike what lies within. */
#include "stages/photo/sheet/survey.h"

enum {
    SHORTEST = 24, /* in cells */
    TINT = 14,     /* in per cent */
    LIGHT = 22,
};

/* On the left, top, right or bottom side of the photo. */
static hl_point cell_at(const survey *self, int side, int along, int depth) {
    const int last = (side % 2 ? self->kinds.h : self->kinds.w) - 1;
    const int across = side < 2 ? depth : last - depth;
    return side % 2 ? (hl_point){along, across} : (hl_point){across, along};
}

static bool may_be_desk(const survey *self, hl_point cell) {
    const color within = color_at(self, cell.x, cell.y);
    const color here = seen_at(self->room, pixel_of(self, cell));
    const int step = SDL_abs(brightness(here) - brightness(within));
    return (color_tint(here, within) > TINT || step * 100 > LIGHT * brightness(within)) &&
           !survey_is_crayon(self, here);
}

static int depth_of_desk(const survey *self, int side, int along) {
    int depth = 0;
    while (depth < margin_of(self) && may_be_desk(self, cell_at(self, side, along, depth))) {
        depth++;
    }
    return depth;
}

static void mark_desk(survey *self, int side, int along) {
    for (int depth = depth_of_desk(self, side, along) - 1; depth >= 0; depth--) {
        const hl_point at = cell_at(self, side, along, depth);
        self->kinds.at[at.y * self->kinds.w + at.x] = DESK;
    }
}

void survey_find_slivers(survey *self) {
    for (int side = 0; side < 4; side++) {
        const int length = side % 2 ? self->kinds.w : self->kinds.h;
        int first = 0;
        for (int along = 0; along <= length; along++) {
            if (along < length && depth_of_desk(self, side, along) > 0) {
                continue;
            }
            for (int marked = first; along - first >= SHORTEST && marked < along; marked++) {
                mark_desk(self, side, marked);
            }
            first = along + 1;
        }
    }
}
