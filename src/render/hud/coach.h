/* A first run's hints. Each stays until the player has done what it says. */
#ifndef RENDER_HUD_COACH_H
#define RENDER_HUD_COACH_H

#include "render/options.h"

#include <stddef.h>

typedef enum lesson {
    LESSON_STEER,
    LESSON_SKIM,
    LESSON_FOCUS,
    LESSON_FIRE,
    LESSON_AIM,
    LESSON_NONE
} lesson;

/* All zero is the first lesson. */
typedef struct coach {
    lesson current;
    int ticks;    /* that it has been shown */
    int practice; /* ticks in which the player did it */
} coach;

void coach_tick(coach *self, const game_view *view);

static inline bool coach_has_taught(const coach *self) {
    return self->current == LESSON_NONE;
}

/* False if there is nothing to say. */
bool coach_hint(const coach *self, const game_view *view, const scene_options *options, char *text,
                size_t size);

#endif
