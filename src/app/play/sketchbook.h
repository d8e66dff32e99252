/* The drawing that is open. Every change is saved at once, and is refused if it would not make a
 * sound stage. Each function tells the player of a failure, and then changes nothing. */
#ifndef APP_PLAY_SKETCHBOOK_H
#define APP_PLAY_SKETCHBOOK_H

#include "app/play/session.h"
#include "app/state.h"
#include "stages/drawing/drawing.h"
#include "stages/kept.h"

#define FIRST_TITLE "MY STAGE"

typedef struct sketchbook {
    drawing *page;
    painted_stage *stage; /* that it makes */
    char name[GAME_NAME_SIZE];
    bytes saved; /* as the store last had it; none if it never did */
    int scroll;  /* the column at the left edge */
} sketchbook;

/* Opens the draft of that name; with "" a new one, and with NULL the latest. */
bool sketchbook_open(app *host, const char *name);

/* Whether that draft is open as it is stored. */
bool sketchbook_is_open(const app *host, const char *name);

/* Opens a copy of a version that was drawn. It takes its drawing's place if that was removed. */
bool sketchbook_open_version(app *host, const kept_stage *version);
void sketchbook_destroy(sketchbook *self);

/* Call after adding to `page`, which had that many strokes. */
void sketchbook_take_strokes(app *host, int before);

/* By one stroke or word, back with -1 or on again with 1. */
void sketchbook_undo(app *host, int way);

/* Only a new title keeps the medals. */
void sketchbook_set_plan(app *host, map_plan plan);

/* From where it is scrolled to. */
void sketchbook_fly(app *host);
void sketchbook_return(app *host);

/* For a run of it that has just been won from its start, and is not yet saved: sets the medals by
 * that run if it is the best, and keeps the stage. */
void sketchbook_finish(app *host, session *run);

#endif
