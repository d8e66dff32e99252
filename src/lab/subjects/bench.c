#include "lab/subjects/bench.h"

#include "base/box.h"

enum { MILLISECONDS_PER_DEGREE = 30, MILLISECONDS_PER_FRAME = 120 };

void bench_release(bench *self) {
    actor_release(&self->actors[ACTOR_A]);
    actor_release(&self->actors[ACTOR_B]);
}

static bool renew_actor(actor *sprite) {
    pose kept = sprite->pose;
    kept.solid = kept.art->solid;
    kept.cut = kept.art->cut;
    kept.frame = kept.frame < pose_frame_count(&kept) ? kept.frame : 0;
    /* Posing may fail, and must not leave it with a frame that has gone. */
    sprite->pose = pose_of(kept.art);
    sprite->frame = (sheet_frame){.size = sprite->frame.size};
    return actor_pose(sprite, kept) || actor_pose(sprite, sprite->pose);
}

bool bench_renew(bench *self, const artwork *art) {
    bool done = true;
    for (actor *each = self->actors; each < self->actors + ACTOR_COUNT; each++) {
        done &= each->pose.art != art || renew_actor(each);
    }
    bench_measure(self);
    return done;
}

void bench_measure(bench *self) {
    const actor *a = &self->actors[ACTOR_A], *b = &self->actors[ACTOR_B];
    for (int way = 0; way < METHOD_COUNT; way++) {
        self->verdicts[way] = method_judge((method)way, a, b);
    }
    self->touching = hl_overlap_contact(a->mask, a->at, b->mask, b->at, &self->contact);
    hl_hit hit;
    if (hl_sweep(a->mask, a->at, a->at, b->mask, b->at, &hit)) {
        self->contact.normal = hl_face_normal(a->mask, &hit, b->mask, b->at);
    }
    self->apart =
        !self->touching && hl_nearest(a->mask, a->at, b->mask, b->at, 4 * ACTOR_REACH, &self->gap);
    hl_point on_a = self->gap.on_a, on_b = self->gap.on_b;
    self->closest = self->touching ? self->contact.pixel
                    : self->apart  ? (hl_point){(on_a.x + on_b.x) / 2, (on_a.y + on_b.y) / 2}
                                   : actor_center(a);
}

static bool animate_actor(actor *sprite, int before, int after) {
    pose next = sprite->pose;
    int frame_count = pose_frame_count(&next);
    int period = frame_count > 1 ? MILLISECONDS_PER_FRAME : MILLISECONDS_PER_DEGREE;
    int steps = after / period - before / period;
    if (frame_count > 1) {
        next.frame = (next.frame + steps) % frame_count;
    } else {
        next.degrees = (next.degrees + steps) % 360;
    }
    sprite->animated = sprite->animated && (steps == 0 || actor_pose(sprite, next));
    return sprite->animated;
}

bool bench_animate(bench *self, int milliseconds) {
    int before = self->unspent_milliseconds, after = before + milliseconds;
    self->unspent_milliseconds = after % MILLISECONDS_PER_FRAME;
    bool done = true;
    for (actor *sprite = self->actors; sprite < self->actors + ACTOR_COUNT; sprite++) {
        if (sprite->animated) {
            done &= animate_actor(sprite, before, after);
            bench_measure(self);
        }
    }
    return done;
}

void bench_slide(bench *self, hl_point from, hl_point to, int beyond) {
    actor *a = &self->actors[ACTOR_A], *b = &self->actors[ACTOR_B];
    hl_point path = {to.x - from.x, to.y - from.y};
    actor_center_on(b, (hl_point){0, 0});
    actor_center_on(a, from);
    hl_point end = {a->at.x + path.x, a->at.y + path.y};
    hl_hit hit;
    a->at = hl_sweep(a->mask, a->at, end, b->mask, b->at, &hit) ? hit.hit_at : end;
    int length = SDL_max(SDL_max(SDL_abs(path.x), SDL_abs(path.y)), 1);
    a->at.x += path.x * beyond / length;
    a->at.y += path.y * beyond / length;
}

void bench_slide_from_left(bench *self, int beyond) {
    int apart = actor_full_box(&self->actors[ACTOR_A]).w + actor_full_box(&self->actors[ACTOR_B]).w;
    bench_slide(self, (hl_point){-apart, 0}, (hl_point){0, 0}, beyond);
}

/* What a spinning sprite sweeps, so that a view fitted to it holds still. */
static hl_box swept_box(const actor *sprite) {
    if (!sprite->animated || pose_frame_count(&sprite->pose) > 1) {
        return (hl_box){0};
    }
    double w = sprite->frame.size.x, h = sprite->frame.size.y;
    hl_point center = actor_center(sprite);
    return hl_box_grown((hl_box){center.x, center.y, 1, 1},
                        (int)(SDL_sqrt(w * w + h * h) * sprite->pose.percent / 200) + 1);
}

hl_box bench_extent(const bench *self, method way) {
    hl_box extent = {0};
    for (const actor *sprite = self->actors; sprite < self->actors + ACTOR_COUNT; sprite++) {
        hl_box trimmed = box_around(actor_trimmed_box(sprite), swept_box(sprite));
        extent = box_around(extent, trimmed.w > 0 ? trimmed : actor_full_box(sprite));
        extent = box_around(extent, method_outline(way, sprite).box);
    }
    return extent;
}
