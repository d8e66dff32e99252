#include "app/stage_finder.h"

#include "base/error.h"
#include "game/catalog.h"
#include "stages/parcel.h"

#include <stdio.h>

painted_stage *stage_find_named(const store *data, const char *name) {
    if (catalog_is_own(name)) {
        return stage_load_kept(data, name);
    }
    const stage *record = catalog_find(name);
    if (!record || record->kind != STAGE_TRIAL) {
        error_set("there is no trial \"%s\"", name);
        return NULL;
    }
    return stage_load_trial(record);
}

static bool is_stage_of(const painted_stage *self, const run_id *id) {
    return self && map_is_named(self->map, id->stage);
}

bool stage_find_for_run(const store *data, const replay *recording, painted_stage *offered,
                        painted_stage **found) {
    const run_id *id = &recording->run.id;
    game_setup setup;
    *found = NULL;
    bool is_known = run_id_resolve(id, &setup);
    if (!is_known || !stage_needs_map(setup.stage)) {
        return is_known;
    }
    if (setup.stage->kind == STAGE_TRIAL) {
        *found = offered && offered->record == setup.stage ? painted_hold(offered)
                                                           : stage_load_trial(setup.stage);
        return *found != NULL;
    }
    *found = is_stage_of(offered, id) ? painted_hold(offered) : stage_load_kept(data, id->stage);
    if (is_stage_of(*found, id)) {
        return true;
    }
    painted_let_go(*found);
    if (recording->stage.data) {
        *found = parcel_open(recording);
        return *found != NULL;
    }
    *found = offered && offered->origin.picture[0] ? stage_load_literally(offered->origin.picture)
                                                   : NULL;
    if (is_stage_of(*found, id)) {
        return true;
    }
    painted_let_go(*found);
    *found = NULL;
    if (offered) {
        return error_set("it needs the picture %s as it was flown, and %s gives another stage. "
                         "Its player has that one as " STAGES_NAME "/%s.png",
                         id->picture, offered->text.source, id->stage);
    }
    return error_set("it needs the picture %s: open that first, or ask for the run to be sent "
                     "again from this release",
                     id->picture);
}

static void print_mistake(void *context, const char *message) {
    (void)context;
    fprintf(stderr, "hairline: %s\n", message);
}

listener stage_critic(void) {
    return (listener){print_mistake, NULL};
}

painted_stage *stage_offer_file(const char *path) {
    painted_stage *made = stage_load_file(path, stage_critic());
    const error_text refusal = error_keep();
    made = made ? made : stage_load_literally(path);
    if (!made) {
        error_set("%s", refusal.text);
    }
    return made;
}
