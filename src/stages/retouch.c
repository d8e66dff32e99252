/* Even coats of paint speak for themselves. Every other pixel is taken for a blend of the coats
 * around it, and goes to the one that it has most of. What no blend explains is a dot or a line too
 * fine to have a coat, and becomes one. */
#include "stages/retouch.h"

#include "base/error.h"
#include "sprites/cutout.h"
#include "sprites/surface.h"
#include "stages/blend.h"
#include "stages/retouching.h"

enum {
    WAYS = 4,
    DARKEST_SKY = 160,
    /* Differences of colour. */
    EVEN = 8,         /* within one coat */
    UNEXPLAINED = 40, /* from the best blend */
};

static const hl_point STEPS[WAYS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static hl_point moved(hl_point at, int way, int reach) {
    return (hl_point){at.x + STEPS[way].x * reach, at.y + STEPS[way].y * reach};
}

/* ---- Which paint a colour is ---------------------------------------------------------------- */

bool retouch_is_green(uint32_t color) {
    int green = (int)(color >> 8 & 255);
    return green >= int_max((int)(color >> 16 & 255), (int)(color & 255)) + 40 &&
           blend_luma(color) < 184;
}

/* By numbers alone, most paint programs' green is nearer to a rotor than to the start. */
static pigment nearest_paint(uint32_t color) {
    return retouch_is_green(color) ? PIGMENT_START : legend_nearest(color, ~0U);
}

/* The commonest pale colour, since a painter may fill the sky before all else. */
static uint32_t sky_of(const SDL_Surface *map) {
    enum { SIDE = 16, SAMPLES = SIDE * SIDE };
    uint32_t colors[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        colors[i] = legend_color_at(map, i % SIDE * map->w / SIDE, i / SIDE * map->h / SIDE);
    }
    uint32_t sky = LEGEND[PIGMENT_OPEN].paint;
    int most = 0;
    for (int i = 0; i < SAMPLES; i++) {
        int alike = 0;
        for (int k = 0; k < SAMPLES; k++) {
            alike += color_distance(colors[i], colors[k]) <= EVEN;
        }
        if (alike > most && blend_luma(colors[i]) >= DARKEST_SKY) {
            most = alike;
            sky = colors[i];
        }
    }
    return sky;
}

/* The paint that gives this colour if it is laid thinly over another. */
static pigment thinned_paint(uint32_t color, uint32_t under, blend *fit) {
    pigment best = PIGMENT_OPEN;
    int least = INT32_MAX;
    for (int each = 0; each < PIGMENT_COUNT; each++) {
        blend tried = blend_of(color, under, LEGEND[each].paint);
        int cost = tried.misfit + (WHOLLY - tried.share) / 12;
        if (cost < least) {
            least = cost;
            best = (pigment)each;
            *fit = tried;
        }
    }
    return best;
}

/* A JPEG keeps a dot's brightness, and loses much of its colour. This is one of the paints from
 * the `first` on, or PIGMENT_OPEN if too little is left of the likeliest to be sure. */
static pigment faded_paint(uint32_t color, uint32_t under, pigment first) {
    pigment best = PIGMENT_OPEN;
    int least = UNEXPLAINED;
    for (int each = first; each < PIGMENT_COUNT; each++) {
        blend tried = blend_of_lossy(color, under, LEGEND[each].paint);
        int cost = tried.misfit + SDL_abs(blend_luma(color) - blend_luma(LEGEND[each].paint)) / 4;
        if (cost < least && tried.share >= WHOLLY / 8) {
            least = cost;
            best = tried.share >= WHOLLY / 4 ? (pigment)each : PIGMENT_OPEN;
        }
    }
    return best;
}

/* One that is known already, or else a new one. */
static uint8_t coat_for(retouching *self, uint32_t color, pigment paint) {
    for (int i = 0; i < self->coat_count; i++) {
        if (self->coats[i].paint == paint &&
            color_distance(color, self->coats[i].color) <= NEAR_ENOUGH) {
            return (uint8_t)i;
        }
    }
    if (self->coat_count == NO_COAT) {
        return (uint8_t)paint;
    }
    self->coats[self->coat_count] = (coat){color, paint, false};
    return (uint8_t)self->coat_count++;
}

/* For a colour that is not in the legend. Each is named once. */
static uint8_t strange_coat(retouching *self, hl_point at) {
    uint32_t color = color_of(self, at);
    bool is_sky = color_distance(color, self->sky) <= NEAR_ENOUGH;
    uint8_t found = coat_for(self, color, is_sky ? PIGMENT_OPEN : nearest_paint(color));
    coat *used = &self->coats[found];
    if (found >= PIGMENT_COUNT && !used->is_named) {
        legend_name_stranger(self->notes, at, color, used->paint);
        used->is_named = true;
    }
    return found;
}

/* ---- Coats ---------------------------------------------------------------------------------- */

/* The most by which the four pixels beside it differ from it. */
static int unevenness(const retouching *self, hl_point at) {
    int most = 0;
    for (int way = 0; way < WAYS; way++) {
        most = int_max(most, color_distance(color_of(self, at), color_of(self, moved(at, way, 1))));
    }
    return most;
}

/* On the way from one paint to another, the colour of a third may be passed. */
static bool is_on_slope(const retouching *self, hl_point at, int reach) {
    const uint32_t here = color_of(self, at);
    for (int way = 0; way < WAYS; way += 2) {
        uint32_t before = color_of(self, moved(at, way, reach));
        uint32_t after = color_of(self, moved(at, way + 1, reach));
        int nearer = int_min(color_distance(here, before), color_distance(here, after));
        if (nearer >= 3 && !(is_exact(before) && is_exact(after)) &&
            blend_of(here, before, after).misfit * 2 < nearer) {
            return true;
        }
    }
    return false;
}

/* Unlike the middle of a soft stroke or of a JPEG's dot, it stays the same up to any edge. */
static bool is_flat_coat(const retouching *self, hl_point at) {
    enum { REACH = 4 };
    bool is_flat = true;
    for (int way = 0; way < WAYS; way++) {
        uint32_t there = color_of(self, moved(at, way, REACH));
        is_flat = is_flat && (there == color_of(self, at) || is_exact(there));
    }
    return is_flat;
}

static uint8_t find_coat(retouching *self, hl_point at, pigment nearest) {
    const uint32_t color = color_of(self, at);
    if (color == LEGEND[nearest].paint) {
        return is_on_slope(self, at, 1) ? NO_COAT : (uint8_t)nearest;
    }
    int uneven = unevenness(self, at);
    if (uneven > NEAR_ENOUGH || is_on_slope(self, at, 2) || is_on_slope(self, at, 4)) {
        return NO_COAT;
    }
    if (color_distance(color, LEGEND[nearest].paint) <= NEAR_ENOUGH) {
        return (uint8_t)nearest;
    }
    return uneven == 0 && is_flat_coat(self, at) ? strange_coat(self, at) : NO_COAT;
}

static void find_coats(retouching *self) {
    uint32_t last = LEGEND[PIGMENT_OPEN].paint;
    pigment nearest = PIGMENT_OPEN;
    for (int i = 0; i < self->size; i++) {
        hl_point at = place_of(self, i);
        uint32_t color = color_of(self, at);
        nearest = color == last ? nearest : legend_nearest(color, ~0U);
        last = color;
        self->own[i] = find_coat(self, at, nearest);
    }
}

/* ---- Blends --------------------------------------------------------------------------------- */

/* The pixel to its left or right, above it or below it, if that has no coat; or else -1. */
static int open_beside(const retouching *self, int from, int way) {
    hl_point at = moved(place_of(self, from), way, 1);
    int to = at.y * self->map->w + at.x;
    bool is_inside = at.x >= 0 && at.y >= 0 && at.x < self->map->w && at.y < self->map->h;
    return is_inside && self->own[to] == NO_COAT ? to : -1;
}

/* Tells the pixels beside it of a coat. Returns the queue's new length. */
static int pass_on(retouching *self, int from, uint8_t passed, int queued) {
    for (int way = 0; way < WAYS; way++) {
        int to = open_beside(self, from, way);
        for (int k = 0; to >= 0 && k < AROUND; k++) {
            uint8_t *known = &self->around[to][k];
            if (*known == NO_COAT) {
                *known = passed;
                self->queue[queued++] = to * AROUND + k;
            }
            if (self->coats[*known].paint == self->coats[passed].paint) {
                break;
            }
        }
    }
    return queued;
}

static void find_coats_around(retouching *self) {
    SDL_memset(self->around, NO_COAT, (size_t)self->size * AROUND);
    int queued = 0;
    for (int i = 0; i < self->size; i++) {
        if (self->own[i] != NO_COAT) {
            self->around[i][0] = self->own[i];
            queued = pass_on(self, i, self->own[i], queued);
        }
    }
    for (int next = 0; next < queued; next++) {
        int i = self->queue[next] / AROUND;
        queued = pass_on(self, i, self->around[i][self->queue[next] % AROUND], queued);
    }
}

/* The best blend of two coats around it, and in `major` the paint that it has most of. Of blends
 * that fit alike, that of the nearer coats is the likelier. */
static int explain(const retouching *self, int i, blend (*mix)(uint32_t, uint32_t, uint32_t),
                   pigment *major) {
    const uint32_t color = color_of(self, place_of(self, i));
    const uint8_t *around = self->around[i];
    int least = 255;
    *major = around[0] == NO_COAT ? nearest_paint(color) : self->coats[around[0]].paint;
    for (int b = 0; b < AROUND && around[b] != NO_COAT; b++) {
        for (int a = 0; a < int_max(b, 1); a++) {
            const coat *pair[] = {&self->coats[around[a]], &self->coats[around[b]]};
            blend tried = mix(color, pair[0]->color, pair[1]->color);
            int cost = tried.misfit + EVEN * int_max(b - 1, 0);
            if (cost < least) {
                least = cost;
                *major = pair[tried.share * 2 > WHOLLY]->paint;
            }
        }
    }
    return least;
}

/* ---- What is too fine for a coat ------------------------------------------------------------ */

/* Matter that holds gems holds no other mark, so there a little yellow is enough. */
static pigment faded_mark(uint32_t color, const coat *under) {
    const blend gem = blend_of_lossy(color, under->color, LEGEND[PIGMENT_GEM].paint);
    bool holds_gems = under->paint == PIGMENT_ROCK || under->paint == PIGMENT_ICE ||
                      under->paint == PIGMENT_TUMBLER;
    bool is_gem = holds_gems && gem.misfit < UNEXPLAINED && gem.share >= WHOLLY / 8 &&
                  blend_luma(color) > blend_luma(under->color) + EVEN;
    return is_gem ? PIGMENT_GEM : faded_paint(color, under->color, PIGMENT_START);
}

/* A faded mark, a thin line, faded matter or a strange colour: the first of those that fits. */
static uint8_t fine_coat(retouching *self, int i) {
    const hl_point at = place_of(self, i);
    const uint32_t color = color_of(self, at);
    const uint8_t nearest = self->around[i][0];
    const coat *under = &self->coats[nearest == NO_COAT ? PIGMENT_OPEN : nearest];
    bool is_dot = worst_misfit_at(self, at, DOT_REACH) <= UNEXPLAINED ||
                  worst_misfit_at(self, at, 2 * DOT_REACH) <= UNEXPLAINED;
    pigment paint = is_dot ? faded_mark(color, under) : PIGMENT_OPEN;
    if (paint != PIGMENT_OPEN) {
        return coat_for(self, color, paint);
    }
    blend fit = {0};
    paint = thinned_paint(color, under->color, &fit);
    if (fit.misfit <= NEAR_ENOUGH) {
        return fit.share * 5 > WHOLLY * 2 ? coat_for(self, color, paint) : NO_COAT;
    }
    paint = faded_paint(color, under->color, PIGMENT_GROUND);
    return paint != PIGMENT_OPEN ? coat_for(self, color, paint) : strange_coat(self, at);
}

/* Where three paints meet, a blend of two may fit badly. */
static void find_fine_coats(retouching *self) {
    find_coats_around(self);
    for (int i = 0; i < self->size; i++) {
        pigment major;
        int misfit = self->own[i] == NO_COAT ? explain(self, i, blend_of_lossy, &major) : 0;
        self->misfits[i] = (uint8_t)(self->around[i][2] == NO_COAT ? misfit : misfit * 2 / 3);
    }
    for (int i = 0; i < self->size; i++) {
        if (self->misfits[i] > UNEXPLAINED && fits_worst(self, i, 2)) {
            self->own[i] = fine_coat(self, i);
        }
    }
}

/* ---- Sharing out the blends ----------------------------------------------------------------- */

/* Each coat grows into the pixels that have most of its paint, or with NULL into any. */
static void grow_coats(retouching *self, const uint8_t *majors) {
    int queued = 0;
    for (int i = 0; i < self->size; i++) {
        bool is_at_edge = false;
        for (int way = 0; way < WAYS && self->own[i] != NO_COAT; way++) {
            is_at_edge |= open_beside(self, i, way) >= 0;
        }
        self->queue[queued] = i;
        queued += is_at_edge;
    }
    for (int next = 0; next < queued; next++) {
        const uint8_t growing = self->own[self->queue[next]];
        for (int way = 0; way < WAYS; way++) {
            int to = open_beside(self, self->queue[next], way);
            if (to >= 0 && (!majors || majors[to] == self->coats[growing].paint)) {
                self->own[to] = growing;
                self->queue[queued++] = to;
            }
        }
    }
}

/* A pixel is given a paint only if it is joined to a coat of it, so noise makes no specks. */
static void share_out_blends(retouching *self) {
    find_coats_around(self);
    uint8_t *majors = self->misfits;
    for (int i = 0; i < self->size; i++) {
        pigment major = PIGMENT_OPEN;
        if (self->own[i] == NO_COAT) {
            explain(self, i, blend_of, &major);
        }
        majors[i] = (uint8_t)major;
    }
    grow_coats(self, majors);
    grow_coats(self, NULL);
    for (int i = 0; i < self->size; i++) {
        self->own[i] = self->own[i] == NO_COAT ? majors[i] : self->own[i];
    }
}

/* ---- All of it ------------------------------------------------------------------------------ */

static void settle(retouching *self) {
    find_fine_coats(self);
    share_out_blends(self);
    jpeg_doubt_halos(self);
    share_out_blends(self);
    jpeg_note_faint_dots(self);
    for (int i = 0; i < self->size; i++) {
        self->own[i] = (uint8_t)self->coats[self->own[i]].paint;
    }
}

/* Only a blend, or a pixel that may be taken for one later, and those beside it are ever queued. */
static size_t longest_queue(const retouching *self) {
    size_t blends = 0;
    for (int i = 0; i < self->size; i++) {
        blends += self->own[i] == NO_COAT || !has_exact_paint(self, i);
    }
    return SDL_min(blends * (AROUND + WAYS), (size_t)self->size * AROUND) + 1;
}

bool retouch_read(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes) {
    retouching work = {map, map->w * map->h, notes, sky_of(map), .coat_count = PIGMENT_COUNT};
    work.own = pigments;
    for (int each = 0; each < PIGMENT_COUNT; each++) {
        work.coats[each] = (coat){LEGEND[each].paint, (pigment)each, false};
    }
    find_coats(&work);
    work.around = SDL_malloc((size_t)work.size * AROUND);
    work.misfits = SDL_malloc((size_t)work.size);
    work.queue = SDL_malloc(longest_queue(&work) * sizeof *work.queue);
    bool has_room = work.around && work.misfits && work.queue;
    if (has_room) {
        settle(&work);
    }
    SDL_free(work.around);
    SDL_free(work.misfits);
    SDL_free(work.queue);
    return has_room || error_out_of_memory();
}
