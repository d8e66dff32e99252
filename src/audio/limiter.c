#include "audio/limiter.h"

#define RECOVERY_SECONDS 1.0F

void limiter_init(limiter *self, float rate) {
    *self = (limiter){.recovery = fall_per_step(RECOVERY_SECONDS, rate)};
}

/* Lays a ramp over the waiting samples that reaches `cut` at the newest. */
static void plan_cut(limiter *self, float cut) {
    for (int i = 0; i < LIMITER_DELAY; i++) {
        float *planned = &self->planned_cut[(self->oldest + i) % LIMITER_DELAY];
        float ramp = cut * (float)(i + 1) / LIMITER_DELAY;
        *planned = ramp > *planned ? ramp : *planned;
    }
}

static stereo next_sample(limiter *self, stereo input) {
    float recovered = self->cut > INAUDIBLE ? self->cut * self->recovery : 0;
    self->cut = greater(recovered, self->planned_cut[self->oldest]);
    stereo output = stereo_scaled(self->delayed[self->oldest], 1 - self->cut);

    self->delayed[self->oldest] = input;
    self->planned_cut[self->oldest] = 0;
    self->oldest = (self->oldest + 1) % LIMITER_DELAY;
    float peak = greater(fabsf(input.left), fabsf(input.right));
    if (peak > LIMITER_CEILING) {
        plan_cut(self, 1 - LIMITER_CEILING / peak);
    }
    return output;
}

void limiter_apply(limiter *self, stereo *samples, int count) {
    for (int i = 0; i < count; i++) {
        samples[i] = next_sample(self, samples[i]);
    }
}
