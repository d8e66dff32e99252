#include "render/coach.h"

enum { TIME_TO_READ = 5 * TICKS_PER_SECOND / 2, PATIENCE = 9 * TICKS_PER_SECOND, PRACTICE = 24 };

static bool is_practising(lesson current, const run_state *run) {
    switch (current) {
    case LESSON_STEER:
        return run->last_command.x != 0 || run->last_command.y != 0;
    case LESSON_SKIM:
        return run->closest.gap != NO_GAP;
    case LESSON_FOCUS:
        return run->last_command.focus;
    default:
        return run->pulses_fired > 0;
    }
}

void coach_tick(coach *self, const game_state *game) {
    if (self->current == LESSON_NONE) {
        return;
    }
    self->ticks++;
    self->practice += is_practising(self->current, &game->run);
    /* One can play without Focus, so its hint does not hold up the one about Pulse. */
    bool given_up = self->current == LESSON_FOCUS && self->ticks > PATIENCE;
    if (given_up || (self->practice >= PRACTICE && self->ticks >= TIME_TO_READ)) {
        *self = (coach){.current = (lesson)(self->current + 1)};
    }
}

bool coach_hint(const coach *self, const game_state *game, const scene_view *view, char *text,
                size_t size) {
    if (!view->steer_keys || !view->focus_key || !view->pulse_key || self->current == LESSON_NONE) {
        return false;
    }
    if (self->current == LESSON_STEER) {
        SDL_snprintf(text, size, "Steer with %s", view->steer_keys);
    } else if (self->current == LESSON_SKIM) {
        SDL_strlcpy(text, "Fly close to rock: its edge lights up and pays", size);
    } else if (self->current == LESSON_FOCUS) {
        SDL_snprintf(text, size, "Hold %s to creep: closer pays more", view->focus_key);
    } else if (game_pulses_held(game) > 0) {
        SDL_snprintf(text, size, "Press %s beside rock: Pulse cuts through", view->pulse_key);
    } else {
        SDL_strlcpy(text, "Skimming charges Pulse →", size);
    }
    return true;
}
