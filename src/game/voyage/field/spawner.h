/* The field as it enters: the passages of a world's route, then its arena, then its escape. They
 * have a random stream of their own, so a seed deals the same field whatever is done in it. */
#ifndef GAME_VOYAGE_FIELD_SPAWNER_H
#define GAME_VOYAGE_FIELD_SPAWNER_H

#include "game/voyage/state.h"

/* Where rock and ground enter: the largest rock is then a warning's time from view. */
enum { ENTRY_LEAD = 110, ENTRY_X = FIELD_WIDTH + ROCK_MAX_SIDE / 2 + ENTRY_LEAD };

typedef enum spawner_entry {
    ENTER_AT_HOME,  /* there is rock on screen from the first tick */
    ENTER_ANYWHERE, /* the ship may be anywhere, so all of it is still to come */
    ENTER_AT_BOSS,
} spawner_entry;

void spawner_begin(voyage *game, spawner_entry entry);

/* In the Deep: goes on at the same speed with a new field, which begins `start` beyond the entry.
 */
void spawner_go_on(voyage *game, int start);

void spawner_begin_escape(voyage *game);
void spawner_advance(voyage *game);

/* Whether the route's last passage has made room for what follows it. */
bool spawner_is_over(const voyage *game);

meter spawner_progress(const voyage *game);

static inline int spawner_entry_x(const voyage *game) {
    return ENTRY_X + game->run.descent.lead;
}

static inline int spawner_scrolled(const spawner_state *self) {
    return (int)(self->scrolled / SUBPIXELS);
}

#endif
