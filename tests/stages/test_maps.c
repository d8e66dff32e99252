/* Painted maps: their mistakes, their limits, and what their paints do. */
#include "game/catalog.h"
#include "stages/easel.h"

typedef struct daub {
    hl_box area;
    pigment paint;
} daub;

enum { MOST_DAUBS = 3 };

static painted_stage *map_of(const daub daubs[MOST_DAUBS], const char *lines) {
    SDL_Surface *map = easel_map(1000);
    for (int i = 0; i < MOST_DAUBS; i++) {
        easel_paint(map, daubs[i].area, daubs[i].paint);
    }
    painted_stage *made = easel_stage(map, lines);
    assert_non_null(made);
    return made;
}

TEST(each_mistake_is_named_with_its_pixel) {
    static const struct {
        daub daubs[MOST_DAUBS];
        const char *note;
    } CASES[] = {
        {{{{300, 40, 3, 3}, PIGMENT_START}}, "pixel (301, 41): this is a second start"},
        {{{{90, 150, 20, 20}, PIGMENT_OPEN}}, "no start is painted"},
        {{{{90, 150, 20, 20}, PIGMENT_OPEN}, {{600, 40, 3, 3}, PIGMENT_START}}, "first 480"},
        {{{{110, 100, 40, 100}, PIGMENT_ROCK}}, "pixel (100, 160): the start needs 24 pixels"},
        {{{{400, 50, 2, 2}, PIGMENT_METAL}}, "pixel (400, 50): this is a stray speck"},
        {{{{400, 50, 400, 20}, PIGMENT_ROCK}}, "pixel (400, 50): this patch is more than 380"},
        {{{{400, 50, 40, 40}, PIGMENT_FOSSIL}}, "no rock, ice or strut holds this fossil"},
        {{{{400, 50, 60, 60}, PIGMENT_ROCK}, {{402, 70, 3, 3}, PIGMENT_GEM}}, "8 pixels deep"},
        {{{{400, 50, 60, 60}, PIGMENT_METAL}, {{430, 80, 3, 3}, PIGMENT_GEM}},
         "pixel (431, 81): only rock"},
        {{{{400, 50, 60, 60}, PIGMENT_ROCK}, {{430, 80, 3, 3}, PIGMENT_GEM}}, NULL}};
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        painted_stage *made = map_of(CASES[i].daubs, "kind = map");
        easel_expect_note(&made->notes, CASES[i].note);
        painted_let_go(made);
    }
}

TEST(a_soft_edge_is_no_mistake_but_a_strange_colour_is) {
    SDL_Surface *map = easel_map(1000);
    easel_fill(map, (hl_box){399, 49, 62, 62}, OPAQUE | 0x909090);
    easel_paint(map, (hl_box){400, 50, 60, 60}, PIGMENT_GROUND);
    easel_fill(map, (hl_box){600, 50, 30, 30}, OPAQUE | 0xB07850);
    painted_stage *made = easel_stage(map, "");
    easel_expect_note(&made->notes, "pixel (601, 51): #B07850 is not in the palette; using rock");
    assert_int_equal(made->pigments[70 * 1000 + 399], PIGMENT_OPEN);
    painted_let_go(made);
}

static SDL_Surface *dotted_map(int count, int per_column, int pitch, pigment paint) {
    SDL_Surface *map = easel_map(MAP_MAX_WIDTH);
    for (int i = 0; i < count; i++) {
        easel_paint(map, (hl_box){200 + i / per_column * pitch, 9 + i % per_column * 12, 4, 4},
                    paint);
    }
    return map;
}

TEST(past_a_limit_a_map_is_refused) {
    easel_expect_refusal(easel_stage(easel_picture(900, 300, 0), "kind = map"),
                         "a map must be 326 pixels high, not 300");
    easel_expect_refusal(easel_stage(dotted_map(MAP_MAX_PARTS + 1, 25, 40, PIGMENT_ROCK), ""),
                         "more than 4,000 separate patches");
    painted_stage *made = easel_stage(dotted_map(MAP_MAX_PARTS, 25, 40, PIGMENT_ROCK), "");
    easel_expect_note(&made->notes, "over 120 bodies in 1,200 columns");
    assert_int_not_equal(easel_fly(made, false).end, END_NONE);
    painted_let_go(made);
}

TEST(a_crowd_is_named_only_past_its_limit) {
    const struct {
        pigment paint;
        int most;
    } crowds[] = {{PIGMENT_ROCK, 120}, {PIGMENT_GEM, 48}, {PIGMENT_LAMP, 12}};
    for (size_t i = 0; i < 2 * SDL_arraysize(crowds); i++) {
        int count = crowds[i / 2].most + (int)(i % 2);
        painted_stage *made = easel_stage(dotted_map(count, 5, 20, crowds[i / 2].paint), "");
        easel_expect_note(&made->notes, i % 2 ? "there are over" : NULL);
        painted_let_go(made);
    }
}

/* One Cut straight ahead from the start, and then a second of waiting. */
static game_view after_a_cut(const daub daubs[MOST_DAUBS]) {
    painted_stage *made = map_of(daubs, "speed = 40");
    game_state *game = easel_start(made);
    while (game_ticks(game) < TICKS_PER_SECOND) {
        game_tick(game, (command){.fire = true});
    }
    game_view view = game_view_of(game);
    painted_let_go(made);
    return view;
}

TEST(a_cut_frees_a_sealed_gem_and_stops_at_metal) {
    daub daubs[MOST_DAUBS] = {{{130, 130, 40, 61}, PIGMENT_ROCK}, {{149, 159, 3, 3}, PIGMENT_GEM}};
    game_view view = after_a_cut(daubs);
    assert_true(view.tally.gems == 1 && view.tally.best_share == 50);
    daubs[0].paint = daubs[1].paint = PIGMENT_METAL;
    assert_int_equal(after_a_cut(daubs).tally.splits, 0);
}

TEST(a_fossil_counts_only_unscratched) {
    for (int reach = 0; reach < 2; reach++) {
        const daub daubs[MOST_DAUBS] = {{{130, 140, 40, 100}, PIGMENT_ROCK},
                                        {{140, 130, 20, 29 + reach}, PIGMENT_FOSSIL}};
        assert_int_equal(after_a_cut(daubs).tally.fossils, reach == 0);
    }
}

TEST(a_lesson_that_cannot_be_done_is_named) {
    static const struct {
        daub daubs[MOST_DAUBS];
        const char *lines, *note;
    } CASES[] = {
        {{{{700, 50, 60, 60}, PIGMENT_ROCK}}, "lesson = skim", "needs rock in"},
        {{{{300, 50, 60, 60}, PIGMENT_GROUND}}, "lesson = cut\ncuts = 0", "needs a Cut"},
        {{{{300, 50, 60, 60}, PIGMENT_GROUND}}, "lesson = cut", NULL},
        {{{{300, 50, 60, 60}, PIGMENT_GROUND}}, "lesson = cut\nworld = wreck", "only metal"},
        {{{{300, 50, 60, 60}, PIGMENT_METAL}}, "lesson = cut", "only metal"},
        {{{{300, 50, 60, 60}, PIGMENT_ROTOR}}, "lesson = cut", "only metal"},
        {{{{300, 0, 20, 326}, PIGMENT_METAL}, {{400, 50, 60, 60}, PIGMENT_ROCK}},
         "lesson = cut",
         "only metal"},
        {{{{300, 0, 20, 200}, PIGMENT_METAL}, {{400, 50, 60, 60}, PIGMENT_ROCK}},
         "lesson = cut",
         NULL},
        {{{{300, 50, 60, 60}, PIGMENT_METAL}}, "lesson = hull\nlevel = calm", NULL},
        {{{{300, 50, 60, 60}, PIGMENT_ROCK}}, "lesson = hull", "set level to"},
        {{{{300, 50, 60, 60}, PIGMENT_ROCK}}, "lesson = hull\nlevel = glass", "on the level glass"},
        {{{{300, 50, 60, 60}, PIGMENT_ROCK}}, "lesson = hull\nhull = 0", "all core"}};
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        painted_stage *made = map_of(CASES[i].daubs, CASES[i].lines);
        easel_expect_note(&made->notes, CASES[i].note);
        painted_let_go(made);
    }
}

TEST(metal_that_leaves_the_core_no_way_is_named) {
    static const struct {
        daub daubs[MOST_DAUBS];
        const char *lines, *note;
    } CASES[] = {
        {{{{700, 0, 20, 326}, PIGMENT_METAL}}, "", "pixel (698, 163): metal leaves no way"},
        {{{{700, 0, 20, 326}, PIGMENT_METAL}, {{700, 90, 20, 2}, PIGMENT_OPEN}}, "", "no way"},
        {{{{700, 0, 20, 326}, PIGMENT_METAL}, {{700, 90, 20, 3}, PIGMENT_OPEN}}, "", NULL},
        {{{{700, 0, 20, 326}, PIGMENT_METAL}, {{700, 90, 20, 30}, PIGMENT_ROCK}}, "", NULL},
        {{{{700, 0, 20, 326}, PIGMENT_METAL}, {{680, 0, 20, 30}, PIGMENT_STRUT}}, "", NULL},
        {{{{700, 0, 20, 326}, PIGMENT_ROTOR}}, "", NULL},
        {{{{700, 0, 20, 326}, PIGMENT_GROUND}}, "", NULL},
        {{{{700, 0, 20, 326}, PIGMENT_GROUND}}, "world = wreck", "no way"}};
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        painted_stage *made = map_of(CASES[i].daubs, CASES[i].lines);
        easel_expect_note(&made->notes, CASES[i].note);
        painted_let_go(made);
    }
}

/* Straight into a wall, with the least hull that is not named. */
TEST(every_ship_can_take_a_bite_with_a_slight_hull) {
    const daub wall[MOST_DAUBS] = {{{200, 100, 60, 120}, PIGMENT_ROCK}};
    const rules_choice *ships = catalog_of_kind(STAGE_OWN, 0)->rules->ships;
    for (const rules_choice *ship = ships; ship->name; ship++) {
        painted_stage *made = NULL;
        for (int hull = 0; !made || made->notes.count > 0; hull++) {
            char lines[64];
            SDL_snprintf(lines, sizeof lines, "lesson = hull\nlevel = normal\nship = %s\nhull = %d",
                         ship->name, hull);
            painted_let_go(made);
            made = map_of(wall, lines);
        }
        game_state *game = easel_start(made);
        while (!game_is_over(game) && game_view_of(game).tally.bites == 0) {
            game_tick(game, (command){.x = 2});
        }
        assert_false(game_is_over(game));
        painted_let_go(made);
    }
}

TEST(hollow_coral_grows_too) {
    const daub ring[MOST_DAUBS] = {{{500, 110, 100, 100}, PIGMENT_CORAL},
                                   {{512, 122, 76, 76}, PIGMENT_OPEN}};
    painted_stage *made = map_of(ring, "speed = 40");
    assert_true(easel_fly(made, false).tally.bites > 0);
    painted_let_go(made);
}

TEST(a_medal_is_worth_a_million_points) {
    const daub daubs[MOST_DAUBS] = {{{300, 159, 3, 3}, PIGMENT_GEM},
                                    {{500, 159, 3, 3}, PIGMENT_GEM}};
    painted_stage *made = map_of(daubs, "goal = gems\nmedals = 1, 2, 3");
    game_view view = easel_fly(made, false);
    assert_true(view.end == END_WON && view.trial.medal == 2);
    assert_in_range(view.score, 2000001, 2001000);
    painted_let_go(made);
}

TEST(a_medal_that_cannot_be_earned_is_named) {
    static const char *const CASES[][2] = {{"goal = gems\nmedals = 0, 1, 2", NULL},
                                           {"goal = gems\nmedals = 1, 2, 3", "more gems"},
                                           {"goal = fossils\nmedals = 1, 1, 1", "more fossils"},
                                           {"goal = half\nmedals = 30, 40, 50", NULL},
                                           {"goal = half\nmedals = 30, 40, 51", "over 50"},
                                           {"goal = hull\nmedals = 50, 75, 100", NULL},
                                           {"goal = hull\nmedals = 50, 75, 101", "over 100"}};
    const daub daubs[MOST_DAUBS] = {{{400, 50, 60, 60}, PIGMENT_ROCK},
                                    {{430, 80, 3, 3}, PIGMENT_GEM},
                                    {{600, 80, 3, 3}, PIGMENT_GEM}};
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        painted_stage *made = map_of(daubs, CASES[i][0]);
        easel_expect_note(&made->notes, CASES[i][1]);
        painted_let_go(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_named_with_its_pixel),
        cmocka_unit_test(a_soft_edge_is_no_mistake_but_a_strange_colour_is),
        cmocka_unit_test(past_a_limit_a_map_is_refused),
        cmocka_unit_test(a_crowd_is_named_only_past_its_limit),
        cmocka_unit_test(a_cut_frees_a_sealed_gem_and_stops_at_metal),
        cmocka_unit_test(a_fossil_counts_only_unscratched),
        cmocka_unit_test(a_lesson_that_cannot_be_done_is_named),
        cmocka_unit_test(metal_that_leaves_the_core_no_way_is_named),
        cmocka_unit_test(every_ship_can_take_a_bite_with_a_slight_hull),
        cmocka_unit_test(hollow_coral_grows_too),
        cmocka_unit_test(a_medal_is_worth_a_million_points),
        cmocka_unit_test(a_medal_that_cannot_be_earned_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
