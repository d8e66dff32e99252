/* The field before the boss: the passages of a world's route, one after another. They have a random
 * stream of their own, so a seed deals the same field whatever is done in it. */
#ifndef GAME_VOYAGE_COURSE_H
#define GAME_VOYAGE_COURSE_H

#include "game/voyage/state.h"

/* With `at_its_end` there is no field, and the boss comes at once. */
void course_begin(voyage *game, bool at_its_end);
void course_tick(voyage *game);

/* Whether the last passage has made room for the boss. */
bool course_is_over(const voyage *game);

meter course_progress(const voyage *game);

/* One of the family's shapes. */
const shape *family_pick(const voyage *game, const family *kind, uint64_t *random);

#endif
