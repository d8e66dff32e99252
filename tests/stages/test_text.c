/* The text beside a stage's picture. */
#include "stages/easel.h"

static stage_notes notes;

TEST(it_is_read_as_forgivingly_as_the_settings) {
    map_plan plan = easel_text("\xEF\xBB\xBF[stage]\r\n; mine\r\n  TITLE : \"Cave #2\" # new\r\n"
                               "World=Reef\rspeed = 120 ; fast\nhull = 50%\ngoal = Fewest_Bites\n"
                               "medals = 5 2 0\nship = needle",
                               &notes)
                        .plan;
    easel_expect_note(&notes, NULL);
    assert_string_equal(plan.title, "Cave #2");
    assert_string_equal(plan.world->name, "reef");
    assert_true(plan.speed == 120 && plan.hull == 50 && plan.ship == 1);
    assert_true(plan.goal == GOAL_FEWEST_BITES && plan.medals[0] == 5 && plan.medals[2] == 0);
}

TEST(a_key_may_be_written_as_paint_programs_show_it) {
    const char *const ways[] = {"key = #ff00ff", "key=FF00FF ; pink", "key = 0xFF00FF",
                                "key = Magenta", "key = \"#FF00FF\""};
    for (size_t i = 0; i < SDL_arraysize(ways); i++) {
        assert_int_equal(easel_text(ways[i], &notes).rule.key, 0xFF00FF);
        easel_expect_note(&notes, NULL);
    }
}

TEST(each_mistake_is_named_with_its_line) {
    const char *const cases[][2] = {
        {"\n\nsped = 90", "line 3: \"sped\" is no key of a stage; the nearest is speed"},
        {"speed = 301", "line 1: speed = \"301\" is not a whole number from 40 to 300; using 100"},
        {"speed = 39", "using 100"},
        {"cuts = -1", "from 0 to 3; using 3"},
        {"world = moon", "is not belt, glacier, wreck, reef or core; using belt"},
        {"ship = boat", "is not any, dart, needle or manta; using any"},
        {"speed = 50\nspeed = 60", "line 2: speed is also set on line 1; using 60"},
        {"medals = 1, 2", "three whole numbers"},
        {"medals = 1, 2, 3, 4", "using none"},
        {"\nmedals = 3, 2, 1", "line 2: medals go from the easiest to the hardest; using 1, 2, 3"},
        {"medals = 1, 2, 3\ngoal = fewest-cuts", "using 3, 2, 1"},
        {"goal = gems", "line 1: a goal counts only with a line of medals"},
        {"title = Twenty-five letters long!", "within 24 letters"},
        {"key = FF00F", "a colour such as FF00FF"},
        {"speed 90", "line 1: \"speed 90\" is not key = value"}};
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        easel_text(cases[i][0], &notes);
        easel_expect_note(&notes, cases[i][1]);
    }
}

TEST(mistakes_past_the_fortieth_are_counted) {
    char lines[200] = "";
    for (int i = 0; i < MOST_NOTES + 5; i++) {
        SDL_strlcat(lines, "a=1\n", sizeof lines);
    }
    easel_text(lines, &notes);
    assert_true(notes.count == MOST_NOTES && notes.unlisted == 5);
}

TEST(a_newer_version_is_refused) {
    stage_text text;
    assert_int_equal(stage_text_parse(&text, (bytes){(uint8_t *)"version = 2", 11}, &notes),
                     READ_NEWER);
    easel_expect_refusal(NULL, "newer release (version 2)");
}

TEST(a_correction_is_restored_but_for_what_the_text_sets_itself) {
    stage_text flown = easel_text("kind = picture\nfit = lanes\nkey = magenta\ntolerance = 255\n"
                                  "threshold = 254\nink = 10\ncrop = 8190, 8191, 8192, 8189",
                                  &notes);
    stage_text_record_correction(&flown);
    stage_text again = easel_text("ink = 2", &notes);
    assert_false(stage_text_restore_correction(&again, ""));
    assert_false(stage_text_restore_correction(&again, "auto / no fit // auto"));
    assert_true(stage_text_restore_correction(&again, flown.correction));
    assert_true(again.ink == 2 && again.form == FORM_PICTURE && again.fit == FIT_LANES);
    assert_memory_equal(&again.rule, &flown.rule, sizeof again.rule);
    assert_memory_equal(&again.crop, &flown.crop, sizeof again.crop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_read_as_forgivingly_as_the_settings),
        cmocka_unit_test(a_key_may_be_written_as_paint_programs_show_it),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(mistakes_past_the_fortieth_are_counted),
        cmocka_unit_test(a_newer_version_is_refused),
        cmocka_unit_test(a_correction_is_restored_but_for_what_the_text_sets_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
