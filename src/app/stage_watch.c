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
