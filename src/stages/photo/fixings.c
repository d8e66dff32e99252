/* What shows at a sheet's edge: magnets, punched holes, the rings of a binding and a cloth's dots.
 * Each is known by something that a drawing lacks, since no ink may be lost to be rid of them. */
#include "stages/photo/darkroom.h"

#include "base/box.h"

#include <SDL.h>

enum { FEWEST_RINGS = 6, FEWEST_DOTS = 12, MOST_BLOTS = 1024 };

/* A patch of what looks like ink. */
typedef struct blot {
    int first, count; /* of its pixels */
    hl_box bounds;
    int beyond; /* how many lie past the sheet's edge */
    bool is_grey;
} blot;

typedef struct blot_list {
    blot blots[MOST_BLOTS];
    int count;
} blot_list;

/* Takes it out of `unseen`. */
static blot take_blot(darkroom *self, plane unseen, int first) {
    blot made = {.first = first, .count = plane_flood(unseen, first, 0, self->patch)};
    int greyness = 0;
    for (const int *pixel = self->patch; pixel < self->patch + made.count; pixel++) {
        made.beyond += self->zones.at[*pixel] == ZONE_BEYOND;
        greyness += darkroom_palest(self, *pixel) * 4 >= darkroom_deepest(self, *pixel) * 3;
    }
    made.bounds = plane_bounds(unseen, self->patch, made.count);
    made.is_grey = greyness * 2 > made.count;
    return made;
}

static void wipe(darkroom *self, const blot *wiped) {
    if (self->ink.at[wiped->first]) {
        plane_flood(self->ink, wiped->first, 0, self->patch);
    }
}

/* ---- One blot ------------------------------------------------------------------------------- */

static bool is_off_sheet(const darkroom *self, int x, int y) {
    if (!box_holds((hl_box){0, 0, self->w, self->h}, (hl_point){x, y})) {
        return true;
    }
    const int here = self->zones.at[y * self->w + x];
    return here == ZONE_DESK || here == ZONE_BEYOND;
}

/* In the middle of any of its sides. */
static bool leaves_sheet(const darkroom *self, hl_box box) {
    const hl_point at = box_center(box);
    return is_off_sheet(self, box.x, at.y) || is_off_sheet(self, box.x + box.w - 1, at.y) ||
           is_off_sheet(self, at.x, box.y) || is_off_sheet(self, at.x, box.y + box.h - 1);
}

static bool is_stout(const blot *self) {
    return self->count * 2 >= self->bounds.w * self->bounds.h;
}

static int length_of(const blot *self) {
    return int_max(self->bounds.w, self->bounds.h);
}

/* No crayon goes on past the edge. */
static bool is_magnet(const darkroom *self, const blot *found) {
    return is_stout(found) && length_of(found) <= 10 * self->broad &&
           found->beyond * 16 >= found->count;
}

/* A small blot by the edge of a ruled sheet is the desk, seen through a hole for binding it. */
static bool is_hole(const darkroom *self, const blot *found) {
    const hl_point at = box_center(found->bounds);
    return self->is_ruled && is_stout(found) && length_of(found) <= 3 * self->broad &&
           leaves_sheet(self, hl_box_grown((hl_box){at.x, at.y, 1, 1}, 4 * self->broad));
}

/* It goes round the edge. */
static bool may_be_ring(const darkroom *self, const blot *found) {
    return found->count >= self->broad && length_of(found) <= 6 * self->broad &&
           leaves_sheet(self, hl_box_grown(found->bounds, self->broad / 2));
}

/* ---- A row of rings ------------------------------------------------------------------------- */

/* From one to the other: x is along the binding, and y is across it. */
static hl_point step_between(const blot *from, const blot *to, bool is_upright) {
    const hl_point step = point_subtract(box_center(to->bounds), box_center(from->bounds));
    return is_upright ? (hl_point){step.y, step.x} : step;
}

/* The nearest of its kind that lies further along, and not far to one side. NULL if there is none.
 */
static const blot *next_ring(const darkroom *self, const blot_list *list, const blot *last,
                             bool is_upright) {
    const blot *nearest = NULL;
    int least = 4 * self->broad;
    for (const blot *each = list->blots; each < list->blots + list->count; each++) {
        const hl_point step = step_between(last, each, is_upright);
        if (each->is_grey == last->is_grey && step.x > 0 && step.x < least &&
            SDL_abs(step.y) <= step.x / 2) {
            nearest = each;
            least = step.x;
        }
    }
    return nearest;
}

/* More exactly than a hand draws blades of grass. */
static bool is_same_step(const darkroom *self, hl_point a, hl_point b) {
    return SDL_abs(a.x - b.x) <= a.x / 16 + 1 && SDL_abs(a.y - b.y) <= self->broad / 4;
}

static void wipe_any_binding(darkroom *self, const blot_list *list, const blot *first,
                             bool is_upright) {
    const blot *row[MOST_BLOTS];
    row[0] = first;
    int count = 1;
    for (const blot *next; (next = next_ring(self, list, row[count - 1], is_upright)) != NULL;) {
        if (count > 1 && !is_same_step(self, step_between(row[0], row[1], is_upright),
                                       step_between(row[count - 1], next, is_upright))) {
            break;
        }
        row[count++] = next;
    }
    for (int i = 0; count >= FEWEST_RINGS && i < count; i++) {
        wipe(self, row[i]);
    }
}

/* ---- A cloth's dots ------------------------------------------------------------------------- */

static bool are_twins(const blot *a, const blot *b) {
    return SDL_abs(a->bounds.w - b->bounds.w) + SDL_abs(a->bounds.h - b->bounds.h) <=
               length_of(a) / 8 + 2 &&
           is_stout(a) && is_stout(b);
}

/* Where the next would lie, with some room, if these are neighbours in a row. Otherwise empty. */
static hl_box box_after(const darkroom *self, const blot *a, const blot *b) {
    const hl_point step = step_between(a, b, false);
    const int length = length_of(b);
    if (a == b || int_max(SDL_abs(step.x), SDL_abs(step.y)) > 4 * length ||
        length * 3 < self->broad || !are_twins(a, b)) {
        return (hl_box){0};
    }
    const hl_box next = {b->bounds.x + step.x, b->bounds.y + step.y, b->bounds.w, b->bounds.h};
    return hl_box_grown(next, length / 16 + 2);
}

/* NULL if there is none. */
static const blot *blot_within(const blot_list *list, hl_box box) {
    for (const blot *each = list->blots; box.w > 0 && each < list->blots + list->count; each++) {
        const hl_box at = each->bounds;
        if (box_holds(box, (hl_point){at.x, at.y}) &&
            box_holds(box, (hl_point){at.x + at.w - 1, at.y + at.h - 1})) {
            return each;
        }
    }
    return NULL;
}

/* Printed dots lie more exactly in rows than a hand can set them, and run on out of the photo. */
static bool are_printed(const darkroom *self, const blot_list *list) {
    int pairs = 0;
    int rows = 0;
    int leaving = 0;
    for (int i = 0; i < list->count * list->count; i++) {
        const blot *last = &list->blots[i % list->count];
        const hl_box box = box_after(self, &list->blots[i / list->count], last);
        const blot *next = blot_within(list, box);
        const bool leaves = !box_holds((hl_box){0, 0, self->w, self->h}, box_center(box));
        leaving += leaves;
        pairs += box.w > 0 && !leaves;
        rows += next && are_twins(last, next);
    }
    return rows >= FEWEST_DOTS && leaving >= FEWEST_DOTS && rows * 4 >= pairs;
}

/* With those that the edge of the sheet or of the photo has cut short. */
static void wipe_dots(darkroom *self, const blot_list *list) {
    for (int i = 0; i < list->count * list->count; i++) {
        const blot *first = &list->blots[i / list->count];
        const blot *last = &list->blots[i % list->count];
        const blot *next = blot_within(list, box_after(self, first, last));
        if (next) {
            wipe(self, first);
            wipe(self, last);
            wipe(self, next);
        }
    }
}

/* ---- All of them ---------------------------------------------------------------------------- */

static void add_if(blot_list *list, const blot *added, bool is_wanted) {
    if (is_wanted && list->count < MOST_BLOTS) {
        list->blots[list->count++] = *added;
    }
}

static void erase_with(darkroom *self, blot_list *rings, blot_list *dots) {
    const plane unseen = {self->spare, self->w, self->h};
    plane_copy(unseen, self->ink);
    for (int i = 0; i < plane_size(unseen); i++) {
        if (!unseen.at[i]) {
            continue;
        }
        const blot found = take_blot(self, unseen, i);
        add_if(rings, &found, may_be_ring(self, &found));
        add_if(dots, &found, found.count >= self->broad && length_of(&found) <= 4 * self->broad);
        if (is_magnet(self, &found) || is_hole(self, &found)) {
            wipe(self, &found);
        }
    }
    for (int i = 0; i < rings->count; i++) {
        wipe_any_binding(self, rings, &rings->blots[i], true);
        wipe_any_binding(self, rings, &rings->blots[i], false);
    }
    if (are_printed(self, dots)) {
        wipe_dots(self, dots);
    }
    for (int i = 0; i < plane_size(self->ink); i++) {
        self->ink.at[i] = self->zones.at[i] == ZONE_BEYOND ? 0 : self->ink.at[i];
    }
}

bool darkroom_erase_fixings(darkroom *self) {
    blot_list *lists = SDL_calloc(2, sizeof *lists);
    if (!lists) {
        return false;
    }
    erase_with(self, &lists[0], &lists[1]);
    SDL_free(lists);
    return true;
}
