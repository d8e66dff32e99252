#include "app/play/trials.h"

#include "app/play/career.h"
#include "app/screens/screen_input.h"
#include "app/screens/screens.h"
#include "app/stage_finder.h"

static bool fly(app *host, const char *name, bool is_lesson) {
    painted_stage *flown = stage_find_named(&host->data, name);
    if (!flown) {
        app_report(host, SDL_GetError());
        return false;
    }
    mode way = mode_of_painted(flown);
    way.is_lesson = is_lesson;
    bool is_flying = screen_switch(host, &SCREEN_PLAY, &way);
    painted_let_go(flown);
    return is_flying;
}

bool trials_fly(app *host, const char *name) {
    return fly(host, name, false);
}

bool trials_fly_stage(app *host, painted_stage *flown) {
    mode way = mode_of_painted(flown);
    return screen_switch(host, &SCREEN_PLAY, &way);
}

/* Past the last for any other stage. */
static int place_of(const stage *flown) {
    int place = 0;
    while (catalog_of_kind(STAGE_TRIAL, place) && catalog_of_kind(STAGE_TRIAL, place) != flown) {
        place++;
    }
    return place;
}

const stage *trials_next(const stage *flown) {
    return catalog_of_kind(STAGE_TRIAL, place_of(flown) + 1);
}

/* ---- The first minute ----------------------------------------------------------------------- */

int trials_lesson_number(const stage *flown) {
    return place_of(flown) + 1;
}

bool trials_begin_lessons(app *host) {
    for (int place = 0; place < LESSON_COUNT && career_is_newcomer(&host->data); place++) {
        const stage *lesson = catalog_of_kind(STAGE_TRIAL, place);
        if (!career_has_won(&host->data, lesson)) {
            return fly(host, lesson->name, true);
        }
    }
    return false;
}

void trials_skip_lessons(app *host) {
    career_end_lessons(&host->data);
    mode voyage = career_resume(&host->data, MODES[0]);
    screen_switch(host, &SCREEN_PLAY, &voyage);
}

void trials_go_on_from_lesson(app *host, const stage *won) {
    if (place_of(won) + 1 >= LESSON_COUNT || !fly(host, trials_next(won)->name, true)) {
        trials_skip_lessons(host);
    }
}

/* ---- The preview, and the way back ---------------------------------------------------------- */

void trials_preview(app *host, const char *path) {
    screen_interrupt(host->top);
    screen_push(host, &SCREEN_PREVIEW, path);
}

void trials_go_back(app *host, const painted_stage *flown) {
    const stage_origin origin = flown->origin;
    const label name = label_of("%s", painted_name(flown));
    if (!screen_switch(host, &SCREEN_TITLE, NULL)) {
        return;
    }
    if (origin.picture[0]) {
        trials_preview(host, origin.picture);
    } else {
        screen_push(host, &SCREEN_GRID, name.text);
    }
}

const char *trials_name_of_way_back(const painted_stage *flown) {
    return flown->origin.picture[0]           ? "PREVIEW"
           : flown->record->kind == STAGE_OWN ? "PICTURES"
                                              : "TRIALS";
}

/* A picture that was only previewed over some other run must not interrupt that run. */
static bool is_flying_watched_stage(const app *host) {
    const painted_stage *flown =
        screen_lowest(host)->kind == &SCREEN_PLAY ? session_under(host->top)->mode.painted : NULL;
    return flown && SDL_strcmp(flown->origin.picture, host->watch.origin.picture) == 0;
}

/* In a browser a file changes only by being dropped again, which shows it anyway. */
void trials_follow_files(app *host) {
    bool is_in_sight = host->top->kind == &SCREEN_PREVIEW || is_flying_watched_stage(host);
    if (!host->given.browser && is_in_sight && stage_watch_has_news(&host->watch, host->now)) {
        trials_preview(host, host->watch.origin.picture);
    }
}
