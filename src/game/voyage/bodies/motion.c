#include "game/voyage/bodies/motion.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/field/ground.h"

enum { FALL_GAIN = 300 /* pixels a second, each second */, LONGEST_FALL = 4 * SECOND };

int motion_leap_height(const placement *script) {
    return script->leap * script->leap / (2 * FALL_GAIN);
}

/* Without regard to the ground. */
static int32_t free_fall(const placement *script, int clock) {
    int32_t ticks = int_clamp(clock, 0, LONGEST_FALL);
    return speed_of(FALL_GAIN) / SECOND * ticks / 2 * ticks - speed_of(script->leap) * ticks;
}

/* How far it has strayed from its placement, and from the scrolling. */
static pose strayed(const body *self, int clock) {
    const placement *script = self->script;
    int side = self->is_mirrored ? -1 : 1;
    int32_t wave = script->period > 0 ? side * wave_at(clock, script->period) : 0;
    vector moved = {-speed_of(script->rush) * clock,
                    side * speed_of(script->climb) * clock + script->bob * wave};
    if (motion_is_falling(self)) {
        moved.y += int_min(free_fall(script, clock), self->fall_room * SUBPIXELS);
    }
    return (pose){moved, angle_share(script->wag, wave)};
}

void motion_begin(body *self, const placement *script, bool is_mirrored, int clock) {
    self->script = script;
    self->lamp = script->lamp;
    self->is_mirrored = is_mirrored;
    self->clock = script->falls ? int_min(clock, -WARNING_TICKS) : clock;
    pose off = strayed(self, self->clock);
    self->position.y += off.position.y;
    self->angle = self->turned_to = self->angle + off.angle;
    body_refresh(self);
}

static pose placed_after(const voyage *game, const body *self, int ticks) {
    assert(body_is_placed(self));
    pose now = strayed(self, self->clock);
    pose then = strayed(self, self->clock + ticks);
    vector moved = vector_subtract(then.position, now.position);
    moved.x -= speed_of(game->run.spawner.speed) * ticks;
    uint32_t turned =
        self->script->wag != 0 ? then.angle - now.angle : (uint32_t)self->spin * (uint32_t)ticks;
    return (pose){vector_add(self->position, moved), self->angle + turned};
}

pose motion_foresee(const voyage *game, const body *self, int ticks) {
    if (body_is_of_boss(self)) {
        return boss_foresee(game, self, ticks);
    }
    if (body_is_placed(self)) {
        return placed_after(game, self, ticks);
    }
    vector place = vector_add(self->position, vector_scaled(self->velocity, ticks, 1));
    if (self->hold == HOLD_LOOSE) {
        place.y += speed_of(game->run.plan->gravity) / SECOND * ticks / 2 * ticks;
    }
    return (pose){place, self->angle + (uint32_t)self->spin * (uint32_t)ticks};
}

/* What leaps comes back to where it began. A piece of the roof first cracks free of it. */
static void announce_fall(voyage *game, body *self) {
    if (self->material->settles) {
        ground_make_room(game, self, 2);
    }
    self->fall_room = self->script->leap > 0 ? 0 : ground_room_below(game, self);
    voyage_tell(game, (game_event){.kind = EVENT_LOOSENED, .at = body_center(self)});
}

static void end_fall(voyage *game, body *self) {
    voyage_tell(game, (game_event){.kind = EVENT_LANDED,
                                   .at = {body_center(self).x, self->bounds.y + self->bounds.h},
                                   .area = self->mass});
    if (self->material->settles) {
        ground_take_in(game, self);
    } else {
        fracture_crumble(game, self, false);
    }
}

void motion_tick(voyage *game) {
    EACH_BODY(each, game) {
        if (each->is_gone || !body_is_placed(each)) {
            continue;
        }
        if (each->script->falls && each->clock == -WARNING_TICKS) {
            announce_fall(game, each);
        } else if (each->script->falls &&
                   free_fall(each->script, each->clock) > each->fall_room * SUBPIXELS) {
            end_fall(game, each);
        }
        body_head_for(each, placed_after(game, each, 1));
    }
}
