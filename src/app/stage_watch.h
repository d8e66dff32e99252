/* Notices when the files of the stage that is being previewed or flown have changed. All zero
 * watches nothing. */
#ifndef APP_STAGE_WATCH_H
#define APP_STAGE_WATCH_H

#include "stages/sources.h"

typedef struct stage_watch {
    stage_origin origin;
    uint64_t last_seen;
    int64_t looked_at; /* in microseconds */
    stage_text corrected;
    bool is_corrected;
} stage_watch;

/* Any correction stays if it is the same picture. NULL ends the watch. */
void stage_watch_follow(stage_watch *self, const stage_origin *origin);

/* What the player has corrected in a preview outlasts a change of the files. */
void stage_watch_keep_correction(stage_watch *self, const stage_text *text);
void stage_watch_correct_again(const stage_watch *self, stage_text *text);

/* True once for each change, when the files have then stood still for a moment: a paint program may
 * take its time over writing. */
bool stage_watch_has_news(stage_watch *self, int64_t now);

#endif
