/* Every screen, with the argument that opens it. Each is a record in a file of its own. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/play/session.h"
#include "app/screens/screen.h"
#include "store/transfer.h"

/* A file, or else a recording that outlives the viewer. */
typedef struct viewing {
    const char *path;
    const char *name; /* what an error calls the file, if not by its path */
    const replay *recording;
    painted_stage *stage; /* that it may have been flown on, or NULL */
    bool at_end;
    bool is_kept; /* it came from outside, and is to stay under Replays */
} viewing;

/* With its recording, which outlives the screen, or else the file that should hold it. */
typedef struct shared_run {
    const run_summary *run;
    const replay *recording;
    const char *path;
    painted_stage *stage; /* that it was flown on, if that is at hand */
} shared_run;

/* A few capitals, digits and signs to be typed. `take` gets them once the keypad has closed. */
typedef struct typed_words {
    const char *heading;
    char text[MAP_TITLE_SIZE];
    size_t longest;
    void (*take)(app *host, const char *text);
    bool is_title; /* then any letter that the font has will do */
} typed_words;

/* Work on a file, which the player waits for. */
typedef struct long_work {
    const char *heading;
    /* It may be NULL, and is false when there is no further step. */
    bool (*step)(app *host, struct long_work *self);
    void (*finish)(app *host, struct long_work *self);
    meter done;
    bool has_failed;
    arrivals news; /* of an import */
    char path[PATH_SIZE];
} long_work;

/* Does it at once if its file is smaller than `large`, and otherwise behind a page that shows it.
 */
void screen_work(app *host, long_work *work, int64_t large);

typedef enum file_kind { FILE_PICTURE, FILE_REPLAY, FILE_PROGRESS, FILE_ANY } file_kind;

/* Opens the browser's file picker, or else the game's. The file arrives as if it were dropped. */
void screen_ask_for_file(app *host, file_kind wanted);

/* These two are opened by switching, and lie under all the others. */
extern const screen_kind SCREEN_TITLE;
extern const screen_kind SCREEN_PLAY; /* const mode * */

/* The state of SCREEN_PLAY, for a screen of the stack that lies on it. */
static inline session *session_under(const screen *self) {
    return screen_lowest(self->app)->state;
}

/* These lie on SCREEN_PLAY. */
extern const screen_kind SCREEN_PAUSE;
extern const screen_kind SCREEN_RESULTS;
extern const screen_kind SCREEN_LESSON_RETRY;
extern const screen_kind SCREEN_ENDING; /* on the results */

extern const screen_kind SCREEN_MODES;
extern const screen_kind SCREEN_BRIEFING; /* const mode * */
extern const screen_kind SCREEN_GRID;     /* the name of a stage to select, or OWN_PREFIX, or "" */
extern const screen_kind SCREEN_PREVIEW;  /* the path of a picture or of its text */
extern const screen_kind SCREEN_VERSIONS; /* the name of a family's latest */
extern const screen_kind SCREEN_DRAW; /* a draft's name, "" for a new one, or NULL for the latest */
extern const screen_kind SCREEN_DRAW_SETUP;
extern const screen_kind SCREEN_TYPING; /* const typed_words * */
extern const screen_kind SCREEN_SEED;
extern const screen_kind SCREEN_SCORES;
extern const screen_kind SCREEN_REPLAYS;
extern const screen_kind SCREEN_VIEWER;    /* const viewing * */
extern const screen_kind SCREEN_SHARE;     /* const shared_run * */
extern const screen_kind SCREEN_CHALLENGE; /* the path of a file, or a text with a link in it */
extern const screen_kind SCREEN_OPTIONS;
extern const screen_kind SCREEN_CONTROLS;
extern const screen_kind SCREEN_LAB; /* the paths of two images, or NULL */

#endif
