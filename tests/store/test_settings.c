#include "scratch.h"
#include "support/test.h"

static settings parse(const char *text, transcript *said) {
    settings read;
    assert_int_equal(
        settings_parse(&read, (const uint8_t *)text, SDL_strlen(text), transcript_listener(said)),
        READ_OK);
    return read;
}

static void expect_the_sample(const settings *read, const transcript *said) {
    const int *keys = read->controls.codes[DEVICE_KEYBOARD][ACTION_FOCUS];
    assert_string_equal(said->text, "");
    assert_int_equal(read->music_volume, 35);
    assert_false(read->shake);
    assert_true(keys[0] == SDL_SCANCODE_LCTRL && keys[1] == SDL_SCANCODE_SEMICOLON);
}

TEST(a_file_reads_alike_however_it_was_typed) {
    static const char *const spellings[] = {
        "music_volume = 35\nshake = no\nkey_focus = Left Ctrl, Semicolon\n",
        "\xEF\xBB\xBFmusic_volume=35\r\nshake=no\r\nkey_focus=Left Ctrl,Semicolon",
        "music_volume = 35\rshake = off\rkey_focus = left_ctrl, semicolon\r",
        "  MUSIC_VOLUME\t=\t035  \n\nShake = FALSE\nKey-Focus = LEFT CTRL , SEMICOLON\n",
        "music_volume = \"35\"\n'shake' = 'no'\nkey_focus = \"Left Ctrl\", \"Semicolon\"\n",
        "music_volume = “35”\nshake\xC2\xA0=\xC2\xA0no\nkey_focus = \"Left Ctrl, Semicolon\"\n",
        ("# it's mine\n[sound]\nmusic_volume = +35 ; quiet\n; shake = yes\nshake: 0 # ugh\n"
         "key_focus = Left Ctrl, Semicolon // both\n"),
        "music volume = 35%\nshake = no\nkey focus = CTRL, Semicolon\n",
        "Music-Volume = 35 %\nshake = no\nKeyFocus = LeftCtrl, Semicolon\n",
        "music  volume = \"35%\"\nshake = no\nkey - focus = L Ctrl, Semicolon\n",
    };
    for (size_t i = 0; i < SDL_arraysize(spellings); i++) {
        transcript said;
        settings read = parse(spellings[i], &said);
        expect_the_sample(&read, &said);
    }
}

TEST(utf16_is_read_with_or_without_its_mark) {
    const char *text = "music_volume = 35\r\nshake = no\r\nkey_focus = Left Ctrl, Semicolon\r\n";
    size_t length = SDL_strlen(text);
    for (size_t form = 0; form < 4; form++) {
        size_t big = form & 1;
        size_t skipped = form & 2;
        uint8_t wide[200] = {big ? 0xFE : 0xFF, big ? 0xFF : 0xFE};
        for (size_t i = 0; i < length; i++) {
            wide[2 + 2 * i + big] = (uint8_t)text[i];
        }
        transcript said;
        settings read;
        assert_int_equal(settings_parse(&read, wide + skipped, 2 + 2 * length - skipped,
                                        transcript_listener(&said)),
                         READ_OK);
        expect_the_sample(&read, &said);
    }
}

TEST(a_bad_value_is_named_with_its_line_and_falls_back_alone) {
    static const char *const volumes[] = {"0.5", "50,0", "1e1", "-1",
                                          "101", "loud", "",    "5 0",
                                          "%",   "101%", "5%%", "99999999999999999999999"};
    for (size_t i = 0; i < SDL_arraysize(volumes); i++) {
        char text[200];
        transcript said;
        SDL_snprintf(text, sizeof text, "shake = no\r\n\r\nmusic_volume = %s\r\neffects_volume = 5",
                     volumes[i]);
        settings read = parse(text, &said);
        assert_int_equal(said.count, 1);
        transcript_expect(&said, "line 3: music_volume");
        transcript_expect(&said, volumes[i]);
        assert_int_equal(read.music_volume, settings_default().music_volume);
        assert_true(!read.shake && read.effects_volume == 5);
    }
}

TEST(bad_keys_stray_words_and_repeats_are_named) {
    transcript said;
    settings read = parse("key_up = I, Banana\nkey_down = Escape\nkey_left = A, B, C\nshake\n"
                          "music_volume = 1\nmusic_volume = 2\n",
                          &said);
    assert_int_equal(said.count, 5);
    transcript_expect(&said, "line 1: key_up = \"I, Banana\"");
    transcript_expect(&said, "line 4: \"shake\"");
    transcript_expect(&said, "line 6: music_volume is also set on line 5; using 2");
    bindings usual = bindings_default();
    assert_memory_equal(&read.controls, &usual, sizeof usual);
}

TEST(a_key_with_two_actions_is_named) {
    transcript said;
    settings read = parse("key_focus = ctrl\nkey_pulse = W\n", &said);
    assert_int_equal(said.count, 1);
    transcript_expect(&said, "line 2: W is both key_up and key_pulse");
    assert_int_equal(read.controls.codes[DEVICE_KEYBOARD][ACTION_FOCUS][0], SDL_SCANCODE_LCTRL);
}

static settings saved_and_read(const settings *chosen) {
    bytes file = settings_rewrite(NULL, 0, chosen, chosen);
    transcript said;
    settings read;
    assert_int_equal(settings_parse(&read, file.data, file.size, transcript_listener(&said)),
                     READ_OK);
    assert_string_equal(said.text, "");
    SDL_free(file.data);
    return read;
}

TEST(every_key_and_button_survives_a_save) {
    for (int code = UNBOUND; code < SDL_NUM_SCANCODES; code++) {
        settings chosen = settings_default();
        if (!binding_is_reserved(DEVICE_KEYBOARD, code)) {
            bindings_assign(&chosen.controls, DEVICE_KEYBOARD, ACTION_UP, 0, code);
            chosen.controls.codes[DEVICE_KEYBOARD][ACTION_UP][1] = code;
        }
        bindings_assign(&chosen.controls, DEVICE_PAD, ACTION_FOCUS, 0, code % BUTTON_CODE_COUNT);
        settings read = saved_and_read(&chosen);
        assert_memory_equal(&read.controls, &chosen.controls, sizeof read.controls);
    }
}

TEST(a_save_changes_only_what_was_changed) {
    const char *text = "# mine\r\nFuture_Key = \"a b\"\r\n  Music_Volume = \"35\" ; quiet\r\n"
                       "effects_volume = loud\r\nshake = no\r\nhints =\r\n";
    const char *wanted = "# mine\r\nFuture_Key = \"a b\"\r\n  Music_Volume = \"100\" ; quiet\r\n"
                         "effects_volume = loud\r\nshake = no\r\nhints =no\r\nversion = 1\r\n";
    settings before = settings_default();
    settings after = before;
    after.music_volume = 100;
    after.hints = false;
    bytes file = settings_rewrite((const uint8_t *)text, SDL_strlen(text), &before, &after);
    assert_true(file.size > SDL_strlen(wanted));
    assert_memory_equal(file.data, wanted, SDL_strlen(wanted));
    SDL_free(file.data);
}

TEST(binding_a_key_that_is_in_use_swaps_it) {
    bindings controls = bindings_default();
    bindings_assign(&controls, DEVICE_KEYBOARD, ACTION_FIRE, 0, SDL_SCANCODE_W);
    assert_int_equal(bindings_action(&controls, DEVICE_KEYBOARD, SDL_SCANCODE_W), ACTION_FIRE);
    assert_int_equal(bindings_action(&controls, DEVICE_KEYBOARD, SDL_SCANCODE_SPACE), ACTION_UP);
}

TEST(an_unknown_key_is_named_with_its_nearest_match) {
    static const char *const slips[][2] = {
        {"shkae", "shake"},
        {"music", "music_volume"},
        {"fulscreen", "fullscreen"},
        {"screen shake", "shake"},
        {"contrast", "high_contrast"},
        {"pad puls", "pad_pulse"},
        {"effect vol", "effects_volume"},
        {"verison", "version"},
    };
    for (size_t i = 0; i < SDL_arraysize(slips); i++) {
        char text[200];
        transcript said;
        SDL_snprintf(text, sizeof text, "version = 1\n%s = 1\n", slips[i][0]);
        parse(text, &said);
        SDL_snprintf(text, sizeof text,
                     "settings.ini, line 2: \"%s\" is no setting; the nearest is %s\n", slips[i][0],
                     slips[i][1]);
        assert_string_equal(said.text, text);
    }
}

TEST(a_newer_release_may_have_other_keys) {
    const char *text = "something_new = 4\nshake = no\nversion = 2\n";
    transcript said;
    settings read;
    assert_int_equal(
        settings_parse(&read, (const uint8_t *)text, SDL_strlen(text), transcript_listener(&said)),
        READ_NEWER);
    assert_string_equal(said.text, "");
    assert_false(read.shake);
}

TEST(a_key_that_was_taken_for_a_comment_is_named) {
    static const char *const lines[] = {"key_pulse = X, ;", "key_pulse = X, #", "key_pulse = X,",
                                        "key_pulse = X; Z"};
    transcript said;
    for (size_t i = 0; i < SDL_arraysize(lines); i++) {
        settings read = parse(lines[i], &said);
        const int *keys = read.controls.codes[DEVICE_KEYBOARD][ACTION_FIRE];
        assert_true(keys[0] == SDL_SCANCODE_X && keys[1] == UNBOUND);
        transcript_expect(&said, "line 1: key_pulse ends after \"X");
    }
    parse("key_pulse = X ; Z\nkey_pause = O; my own\n", &said);
    assert_string_equal(said.text, "");
}

static void expect_names(device source, const char *names, const char *meaning) {
    int wanted, code;
    assert_true(binding_from_name(source, span_of(meaning), &wanted));
    for (span rest = span_of(names); rest.length > 0;) {
        assert_true(binding_from_name(source, span_split(&rest, ','), &code));
        assert_int_equal(code, wanted);
    }
}

TEST(keys_and_buttons_go_by_the_names_on_screen) {
    static const char *const buttons[][2] = {
        {"A,CROSS", "a"},
        {"B,CIRCLE", "b"},
        {"X,SQUARE", "x"},
        {"Y,TRIANGLE", "y"},
        {"BACK,SHARE,MINUS", "back"},
        {"START,OPTIONS,PLUS", "start"},
        {"LS,L3", "leftstick"},
        {"RS,R3", "rightstick"},
        {"LB,L1,L,Left Shoulder", "leftshoulder"},
        {"RB,R1,R", "rightshoulder"},
        {"LT,L2,ZL", "lefttrigger"},
        {"RT,R2,ZR,rt", "righttrigger"},
        {"↑,dpad_up", "dpup"},
        {"↓", "dpdown"},
        {"←", "dpleft"},
        {"→", "dpright"},
        {"-", "none"},
    };
    static const char *const keys[][2] = {
        {"↑", "Up"},
        {"↓", "Down"},
        {"←", "Left"},
        {"→", "Right"},
        {"R SHIFT", "Right Shift"},
        {"R CTRL", "Right Ctrl"},
        {"R ALT", "Right Alt"},
        {"Page Up", "PageUp"},
        {"/", "Slash"},
        {"-", "Minus"},
        {"[", "Left Bracket"},
    };
    for (size_t i = 0; i < SDL_arraysize(buttons); i++) {
        expect_names(DEVICE_PAD, buttons[i][0], buttons[i][1]);
    }
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        expect_names(DEVICE_KEYBOARD, keys[i][0], keys[i][1]);
    }
    int code;
    assert_false(binding_from_name(DEVICE_KEYBOARD, span_of("Keypad"), &code));
}

TEST(rumble_the_dead_zone_and_scaling_are_read_and_saved) {
    transcript said;
    settings read = parse("dead_zone = 51\n", &said);
    transcript_expect(&said, "is not a whole number from 0 to 50; using 20");
    assert_true(read.rumble && read.fitted && read.dead_zone == 20);
    read = parse("rumble = off\nDeadzone = 50%\nscaling = whole\n", &said);
    read = saved_and_read(&read);
    assert_true(!read.rumble && !read.fitted && read.dead_zone == 50);
}

TEST(a_save_keeps_the_spelling_of_keys_and_repeats_none) {
    const char *text =
        "Full_Screen = no # big\nmusic volume = 50%\npad-focus = LB, LT\nshkae = 1\n";
    const char *wanted =
        "Full_Screen = yes # big\nmusic volume = 50%\npad-focus = LB, LT\nshkae = 1\n";
    transcript said;
    settings before = parse(text, &said);
    settings after = before;
    after.fullscreen = true;
    bytes file = settings_rewrite((const uint8_t *)text, SDL_strlen(text), &before, &after);
    file.data[file.size] = '\0';
    assert_memory_equal(file.data, wanted, SDL_strlen(wanted));
    assert_null(SDL_strstr((const char *)file.data, "fullscreen"));
    assert_null(SDL_strstr((const char *)file.data, "music_volume"));
    assert_null(SDL_strstr((const char *)file.data, "pad_focus"));
    SDL_free(file.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_alike_however_it_was_typed),
        cmocka_unit_test(utf16_is_read_with_or_without_its_mark),
        cmocka_unit_test(a_bad_value_is_named_with_its_line_and_falls_back_alone),
        cmocka_unit_test(bad_keys_stray_words_and_repeats_are_named),
        cmocka_unit_test(a_key_with_two_actions_is_named),
        cmocka_unit_test(every_key_and_button_survives_a_save),
        cmocka_unit_test(a_save_changes_only_what_was_changed),
        cmocka_unit_test(binding_a_key_that_is_in_use_swaps_it),
        cmocka_unit_test(an_unknown_key_is_named_with_its_nearest_match),
        cmocka_unit_test(a_newer_release_may_have_other_keys),
        cmocka_unit_test(a_key_that_was_taken_for_a_comment_is_named),
        cmocka_unit_test(keys_and_buttons_go_by_the_names_on_screen),
        cmocka_unit_test(rumble_the_dead_zone_and_scaling_are_read_and_saved),
        cmocka_unit_test(a_save_keeps_the_spelling_of_keys_and_repeats_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
