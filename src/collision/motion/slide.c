/* Move and slide. Every place that the mover passes through is tested first, one pixel from the
 * last, so it neither ends inside anything nor passes through. */
#include "collision/motion/path.h"
#include "collision/query/contact.h"

typedef struct sliding_mover {
    const hl_mask *mask;
    obstacle ground;
    hl_gait gait;
    hl_footing footing; /* `floor` is kept true of `at` */
} sliding_mover;

static bool fits_at(const sliding_mover *mover, int dx, int dy) {
    const hl_point at = point_moved(mover->footing.at, (hl_point){dx, dy});
    return !hl_obstacle_overlaps(mover->mask, obstacle_sees(&mover->ground, at), &mover->ground);
}

static void move_by(sliding_mover *mover, int dx, int dy) {
    mover->footing.at = point_moved(mover->footing.at, (hl_point){dx, dy});
    mover->footing.floor = !fits_at(mover, 0, 1);
}

static bool climb(sliding_mover *mover, int dx) {
    for (int rise = 0; rise < mover->gait.step_up && fits_at(mover, 0, -rise - 1); rise++) {
        if (fits_at(mover, dx, -rise - 1)) {
            move_by(mover, dx, -rise - 1);
            return true;
        }
    }
    return false;
}

/* For a mover that has just left the floor. */
static void snap_down(sliding_mover *mover) {
    /* Further down it would be below all the ground. */
    const int deepest =
        min_int(mover->gait.snap_down, mover->ground.extent.h + mover->mask->bounds.h);
    for (int drop = 1; drop <= deepest; drop++) {
        if (!fits_at(mover, 0, drop + 1)) {
            mover->footing.at = point_moved(mover->footing.at, (hl_point){0, drop});
            mover->footing.floor = true;
            return;
        }
    }
}

static void step_sideways(sliding_mover *mover, int dx, bool rising) {
    const bool was_on_floor = mover->footing.floor;
    if (!fits_at(mover, dx, 0)) {
        mover->footing.wall |= !(was_on_floor && climb(mover, dx));
        return;
    }
    move_by(mover, dx, 0);
    if (was_on_floor && !mover->footing.floor && !rising) {
        snap_down(mover);
    }
}

static void step_up_or_down(sliding_mover *mover, int dy) {
    if (dy > 0 ? !mover->footing.floor : fits_at(mover, 0, dy)) {
        move_by(mover, 0, dy);
    } else {
        mover->footing.ceiling |= dy < 0;
    }
}

static bool slide_over(const hl_mask *a, hl_point from, hl_point to, hl_gait gait, obstacle ground,
                       hl_footing *footing) {
    hl_point escape;
    if (!hl_contact_escape(a, obstacle_sees(&ground, from), &ground,
                           max_int(a->bounds.w, a->bounds.h), &escape)) {
        return false;
    }
    sliding_mover mover = {a, ground, gait, {.at = from}};
    move_by(&mover, escape.x, escape.y);
    sweep_path path = hl_path_between(from, to);
    for (hl_point step = path_step(&path); !path_is_over(&path); step = path_step(&path)) {
        if (step.x != 0) {
            step_sideways(&mover, step.x, to.y < from.y);
        } else {
            step_up_or_down(&mover, step.y);
        }
    }
    if (footing != NULL) {
        *footing = mover.footing;
    }
    return true;
}

bool hl_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait, const hl_mask *b,
              hl_point b_at, hl_footing *footing) {
    return slide_over(a, from, to, gait, obstacle_of_mask(b, b_at), footing);
}

bool hl_terrain_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait,
                      const hl_terrain *terrain, hl_footing *footing) {
    return slide_over(a, from, to, gait, hl_obstacle_of_terrain(terrain), footing);
}
