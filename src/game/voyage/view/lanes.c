#include "game/voyage/view/lanes.h"

#include "game/voyage/bodies/beams.h"
#include "game/voyage/bodies/motion.h"
#include "game/voyage/bosses/boss.h"

enum { LANE_TICKS = 4 * SECOND, GROUND_MARK_ROWS = 8 };

static void add_band(game_view *view, hl_circle from, hl_point to) {
    view_add_lane(view, (lane_view){LANE_BAND, from, to, from.radius});
}

static void add_fall(game_view *view, const body *rock) {
    hl_circle from = {box_center(rock->bounds), rock->bounds.w / 2 + 1};
    bool is_rising = rock->script->leap > 0 && (rock->clock < 0 || rock->velocity.y < 0);
    int height = motion_leap_height(rock->script) + rock->radius;
    int top = MIDDLE_ROW + rock->script->y - height;
    add_band(view, from, (hl_point){from.center.x, is_rising ? top : FIELD_HEIGHT});
}

static void add_mark(game_view *view, hl_box box, int lead) {
    if (view->warning_count < WARNING_CAPACITY) {
        view->warnings[view->warning_count++] = (warning){WARNING_EDGE, box, lead};
    }
}

static void warn_of(game_view *view, const body *rock) {
    int lead = motion_warning_lead(rock);
    hl_point center = body_center(rock);
    if (motion_is_falling(rock)) {
        add_fall(view, rock);
    } else if (rock->material->bursts && rock->hold == HOLD_PATH &&
               !(rock->script && rock->script->falls)) {
        add_band(view, (hl_circle){center, rock->radius},
                 point_add(center, vector_pixel(vector_scaled(rock->velocity, LANE_TICKS, 1))));
    } else if (rock->bounds.x >= FIELD_WIDTH && rock->bounds.x - lead < FIELD_WIDTH) {
        add_mark(view, rock->bounds, lead);
    }
}

static void warn_of_ground(game_view *view, const body *face) {
    int lead = motion_warning_lead(face);
    for (int y = VOYAGE_TOP; y < FIELD_HEIGHT; y += GROUND_MARK_ROWS) {
        hl_box beyond = {FIELD_WIDTH, y, lead, GROUND_MARK_ROWS};
        if (hl_overlaps_box(face->turned, body_at(face), beyond)) {
            add_mark(view, beyond, lead);
        }
    }
}

static void describe_beams(const voyage *game, game_view *view) {
    beam all[BEAM_CAPACITY];
    view->beam_count = beams_list(game, 0, all);
    for (int i = 0; i < view->beam_count; i++) {
        view->beams[i] = (beam_view){all[i].source,
                                     all[i].first,
                                     all[i].last,
                                     {all[i].dark_ticks, WARNING_TICKS},
                                     all[i].turning};
    }
}

void lanes_describe(const voyage *game, game_view *view) {
    if (game->run.act == ACT_BOSS) {
        game->run.plan->boss->kind->describe_lanes(game, view);
    }
    EACH_BODY(rock, game) {
        if (!body_is_of_boss(rock)) {
            warn_of(view, rock);
        }
    }
    if (game->has_ground) {
        warn_of_ground(view, voyage_ground(game));
    }
    describe_beams(game, view);
}
