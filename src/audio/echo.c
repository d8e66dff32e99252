#include "audio/echo.h"

#include <stdlib.h>

#define FEEDBACK 0.42F
#define CUTOFF_HERTZ 2800

bool echo_init(echo *self, float rate, float seconds) {
    *self = (echo){
        .length = (int)(rate * seconds),
        .brightness = 1 - expf(-2 * PI_F * CUTOFF_HERTZ / rate),
    };
    self->line = calloc(self->length, sizeof *self->line);
    return self->line != NULL;
}

void echo_free(echo *self) {
    free(self->line);
}

static float dull(const echo *self, float last, float input) {
    float next = last + self->brightness * (input - last);
    /* Stops at 0 before it reaches the denormals, which are slow. */
    return fabsf(next) > INAUDIBLE * INAUDIBLE ? next : 0;
}

void echo_apply(echo *self, stereo *samples, int count) {
    for (int i = 0; i < count; i++) {
        stereo *slot = &self->line[self->at];
        self->at = self->at + 1 < self->length ? self->at + 1 : 0;
        self->dulled.left = dull(self, self->dulled.left, slot->left);
        self->dulled.right = dull(self, self->dulled.right, slot->right);

        stereo repeat = stereo_scaled(self->dulled, FEEDBACK);
        *slot = (stereo){(samples[i].left + samples[i].right) / 2 + repeat.right, repeat.left};
        samples[i] = stereo_sum(samples[i], repeat);
    }
}
