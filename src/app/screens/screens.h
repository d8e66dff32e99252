/* Every screen, with the argument that opens it. Each is a record in a file of its own. */
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/screen.h"
#include "app/session.h"

/* A file, or else a recording that outlives the viewer. */
typedef struct viewing {
    const char *path;
    const replay *recording;
    bool at_end;
} viewing;

/* These two are opened by switching, and lie under all the others. */
extern const screen_kind SCREEN_TITLE;
extern const screen_kind SCREEN_PLAY; /* const mode * */

/* These two lie on SCREEN_PLAY, whose state is their session. */
extern const screen_kind SCREEN_PAUSE;
extern const screen_kind SCREEN_RESULTS;

extern const screen_kind SCREEN_MODES;
extern const screen_kind SCREEN_SCORES;
extern const screen_kind SCREEN_REPLAYS;
extern const screen_kind SCREEN_VIEWER; /* const viewing * */
extern const screen_kind SCREEN_OPTIONS;
extern const screen_kind SCREEN_CONTROLS;
extern const screen_kind SCREEN_LAB; /* the paths of two images, or NULL */

#endif
