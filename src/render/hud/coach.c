#include "render/hud/coach.h"

#include <SDL.h>

enum { TIME_TO_READ = 5 * TICKS_PER_SECOND / 2, PATIENCE = 9 * TICKS_PER_SECOND, PRACTICE = 24 };

/* A Cut is charged from the start, and so is taught sooner than Pulse. */
static lesson lesson_after(lesson done, const game_view *view) {
    switch (done) {
    case LESSON_STEER:
        return view->charge.is_cut ? LESSON_FIRE : LESSON_SKIM;
    case LESSON_FIRE:
        return view->charge.is_cut ? LESSON_SKIM : LESSON_NONE;
    case LESSON_SKIM:
        return view->charge.is_cut ? LESSON_AIM : LESSON_FOCUS;
    case LESSON_AIM:
        return LESSON_FOCUS;
    default:
        return view->charge.is_cut ? LESSON_NONE : LESSON_FIRE;
    }
}

static bool is_practising(lesson current, const game_view *view) {
    switch (current) {
    case LESSON_STEER:
        return view->last_command.x != 0 || view->last_command.y != 0;
    case LESSON_AIM:
        return view->ship.cut && view->ship.cut->to.y != view->ship.cut->from.y;
    case LESSON_SKIM:
        return view->closest.gap != NO_GAP;
    case LESSON_FOCUS:
        return view->last_command.focus;
    default:
        return view->charge.is_cut ? view->tally.splits > 0 : view->charge.fired > 0;
    }
}

void coach_tick(coach *self, const game_view *view) {
    lesson current = self->current;
    if (current == LESSON_NONE) {
        return;
    }
    self->ticks++;
    self->practice += is_practising(current, view);
    /* One can play without these two, so they do not hold up the rest. */
    bool given_up = (current == LESSON_FOCUS || current == LESSON_AIM) && self->ticks > PATIENCE;
    if (given_up || (self->practice >= PRACTICE && self->ticks >= TIME_TO_READ)) {
        *self = (coach){.current = lesson_after(current, view)};
    }
}

static bool is_first_bite_fresh(const game_view *view) {
    return view->ship.bite && view->tally.bites == 1 &&
           view->tick - view->ship.bite->tick < 3 * TICKS_PER_SECOND;
}

bool coach_hint(const coach *self, const game_view *view, const scene_options *options, char *text,
                size_t size) {
    lesson current = self->current;
    if (!options->steer_keys || !options->fire_key || current == LESSON_NONE) {
        return false;
    }
    const char *gives = view->world.is_endless ? "charges the Cut" : "pays";
    if (is_first_bite_fresh(view)) {
        SDL_strlcpy(text, "Only a hit on your bright core ends the run", size);
    } else if (current == LESSON_STEER) {
        SDL_snprintf(text, size, "Steer with %s", options->steer_keys);
    } else if (current == LESSON_AIM) {
        SDL_snprintf(text, size, "Hold %s, %s, and let go", options->fire_key, options->aim_verb);
    } else if (current == LESSON_SKIM) {
        SDL_snprintf(text, size, "Fly close to rock: its edge lights up and %s", gives);
    } else if (current == LESSON_FOCUS && !options->focus_key) {
        SDL_snprintf(text, size, "Move slowly to creep: closer %s more", gives);
    } else if (current == LESSON_FOCUS) {
        SDL_snprintf(text, size, "Hold %s to creep: closer %s more", options->focus_key, gives);
    } else if (view->charge.is_cut && charges_held(&view->charge) > 0) {
        SDL_snprintf(text, size, "Tap %s to cut along the dots, or hold it to aim",
                     options->fire_key);
    } else if (view->charge.is_cut) {
        SDL_strlcpy(text, "Fly close to rock to charge the Cut →", size);
    } else if (charges_held(&view->charge) > 0) {
        SDL_snprintf(text, size, "Press %s beside rock: Pulse cuts through", options->fire_key);
    } else {
        SDL_strlcpy(text, "Skimming charges Pulse →", size);
    }
    return true;
}
