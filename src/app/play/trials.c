#include "app/play/trials.h"

#include "app/screens/screens.h"
#include "app/stage_finder.h"
#include "game/catalog.h"
#include "stages/kept.h"
#include "stages/samples.h"

#include <time.h>

static bool fly(app *host, painted_stage *flown, mode how) {
    mode way = mode_of_painted(flown);
    way.is_lesson = how.is_lesson;
    if (!mode_insist(&way, how.named)) {
        app_report(host, SDL_GetError());
        return false;
    }
    return screen_switch(host, &SCREEN_PLAY, &way);
}

bool trials_fly_as(app *host, const char *name, mode how) {
    painted_stage *flown = stage_find_named(&host->data, name);
    if (!flown) {
        app_report(host, SDL_GetError());
    }
    bool is_flying = flown && fly(host, flown, how);
    painted_let_go(flown);
    return is_flying;
}

bool trials_fly(app *host, const char *name) {
    return trials_fly_as(host, name, (mode){0});
}

bool trials_fly_stage(app *host, painted_stage *flown) {
    const arguments *given = &host->given;
    bool was_named = given->picture && SDL_strcmp(given->picture, flown->origin.picture) == 0;
    return fly(host, flown, (mode){.named = was_named ? given->named : (named_choices){0}});
}

void trials_keep_stage(app *host, painted_stage *flown) {
    stage_keep(flown, &host->data, false, (int64_t)time(NULL));
    store_save(&host->data);
    app_tell(host, "Kept under Modes, in Your pictures", false);
}

void trials_show_pictures(app *host, const char *name) {
    samples_give(&host->data);
    screen_push(host, &SCREEN_GRID, name);
}

int trials_place(const stage *flown) {
    int place = 0;
    while (catalog_of_kind(STAGE_TRIAL, place) && catalog_of_kind(STAGE_TRIAL, place) != flown) {
        place++;
    }
    return place;
}

const stage *trials_next(const stage *flown) {
    return catalog_of_kind(STAGE_TRIAL, trials_place(flown) + 1);
}
