#include "audio/recording.h"

#include "support/test.h"

#include <stdlib.h>

recording *recording_create(int ticks, int music_volume, int effects_volume) {
    recording *self = test_calloc(1, sizeof *self);
    self->samples = test_calloc(ticks, TICK_SAMPLES * sizeof(stereo));
    self->mixer = mixer_create(RATE);
    assert_non_null(self->mixer);
    self->run.multiplier.value = 1;
    self->run.events = &self->events;
    self->run.closest.gap = NO_GAP;
    mixer_set_volumes(self->mixer, music_volume, effects_volume);
    mixer_set_scene(self->mixer, AUDIO_PLAY);
    return self;
}

void recording_destroy(recording *self) {
    mixer_destroy(self->mixer);
    test_free(self->samples);
    test_free(self);
}

void recording_add_event(recording *self, event_kind kind, int x, int value) {
    event_add(&self->events, kind, (hl_point){x, FIELD_HEIGHT / 2}, value);
}

const stereo *recording_wait(recording *self, int ticks) {
    stereo *first = self->samples + self->count;
    mixer_render(self->mixer, first, ticks * TICK_SAMPLES);
    self->count += ticks * TICK_SAMPLES;
    return first;
}

const stereo *recording_play(recording *self, int ticks) {
    const stereo *first = self->samples + self->count;
    for (int i = 0; i < ticks; i++) {
        self->run.tick++;
        mixer_observe(self->mixer, &self->run);
        self->events.count = 0;
        recording_wait(self, 1);
    }
    return first;
}

stereo level_of(const stereo *samples, int ticks) {
    int count = ticks * TICK_SAMPLES;
    double left = 0;
    double right = 0;
    for (int i = 0; i < count; i++) {
        left += samples[i].left * samples[i].left;
        right += samples[i].right * samples[i].right;
    }
    return (stereo){(float)sqrt(left / count), (float)sqrt(right / count)};
}

float loudness_of(const stereo *samples, int ticks) {
    enum { WINDOW_TICKS = 3 };
    float loudest = 1e-9F;
    for (int tick = 0; tick + WINDOW_TICKS <= ticks; tick++) {
        stereo level = level_of(samples + tick * TICK_SAMPLES, WINDOW_TICKS);
        loudest = fmaxf(loudest, (level.left + level.right) / 2);
    }
    return 20 * log10f(loudest);
}

float peak_of(const stereo *samples, int ticks) {
    float peak = 0;
    for (int i = 0; i < ticks * TICK_SAMPLES; i++) {
        if (isnan(samples[i].left + samples[i].right)) {
            return INFINITY;
        }
        peak = fmaxf(peak, fmaxf(fabsf(samples[i].left), fabsf(samples[i].right)));
    }
    return peak;
}

/* A jump has energy at every frequency, and the instruments have next to none at the very top.
 * Taking differences again and again leaves only that top. */
float click_of(const stereo *samples, int ticks) {
    enum { ORDER = 64 };
    const float left_of_a_unit_jump = 0.0497F; /* (63 choose 31) / 2^64 */
    stereo before[ORDER] = {{0, 0}};
    float largest = 0;
    for (int i = 0; i < ticks * TICK_SAMPLES; i++) {
        stereo sample = samples[i];
        for (int order = 0; order < ORDER; order++) {
            stereo difference = stereo_sum(sample, stereo_scaled(before[order], -1));
            before[order] = sample;
            sample = stereo_scaled(difference, 0.5F);
        }
        if (i >= ORDER) {
            largest = fmaxf(largest, fmaxf(fabsf(sample.left), fabsf(sample.right)));
        }
    }
    return largest / left_of_a_unit_jump;
}
