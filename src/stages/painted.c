#include "stages/painted.h"

#include "base/box.h"
#include "base/error.h"
#include "base/random.h"
#include "sprites/image.h"
#include "stages/legend.h"
#include "stages/photo/plane.h"

static bool is_map(const SDL_Surface *image, const stage_text *text) {
    if (text->form != FORM_AUTO) {
        return text->form == FORM_MAP;
    }
    return image->h == MAP_HEIGHT && legend_finds_start(image);
}

static bool take_pixels(painted_stage *self, SDL_Surface *image) {
    stage_text *text = &self->text;
    if (text->form == FORM_MAP) {
        if (image->h != MAP_HEIGHT) {
            error_set("a map must be %d pixels high, not %d", MAP_HEIGHT, image->h);
            return false;
        }
        self->pixels = image_copy_argb(image);
        return self->pixels != NULL;
    }
    self->pixels = fit_picture(image, cutout_settle(text->rule, image), text->fit, text->swerves);
    text->rule = (cutout){KEY_ALPHA, 0, 0};
    text->fit = FIT_NONE;
    text->ink = USUAL_INK;
    text->crop = (hl_box){0};
    text->turn = 0;
    return self->pixels != NULL;
}

static void find_pigments(painted_stage *self) {
    const SDL_Surface *pixels = self->pixels;
    if (self->text.form == FORM_MAP) {
        legend_read(pixels, self->pigments, &self->notes);
        return;
    }
    for (int y = 0; y < pixels->h; y++) {
        for (int x = 0; x < pixels->w; x++) {
            self->pigments[y * pixels->w + x] =
                image_row(pixels, y)[x] ? PIGMENT_ROCK : PIGMENT_OPEN;
        }
    }
}

static void note_mistake(void *notes, hl_point pixel, const char *mistake) {
    if (pixel.x == MAP_AS_A_WHOLE.x) {
        notes_add(notes, "%s", mistake);
    } else {
        notes_add_pixel(notes, pixel, mistake);
    }
}

uint64_t painted_hash_pixels(const SDL_Surface *image) {
    uint64_t hash = (uint64_t)image->w;
    for (int y = 0; y < image->h; y++) {
        uint64_t row = 0;
        for (int x = 0; x < image->w; x++) {
            row = (row + image_row(image, y)[x]) * UINT64_C(0x9E3779B97F4A7C15);
        }
        hash_add(&hash, row);
    }
    return hash;
}

/* Two pictures of one shape are two stages. One that release 1.1 kept has no family, and keeps the
 * name that it had. */
static uint64_t colors_of(const painted_stage *self) {
    bool counts = self->text.form == FORM_PICTURE && self->text.family[0];
    return counts ? painted_hash_pixels(self->pixels) : 0;
}

/* Leaves a dot at the middle of the patch. `bare` has what lies under the marks. */
static void shrink_mark(plane shown, const uint8_t *bare, const int *patch, int count) {
    enum { LARGEST_DOT = 16, DOT_REACH = 3 };
    const uint8_t mark = shown.at[patch[0]];
    const hl_box bounds = plane_bounds(shown, patch, count);
    if (int_max(bounds.w, bounds.h) <= LARGEST_DOT) {
        return;
    }
    for (int i = 0; i < count; i++) {
        shown.at[patch[i]] = bare[patch[i]];
    }
    const hl_point middle = box_center(bounds);
    const hl_box dot =
        hl_box_intersection(hl_box_grown((hl_box){middle.x, middle.y, 1, 1}, DOT_REACH), bounds);
    for (int y = dot.y; y < dot.y + dot.h; y++) {
        SDL_memset(&shown.at[y * shown.w + dot.x], mark, (size_t)dot.w);
    }
}

/* However large a mark is painted, the stage has one small thing there. With no memory they are
 * only shown too large. */
static void shrink_marks(painted_stage *self, const uint8_t *bare) {
    const plane shown = {self->pigments, self->pixels->w, MAP_HEIGHT};
    const plane unseen = {SDL_malloc((size_t)plane_size(shown)), shown.w, shown.h};
    int *patch = SDL_malloc((size_t)plane_size(shown) * sizeof *patch);
    if (unseen.at && patch) {
        plane_copy(unseen, shown);
        for (int i = 0; i < plane_size(shown); i++) {
            if (unseen.at[i] >= PIGMENT_START) {
                shrink_mark(shown, bare, patch, plane_flood(unseen, i, PIGMENT_OPEN, patch));
            }
        }
    }
    SDL_free(unseen.at);
    SDL_free(patch);
}

/* The map is given a copy of the pigments, since it lifts the marks off them. */
static bool make_map(painted_stage *self) {
    size_t size = (size_t)self->pixels->w * MAP_HEIGHT;
    uint8_t *copy = SDL_malloc(size);
    self->pigments = SDL_malloc(size);
    const char *cause = "out of memory";
    if (copy && self->pigments) {
        find_pigments(self);
        map_source source = {.plan = &self->text.plan,
                             .file_name =
                                 self->record->kind == STAGE_OWN ? self->text.source : NULL,
                             .pigments = SDL_memcpy(copy, self->pigments, size),
                             .colors = colors_of(self),
                             .width = self->pixels->w,
                             .is_map = self->text.form == FORM_MAP,
                             .critic = {note_mistake, &self->notes}};
        self->map = map_create(&source, &cause);
    }
    if (self->map && self->text.form == FORM_MAP) {
        shrink_marks(self, copy);
    }
    SDL_free(copy);
    return self->map || error_set("%s", cause);
}

static bool give_paint(painted_stage *self) {
    figure_surface surface;
    int count = 0;
    while (map_picture_at(self->map, count, &surface)) {
        count++;
    }
    self->paints = SDL_calloc((size_t)count + 1, sizeof *self->paints);
    for (; self->paints && self->paint_count < count; self->paint_count++) {
        picture *shown = map_picture_at(self->map, self->paint_count, &surface);
        shown->paint = &self->paints[self->paint_count];
        *shown->paint = self->text.form == FORM_MAP
                            ? (picture_paint){.outline = shown->frames[0], .surface = surface}
                            : (picture_paint){.colors = self->pixels, .is_drawing = true};
    }
    return self->paints || error_out_of_memory();
}

painted_stage *painted_create(const stage *record, SDL_Surface *image, const stage_text *text,
                              const stage_notes *notes) {
    painted_stage *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
        return NULL;
    }
    self->record = record;
    self->text = *text;
    self->text.form = is_map(image, text) ? FORM_MAP : FORM_PICTURE;
    self->users = 1;
    if (notes) {
        self->notes = *notes;
    }
    if (!take_pixels(self, image) || !make_map(self) || !give_paint(self)) {
        painted_let_go(self);
        return NULL;
    }
    return self;
}

painted_stage *painted_decode(const stage *record, bytes file, const char *name,
                              const stage_text *text, const stage_notes *notes) {
    SDL_Surface *image = image_into_argb(image_load_memory(file.data, file.size, name));
    painted_stage *made = image ? painted_create(record, image, text, notes) : NULL;
    SDL_FreeSurface(image);
    return made;
}

painted_stage *painted_hold(painted_stage *self) {
    if (self) {
        self->users++;
    }
    return self;
}

void painted_let_go(painted_stage *self) {
    if (!self || --self->users > 0) {
        return;
    }
    for (int i = 0; i < self->paint_count; i++) {
        SDL_FreeSurface(self->paints[i].relief);
    }
    SDL_free(self->paints);
    map_destroy(self->map);
    SDL_free(self->pigments);
    SDL_free(self->strokes.data);
    SDL_FreeSurface(self->pixels);
    SDL_free(self);
}

const char *painted_name(const painted_stage *self) {
    return self->record->kind == STAGE_OWN ? map_name(self->map) : self->record->name;
}

void painted_set_up(const painted_stage *self, game_setup *setup) {
    const map_plan *plan = &self->text.plan;
    *setup = (game_setup){.stage = self->record,
                          .map = self->map,
                          .ship = plan->ship == PLAYERS_CHOICE ? setup->ship : plan->ship,
                          .level = plan->level == PLAYERS_CHOICE ? setup->level : plan->level};
}
