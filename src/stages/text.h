/* The text file beside a stage's picture; docs/stages.md lists its keys. */
#ifndef STAGES_TEXT_H
#define STAGES_TEXT_H

#include "base/file.h"
#include "game/map.h"
#include "stages/fit.h"
#include "stages/notes.h"
#include "stages/photo/photo.h"

enum { STAGE_TEXT_FORMAT = 1, STAGE_TEXT_MAX_SIZE = 64 << 10, CORRECTION_SIZE = 96 };
enum { QUARTER_TURNS = 4 };

/* One more key: each pixel is judged against the paper near it. */
enum { KEY_PAPER = KEY_BORDER - 1 };

typedef enum stage_form { FORM_AUTO, FORM_MAP, FORM_PICTURE } stage_form;

typedef struct stage_text {
    map_plan plan; /* with no title if none was given */
    cutout rule;
    int ink;     /* from 0 to MOST_INK */
    hl_box crop; /* empty for none */
    int turn;    /* quarter turns clockwise, of what the crop leaves */
    stage_form form;
    fit_kind fit;
    bool swerves;                    /* no file says so: it is how release 1.1 fitted a picture */
    char source[MAP_FILE_NAME_SIZE]; /* of a kept stage: the file that it was made from */
    char family[GAME_NAME_SIZE];     /* the same for all its versions; release 1.1 wrote none */
    char place[GAME_NAME_SIZE]; /* of a kept map: a hash of where its file lay, and of its title */
    char correction[CORRECTION_SIZE]; /* of a kept stage: how its preview was set, if by hand */
    int version;
} stage_text;

/* As if there were no file. */
stage_text stage_text_default(void);

/* A line that is wrong is noted, and changes nothing. It fails only if the file is no text, is too
 * large or is from a newer release, and SDL_GetError() says which. */
read_status stage_text_parse(stage_text *self, bytes file, stage_notes *notes);

/* Whether that title is only the name of its file, which is not for others to see. */
bool stage_title_is_of_file(const char *title, const char *source);

/* Writes `correction` from all that a preview can change. */
void stage_text_record_correction(stage_text *self);

/* Sets those again, but for any that the text has set itself. False if that changes nothing. */
bool stage_text_restore_correction(stage_text *self, const char *correction);

/* A file that reads back to the same. `data` is NULL when out of memory. */
bytes stage_text_print(const stage_text *self);

#endif
