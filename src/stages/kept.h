/* A player's own stages in the data folder: each as a PNG and a text, under the stage's name. */
#ifndef STAGES_KEPT_H
#define STAGES_KEPT_H

#include "stages/painted.h"
#include "store/store.h"

/* For the store's next save. It becomes the first of the list. */
void stage_keep(painted_stage *self, store *data, int64_t now);

/* NULL on failure, and SDL_GetError() names the file and the cause. */
painted_stage *stage_load_kept(const store *data, const char *name);

/* Their names from the `first` on, beginning with the last to be kept. Of a map that was flown in
 * several versions only the last is listed. Returns how many it has written. */
int stage_list_kept(const store *data, int first, char names[][GAME_NAME_SIZE], int room);

#endif
