/* Where painted stages come from: the program, and a player's files.
 * Failures return NULL or false, and SDL_GetError() names the file and the cause. */
#ifndef STAGES_SOURCES_H
#define STAGES_SOURCES_H

#include "stages/fresh_map.h"
#include "stages/painted.h"
#include "stages/subject.h"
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
    map_likeness likeness;
    bool was_kept; /* these are the two files that the game wrote for a stage */
} stage_draft;

bool stage_is_picture_name(const char *path);

/* Whether it holds a picture, or has the name of a picture or of its text. */
bool stage_is_at(const char *path);

/* `path` is either file. */
stage_draft *stage_draft_read(const char *path);
void stage_draft_destroy(stage_draft *self);
bool stage_draft_is_map(const stage_draft *self);
painted_stage *stage_draft_finish(const stage_draft *self);

/* The same for a plain picture whose subject has been found already. */
painted_stage *stage_draft_finish_from(const stage_draft *self, const subject *found);

/* Tells of each mistake, with the name of its file. */
void stage_draft_report(const stage_draft *self, const stage_notes *notes, listener told);

/* All of that at once. */
painted_stage *stage_load_file(const char *path, listener told);

/* With no paper lifted and no map retouched: the stage that release 1.1 made of the file, and that
 * its replays ask for. */
painted_stage *stage_load_literally(const char *path);

/* A number that changes with a picture, and with any text beside it. */
uint64_t stage_stamp(const char *path);

#endif
