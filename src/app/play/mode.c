#include "app/play/mode.h"

#include "base/error.h"
#include "base/integer.h"
#include "game/catalog.h"
#include "store/calendar.h"

#include <assert.h>
#include <time.h>

const mode MODES[] = {
    {"The Voyage", "Five worlds, five bosses, and the way out.", "voyage", RANKING_TOP_TEN,
     ASKS_FIRST_WORLD, .if_no_scores = "No scores yet. Only a run from the Belt on counts here."},
    {"The Deep", "Endless. You are what you have cut.", "deep", RANKING_TOP_TEN,
     .if_no_scores = "No distance yet. Split rock, and catch the chips."},
    {"One World", "Any that you have reached, or only its boss.", "belt", RANKING_TOP_TEN,
     ASKS_WORLD,
     .if_no_scores = "No scores yet. Cut a rock in two, and fly back through the crack."},
    {"Daily", "A world with a twist, or the Deep, for everyone today.", "daily", RANKING_DAILY,
     .badge = "DAILY", .if_no_scores = "No Daily flown yet. Today's is under Modes."},
    {"Classic", "An endless field. One hit ends it.", "classic", RANKING_TOP_TEN,
     .if_no_scores = "No scores yet. Fly close: only skimming pays well."},
    {"Practice", "Classic, from any sector reached, at your pace.", "classic", RANKING_NONE,
     ASKS_SECTOR, .badge = "PRACTICE"},
};

const int MODE_COUNT = SDL_arraysize(MODES);

mode mode_of_stage(const stage *flown) {
    for (int i = 0; i < MODE_COUNT; i++) {
        if (MODES[i].asks != ASKS_WORLD && SDL_strcmp(MODES[i].stage, flown->name) == 0) {
            return MODES[i];
        }
    }
    return (mode){.title = flown->title, .stage = flown->name, .ranking = RANKING_TOP_TEN};
}

static uint64_t seed_of_today(void) {
    return date_seed(date_from_time((int64_t)time(NULL)));
}

mode mode_of_field(const stage *flown, uint64_t seed) {
    mode found = mode_of_stage(flown);
    if (found.ranking == RANKING_DAILY && seed != seed_of_today()) {
        found.ranking = RANKING_NONE;
        found.badge = NULL;
    }
    return found;
}

void mode_fix_field(mode_choices *choices, const mode *field, uint64_t seed) {
    choices->has_seed = field->ranking != RANKING_DAILY && !field->painted;
    choices->play = choices->has_seed ? *field : MODES[MODE_VOYAGE];
    choices->seed = seed;
}

mode mode_of_painted(painted_stage *flown) {
    return (mode){.title = flown->text.plan.title,
                  .stage = painted_name(flown),
                  .ranking = RANKING_TOP_TEN,
                  .painted = flown};
}

mode mode_of_challenge(const replay *rival, painted_stage *flown) {
    const stage *record = replay_setup(rival).stage;
    return (mode){.title = record->title,
                  .stage = record->name,
                  .ranking = RANKING_NONE,
                  .badge = "CHALLENGE",
                  .painted = flown,
                  .rival = rival,
                  .start = rival->run.id.start};
}

const stage *mode_stage(const mode *self) {
    const stage *flown = self->painted ? self->painted->record : catalog_find(self->stage);
    assert(flown);
    return flown;
}

/* The one of that name if there is one, and otherwise the menu's. */
static int choose_among(const rules_choice *all, const char *name, int chosen) {
    int count = 0;
    for (; all && all[count].name; count++) {
        chosen = name && SDL_strcasecmp(all[count].name, name) == 0 ? count : chosen;
    }
    return int_clamp(chosen, 0, int_max(count - 1, 0));
}

game_setup mode_setup(const mode *self, uint64_t seed, mode_choices choices) {
    if (self->rival) {
        game_setup same = replay_setup(self->rival);
        same.map = self->painted ? self->painted->map : NULL;
        return same;
    }
    const stage *flown = mode_stage(self);
    const game_rules *rules = flown->rules;
    bool daily = self->ranking == RANKING_DAILY;
    int level = choose_among(rules->levels, self->named.level, choices.level);
    game_setup setup = {
        .stage = flown,
        .seed = daily ? seed_of_today() : seed,
        .start = self->start,
        .ship = choose_among(rules->ships, self->named.ship, choices.ship),
        .level = flown->kind == STAGE_TRIAL && rules->levels[level].is_reward ? 0 : level};
    if (self->painted) {
        painted_set_up(self->painted, &setup);
        setup.start = self->start;
    }
    return setup;
}

static bool check_choice(const mode *self, const char *what, const rules_choice *all,
                         const char *name, int given) {
    if (!name || (all && SDL_strcasecmp(all[given].name, name) == 0)) {
        return true;
    }
    if (!all) {
        return error_set("%s has no choice of %s", self->title, what);
    }
    if (SDL_strcasecmp(all[choose_among(all, name, 0)].name, name) == 0) {
        return error_set("%s cannot be flown with the %s %s", self->title, what, name);
    }
    label names = label_of("%s", all->name);
    while ((++all)->name) {
        names = label_of("%s%s%s", names.text, all[1].name ? ", " : " and ", all->name);
    }
    return error_set("there is no %s \"%.32s\"; there are %s", what, name, names.text);
}

bool mode_insist(mode *self, named_choices named) {
    mode wanted = *self;
    wanted.named = named;
    game_setup setup = mode_setup(&wanted, 0, (mode_choices){0});
    const game_rules *rules = setup.stage->rules;
    bool can = check_choice(self, "ship", rules->ships, named.ship, setup.ship) &&
               check_choice(self, "level", rules->levels, named.level, setup.level);
    *self = can ? wanted : *self;
    return can;
}

run_summary mode_next_run(const mode *self, mode_choices choices, art_shelf *pictures) {
    game_setup setup = mode_setup(self, 0, choices);
    run_summary run = {.id = run_id_of_setup(setup), .ranking = self->ranking};
    /* Classic's tables go by no fingerprint, which saves loading its art. */
    const art *loaded =
        run_id_is_classic(&run.id) ? NULL : art_shelf_get(pictures, setup.stage->rules);
    run.id.fingerprint =
        loaded ? fingerprint_with(game_kit_fingerprint(art_kit(loaded), setup.stage), setup.map)
               : 0;
    return run;
}
