/* What an import does with a stage that the player has already. */
#ifndef STAGES_MERGING_H
#define STAGES_MERGING_H

#include "store/transfer.h"

/* A stage's name is its hash, so one that is here stays unless it is damaged, and only takes a
 * later title. Of two drafts of one name, one that has all the other's strokes takes its newer
 * options too. If neither has, the one that was drawn on last keeps the name, and the other stays
 * beside it. */
stage_merger stage_merge_file;

/* After an import, for the store's next save. Each version goes with the drawing that it was won
 * on, and takes its title. Each drawing takes the medals of its best win. */
void stage_settle_drawings(store *data);

#endif
