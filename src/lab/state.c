#include "lab/state.h"

const hl_box ARENA = {0, PAGE_TOP, SIDEBAR_LEFT, CARDS_TOP - PAGE_TOP};

bool lab_check(lab *self, bool succeeded) {
    if (!succeeded) {
        SDL_utf8strlcpy(self->notice, SDL_GetError(), sizeof self->notice);
    }
    return succeeded;
}

const actor *lab_selected(const lab *self) {
    return &self->sprites.actors[self->sprites.selected];
}

void lab_pose(lab *self, pose wanted) {
    lab_check(self, actor_pose(&self->sprites.actors[self->sprites.selected], wanted));
    lab_move(self, (hl_point){0, 0});
}

void lab_move(lab *self, hl_point by) {
    actor *moved = &self->sprites.actors[self->sprites.selected];
    hl_point center = actor_center(moved);
    actor_center_on(moved, (hl_point){center.x + by.x, center.y + by.y});
    self->caption = NULL;
    bench_measure(&self->sprites);
}

void lab_turn(lab *self, int degrees) {
    pose next = lab_selected(self)->pose;
    next.degrees = int_wrap(next.degrees + degrees, 360);
    lab_pose(self, next);
}

void lab_fit_view(lab *self) {
    hl_box beside_notes = {NOTES_WIDTH, ARENA.y, ARENA.w - NOTES_WIDTH, ARENA.h};
    self->arena = view_fitted(beside_notes, bench_extent(&self->sprites, self->shown));
    self->arena.frame = ARENA;
}

bool lab_open_file(lab *self, int who, const char *path) {
    actor *actors = self->sprites.actors;
    const artwork *worn[] = {actors[ACTOR_A].pose.art, actors[ACTOR_B].pose.art};
    const artwork *art = gallery_add_file(&self->images, path, worn);
    if (!art || !actor_pose(&actors[who], pose_of(art))) {
        return false;
    }
    if (hl_mask_count(actors[who].upright) == (int64_t)art->pixels->w * art->pixels->h) {
        SDL_snprintf(self->notice, sizeof self->notice,
                     "%s has no transparent pixel, so all of it is solid. On the Masks page, "
                     "click its background to make that colour the key.",
                     art->name);
    }
    actors[who].animated = false;
    int apart = actor_full_box(&actors[ACTOR_A]).w + actor_full_box(&actors[ACTOR_B]).w;
    bench_slide(&self->sprites, (hl_point){-apart, 0}, (hl_point){0, 0}, -4);
    bench_measure(&self->sprites);
    self->caption = NULL;
    lab_fit_view(self);
    return true;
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

int lab_write(const lab *self, canvas *target, int x, int y, uint32_t color, const char *text) {
    return text_draw(target, self->face, (hl_point){x, y}, (text_style){.color = color}, text);
}
