#include "app/mode.h"

#include "game/catalog.h"
#include "store/calendar.h"

#include <assert.h>
#include <time.h>

const mode MODES[] = {
    {"The Belt", "Skim to charge. Cut through. Break the Keystone.", "belt", RANKING_TOP_TEN,
     .if_no_scores = "No scores yet. Cut a rock in two, and fly back through the crack."},
    {"Endless", "Classic: a new field every run. One hit ends it.", "classic", RANKING_TOP_TEN,
     .if_no_scores = "No scores yet. Fly close: only skimming pays well."},
    {"Daily", "Classic: one field for everyone today, and your best run.", "classic", RANKING_DAILY,
     .badge = "DAILY", .if_no_scores = "No Daily flown yet. Today's is under Modes."},
    {"Practice", "Classic: any sector reached, at your pace. No scores.", "classic", RANKING_NONE,
     .is_adjustable = true, .badge = "PRACTICE"},
};

const int MODE_COUNT = SDL_arraysize(MODES);

mode mode_of_stage(const stage *flown) {
    for (int i = 0; i < MODE_COUNT; i++) {
        if (SDL_strcmp(MODES[i].stage, flown->name) == 0) {
            return MODES[i];
        }
    }
    return (mode){.title = flown->title, .stage = flown->name, .ranking = RANKING_TOP_TEN};
}

const stage *mode_stage(const mode *self) {
    const stage *flown = catalog_find(self->stage);
    assert(flown);
    return flown;
}

game_setup mode_setup(const mode *self, uint64_t seed, mode_choices choices) {
    bool daily = self->ranking == RANKING_DAILY;
    return (game_setup){.stage = mode_stage(self),
                        .seed = daily ? date_seed(date_from_time((int64_t)time(NULL))) : seed,
                        .start = self->is_adjustable ? choices.start : 0};
}

run_summary mode_next_run(const mode *self, art_shelf *pictures) {
    game_setup setup = mode_setup(self, 0, (mode_choices){0});
    run_summary run = {.id = run_id_of_setup(setup), .ranking = self->ranking};
    /* Classic's tables go by no fingerprint, which saves loading its art. */
    const art *loaded =
        run_id_is_classic(&run.id) ? NULL : art_shelf_get(pictures, setup.stage->rules);
    run.id.fingerprint = loaded ? game_kit_fingerprint(art_kit(loaded), setup.stage) : 0;
    return run;
}

label mode_title_of_run(const run_summary *run) {
    const stage *known = catalog_find(run->id.stage);
    const char *title = known ? known->title : run->id.stage;
    for (int i = 0; i < MODE_COUNT; i++) {
        if (MODES[i].ranking == run->ranking && SDL_strcmp(MODES[i].stage, run->id.stage) == 0) {
            title = MODES[i].title;
        }
    }
    const char *level = run->id.level;
    return label_upper(label_of("%s%s%s", title, level[0] ? " · " : "", level).text);
}
