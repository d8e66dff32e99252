#include "stages/drawing/drawing.h"

#include "base/box.h"
#include "base/error.h"

enum { SLACK = 3 }; /* by which a stroke may stray from the hand's way */

drawing *drawing_create(void) {
    drawing *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
        return NULL;
    }
    self->plan = stage_text_default().plan;
    return self;
}

static hl_point on_grid(hl_point pixel) {
    return (hl_point){
        (int_clamp(pixel.x, 0, DRAWING_WIDTH) + DRAWING_GRID / 2) / DRAWING_GRID * DRAWING_GRID,
        (int_clamp(pixel.y, 0, MAP_HEIGHT) + DRAWING_GRID / 2) / DRAWING_GRID * DRAWING_GRID};
}

/* Whether one step can stand for all the pixels from the first to the last. */
static bool is_straight(const hl_point *first, const hl_point *last) {
    const hl_point line = point_subtract(*last, *first);
    const int length = int_max(int_sqrt(line.x * line.x + line.y * line.y), 1);
    for (const hl_point *each = first + 1; each < last; each++) {
        hl_point off = point_subtract(*each, *first);
        int along = (off.x * line.x + off.y * line.y) / length;
        if (SDL_abs(off.x * line.y - off.y * line.x) > SLACK * length || along < -SLACK ||
            along > length + SLACK) {
            return false;
        }
    }
    return true;
}

/* In as many steps as its length takes. */
static bool step_to(drawing *self, stroke *growing, hl_point goal) {
    const hl_point from =
        growing->count > 0 ? self->points[growing->first + growing->count - 1] : goal;
    const hl_point way = point_subtract(goal, from);
    const int furthest = int_max(SDL_abs(way.x), SDL_abs(way.y));
    const int longest = LONGEST_STEP - DRAWING_GRID;
    const int steps = growing->count > 0 ? (furthest + longest - 1) / longest : 1;
    for (int i = 1; i <= steps && growing->first + growing->count < MOST_POINTS; i++) {
        self->points[growing->first + growing->count++] =
            on_grid((hl_point){from.x + way.x * i / steps, from.y + way.y * i / steps});
    }
    return growing->first + growing->count < MOST_POINTS;
}

bool drawing_add(drawing *self, stroke style, const hl_point *pixels, int count) {
    const bool is_mark = style.paint >= PIGMENT_START;
    const hl_point *last = pixels + count - 1;
    stroke added = {style.paint, is_mark ? 0 : style.brush, style.goes_on, self->point_count, 0};
    bool fits = self->stroke_count < MOST_STROKES;
    for (const hl_point *at = is_mark ? last : pixels; fits;) {
        fits = step_to(self, &added, on_grid(*at));
        if (at == last) {
            break;
        }
        const hl_point *from = at++;
        while (at < last && is_straight(from, at + 1)) {
            at++;
        }
    }
    if (fits) {
        self->strokes[self->stroke_count] = added;
    }
    /* What was undone has been written over, even if this did not fit. */
    drawing_cut_to(self, self->stroke_count + fits);
    return fits || error_set("this drawing is full");
}

void drawing_set_count(drawing *self, int stroke_count) {
    const stroke *last = stroke_count > 0 ? &self->strokes[stroke_count - 1] : NULL;
    self->undone += self->stroke_count - stroke_count;
    self->stroke_count = stroke_count;
    self->point_count = last ? last->first + last->count : 0;
}

void drawing_cut_to(drawing *self, int stroke_count) {
    drawing_set_count(self, stroke_count);
    self->undone = 0;
}

map_plan drawing_replanned(const drawing *self, map_plan plan) {
    plan.has_medals &= plan.world == self->plan.world && plan.speed == self->plan.speed &&
                       plan.goal == self->plan.goal;
    return plan;
}

static bool begin_alike(const drawing *self, const drawing *other, int stroke_count) {
    bool is_alike = true;
    for (int i = 0; is_alike && i < stroke_count; i++) {
        const stroke *a = &self->strokes[i];
        const stroke *b = &other->strokes[i];
        is_alike = a->paint == b->paint && a->brush == b->brush && a->count == b->count &&
                   SDL_memcmp(&self->points[a->first], &other->points[b->first],
                              (size_t)a->count * sizeof *self->points) == 0;
    }
    return is_alike;
}

bool drawing_goes_on_from(const drawing *self, const drawing *other) {
    const int count = other->stroke_count + other->undone;
    return count <= self->stroke_count + self->undone && begin_alike(self, other, count);
}

bool drawing_has_same(const drawing *a, const drawing *b, drawing_part part) {
    switch (part) {
    case DRAWN_TITLE:
        return SDL_strcmp(a->plan.title, b->plan.title) == 0;
    case DRAWN_WORLD:
        return a->plan.world == b->plan.world;
    case DRAWN_SPEED:
        return a->plan.speed == b->plan.speed;
    case DRAWN_GOAL:
        return a->plan.goal == b->plan.goal;
    default:
        return a->stroke_count == b->stroke_count && begin_alike(a, b, a->stroke_count);
    }
}

bool drawing_take_medals(drawing *self, const drawing *won) {
    const int gold = self->plan.medals[MEDAL_COUNT - 1];
    const int rival = won->plan.medals[MEDAL_COUNT - 1];
    bool takes =
        won->plan.has_medals && (!self->plan.has_medals ||
                                 (goal_wants_fewer(won->plan.goal) ? rival < gold : rival > gold));
    for (int part = 0; takes && part < DRAWN_PARTS; part++) {
        takes = part == DRAWN_TITLE || drawing_has_same(self, won, (drawing_part)part);
    }
    if (takes) {
        self->plan.has_medals = true;
        SDL_memcpy(self->plan.medals, won->plan.medals, sizeof self->plan.medals);
    }
    return takes;
}
