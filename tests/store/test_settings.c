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
         "key_focus = Left Ctrl, Semicolon // both\nsomething_new = 4\n"),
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
    static const char *const volumes[] = {
        "0.5", "50,0", "1e1", "-1", "101", "loud", "", "5 0", "99999999999999999999999"};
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
