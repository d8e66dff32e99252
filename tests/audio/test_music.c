#include "audio/music.h"
#include "audio/recording.h"
#include "game/catalog.h"
#include "support/test.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, FULL = AUDIO_MAX_VOLUME };

enum { WORLD_COUNT = MUSIC_COUNT - 1 };

static void check_notation(const tune *piece) {
    size_t bars = strlen(piece->chords);
    assert_true(bars >= 8 && strspn(piece->chords, "ABCDEFG") == bars);
    for (int i = 0; i < PART_COUNT; i++) {
        const char *signs = piece->patterns[i];
        if (signs) {
            size_t length = strlen(signs);
            assert_true(length % BAR_STEPS == 0 && bars * BAR_STEPS % length == 0);
            assert_int_equal(strspn(signs, ".-ABCDEFGabcdefg123456789Xx"), length);
        }
    }
}

TEST(every_tune_is_whole_bars_of_known_signs) {
    check_notation(tune_for_title());
    check_notation(tune_for_escape());
    check_notation(tune_for_ending());
    for (int i = 0; i < 2 * WORLD_COUNT; i++) {
        check_notation(tune_for_world(catalog_theme(i / 2)->music, i % 2));
    }
    for (int sector = 0; sector < SECTOR_TUNES; sector++) {
        check_notation(tune_for_sector(sector));
    }
}

TEST(each_world_has_its_own_band_and_a_minute_of_melody_and_another_for_its_boss) {
    for (int i = 0; i < WORLD_COUNT; i++) {
        const tune *piece = tune_for_world(catalog_theme(i)->music, false);
        const char *melody = piece->patterns[PART_LEAD];
        size_t steps = strlen(melody);
        assert_true((int)steps / 4 >= piece->beats_per_minute);
        assert_memory_not_equal(melody, melody + steps / 2, steps / 2);
        assert_string_not_equal(melody,
                                tune_for_world(catalog_theme(i)->music, true)->patterns[PART_LEAD]);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_ptr_not_equal(piece->band,
                                 tune_for_world(catalog_theme(earlier)->music, false)->band);
        }
    }
}

TEST(every_world_and_boss_is_about_as_loud) {
    for (int i = 0; i < 2 * WORLD_COUNT; i++) {
        recording *take = recording_create(2 * SECOND, FULL, 0);
        take->run.world =
            (world_view){.theme = catalog_theme(i / 2), .boss = i % 2 ? "boss" : NULL};
        take->run.multiplier.value = 1 + i % 2 * 7;
        float loudness = loudness_of(recording_play(take, 2 * SECOND), 2 * SECOND);
        recording_destroy(take);
        if (loudness < -24 || loudness > -10) {
            fail_msg("%s %d: %.0f dB", catalog_theme(i / 2)->name, i % 2, loudness);
        }
    }
}

static recording *record_sector(int sector, int multiplier, int ticks) {
    recording *take = recording_create(4 * SECOND, FULL, 0);
    take->run.field.sector = sector;
    take->run.multiplier.value = multiplier;
    recording_play(take, ticks);
    return take;
}

/* The loudness of what `more` has beyond `less`. It spoils `less`. */
static float added_loudness(const recording *more, recording *less) {
    for (int i = 0; i < less->count; i++) {
        less->samples[i] = stereo_sum(more->samples[i], stereo_scaled(less->samples[i], -1));
    }
    return loudness_of(less->samples, less->count / TICK_SAMPLES);
}

TEST(every_sector_gains_layers_with_the_multiplier) {
    static const int multipliers[] = {2, 3, 4, 6, 8};
    for (int sector = 0; sector < SECTOR_TUNES; sector++) {
        recording *less = record_sector(sector, 1, SECOND);
        for (size_t i = 0; i < sizeof multipliers / sizeof *multipliers; i++) {
            recording *more = record_sector(sector, multipliers[i], SECOND);
            assert_true(added_loudness(more, less) > -40);
            recording_destroy(less);
            less = more;
        }
        recording_destroy(less);
    }
}

TEST(the_next_sector_begins_at_a_bar_line) {
    enum { BAR_TICKS = 225 };
    recording *staying = record_sector(0, 1, BAR_TICKS + SECOND);
    recording *moving = record_sector(0, 1, SECOND);
    moving->run.field.sector = 1;
    recording_play(moving, BAR_TICKS);
    assert_memory_equal(staying->samples, moving->samples,
                        BAR_TICKS * TICK_SAMPLES * sizeof(stereo));
    assert_true(added_loudness(moving, staying) > -25);
    recording_destroy(staying);
    recording_destroy(moving);
}

static float loudness_after_pause(int pause_ticks) {
    recording *take = record_sector(0, 4, SECOND / 2);
    mixer_set_scene(take->mixer, AUDIO_PAUSED);
    recording_wait(take, SECOND / 10);
    assert_true(peak_of(recording_wait(take, pause_ticks), pause_ticks) == 0);
    mixer_set_scene(take->mixer, AUDIO_PLAY);
    float loudness = loudness_of(recording_play(take, SECOND / 4), SECOND / 4);
    recording_destroy(take);
    return loudness;
}

TEST(a_pause_is_silent_and_keeps_the_place) {
    float loudness = loudness_after_pause(1);
    assert_true(loudness > -28);
    assert_true(loudness == loudness_after_pause(SECOND));
}

TEST(a_crash_ends_the_music_and_a_retry_starts_it) {
    recording *take = record_sector(0, 1, SECOND / 2);
    take->run.end = END_CRASHED;
    recording_play(take, 2 * SECOND);
    assert_true(loudness_of(recording_play(take, SECOND / 4), SECOND / 4) < -60);
    take->run.end = END_NONE;
    take->run.tick = 0;
    assert_true(loudness_of(recording_play(take, SECOND / 4), SECOND / 4) > -28);
    recording_destroy(take);
}

TEST(the_title_plays_without_a_run) {
    recording *take = recording_create(2 * SECOND, FULL, 0);
    mixer_set_scene(take->mixer, AUDIO_MENU);
    recording_wait(take, SECOND);
    assert_true(loudness_of(recording_wait(take, SECOND), SECOND) > -32);
    recording_destroy(take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tune_is_whole_bars_of_known_signs),
        cmocka_unit_test(
            each_world_has_its_own_band_and_a_minute_of_melody_and_another_for_its_boss),
        cmocka_unit_test(every_world_and_boss_is_about_as_loud),
        cmocka_unit_test(every_sector_gains_layers_with_the_multiplier),
        cmocka_unit_test(the_next_sector_begins_at_a_bar_line),
        cmocka_unit_test(a_pause_is_silent_and_keeps_the_place),
        cmocka_unit_test(a_crash_ends_the_music_and_a_retry_starts_it),
        cmocka_unit_test(the_title_plays_without_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
