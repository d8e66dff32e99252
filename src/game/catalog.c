#include "game/catalog.h"

#include <assert.h>
#include <string.h>

#include "game/classic/classic.h"
#include "game/voyage/voyage.h"

/* Ends with NULL. */
static const game_rules *all_rules[CATALOG_CAPACITY + 1] = {&CLASSIC_RULES, &VOYAGE_RULES};

void catalog_add(const game_rules *rules) {
    assert(rules->number > 0 && !catalog_rules(rules->number));
    for (int i = 0; i < rules->stage_count; i++) {
        assert(rules->stages[i].rules == rules && !catalog_find(rules->stages[i].name));
    }
    int count = 0;
    while (all_rules[count]) {
        count++;
    }
    assert(count < CATALOG_CAPACITY);
    all_rules[count] = rules;
}

const game_rules *catalog_rules(int number) {
    const game_rules *const *rules = all_rules;
    while (*rules &&
           (number > (*rules)->number || number < (*rules)->number - (*rules)->older_editions)) {
        rules++;
    }
    return *rules;
}

bool catalog_is_own(const char *name) {
    return strncmp(name, OWN_PREFIX, sizeof OWN_PREFIX - 1) == 0;
}

const stage *catalog_revision(const game_rules *rules, const char *name, int revision) {
    for (const stage *each = rules->stages; each < rules->stages + rules->stage_count; each++) {
        if (each->revision == revision &&
            (each->kind == STAGE_OWN ? catalog_is_own(name) : strcmp(each->name, name) == 0)) {
            return each;
        }
    }
    return NULL;
}

static bool is_latest(const stage *self) {
    return !catalog_revision(self->rules, self->name, self->revision + 1);
}

const stage *catalog_stage_at(int index) {
    for (const game_rules *const *rules = all_rules; *rules; rules++) {
        for (int i = 0; i < (*rules)->stage_count; i++) {
            const stage *each = &(*rules)->stages[i];
            if (each->kind != STAGE_OWN && is_latest(each) && index-- == 0) {
                return each;
            }
        }
    }
    return NULL;
}

const stage *catalog_find(const char *name) {
    for (int i = 0;; i++) {
        const stage *each = catalog_stage_at(i);
        if (!each || strcmp(each->name, name) == 0) {
            return each;
        }
    }
}

const stage *catalog_of_kind(stage_kind kind, int place) {
    const stage *first = VOYAGE_RULES.stages;
    for (const stage *each = first; each < first + VOYAGE_RULES.stage_count; each++) {
        if (each->kind == kind && is_latest(each) && place-- == 0) {
            return each;
        }
    }
    return NULL;
}

const world_theme *catalog_theme(int place) {
    world_view world;
    VOYAGE_RULES.introduce(&(game_setup){.stage = catalog_of_kind(STAGE_WORLD, place)}, &world);
    return world.theme;
}

const stage *catalog_classic(void) {
    return &CLASSIC_RULES.stages[0];
}

const char *stage_kind_name(stage_kind kind) {
    static const char *const NAMES[] = {[STAGE_MODE] = "mode",
                                        [STAGE_WORLD] = "world",
                                        [STAGE_TRIAL] = "trial",
                                        [STAGE_OWN] = "own"};
    return NAMES[kind];
}
