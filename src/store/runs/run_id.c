#include "store/runs/run_id.h"

#include "base/error.h"
#include "game/catalog.h"

#include <assert.h>

static void copy_name(char to[GAME_NAME_SIZE], const char *name) {
    assert(SDL_strlen(name) < GAME_NAME_SIZE);
    SDL_strlcpy(to, name, GAME_NAME_SIZE);
}

run_id run_id_of_setup(game_setup setup) {
    const game_rules *rules = setup.stage->rules;
    run_id id = {.rules = rules->number - setup.editions_back,
                 .revision = setup.stage->revision,
                 .seed = setup.seed,
                 .start = setup.start};
    bool is_own = setup.stage->kind == STAGE_OWN;
    copy_name(id.stage, is_own ? map_name(setup.map) : setup.stage->name);
    SDL_strlcpy(id.picture, is_own ? map_file_name(setup.map) : "", sizeof id.picture);
    copy_name(id.ship, rules->ships ? rules->ships[setup.ship].name : "");
    copy_name(id.level, rules->levels ? rules->levels[setup.level].name : "");
    return id;
}

run_id run_id_of(const game_state *game) {
    game_setup setup = game_setup_of(game);
    run_id id = run_id_of_setup(setup);
    id.fingerprint =
        fingerprint_with(game_kit_fingerprint(game_kit_of(game), setup.stage), setup.map);
    return id;
}

run_id run_id_classic(void) {
    return run_id_of_setup((game_setup){.stage = catalog_classic()});
}

bool run_id_is_classic(const run_id *self) {
    const stage *classic = catalog_classic();
    return self->rules == classic->rules->number && self->revision == classic->revision &&
           SDL_strcmp(self->stage, classic->name) == 0 && !self->ship[0] && !self->level[0];
}

bool run_id_has_seed(const run_id *self) {
    const stage *known = catalog_find(self->stage);
    return known ? !stage_needs_map(known) : !catalog_is_own(self->stage);
}

const char *run_id_title(const run_id *self) {
    const stage *known = catalog_find(self->stage);
    return known ? known->title : self->picture[0] ? self->picture : self->stage;
}

static bool find_choice(const rules_choice *choices, const char *name, int *index) {
    for (*index = 0; choices && choices[*index].name; ++*index) {
        if (SDL_strcmp(choices[*index].name, name) == 0) {
            return true;
        }
    }
    return !choices && !name[0];
}

bool run_id_resolve(const run_id *self, game_setup *setup) {
    const game_rules *rules = catalog_rules(self->rules);
    if (!rules) {
        return error_set("it is from a newer release (rules version %d)", self->rules);
    }
    *setup = (game_setup){.stage = catalog_revision(rules, self->stage, self->revision),
                          .seed = self->seed,
                          .start = self->start,
                          .editions_back = rules->number - self->rules};
    if (!setup->stage || self->start > setup->stage->last_start) {
        return error_set("it is from a newer release (stage %s, revision %d)", self->stage,
                         self->revision);
    }
    if (!find_choice(rules->ships, self->ship, &setup->ship)) {
        return error_set("it is from a newer release (ship \"%s\")", self->ship);
    }
    return find_choice(rules->levels, self->level, &setup->level) ||
           error_set("it is from a newer release (level \"%s\")", self->level);
}

bool run_id_is_endless(const run_id *self) {
    game_setup setup = {0};
    world_view world = {0};
    if (run_id_has_seed(self) && run_id_resolve(self, &setup) && setup.stage &&
        setup.stage->rules->introduce) {
        setup.stage->rules->introduce(&setup, &world);
    }
    return world.is_endless;
}

bool run_id_is_current(const run_id *self) {
    game_setup setup = {0};
    return run_id_resolve(self, &setup) && setup.stage && setup.editions_back == 0 &&
           !catalog_revision(setup.stage->rules, self->stage, self->revision + 1);
}
