/* A player's own stage, packed to travel with a replay. It holds what decides a run, the colours of
 * what is solid, and a title that its author chose: nothing else of a photo, and no file's name. */
#ifndef STAGES_PARCEL_H
#define STAGES_PARCEL_H

#include "stages/painted.h"
#include "store/replays/replay.h"

/* Its title as others may see it: one that is only its file's name is withheld. */
const char *parcel_title(const painted_stage *flown);

/* `wrapped` becomes the recording as it is to leave the game: with its stage, if that is a player's
 * own. `flown` may be NULL. It borrows all but `stage.data`, which the caller
 * frees. False when out of memory. */
bool parcel_wrap(replay *wrapped, const replay *recording, const painted_stage *flown);

/* The same, into a file. */
bool parcel_save(const replay *recording, const painted_stage *flown, const char *path);

/* Of a replay that carries one. It may come from a stranger. NULL on failure, and SDL_GetError()
 * says why. */
painted_stage *parcel_open(const replay *recording);

#endif
