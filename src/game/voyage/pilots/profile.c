#include "game/voyage/pilots/profile.h"

static const pilot_profile PROFILES[PILOT_STYLE_COUNT] = {
    [PILOT_EXPERT] = {.zones = {{3, 900, 20}, {6, 0, 30}, {12, 0, 14}},
                      .pickup_reward = 1500,
                      .horizon_legs = 32,
                      .replan_legs = 3,
                      .efforts = 3,
                      .is_greedy = true,
                      .escape_legs = 5},
    [PILOT_DODGER] = {.zones = {{10, 900, 0}, {18, 200, 0}, {30, 40, 0}},
                      .retreat_cost = 5,
                      .horizon_legs = 40,
                      .replan_legs = 4,
                      .efforts = 3,
                      .escape_legs = 5},
    /* It sees and judges as Classic's beginner does. */
    [PILOT_BEGINNER] = {.zones = {{5, 1200, 0}, {9, 300, 0}, {13, 40, 0}},
                        .pickup_reward = 600,
                        .horizon_legs = 30,
                        .replan_legs = 2,
                        .reaction_legs = 5,
                        .has_keys = true,
                        .efforts = 2,
                        .alarm_legs = 8},
};

const pilot_profile *profile_of(pilot_style style) {
    return &PROFILES[style];
}
