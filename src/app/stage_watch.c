#include "app/stage_watch.h"

enum { LOOK_EVERY_MICROSECONDS = 200000 };

void stage_watch_follow(stage_watch *self, const stage_origin *origin) {
    if (!origin || SDL_strcmp(origin->picture, self->origin.picture) != 0) {
        SDL_zerop(self);
    }
    if (origin) {
        self->origin = *origin;
        self->last_seen = origin->stamp;
    }
}

void stage_watch_keep_correction(stage_watch *self, const stage_text *text) {
    self->corrected = *text;
    self->is_corrected = true;
}

void stage_watch_correct_again(const stage_watch *self, stage_text *text) {
    if (self->is_corrected) {
        text->form = self->corrected.form;
        text->rule = self->corrected.rule;
        text->ink = self->corrected.ink;
        text->crop = self->corrected.crop;
        text->turn = self->corrected.turn;
        text->fit = self->corrected.fit;
    }
}

bool stage_watch_has_news(stage_watch *self, int64_t now) {
    if (!self->origin.picture[0] || now - self->looked_at < LOOK_EVERY_MICROSECONDS) {
        return false;
    }
    uint64_t stamp = stage_stamp(self->origin.picture);
    bool has_news = stamp == self->last_seen && stamp != self->origin.stamp;
    self->origin.stamp = has_news ? stamp : self->origin.stamp;
    self->last_seen = stamp;
    self->looked_at = now;
    return has_news;
}
