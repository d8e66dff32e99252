/* Sending a run to a friend. */
#ifndef APP_CHALLENGES_H
#define APP_CHALLENGES_H

#include "app/state.h"

/* Why it cannot be sent as a challenge, in a few words; NULL if it can. */
const char *challenge_why_not(const run_summary *run);

/* The name that it would go under: someone else's challenge stays theirs. It may be NULL. */
label challenge_sender(const app *host, const replay *recording);

/* As a link if it fits one, and otherwise as a file. */
void challenge_send(app *host, const replay *recording, const painted_stage *flown);

/* One that came with a challenge. */
void challenge_keep_stage(app *host, painted_stage *flown);

#endif
