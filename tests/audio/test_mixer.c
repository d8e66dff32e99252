#include "audio/limiter.h"
#include "audio/recording.h"
#include "game/catalog.h"
#include "support/test.h"

enum {
    WIDEST_GAP = 8,
    SECOND = TICKS_PER_SECOND,
    FULL = AUDIO_MAX_VOLUME,
    CENTRE = FIELD_WIDTH / 2
};

#define AUDIBLE_DB (-28.0F)
#define CLICK 0.02F        /* the smallest jump that can be told from the noise of a full mix */
#define TONAL_CLICK 0.001F /* and from a mix without noise */

/* Loud enough, without a click at either end, and over within four seconds. */
static void check_effect(recording *take, const char *what, int number) {
    recording_wait(take, 1);
    recording_play(take, 4 * SECOND);
    float loudness = loudness_of(take->samples, SECOND / 2);
    float click = click_of(take->samples, SECOND);
    float rest = peak_of(recording_play(take, 1), 1);
    recording_destroy(take);
    if (loudness < AUDIBLE_DB || click > CLICK || rest > 0) {
        fail_msg("%s %d: %.0f dB, a click of %f, %f left", what, number, loudness, click, rest);
    }
}

TEST(every_event_is_audible) {
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        recording *take = recording_create(5 * SECOND, 0, FULL);
        recording_add_event(take, (event_kind)kind, CENTRE, 2);
        check_effect(take, "event", kind);
    }
}

TEST(every_cue_is_audible_even_when_paused) {
    for (int cue = 0; cue < AUDIO_CUE_COUNT; cue++) {
        recording *take = recording_create(5 * SECOND, FULL, FULL);
        mixer_set_scene(take->mixer, AUDIO_PAUSED);
        mixer_play(take->mixer, (audio_cue)cue);
        check_effect(take, "cue", cue);
    }
}

TEST(an_event_is_heard_from_its_side) {
    recording *take = recording_create(SECOND, 0, FULL);
    recording_add_event(take, EVENT_GEM, -50, 0);
    stereo level = level_of(recording_play(take, SECOND), SECOND);
    assert_true(level.left > 1.5F * level.right && level.right > 0);
    recording_destroy(take);
}

static event_kind storm_event(int number) {
    event_kind kind = (event_kind)(number % EVENT_KIND_COUNT);
    return kind == EVENT_CRASH || kind == EVENT_BOSS_FALL ? EVENT_SKIM : kind;
}

/* Every kind of event that ends nothing in every tick, while the gap and its side leap about. */
static void play_storm(recording *take, int ticks) {
    take->run.multiplier.value = 8;
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < EVENT_CAPACITY - 1; i++) {
            recording_add_event(take, storm_event(tick + i), tick * 97 % 700, i);
        }
        int x = tick * 211 % FIELD_WIDTH;
        take->run.closest = (closest_rock){tick * 7 % 10 - 1, {x, 0}, {x + tick % 9 - 4, 0}};
        take->run.field.sector = tick / SECOND;
        recording_play(take, 1);
    }
}

TEST(the_loudest_mix_neither_clips_nor_clicks) {
    enum { TICKS = 5 * SECOND };
    recording *take = recording_create(TICKS, FULL, FULL);
    play_storm(take, 4 * SECOND);
    recording_add_event(take, EVENT_CRASH, CENTRE, 0);
    take->run.end = END_CRASHED;
    recording_play(take, SECOND);

    float peak = peak_of(take->samples, TICKS);
    assert_float_equal(peak, LIMITER_CEILING, 1e-5F);
    assert_true(click_of(take->samples, TICKS) < CLICK);

    /* The measure does find a click in this very mix. */
    for (int i = RATE; i < take->count; i++) {
        take->samples[i].left += 2 * CLICK;
    }
    assert_true(click_of(take->samples, 2 * SECOND) > CLICK);
    recording_destroy(take);
}

TEST(a_storm_does_not_crowd_out_the_crash) {
    recording *take = recording_create(2 * SECOND, 0, FULL);
    play_storm(take, SECOND);
    recording_add_event(take, EVENT_CRASH, CENTRE, 0);
    take->run.end = END_CRASHED;
    recording_play(take, SECOND / 3);
    assert_true(loudness_of(recording_play(take, SECOND / 4), SECOND / 4) > AUDIBLE_DB);
    recording_destroy(take);
}

TEST(sudden_changes_of_scene_volume_and_gap_do_not_click) {
    enum { CHANGES = 60, TICKS_EACH = 5 };
    recording *take = recording_create(CHANGES * TICKS_EACH, FULL, FULL);
    for (int i = 0; i < CHANGES; i++) {
        mixer_set_scene(take->mixer, (audio_scene)(i / 3 % 3));
        mixer_set_volumes(take->mixer, i % 4 ? FULL : 0, i % 5 ? FULL : 0);
        take->run.closest = (closest_rock){i * 7 % 10 - 1, {0, 0}, {i % 2 * FIELD_WIDTH, 0}};
        take->run.tick = -i; /* each is a new run, which never gets as far as a hi-hat */
        recording_play(take, TICKS_EACH);
    }
    assert_true(loudness_of(take->samples, CHANGES * TICKS_EACH) > AUDIBLE_DB);
    assert_true(click_of(take->samples, CHANGES * TICKS_EACH) < TONAL_CLICK);
    recording_destroy(take);
}

static int rising_crossings(const stereo *samples, int ticks) {
    int crossings = 0;
    for (int i = 1; i < ticks * TICK_SAMPLES; i++) {
        crossings += samples[i - 1].left < 0 && samples[i].left >= 0;
    }
    return crossings;
}

TEST(the_skim_tone_climbs_the_scale_as_the_gap_closes) {
    static const int hertz[WIDEST_GAP + 1] = {1319, 1175, 1047, 880, 784, 659, 587, 523, 440};
    recording *take = recording_create((WIDEST_GAP + 1) * SECOND, 0, FULL);
    for (int gap = WIDEST_GAP; gap >= 0; gap--) {
        take->run.closest.gap = gap;
        recording_play(take, SECOND / 4);
        int heard = 2 * rising_crossings(recording_play(take, SECOND / 2), SECOND / 2);
        assert_in_range(heard, hertz[gap] - 3, hertz[gap] + 3);
    }
    recording_destroy(take);
}

TEST(the_skim_tone_comes_from_the_rock_and_ends_with_the_ticks) {
    recording *take = recording_create(2 * SECOND, 0, FULL);
    take->run.closest = (closest_rock){3, {CENTRE, 0}, {CENTRE + 4, 0}};
    stereo level = level_of(recording_play(take, SECOND / 2), SECOND / 2);
    assert_true(level.right > 1.5F * level.left);
    take->run.closest.on_rock.x = CENTRE - 4;
    level = level_of(recording_play(take, SECOND / 2), SECOND / 2);
    assert_true(level.left > 1.5F * level.right);
    recording_wait(take, SECOND / 2);
    assert_true(peak_of(recording_wait(take, 1), 1) == 0);
    recording_destroy(take);
}

TEST(no_volume_is_silence) {
    recording *take = recording_create(SECOND, 0, -5);
    recording_wait(take, SECOND / 10);
    play_storm(take, SECOND / 2);
    assert_true(peak_of(take->samples, SECOND / 2) == 0);
    recording_destroy(take);
}

TEST(in_a_world_an_event_is_heard_from_its_side_of_the_ship) {
    for (int side = -1; side <= 1; side += 2) {
        recording *take = recording_create(SECOND, 0, FULL);
        take->run.world.theme = catalog_theme(0);
        take->run.ship.hull.center.x = CENTRE - 120 * side;
        recording_add_event(take, EVENT_GEM, CENTRE, 0);
        stereo level = level_of(recording_play(take, SECOND), SECOND);
        assert_true(side > 0 ? level.right > 2 * level.left : level.left > 2 * level.right);
        assert_true(level.left > 0 && level.right > 0);
        recording_destroy(take);
    }
}

/* At the usual volumes, it is at least as loud as three splits a second. */
TEST(a_worlds_music_is_not_lost_under_its_effects) {
    enum { TICKS = 4 * SECOND };
    float levels[2];
    for (int with_effects = 0; with_effects < 2; with_effects++) {
        recording *take = recording_create(TICKS, 60, 80 * with_effects);
        take->run.world.theme = catalog_theme(0);
        take->run.multiplier.value = 8;
        for (int split = 0; split < 3 * TICKS / SECOND; split++) {
            recording_add_event(take, EVENT_CUT, CENTRE, 0);
            recording_add_event(take, EVENT_KERF, CENTRE, 0);
            recording_add_event(take, EVENT_CLEAN_SLICE, CENTRE, 0);
            recording_play(take, SECOND / 3);
        }
        levels[with_effects] = level_of(take->samples, TICKS).left;
        recording_destroy(take);
    }
    assert_true(levels[1] < 1.41F * levels[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_is_audible),
        cmocka_unit_test(every_cue_is_audible_even_when_paused),
        cmocka_unit_test(an_event_is_heard_from_its_side),
        cmocka_unit_test(the_loudest_mix_neither_clips_nor_clicks),
        cmocka_unit_test(a_storm_does_not_crowd_out_the_crash),
        cmocka_unit_test(sudden_changes_of_scene_volume_and_gap_do_not_click),
        cmocka_unit_test(the_skim_tone_climbs_the_scale_as_the_gap_closes),
        cmocka_unit_test(the_skim_tone_comes_from_the_rock_and_ends_with_the_ticks),
        cmocka_unit_test(no_volume_is_silence),
        cmocka_unit_test(in_a_world_an_event_is_heard_from_its_side_of_the_ship),
        cmocka_unit_test(a_worlds_music_is_not_lost_under_its_effects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
