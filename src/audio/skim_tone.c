#include "audio/skim_tone.h"

#include "audio/effect.h"
#include "base/integer.h"

#define FARTHEST_LEVEL 0.07F
#define LEVEL_PER_PIXEL 0.012F
#define GLIDE_SECONDS 0.08F
#define FADE_SECONDS 0.15F
#define HOLD_SECONDS 0.15F /* outlasts a slow frame, and a tick in slow motion */
#define TREMOLO_HERTZ 13
#define FULL_LEVEL_GAP 8 /* further off it keeps its pitch, and grows faint */

void skim_tone_init(skim_tone *self, float rate) {
    *self = (skim_tone){
        .rate = rate,
        .glide = 1 - fall_per_step(GLIDE_SECONDS, rate),
        .fade = 1 - fall_per_step(FADE_SECONDS, rate),
    };
}

static bool is_silent(const skim_tone *self) {
    return self->samples_left == 0 && self->gain.left + self->gain.right < INAUDIBLE;
}

/* The rock's place on the screen, pushed further to the side of the hull that it is on. */
static float pan_towards(closest_rock closest) {
    int reach = closest.gap + 1;
    int side = int_clamp(closest.on_rock.x - closest.on_ship.x, -reach, reach);
    return 0.6F * effect_pan(closest.on_rock.x) + 0.5F * (float)side / (float)reach;
}

void skim_tone_follow(skim_tone *self, closest_rock closest, int key) {
    if (closest.gap == NO_GAP) {
        skim_tone_stop(self);
        return;
    }
    int closeness = effect_closeness(closest.gap);
    self->wanted_frequency = hertz_from_pitch(key + 12 + effect_scale(closeness)) / self->rate;
    if (is_silent(self)) {
        self->frequency = self->wanted_frequency;
    }
    int beyond = int_max(closest.gap - FULL_LEVEL_GAP, 0);
    float level = (FARTHEST_LEVEL + LEVEL_PER_PIXEL * (float)closeness) * 4 / (float)(4 + beyond);
    self->wanted_gain = stereo_scaled(stereo_from_pan(pan_towards(closest)), level);
    self->samples_left = (int)(HOLD_SECONDS * self->rate);
}

void skim_tone_stop(skim_tone *self) {
    self->samples_left = 0;
}

static void glide(skim_tone *self) {
    stereo wanted = {0, 0};
    if (self->samples_left > 0) {
        self->samples_left--;
        wanted = self->wanted_gain;
    }
    self->gain.left += self->fade * (wanted.left - self->gain.left);
    self->gain.right += self->fade * (wanted.right - self->gain.right);
    self->frequency += self->glide * (self->wanted_frequency - self->frequency);
}

/* Like a finger on a wine glass: nearly pure, with a quick beat. */
static float next_wave(skim_tone *self) {
    self->phase = phase_wrapped(self->phase + self->frequency);
    self->tremolo_phase = phase_wrapped(self->tremolo_phase + TREMOLO_HERTZ / self->rate);
    float glass = sine_at(self->phase) + 0.2F * sine_at(phase_wrapped(2 * self->phase));
    return glass * (0.85F + 0.15F * sine_at(self->tremolo_phase));
}

void skim_tone_mix(skim_tone *self, stereo *out, int count) {
    for (int i = 0; i < count && !is_silent(self); i++) {
        glide(self);
        out[i] = stereo_sum(out[i], stereo_scaled(self->gain, next_wave(self)));
    }
}
