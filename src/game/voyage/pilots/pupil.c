#include "game/voyage/pilots/pupil.h"

enum { SWAY_TICKS = 12, SKIM_GAP = 9, CUT_GAP = 40 };

/* From the hull to the nearest rock, or (0, 0) if there is none. */
static hl_point way_to_rock(const voyage *game) {
    hl_point at = voyage_hull_at(game, voyage_core(game));
    hl_point way = ORIGIN;
    int limit = FIELD_WIDTH;
    EACH_SOLID(rock, game) {
        hl_gap gap;
        if (hl_nearest(game->hull.mask, at, rock->turned, body_at(rock), limit, &gap)) {
            way = point_subtract(gap.on_b, gap.on_a);
            limit = point_length(way);
        }
    }
    return way;
}

static command heading(hl_point way) {
    hl_point tilt = vector_rounded(vector_scaled(vector_towards(way), COMMAND_FULL_TILT, 1));
    return (command){.x = (int8_t)tilt.x, .y = (int8_t)tilt.y, .focus = true};
}

command pupil_command(const voyage *game, drill_kind awaited) {
    const voyage_run *run = &game->run;
    if (awaited == DRILL_STEER || awaited == DRILL_FOCUS) {
        return heading((hl_point){0, run->tick / SWAY_TICKS % 2 ? 1 : -1});
    }
    hl_point way = way_to_rock(game);
    int gap = point_length(way);
    if (awaited == DRILL_SKIM ? gap <= SKIM_GAP : run->trial.drilled > 0) {
        return (command){0};
    }
    command made = heading(way);
    made.fire = awaited == DRILL_CUT && gap <= CUT_GAP && run->tick % SWAY_TICKS == 0;
    return made;
}
