#include "audio/voice.h"

#define SHORTEST_ATTACK 0.002F /* seconds; a faster start is heard as a click */
#define FILTER_DAMPING 1.1F    /* a little under the flat 1.41, for a slight resonance */

static float falling_next(falling *self) {
    float value = self->value;
    /* Stops at 0 before it reaches the denormals, which are slow. */
    self->value = fabsf(value) > INAUDIBLE * INAUDIBLE ? value * self->factor : 0;
    return value;
}

/* The drop at the end of each turn is rounded over two samples, or it would alias. */
static float saw_at(float phase, float frequency) {
    float saw = 2 * phase - 1;
    if (phase < frequency) {
        float after = 1 - phase / frequency;
        return saw + after * after;
    }
    if (phase > 1 - frequency) {
        float before = 1 - (1 - phase) / frequency;
        return saw - before * before;
    }
    return saw;
}

static float square_at(float phase, float frequency) {
    return saw_at(phase, frequency) - saw_at(phase_wrapped(phase + 0.5F), frequency);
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

static float next_wave(voice *self) {
    float frequency = fminf(self->frequency * (1 + falling_next(&self->bend)), 0.25F);
    float a = self->phase[0] = phase_wrapped(self->phase[0] + frequency);
    float b = self->phase[1] = phase_wrapped(self->phase[1] + frequency * self->detune);
    switch (self->wave) {
    case WAVE_SINE:
        return sine_at(a);
    case WAVE_BELL:
        return bell_at(a, self->level.value);
    case WAVE_SAW:
        return saw_at(a, frequency) + 0.5F * saw_at(b, frequency);
    case WAVE_SQUARE:
        return square_at(a, frequency) + 0.5F * square_at(b, frequency);
    case WAVE_NOISE:
        return next_noise(self);
    case WAVE_HISS:
        return next_hiss(self);
    }
    return 0;
}

/* A state-variable filter with trapezoidal integrators, which is stable at any cutoff. */
static float next_filtered(voice *self, float input) {
    float g = PI_F * (self->cutoff + falling_next(&self->sweep));
    float band = (self->band + g * (input - self->low)) / (1 + g * (g + FILTER_DAMPING));
    float low = self->low + g * band;
    self->band = 2 * band - self->band;
    self->low = 2 * low - self->low;
    return low;
}

static float next_envelope(voice *self) {
    if (self->until_release-- == 0) {
        self->level.factor *= self->release_factor;
    }
    float rise = self->rise = fminf(self->rise + self->rise_step, 1);
    self->sounding = self->level.value > INAUDIBLE;
    return rise * rise * (3 - 2 * rise) * falling_next(&self->level);
}

static void voice_mix(voice *self, stereo *out, int count) {
    int first = self->wait < count ? self->wait : count;
    self->wait -= first;
    for (int i = first; i < count && self->sounding; i++) {
        float sample = next_filtered(self, next_wave(self));
        sample *= next_envelope(self);
        out[i] = stereo_sum(out[i], stereo_scaled(self->gain, sample));
    }
}

static voice voice_for(note played, float rate, uint32_t seed) {
    const patch *sound = played.patch;
    return (voice){
        .sounding = true,
        .wave = sound->wave,
        .wait = (int)(played.delay * rate),
        .until_release = (int)(played.length * rate),
        .gain = stereo_scaled(stereo_from_pan(played.pan), sound->level * played.gain),
        .rise_step = 1 / (fmaxf(sound->attack, SHORTEST_ATTACK) * rate),
        .release_factor = fall_per_sample(sound->release, rate),
        .level = {1, fall_per_sample(sound->decay, rate)},
        .bend = {ratio_from_semitones(sound->bend) - 1, fall_per_sample(sound->bend_time, rate)},
        .sweep = {sound->sweep / rate, fall_per_sample(sound->sweep_time, rate)},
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
    float factor = fall_per_sample(seconds, bank->rate);
    for (int i = 0; i < BANK_VOICES; i++) {
        voice *each = &bank->voices[i];
        each->sounding = each->sounding && each->wait == 0;
        each->level.factor = fminf(each->level.factor, factor);
    }
}

void voice_bank_mix(voice_bank *bank, stereo *out, int count) {
    for (int i = 0; i < BANK_VOICES; i++) {
        voice_mix(&bank->voices[i], out, count);
    }
}
