/* How far the player has come in the Voyage and the trials: what that has opened, and where Play
 * goes on. */
#ifndef APP_PLAY_CAREER_H
#define APP_PLAY_CAREER_H

#include "app/play/mode.h"
#include "store/store.h"

/* The stage in which the Voyage's world of this place is flown alone; NULL past the last. */
const stage *career_world(int place);

/* The Voyage's sector at which that world begins. */
int career_start_of(int world);

/* In the Voyage, or in that world alone. */
bool career_has_met_boss(const store *data, int world);

/* Each is at least 1, and counts from the first of its list. */
int career_worlds_open(const store *data);
int career_ships_open(const store *data);
int career_levels_open(const store *data);

/* Once the first boss has fallen, the title offers the Deep. It is selected there if it was flown
 * more lately than the Voyage. */
bool career_offers_deep(const store *data);
bool career_prefers_deep(const store *data);

/* How many medals the player has, and how many open the next ship. */
label career_next_ship(const store *data);

/* What opens the next ship, or else the next level. Empty once all are open. */
label career_next_prize(const store *data);

/* The Voyage, from the world in which it was last left. Any other mode is as it was. */
mode career_resume(const store *data, mode wanted);

/* The player has chosen to go on from that world. */
void career_set_place(store *data, int world);

/* Notes how a run stands: how far it has got, a medal, or the Voyage's worlds that are won. */
void career_note_run(store *data, const game_state *game, const run_summary *run);

bool career_has_won(const store *data, const stage *flown);

/* The best on a trial or a player's own stage: 0 for none, up to MEDAL_COUNT for gold. */
int career_medal(const store *data, const char *name);

/* On all the trials. */
int career_trial_medals(const store *data);

/* Until the first lessons have been flown or skipped. */
bool career_is_newcomer(const store *data);
void career_end_lessons(store *data);

/* How a world went when it was last won on the way. It has no name if it never was. */
world_result career_last_result(const store *data, int world);

/* That the player's challenges go under: capitals, digits and spaces. Empty until it is given. */
label career_name(const store *data);
void career_set_name(store *data, const char *name);

/* The ship and the level are remembered from one start of the game to the next. */
void career_recall_choices(const store *data, mode_choices *choices);
void career_keep_choices(store *data, const mode_choices *choices);

#endif
