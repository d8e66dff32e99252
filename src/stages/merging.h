/* What an import does with a stage that the player has already. */
#ifndef STAGES_MERGING_H
#define STAGES_MERGING_H

#include "store/transfer.h"

/* A stage's name is its hash, so one that is here stays unless it is damaged, and only takes a
 * later title. Of two drafts of one name, the later keeps the name. If it has all the other's
 * strokes, and hides none, it takes the other's newer options. Otherwise the other stays beside it.
 */
stage_merger stage_merge_file;

/* After an import, for the store's next save. Each version goes with the drawing that it was won
 * on, and takes its title. Each drawing takes the medals of its best win. */
void stage_settle_drawings(store *data);

#endif
