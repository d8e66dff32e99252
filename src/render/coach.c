#include "render/coach.h"

#include <SDL.h>

enum { TIME_TO_READ = 5 * TICKS_PER_SECOND / 2, PATIENCE = 9 * TICKS_PER_SECOND, PRACTICE = 24 };

/* A Cut is charged from the start, and so is taught sooner than Pulse. */
static lesson current_lesson(const coach *self, const game_view *view) {
    static const lesson IN_A_WORLD[] = {LESSON_STEER, LESSON_FIRE, LESSON_SKIM, LESSON_FOCUS,
                                        LESSON_NONE};
    return view->world.name ? IN_A_WORLD[self->done] : (lesson)self->done;
}

static bool is_practising(lesson current, const game_view *view) {
    switch (current) {
    case LESSON_STEER:
        return view->last_command.x != 0 || view->last_command.y != 0;
    case LESSON_SKIM:
        return view->closest.gap != NO_GAP;
    case LESSON_FOCUS:
        return view->last_command.focus;
    default:
        return view->world.name ? view->tally.splits > 0 : view->charge.fired > 0;
    }
}

void coach_tick(coach *self, const game_view *view) {
    lesson current = current_lesson(self, view);
    if (current == LESSON_NONE) {
        return;
    }
    self->ticks++;
    self->practice += is_practising(current, view);
    /* One can play without Focus, so its hint does not hold up the one about Pulse. */
    bool given_up = current == LESSON_FOCUS && self->ticks > PATIENCE;
    if (given_up || (self->practice >= PRACTICE && self->ticks >= TIME_TO_READ)) {
        *self = (coach){.done = self->done + 1};
    }
}

bool coach_hint(const coach *self, const game_view *view, const scene_options *options, char *text,
                size_t size) {
    lesson current = current_lesson(self, view);
    if (!options->steer_keys || !options->fire_key || current == LESSON_NONE) {
        return false;
    }
    if (current == LESSON_STEER) {
        SDL_snprintf(text, size, "Steer with %s", options->steer_keys);
    } else if (current == LESSON_SKIM) {
        SDL_strlcpy(text, "Fly close to rock: its edge lights up and pays", size);
    } else if (current == LESSON_FOCUS && !options->focus_key) {
        SDL_strlcpy(text, "Move slowly to creep: closer pays more", size);
    } else if (current == LESSON_FOCUS) {
        SDL_snprintf(text, size, "Hold %s to creep: closer pays more", options->focus_key);
    } else if (view->world.name && charges_held(&view->charge) > 0) {
        SDL_snprintf(text, size, "Line up a rock and press %s: cut through it", options->fire_key);
    } else if (view->world.name) {
        SDL_strlcpy(text, "Skimming charges the Cut →", size);
    } else if (charges_held(&view->charge) > 0) {
        SDL_snprintf(text, size, "Press %s beside rock: Pulse cuts through", options->fire_key);
    } else {
        SDL_strlcpy(text, "Skimming charges Pulse →", size);
    }
    return true;
}
