/* Where painted stages come from: the program, and a player's files.
 * Failures return NULL or false, and SDL_GetError() names the file and the cause. */
#ifndef STAGES_SOURCES_H
#define STAGES_SOURCES_H

#include "stages/painted.h"
#include "store/listener.h"

/* Its files are NAME.png and NAME.ini. Revision 2 has NAME-2 for each that it changes, and so on.
 */
painted_stage *stage_load_trial(const stage *record);

/* A player's picture and its text, as they were read. The text may then be corrected. */
typedef struct stage_draft {
    SDL_Surface *image; /* ARGB8888 */
    stage_text text;
    stage_notes notes;
    stage_origin origin;
    char text_name[PATH_SIZE]; /* empty if it has none */
} stage_draft;

/* Whether its name is that of a picture, or of a picture's text. */
bool stage_is_file_name(const char *path);

/* `path` is either file. */
stage_draft *stage_draft_read(const char *path);
void stage_draft_destroy(stage_draft *self);
painted_stage *stage_draft_finish(const stage_draft *self);

/* Tells of each mistake, with the name of its file. */
void stage_draft_report(const stage_draft *self, const stage_notes *notes, listener told);

/* All of that at once. */
painted_stage *stage_load_file(const char *path, listener told);

/* A number that changes with a picture, and with any text beside it. */
uint64_t stage_stamp(const char *path);

#endif
