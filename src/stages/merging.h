/* What an import does with a stage that the player has already. */
#ifndef STAGES_MERGING_H
#define STAGES_MERGING_H

#include "store/transfer.h"

/* A stage's name is its hash, so one that is here stays unless it is damaged, and only takes a
 * later title. Of two drafts of one name, the later keeps the name and so the versions. The earlier
 * stays beside it, unless the later has all that it had. */
stage_merger stage_merge_file;

#endif
