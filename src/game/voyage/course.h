/* The field as it enters: the passages of a world's route, then its arena, then its escape. They
 * have a random stream of their own, so a seed deals the same field whatever is done in it. */
#ifndef GAME_VOYAGE_COURSE_H
#define GAME_VOYAGE_COURSE_H

#include "game/voyage/state.h"

/* Where rock and ground enter: the largest rock is then a warning's time from view. */
enum { ENTRY_X = FIELD_WIDTH + ROCK_MAX_SIDE / 2 + 110 };

typedef enum course_entry {
    ENTER_AT_HOME,  /* there is rock on screen from the first tick */
    ENTER_ANYWHERE, /* the ship may be anywhere, so all of it is still to come */
    ENTER_AT_BOSS,
} course_entry;

void course_begin(voyage *game, course_entry entry);
void course_begin_escape(voyage *game);
void course_tick(voyage *game);

/* Whether the route's last passage has made room for what follows it. */
bool course_is_over(const voyage *game);

meter course_progress(const voyage *game);

static inline int course_scrolled(const course_state *self) {
    return (int)(self->scrolled / SUBPIXELS);
}

#endif
