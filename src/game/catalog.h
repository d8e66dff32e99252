/* The sets of rules that this program has, and their stages. */
#ifndef GAME_CATALOG_H
#define GAME_CATALOG_H

#include "game/rules.h"

enum { CATALOG_CAPACITY = 8 };

/* Adds to the built-in rules, before anything is played. Their number and their stages' names must
 * be new. */
void catalog_add(const game_rules *rules);

/* Each of these gives NULL if there is none. */
const game_rules *catalog_rules(int number); /* of any of their editions */
const stage *catalog_revision(const game_rules *rules, const char *name, int revision);

/* These know only each stage's latest revision, and the first two pass over a player's own. */
const stage *catalog_find(const char *name);
const stage *catalog_stage_at(int index);
const stage *catalog_of_kind(stage_kind kind, int place); /* under the Voyage's rules */

/* Of the world at that place, which must be one. */
const world_theme *catalog_theme(int place);

/* Whether it is the name of a player's own stage. */
bool catalog_is_own(const char *name);

/* The one stage of the first release's rules. */
const stage *catalog_classic(void);

/* As --stages spells it. */
const char *stage_kind_name(stage_kind kind);

#endif
