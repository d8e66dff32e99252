#include "audio/voice.h"

#include "base/integer.h"

#define SHORTEST_ATTACK 0.002F /* seconds; a faster start is heard as a click */
#define FILTER_DAMPING 1.1F    /* a little under the flat 1.41, for a slight resonance */

static float falling_next(falling *self) {
    float value = self->value;
    /* Stops at 0 before it reaches the denormals, which are slow. */
    self->value = fabsf(value) > INAUDIBLE * INAUDIBLE ? value * self->factor : 0;
    return value;
}

/* The drop at the end of each turn is rounded over two samples, or it would alias. */
static float saw_at(float phase, float period) {
    float after = greater(1 - phase * period, 0);
    float before = greater(1 - (1 - phase) * period, 0);
    return 2 * phase - 1 + after * after - before * before;
}

static float square_at(float phase, float period) {
    return saw_at(phase, period) - saw_at(phase_wrapped(phase + 0.5F), period);
}

static float next_noise(voice *self) {
    self->noise = self->noise * 1664525U + 1013904223U;
    self->last_noise = (float)(self->noise >> 8) / (1 << 23) - 1;
    return self->last_noise;
}

/* The difference of white noise, which has lost its low end. */
static float next_hiss(voice *self) {
    float before = self->last_noise;
    return next_noise(self) - before;
}

/* Frequency modulation that fades with the level, as a struck bar's overtones do. */
static float bell_at(float phase, float brightness) {
    float overtone = sine_at(phase_wrapped(3 * phase));
    return sine_at(phase_wrapped(1 + phase + 0.2F * brightness * overtone));
}

/* Each oscillator's phase at each sample of the next block. */
static void turn_phases(voice *self, float frequency, float phases[2][VOICE_BLOCK]) {
    for (int which = 0; which < 2; which++) {
        const float first = self->phase[which];
        const float step = which == 0 ? frequency : frequency * self->detune;
        for (int i = 0; i < VOICE_BLOCK; i++) {
            phases[which][i] = phase_wrapped(first + step * (float)(i + 1));
        }
        self->phase[which] = phases[which][VOICE_BLOCK - 1];
    }
}

/* The wave is chosen outside the loop, which the compiler can then do several samples at a time. */
#define EACH_SAMPLE(value)                  \
    for (int i = 0; i < VOICE_BLOCK; i++) { \
        self->block[i] = (value);           \
    }                                       \
    break

static void oscillate(voice *self) {
    const float frequency = lesser(self->frequency * (1 + falling_next(&self->bend)), 0.25F);
    const float period = 1 / frequency;
    float phases[2][VOICE_BLOCK];
    turn_phases(self, frequency, phases);
    switch (self->wave) {
    case WAVE_SINE:
        EACH_SAMPLE(sine_at(phases[0][i]));
    case WAVE_BELL:
        EACH_SAMPLE(bell_at(phases[0][i], self->level.value));
    case WAVE_SAW:
        EACH_SAMPLE(saw_at(phases[0][i], period) + 0.5F * saw_at(phases[1][i], period));
    case WAVE_SQUARE:
        EACH_SAMPLE(square_at(phases[0][i], period) + 0.5F * square_at(phases[1][i], period));
    case WAVE_NOISE:
        EACH_SAMPLE(next_noise(self));
    case WAVE_HISS:
        EACH_SAMPLE(next_hiss(self));
    }
}

/* A state-variable filter with trapezoidal integrators, which is stable at any cutoff. It is
 * multiplied out, so that a sample waits for as little of the last one as it can. */
static void filter(voice *self) {
    const float g = PI_F * (self->cutoff + falling_next(&self->sweep));
    const float scale = 1 / (1 + g * (g + FILTER_DAMPING));
    const float across = 2 * g * scale;
    const float band_kept = 2 * scale - 1;
    const float low_kept = 1 - g * across;
    float band = self->band;
    float low = self->low;
    for (int i = 0; i < VOICE_BLOCK; i++) {
        const float input = self->block[i];
        const float next_low = (low_kept * low + g * across * input) + across * band;
        band = (band_kept * band + across * input) - across * low;
        self->block[i] = (low + next_low) / 2;
        low = next_low;
    }
    self->band = band;
    self->low = low;
}

static void shape_by_envelope(voice *self) {
    if (self->until_release-- == 0) {
        self->level.factor *= self->release_factor;
    }
    const float rise = self->rise = lesser(self->rise + self->rise_step, 1);
    const float before = self->loudness;
    self->loudness = rise * rise * (3 - 2 * rise) * falling_next(&self->level);
    const float step = (self->loudness - before) / VOICE_BLOCK;
    for (int i = 0; i < VOICE_BLOCK; i++) {
        self->block[i] *= before + step * (float)(i + 1);
    }
}

static void make_block(voice *self) {
    self->unplayed = VOICE_BLOCK;
    oscillate(self);
    filter(self);
    shape_by_envelope(self);
}

static void play_block(voice *restrict self, stereo *restrict out, int count) {
    const float *samples = self->block + VOICE_BLOCK - self->unplayed;
    for (int i = 0; i < count; i++) {
        out[i] = stereo_sum(out[i], stereo_scaled(self->gain, samples[i]));
    }
    self->unplayed -= count;
    self->sounding =
        self->unplayed > 0 || self->level.value * (self->gain.left + self->gain.right) > INAUDIBLE;
}

static void voice_mix(voice *self, stereo *out, int count) {
    int done = int_min(self->wait, count);
    self->wait -= done;
    while (done < count && self->sounding) {
        if (self->unplayed == 0) {
            make_block(self);
        }
        int part = int_min(self->unplayed, count - done);
        play_block(self, out + done, part);
        done += part;
    }
}

static voice voice_for(note played, float rate, uint32_t seed) {
    const patch *sound = played.patch;
    const float blocks = rate / VOICE_BLOCK; /* a second */
    return (voice){
        .sounding = true,
        .wave = sound->wave,
        .wait = (int)(played.delay * rate),
        .until_release = (int)(played.length * blocks),
        .gain = stereo_scaled(stereo_from_pan(played.pan), sound->level * played.gain),
        .rise_step = 1 / (greater(sound->attack, SHORTEST_ATTACK) * blocks),
        .release_factor = fall_per_step(sound->release, blocks),
        .level = {1, fall_per_step(sound->decay, blocks)},
        .bend = {ratio_from_semitones(sound->bend) - 1, fall_per_step(sound->bend_time, blocks)},
        .sweep = {sound->sweep / rate, fall_per_step(sound->sweep_time, blocks)},
        .frequency = hertz_from_pitch(played.pitch) / rate,
        .detune = ratio_from_semitones(sound->detune),
        .noise = seed * 2654435761U,
        .cutoff = sound->cutoff / rate,
    };
}

void voice_bank_init(voice_bank *bank, float rate) {
    *bank = (voice_bank){.rate = rate};
}

void voice_bank_play(voice_bank *bank, note played) {
    for (int i = 0; i < BANK_VOICES; i++) {
        if (!bank->voices[i].sounding) {
            bank->voices[i] = voice_for(played, bank->rate, bank->notes_played++);
            return;
        }
    }
}

void voice_bank_fade(voice_bank *bank, float seconds) {
    float factor = fall_per_step(seconds, bank->rate / VOICE_BLOCK);
    for (int i = 0; i < BANK_VOICES; i++) {
        voice *each = &bank->voices[i];
        each->sounding = each->sounding && each->wait == 0;
        each->level.factor = lesser(each->level.factor, factor);
    }
}

void voice_bank_mix(voice_bank *bank, stereo *out, int count) {
    for (int i = 0; i < BANK_VOICES; i++) {
        voice_mix(&bank->voices[i], out, count);
    }
}
