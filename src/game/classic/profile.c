#include "game/classic/profile.h"

static const pilot_profile PROFILES[] = {
    [PILOT_EXPERT] = {.zones = {{2, 0, 44}, {5, 0, 26}, {9, 0, 10}},
                      .pickup_reward = 1500,
                      .horizon_legs = 40,
                      .replan_legs = 8,
                      .efforts = 3},
    [PILOT_DODGER] = {.zones = {{10, 900, 0}, {18, 200, 0}, {30, 40, 0}},
                      .horizon_legs = 40,
                      .replan_legs = 8,
                      .efforts = 3},
    /* Goes for pickups, and otherwise leaves room for its own unsteadiness. */
    [PILOT_BEGINNER] = {.zones = {{5, 1200, 0}, {9, 300, 0}, {13, 40, 0}},
                        .pickup_reward = 600,
                        .horizon_legs = 30,
                        .replan_legs = 2,
                        .reaction_legs = 5,
                        .tremor = 4,
                        .efforts = 2},
};

const pilot_profile *profile_of(pilot_style style) {
    return &PROFILES[style];
}
