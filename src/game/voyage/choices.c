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

/* A Daily's is one of the first of these, and its revision fixes of how many. */
enum { DAILY_TWISTS = 7, DAYS_BETWEEN_DEEPS = 6 };

/* clang-format off */
const twist_plan TWISTS[TWIST_COUNT] = {
    {{"Gale", "The field comes a fifth faster.",
      "...#..# ..#..#. .#..#.. #..#... .#..#.. ..#..#. ...#..# ", false}, 3, .haste = 20},
    {{"Shower", "Meteors fall all the way.",
      "...#..# ....... ..#.#.# ...#.#. .##.#.. ####... .##.... ", false}, 3, .meteors = 1},
    {{"Dynamo", "A Cut charges itself every two seconds.",
      "....##. ...##.. ..##... .#####. ...##.. ..##... .##.... ", true}, 1, .recharge = 3},
    {{"One Shot", "The ship holds two Cuts fewer, down to one.",
      "...#... ..##... .###... ..##... ..##... ..##... .####.. ", false}, 1, .fewer_cuts = 2},
    {{"Long Cut", "The Cut reaches much further.",
      "....... ....#.. .....#. ####### .....#. ....#.. ....... ", true}, 1, .longer_cut = 56},
    {{"Riches", "There are gems in every rock.",
      "....... .#####. ####### .#####. ..###.. ...#... ....... ", true}, 2, .gems = 2},
    {{"Volatile", "Pieces fly apart three times as fast.",
      "#..#..# .#.#.#. ....... ##.#.## ....... .#.#.#. #..#..# ", false}, 2, .scatter = 200},
    {{"Whirl", "Rock spins twice as fast.",
      ".#####. #.....# #.###.# #.#...# #..###. #...... .#####. ", false}, 2, .whirl = 100},
    {{"Brittle", "Every bite is wider.",
      "###.### ##..### ###..## ####.## ###..## ##..### ###.### ", false}, 2, .wider_bite = 1},
    {{"Afterglow", "The flare after a bite lasts longer.",
      "..###.. .#...#. #..#..# #.###.# #..#..# .#...#. ..###.. ", true}, 2, .longer_flare = 60},
    {{"Flint", "Every split throws one more chip.",
      ".#..... ###.... ##..... ....#.. ...###. ...#### ....##. ", true}, 2, .chips = 1},
    {{"Magnet", "Chips come to you from afar.",
      "##...## ....... ##...## ##...## ##...## ####### .#####. ", true}, 2, .pull = 36},
};
/* clang-format on */

void twist_add(twist_plan *sum, const twist_plan *added) {
    sum->theme = added->theme;
    sum->haste += added->haste;
    sum->meteors += added->meteors;
    sum->recharge += added->recharge;
    sum->fewer_cuts += added->fewer_cuts;
    sum->longer_cut += added->longer_cut;
    sum->gems += added->gems;
    sum->scatter += added->scatter;
    sum->whirl += added->whirl;
    sum->wider_bite += added->wider_bite;
    sum->longer_flare += added->longer_flare;
    sum->chips += added->chips;
    sum->pull += added->pull;
}

/* It rises by one from each day to the next, and by up to four after a short month. */
static uint64_t day_number(uint64_t digits) {
    return (digits / 10000 * 12 + digits / 100 % 100) * 31 + digits % 100;
}

int daily_world(uint64_t seed, int world_count) {
    return (int)(day_number(seed) % (uint64_t)world_count);
}

bool daily_is_deep(uint64_t seed) {
    return day_number(seed) % DAYS_BETWEEN_DEEPS == 0;
}

const twist_plan *daily_twist(uint64_t seed) {
    return &TWISTS[day_number(seed) % DAILY_TWISTS];
}
