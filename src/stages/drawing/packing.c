/* A drawing as bytes: its magic, its format, and then all of it through one coder. */
#include "base/array.h"
#include "base/box.h"
#include "base/coder.h"
#include "base/error.h"
#include "game/catalog.h"
#include "stages/drawing/drawing.h"
#include "stages/keys.h"

#define MAGIC "HLD"

enum { MAGIC_SIZE = sizeof MAGIC - 1, DRAWING_FORMAT = 1, SLOWEST = 40, FASTEST = 300 };

typedef struct packer {
    coder bits;
    bool is_wrong; /* a value that was read is out of its range */
    byte_odds letters;
    number_odds figures, paints, brushes, counts, jumps[2], steps[2];
    bit_odds has_medals, goes_on;
} packer;

static int code_within(packer *self, number_odds *odds, int number, int least, int most) {
    int found = least + coder_number(&self->bits, odds, int_max(number - least, 0));
    self->is_wrong |= found > most;
    return int_min(found, most);
}

static void code_plan(packer *self, map_plan *plan) {
    char world[GAME_NAME_SIZE];
    char title[MAP_TITLE_SIZE];
    SDL_strlcpy(world, plan->world->name, sizeof world);
    SDL_strlcpy(title, plan->title, sizeof title);
    self->is_wrong |= !coder_text(&self->bits, &self->letters, world, sizeof world) ||
                      !coder_text(&self->bits, &self->letters, title, sizeof title);
    stage_copy_words(plan->title, sizeof plan->title, span_of(title));
    const stage *named = catalog_find(world);
    self->is_wrong |= !named || named->kind != STAGE_WORLD;
    plan->world = self->is_wrong ? plan->world : named;
    plan->speed = code_within(self, &self->figures, plan->speed, SLOWEST, FASTEST);
    plan->goal = (goal_kind)code_within(self, &self->figures, (int)plan->goal, 0, GOAL_COUNT - 1);
    plan->has_medals = coder_bit(&self->bits, &self->has_medals, plan->has_medals);
    for (int i = 0; i < MEDAL_COUNT && plan->has_medals; i++) {
        plan->medals[i] = code_within(self, &self->figures, plan->medals[i], 0, MOST_FOR_A_MEDAL);
        int harder = i > 0 ? plan->medals[i] - plan->medals[i - 1] : 0;
        self->is_wrong |= goal_wants_fewer(plan->goal) ? harder > 0 : harder < 0;
    }
}

/* As its way from the point before, in squares of the grid. */
static hl_point code_point(packer *self, number_odds odds[2], hl_point from, hl_point to,
                           int most) {
    int way[2] = {(to.x - from.x) / DRAWING_GRID, (to.y - from.y) / DRAWING_GRID};
    for (int axis = 0; axis < 2; axis++) {
        way[axis] = coder_signed(&self->bits, &odds[axis], way[axis]);
        self->is_wrong |= SDL_abs(way[axis]) > most / DRAWING_GRID;
        way[axis] = self->is_wrong ? 0 : way[axis] * DRAWING_GRID;
    }
    to = (hl_point){from.x + way[0], from.y + way[1]};
    self->is_wrong |= !box_holds((hl_box){0, 0, DRAWING_WIDTH + 1, MAP_HEIGHT + DRAWING_GRID}, to);
    return to;
}

static void code_strokes(packer *self, drawing *whole) {
    hl_point pen = {0, 0};
    int first = 0;
    whole->stroke_count = code_within(self, &self->figures, whole->stroke_count, 0, MOST_STROKES);
    whole->undone =
        code_within(self, &self->figures, whole->undone, 0, MOST_STROKES - whole->stroke_count);
    const stroke *end = whole->strokes + whole->stroke_count + whole->undone;
    for (stroke *each = whole->strokes; each < end; each++) {
        each->paint =
            (pigment)code_within(self, &self->paints, (int)each->paint, 0, PIGMENT_COUNT - 1);
        each->brush = code_within(self, &self->brushes, each->brush, 0, BRUSH_COUNT - 1);
        each->goes_on = coder_bit(&self->bits, &self->goes_on, each->goes_on);
        each->count = code_within(self, &self->counts, each->count, 1, MOST_POINTS - first);
        each->first = first;
        for (; first < each->first + each->count && !self->is_wrong; first++) {
            bool jumps = first == each->first;
            pen = whole->points[first] =
                code_point(self, jumps ? self->jumps : self->steps, pen, whole->points[first],
                           jumps ? DRAWING_WIDTH : LONGEST_STEP);
        }
    }
    drawing_set_count(whole, whole->stroke_count);
}

/* Coding stores each value back, so it is done on a copy. */
bytes drawing_pack(const drawing *self, bool with_undone) {
    packer work = {.bits = coder_for_writing()};
    drawing *copy = SDL_malloc(sizeof *copy);
    writer_print(&work.bits.out, MAGIC "%c", DRAWING_FORMAT);
    work.bits.out.ran_out |= !copy;
    if (copy) {
        *copy = *self;
        copy->undone = with_undone ? self->undone : 0;
        code_plan(&work, &copy->plan);
        code_strokes(&work, copy);
    }
    SDL_free(copy);
    return coder_finish(&work.bits);
}

bool drawing_is_packed(bytes file) {
    return file.size > MAGIC_SIZE && SDL_memcmp(file.data, MAGIC, MAGIC_SIZE) == 0;
}

static bool unpack(drawing *self, bytes file) {
    if (!drawing_is_packed(file)) {
        return error_set("it is not a drawing");
    }
    if (file.data[MAGIC_SIZE] > DRAWING_FORMAT) {
        return error_set("it is from a newer release (drawing format %d)", file.data[MAGIC_SIZE]);
    }
    packer work = {.bits =
                       coder_for_reading(file.data + MAGIC_SIZE + 1, file.size - MAGIC_SIZE - 1)};
    code_plan(&work, &self->plan);
    code_strokes(&work, self);
    return (!work.is_wrong && !work.bits.in.ran_out) ||
           error_set("its drawing is damaged, or past a drawing's limits");
}

drawing *drawing_unpack(bytes file) {
    drawing *made = drawing_create();
    if (made && !unpack(made, file)) {
        SDL_free(made);
        return NULL;
    }
    return made;
}
