/* What the data folder's files are called, and where they lie. */
#ifndef STORE_NAMES_H
#define STORE_NAMES_H

#include "base/span.h"
#include "game/catalog.h"
#include "store/data_folder.h"
#include "store/waiting.h"

#define SETTINGS_NAME "settings.ini"
#define SCORES_NAME "scores.txt"
#define PROGRESS_NAME "progress.txt"
#define REPLAYS_NAME "replays"
#define STAGES_NAME "stages"
#define DRAWING_EXTENSION ".hld"

/* A drawing that can still be changed is kept as its strokes alone, under a name of this kind,
 * which is also the family of the stages that are made of it. */
#define DRAFT_PREFIX OWN_PREFIX "draft-"

static inline bool stage_is_draft(const char *name) {
    return span_starts(span_of(name), DRAFT_PREFIX);
}

typedef struct data_name {
    char text[WAITING_NAME_SIZE];
} data_name;

/* With that extension, which may be empty, in place of any that it has. */
data_name name_with(const char *name, const char *extension);

/* The folder that holds a replay or a stage's file of that name. */
const char *name_of_folder(const char *name);

/* Its path within the data folder. */
data_path name_in_folder(const char *name);

#endif
