#include "lab/state.h"

const hl_box ARENA = {0, PAGE_TOP, SIDEBAR_LEFT, CARDS_TOP - PAGE_TOP};

void lab_tell(lab *self, bool is_trouble, const char *format, ...) {
    va_list values;
    va_start(values, format);
    SDL_vsnprintf(self->notice, sizeof self->notice, format, values);
    va_end(values);
    self->notice_milliseconds = 0;
    self->is_trouble = is_trouble;
}

bool lab_check(lab *self, bool succeeded) {
    if (!succeeded) {
        lab_tell(self, true, "%s", SDL_GetError());
    }
    return succeeded;
}

static void show_page(lab *self, const page *wanted) {
    if (wanted->has_own_sprites != self->page->has_own_sprites) {
        const bench sprites = self->sprites;
        const view arena = self->arena;
        self->sprites = self->waiting_sprites;
        self->arena = self->waiting_arena;
        self->waiting_sprites = sprites;
        self->waiting_arena = arena;
    }
    self->sheet = wanted == self->page ? self->sheet : 0;
    self->page = wanted;
}

void lab_open_page(lab *self, const page *wanted) {
    const page *before = self->page;
    show_page(self, wanted);
    if (wanted != before && wanted->open && !lab_check(self, wanted->open(self))) {
        show_page(self, before);
    }
}

const char *gloss_at(const gloss *glosses, hl_point point) {
    while (glosses && glosses->text && !box_holds(glosses->box, point)) {
        glosses++;
    }
    return glosses ? glosses->text : NULL;
}

const actor *lab_selected(const lab *self) {
    return &self->sprites.actors[self->sprites.selected];
}

void lab_drop_caption(lab *self) {
    self->caption = self->page->has_own_sprites ? self->caption : NULL;
}

void lab_pose(lab *self, pose wanted) {
    if (lab_check(self, actor_pose(&self->sprites.actors[self->sprites.selected], wanted)) &&
        !self->page->has_own_sprites) {
        gallery_remember(&self->images, wanted.art, wanted.solid, wanted.cut);
    }
    lab_move(self, (hl_point){0, 0});
}

void lab_move(lab *self, hl_point by) {
    actor *moved = &self->sprites.actors[self->sprites.selected];
    hl_point center = actor_center(moved);
    actor_center_on(moved, (hl_point){center.x + by.x, center.y + by.y});
    lab_drop_caption(self);
    bench_measure(&self->sprites);
}

void lab_turn(lab *self, int degrees) {
    pose next = lab_selected(self)->pose;
    next.degrees = int_wrap(next.degrees + degrees, 360);
    lab_pose(self, next);
}

bool lab_renew(lab *self, const artwork *art) {
    bool is_renewed = bench_renew(&self->sprites, art);
    return bench_renew(&self->waiting_sprites, art) && is_renewed;
}

void lab_fit_view(lab *self) {
    if (self->page->show_sprites) {
        self->page->show_sprites(self);
        return;
    }
    hl_box beside_notes = {NOTES_WIDTH, ARENA.y, ARENA.w - NOTES_WIDTH, ARENA.h};
    self->arena = view_fitted(beside_notes, bench_extent(&self->sprites, self->shown));
    self->arena.frame = ARENA;
}

bool lab_show_example(lab *self, int index) {
    self->example = int_wrap(index, EXAMPLE_COUNT);
    const example *shown = &EXAMPLES[self->example];
    if (!example_set_up(shown, &self->sprites, &self->images)) {
        return false;
    }
    bench_measure(&self->sprites);
    self->caption = shown->caption;
    self->shown = shown->shown;
    lab_fit_view(self);
    return true;
}

void lab_animate_sprites(lab *self, int milliseconds) {
    lab_check(self, bench_animate(&self->sprites, milliseconds));
}

bool lab_sprites_are_animated(const lab *self) {
    return self->sprites.actors[ACTOR_A].animated || self->sprites.actors[ACTOR_B].animated;
}

label lab_angle_text(const lab *self) {
    return label_of("%d°", lab_selected(self)->pose.degrees);
}

label lab_normal_text(hl_point normal) {
    if (normal.x == 0 && normal.y == 0) {
        return label_of("none");
    }
    return label_of("%.2f, %.2f", (double)normal.x / HL_FIXED_ONE, (double)normal.y / HL_FIXED_ONE);
}

int lab_write(const lab *self, canvas *target, int x, int y, uint32_t color, const char *text) {
    return text_draw(target, self->face, (hl_point){x, y}, (text_style){.color = color}, text);
}
