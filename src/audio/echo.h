/* An echo that crosses from side to side, and grows duller with each repeat. */
#ifndef AUDIO_ECHO_H
#define AUDIO_ECHO_H

#include "audio/sample.h"

#include <stdbool.h>

typedef struct echo {
    stereo *line;
    int length, at;
    stereo dulled;
    float brightness;
} echo;

/* False when out of memory. */
bool echo_init(echo *self, float rate, float seconds);
void echo_free(echo *self);

void echo_apply(echo *self, stereo *samples, int count);

#endif
