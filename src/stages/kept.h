/* A player's own stages in the data folder: each as a PNG and a text, under the stage's name.
 * An edit or a correction is a new stage, and a version in the same family. */
#ifndef STAGES_KEPT_H
#define STAGES_KEPT_H

#include "stages/drawing/drawing.h"
#include "stages/painted.h"
#include "store/store.h"

/* A stage's entries in the progress: when it was last kept, and last given a title. */
#define KEPT "kept"
#define TITLED "titled"

/* A draft's also say when each part last changed, so that an import can take the later. */
extern const char *const CHANGED[DRAWN_PARTS];

/* For the store's next save. It becomes the first of the list. It joins the family of a stage that
 * it resembles. With `files_last`, as on a desktop, a map also joins those of its file and title.
 */
void stage_keep(painted_stage *self, store *data, bool files_last, int64_t now);

/* Only its files, so that it comes after those that have been flown. */
void stage_keep_files(painted_stage *self, store *data);

/* NULL on failure, and SDL_GetError() names the file and the cause. */
painted_stage *stage_load_kept(const store *data, const char *name);

/* Whether its files still give the stage of that name. */
bool stage_is_kept_whole(const store *data, const char *name);

/* Of a draft, or of a stage that was drawn. `data` is NULL if there are none. */
bytes stage_read_strokes(const store *data, const char *name);

/* The same, unpacked. NULL if it cannot be read; free it with SDL_free(). */
drawing *stage_read_drawing(const store *data, const char *name);

/* For the store's next save. It becomes the first of the list. */
void stage_keep_draft(store *data, const char *name, const drawing *page, int64_t now);

/* Keeps in `to` the stage that `from` has, with that title. Not for a draft. */
void stage_retitle(const store *from, store *to, const char *name, const char *title);

typedef struct kept_stage {
    char name[GAME_NAME_SIZE], family[GAME_NAME_SIZE], place[GAME_NAME_SIZE];
    char title[MAP_TITLE_SIZE]; /* empty if its text cannot be read */
    char source[MAP_FILE_NAME_SIZE];
    char correction[CORRECTION_SIZE];
    int64_t flown_at, family_flown_at;
} kept_stage;

kept_stage stage_describe_kept(const store *data, const char *name);

bool stage_is_version_of_draft(const kept_stage *kept);

/* A copy of its picture alone must not take the title that was written for it. */
bool stage_would_lose_title(const stage_text *text, const kept_stage *kept);

/* Family by family, and the last to be flown first. Each begins with its drawing if it has one, and
 * goes on from its latest version. */
typedef struct kept_list {
    kept_stage *stages;
    int count;
} kept_list;

/* It goes by the files, so no other file's damage can hide one. It replaces what the list held. */
void kept_list_read(kept_list *self, const store *data);
void kept_list_clear(kept_list *self);

/* The version of that family that was last flown. Its name is empty if there is none. */
kept_stage stage_last_of_family(const store *data, const char *family);

/* The place after the last version of the family at that place. */
int kept_list_family_end(const kept_list *self, int place);

/* For the store's next save: those versions of one family, with their scores and replays. One that
 * another drawing still makes is handed to that drawing instead. */
void kept_list_remove(const kept_list *self, int first, int end, store *data);

#endif
