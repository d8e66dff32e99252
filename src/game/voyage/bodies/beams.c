#include "game/voyage/bodies/beams.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/motion.h"

enum { BURN_RADIUS = 3, BURN_STRIDE = 37 /* rays from one that burns to the next */ };

/* A lamp that blinks sweeps one way and then the other. While it is dark it waits where the next
 * sweep begins. Returns the angle off its aim. */
static uint32_t follow_clock(const lamp *kind, int clock, beam *made) {
    int cycle = kind->on + kind->off;
    if (kind->off == 0) {
        return 0;
    }
    int within = int_wrap(clock, cycle);
    bool is_dark = within >= kind->on;
    bool is_odd = (int_wrap(clock, 2 * cycle) >= cycle) != is_dark;
    int64_t share = is_dark ? -kind->on : 2 * within - kind->on;
    made->dark_ticks = is_dark ? cycle - within : 0;
    made->turning = kind->sweep == 0 ? 0 : is_odd ? -1 : 1;
    return (uint32_t)(made->turning * (int64_t)angle_of(kind->sweep) * share / kind->on);
}

static beam beam_of(const voyage *game, const body *owner, int ticks_ahead, bool is_twin) {
    const lamp *kind = owner->lamp;
    pose lamp_pose = motion_foresee(game, owner, ticks_ahead);
    beam made = {.lamp = owner, .source = vector_pixel(lamp_pose.position)};
    uint32_t aim = lamp_pose.angle + angle_of(is_twin ? 180 : 0) +
                   angle_of(owner->is_mirrored ? -kind->aim : kind->aim) +
                   follow_clock(kind, owner->clock + ticks_ahead, &made);
    made.first = point_ahead(made.source, vector_up(aim - angle_of(kind->half_width)), kind->range);
    made.last = point_ahead(made.source, vector_up(aim + angle_of(kind->half_width)), kind->range);
    made.ray_count = ray_steps(made.first, made.last) + 1;
    return made;
}

int beams_list(const voyage *game, int ticks_ahead, beam found[BEAM_CAPACITY]) {
    int count = 0;
    EACH_BODY(each, game) {
        bool has_lamp = each->lamp && each->hold != HOLD_LOOSE && !each->is_gone;
        for (int i = 0; has_lamp && i <= each->lamp->is_twin && count < BEAM_CAPACITY; i++) {
            found[count] = beam_of(game, each, ticks_ahead, i > 0);
            count += found[count].dark_ticks <= WARNING_TICKS;
        }
    }
    return count;
}

hl_point beam_ray_end(const beam *self, int ray) {
    hl_point line = point_subtract(self->last, self->first);
    int steps = int_max(self->ray_count - 1, 1);
    int across = (2 * abs(line.x) * ray + steps) / (2 * steps);
    return (hl_point){self->first.x + (line.x < 0 ? -across : across),
                      self->first.y + (line.y < 0 ? across - ray : ray - across)};
}

/* Each body is asked about the whole ray, since a shorter one would take other steps. */
static body *first_in_the_way(const voyage *game, const beam *self, hl_point end, hl_point *stop) {
    hl_box reach = box_around(box_about(self->source, 0), box_about(end, 0));
    body *found = NULL;
    EACH_SOLID(each, game) {
        hl_hit hit;
        if (each != self->lamp && !each->is_gone && boxes_meet(reach, each->bounds) &&
            hl_ray(self->source, end, each->turned, body_at(each), &hit) &&
            (!found || ray_steps(self->source, hit.pixel) < ray_steps(self->source, *stop))) {
            found = each;
            *stop = hit.pixel;
        }
    }
    return found;
}

int beam_ray_length(const voyage *game, const beam *self, int ray, hl_point *stop) {
    *stop = beam_ray_end(self, ray);
    bool is_stopped = first_in_the_way(game, self, *stop, stop) != NULL;
    return ray_steps(self->source, *stop) + !is_stopped;
}

hl_box beam_bounds(const beam *self) {
    return box_around(box_around(box_about(self->first, 0), box_about(self->last, 0)),
                      box_about(self->source, 0));
}

/* Whether a ray's line passes wide of the box. A ray keeps within a pixel of its line. */
static bool passes_wide(hl_point from, hl_point to, hl_box box) {
    const hl_point way = point_subtract(to, from);
    const hl_point off = point_subtract(box_center(box), from);
    return abs(off.x * way.y - off.y * way.x) >
           (box.w / 2 + 2) * abs(way.y) + (box.h / 2 + 2) * abs(way.x);
}

/* Of all the rays that reach the mask, the one that reaches it soonest. */
static bool beam_touches(const voyage *game, const beam *self, const hl_mask *mask, hl_point at,
                         beam_hit *found) {
    const hl_box box = hl_box_moved(hl_mask_bounds(mask), at);
    int nearest = INT32_MAX;
    for (int ray = 0; ray < self->ray_count; ray++) {
        const hl_point end = beam_ray_end(self, ray);
        hl_hit hit;
        hl_point stop;
        if (!passes_wide(self->source, end, box) && hl_ray(self->source, end, mask, at, &hit) &&
            ray_steps(self->source, hit.pixel) < nearest &&
            ray_steps(self->source, hit.pixel) < beam_ray_length(game, self, ray, &stop)) {
            if (!found) {
                return true;
            }
            nearest = ray_steps(self->source, hit.pixel);
            *found = (beam_hit){*self, ray, hit.pixel};
        }
    }
    return nearest < INT32_MAX;
}

bool beams_touch(const voyage *game, const hl_mask *mask, hl_point at, beam_hit *hit) {
    beam all[BEAM_CAPACITY];
    hl_box box = hl_box_moved(hl_mask_bounds(mask), at);
    for (int i = 0, count = beams_list(game, 0, all); i < count; i++) {
        if (all[i].dark_ticks == 0 && boxes_meet(box, beam_bounds(&all[i])) &&
            beam_touches(game, &all[i], mask, at, hit)) {
            return true;
        }
    }
    return false;
}

/* One ray a tick. */
static void burn(voyage *game, const beam *self) {
    hl_point stop;
    int ray = game->run.tick % self->ray_count * BURN_STRIDE % self->ray_count;
    body *rock = first_in_the_way(game, self, beam_ray_end(self, ray), &stop);
    if (rock && !rock->material->is_hard && !body_is_of_boss(rock)) {
        fracture_strike(game, rock, blow_of_disc(stop, BURN_RADIUS, false));
        voyage_tell(game, (game_event){.kind = EVENT_SCORCH, .at = stop});
    }
}

void beams_burn(voyage *game) {
    beam all[BEAM_CAPACITY];
    for (int i = 0, count = beams_list(game, 0, all); i < count; i++) {
        const body *owner = all[i].lamp;
        if (all[i].dark_ticks == 0 && owner->lamp->burns) {
            burn(game, &all[i]);
        }
        if (all[i].dark_ticks == WARNING_TICKS && box_holds(VOYAGE_FIELD, all[i].source)) {
            voyage_tell(game, (game_event){.kind = EVENT_BEAM_WARNING, .at = all[i].source});
        }
    }
}
