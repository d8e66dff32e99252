/* Sending a run to a friend. */
#ifndef APP_CHALLENGES_H
#define APP_CHALLENGES_H

#include "app/play/session.h"
#include "app/state.h"

/* Why it cannot be sent as a challenge, in a few words; NULL if it can. */
const char *challenge_why_not(const run_summary *run);

/* The name that it would go under: someone else's challenge stays theirs. It may be NULL. */
label challenge_sender(const app *host, const replay *recording);

/* As a link if it fits one, and otherwise as a file. */
void challenge_send(app *host, const replay *recording, const painted_stage *flown);

/* Whether it is on a player's own stage that neither it nor the run that it answers has finished.
 */
bool challenge_is_unproven(const run_summary *run);

/* For a race that has ended. The best so far is the answer, and is kept as a replay if it wins. */
void challenge_note_race(app *host, const session *race);

/* What the results of that run send: for a race the best try, and otherwise the run itself. */
const replay *challenge_answer(const app *host, const session *run);

#endif
