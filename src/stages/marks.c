#include "stages/marks.h"

#include "base/box.h"
#include "base/error.h"
#include "sprites/cutout.h"
#include "stages/legend.h"
#include "stages/photo/plane.h"

enum {
    NEAR_ENOUGH = 24,                                      /* from a paint, to be that paint */
    MATTER = (1 << PIGMENT_START) - (1 << PIGMENT_GROUND), /* a bit for each of its paints */
    /* In pixels of a map of the right height. */
    LARGEST_MARK = 40,
    SHAPELESS = 10, /* any mark so small is a dot */
};

/* How surely a patch is meant as a mark, from the least to the most. */
typedef enum claim { STRANGE_PATCH, EXACT_PATCH, STRANGE_DOT, EXACT_DOT } claim;

typedef struct review {
    const SDL_Surface *map;
    stage_notes *notes;
    plane pigments, unseen;
    int *patch; /* the pixels of the mark that was last taken */
} review;

typedef struct mark {
    pigment paint;
    int count;
    hl_box bounds;
    claim claim;
} mark;

static uint32_t color_of(const review *self, int i) {
    return legend_color_at(self->map, i % self->map->w, i / self->map->w);
}

static bool is_wider(const review *self, hl_box bounds, int pixels) {
    return int_max(bounds.w, bounds.h) > pixels * self->map->h / MAP_HEIGHT;
}

static mark take_mark(review *self, int first) {
    mark made = {.paint = (pigment)self->unseen.at[first]};
    made.count = plane_flood(self->unseen, first, PIGMENT_OPEN, self->patch);
    made.bounds = plane_bounds(self->unseen, self->patch, made.count);
    int exact = 0;
    for (int i = 0; i < made.count; i++) {
        const uint32_t color = color_of(self, self->patch[i]);
        exact += color_distance(color, LEGEND[made.paint].paint) <= NEAR_ENOUGH;
    }
    /* A soft brush leaves the very colour only in the middle. */
    const bool is_exact = exact * 8 >= made.count;
    if (is_wider(self, made.bounds, LARGEST_MARK)) {
        made.claim = is_exact ? EXACT_PATCH : STRANGE_PATCH;
    } else {
        made.claim = is_exact ? EXACT_DOT : STRANGE_DOT;
    }
    return made;
}

static claim best_claim_to_start(review *self) {
    claim best = STRANGE_PATCH;
    plane_copy(self->unseen, self->pigments);
    for (int i = 0; i < plane_size(self->unseen); i++) {
        if (self->unseen.at[i] == PIGMENT_START) {
            const claim found = take_mark(self, i).claim;
            best = SDL_max(best, found);
        }
    }
    return best;
}

/* Its colour may have been named as that of the mark, which it is not to be. */
static void withdraw_notes(const review *self, const mark *taken) {
    stage_notes *notes = self->notes;
    int kept = 0;
    for (int i = 0; i < notes->count; i++) {
        const hl_point at = notes->notes[i].pixel;
        const bool is_about_it = notes->notes[i].has_pixel && box_holds(taken->bounds, at) &&
                                 plane_get(self->pigments, at.x, at.y) == (int)taken->paint;
        notes->notes[kept] = notes->notes[i];
        kept += !is_about_it;
    }
    notes->count = kept;
}

/* Green is grass or leaves, though by numbers it is nearest to a rotor. */
static void make_matter(review *self, const mark *taken) {
    const int amid = self->patch[taken->count / 2];
    const pigment matter = taken->paint == PIGMENT_START
                               ? PIGMENT_GROUND
                               : legend_nearest(color_of(self, amid), MATTER);
    withdraw_notes(self, taken);
    for (int i = 0; i < taken->count; i++) {
        self->pigments.at[self->patch[i]] = (uint8_t)matter;
    }
    char mistake[NOTE_SIZE];
    SDL_snprintf(mistake, sizeof mistake, "this patch is no %s dot; using %s, #%06X",
                 LEGEND[taken->paint].name, LEGEND[matter].name, (unsigned)LEGEND[matter].paint);
    notes_add_pixel(self->notes, plane_place(self->pigments, amid), mistake);
}

/* Unlike a letter, a ring or dots that touch, a dot fills a diamond about its middle. */
static bool is_dot_shaped(const review *self, const mark *taken) {
    const hl_box box = taken->bounds;
    const hl_point middle = box_center(box);
    for (int i = 0; i < box.w * box.h; i++) {
        const hl_point at = {box.x + i % box.w, box.y + i / box.w};
        const int off = SDL_abs(at.x - middle.x) * box.h + SDL_abs(at.y - middle.y) * box.w;
        if (off * 3 < box.w * box.h && plane_get(self->pigments, at.x, at.y) != (int)taken->paint) {
            return false;
        }
    }
    return int_max(box.w, box.h) <= 2 * int_min(box.w, box.h);
}

/* Whoever paints a sun, a word or a row of gems expects more than one small thing. */
static void note_if_no_dot(const review *self, const mark *taken) {
    if (taken->claim == EXACT_PATCH ||
        (is_wider(self, taken->bounds, SHAPELESS) && !is_dot_shaped(self, taken))) {
        char mistake[NOTE_SIZE];
        SDL_snprintf(mistake, sizeof mistake,
                     "this whole patch is only one small %s, at its middle",
                     LEGEND[taken->paint].name);
        notes_add_pixel(self->notes, box_center(taken->bounds), mistake);
    }
}

static void review_marks(review *self) {
    const claim start = best_claim_to_start(self);
    plane_copy(self->unseen, self->pigments);
    for (int i = 0; i < plane_size(self->unseen); i++) {
        if (self->unseen.at[i] < PIGMENT_START) {
            continue;
        }
        const mark taken = take_mark(self, i);
        if (taken.claim == STRANGE_PATCH || (taken.paint == PIGMENT_START && taken.claim < start)) {
            make_matter(self, &taken);
        } else if (taken.paint != PIGMENT_START) {
            note_if_no_dot(self, &taken);
        }
    }
}

bool marks_review(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes) {
    const size_t size = (size_t)map->w * (size_t)map->h;
    review work = {map, notes, .pigments = {NULL, map->w, map->h},
                   .unseen = {SDL_malloc(size), map->w, map->h},
                   .patch = SDL_malloc(size * sizeof(int))};
    work.pigments.at = pigments;
    const bool has_room = work.unseen.at && work.patch;
    if (has_room) {
        review_marks(&work);
    }
    SDL_free(work.unseen.at);
    SDL_free(work.patch);
    return has_room || error_out_of_memory();
}
