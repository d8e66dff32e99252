/* What a picture in the preview is called. Whoever names a picture means to keep it. */
#ifndef APP_SCREENS_STAGES_PREVIEW_TITLE_H
#define APP_SCREENS_STAGES_PREVIEW_TITLE_H

#include "app/state.h"
#include "stages/kept.h"
#include "stages/sources.h"

typedef enum title_source {
    TITLE_INHERITED, /* from its file's name, or from a version that is kept */
    TITLE_IN_TEXT,
    TITLE_TYPED
} title_source;

/* For a draft that was just read. If it has no title, it takes that of the `last` version. */
title_source title_begin(stage_draft *draft, const kept_stage *last);

/* A version that was named keeps that name, whatever the picture's others are called. True if the
 * draft, which gave `made`, has taken it. */
bool title_recall(title_source source, stage_draft *draft, const painted_stage *made,
                  const store *data);

/* Whether the player gave it in the game, now or before. */
bool title_was_given(title_source source, const stage_draft *draft);

/* Opens the keypad, or says why not. */
void title_ask(title_source source, const stage_draft *draft, app *host,
               void (*take)(app *host, const char *title));

#endif
