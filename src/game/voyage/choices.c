#include "game/voyage/choices.h"

/* The lessons' medals alone open none. */
const rules_choice VOYAGE_SHIPS[] = {
    {"dart", "Good at everything.", SHAPE_DART, .medals = 0},
    {"needle", "Thin, with a longer Cut and little to lose.", SHAPE_NEEDLE, .medals = 16},
    {"manta", "Wide and sturdy. It skims from further off.", SHAPE_MANTA, .medals = 32},
    {0}};

const ship_plan SHIP_PLANS[SHIP_COUNT] = {
    {SHAPE_DART, 96, 176, 16}, {SHAPE_NEEDLE, 120, 224, 16}, {SHAPE_MANTA, 96, 176, WIDEST_SKIM}};

const rules_choice VOYAGE_LEVELS[] = {
    {"normal", "Lose only what you touch.", .is_reward = false},
    {"calm", "Everything at 70% of its speed.", .is_reward = false},
    {"glass", "Any touch ends the run.", .is_reward = true},
    {0}};

const level_plan LEVEL_PLANS[] = {{100, false}, {70, false}, {100, true}};

const twist_plan NO_TWIST = {0};

/* The Daily's revision fixes how many there are. */
static const twist_plan TWISTS[] = {
    {"Gale", "The field comes a fifth faster.", .haste = 20},
    {"Shower", "Meteors fall all the way.", .meteor_ticks = 400},
    {"Dynamo", "A Cut charges itself every two seconds.", .recharge = 3},
    {"One Shot", "The ship holds a single Cut.", .fewer_cuts = 2},
    {"Long Cut", "The Cut reaches much further.", .longer_cut = 56},
    {"Riches", "There are gems in every rock.", .gems = 2},
    {"Volatile", "Pieces fly apart three times as fast.", .scatter = 200},
};

/* It rises by one from each day to the next, and by up to four after a short month. */
static uint64_t day_number(uint64_t digits) {
    return (digits / 10000 * 12 + digits / 100 % 100) * 31 + digits % 100;
}

int daily_world(uint64_t seed, int world_count) {
    return (int)(day_number(seed) % (uint64_t)world_count);
}

const twist_plan *daily_twist(uint64_t seed) {
    return &TWISTS[day_number(seed) % (sizeof TWISTS / sizeof TWISTS[0])];
}
