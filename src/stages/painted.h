/* A stage that has been made from a picture and its text, and is ready to be flown and drawn.
 * Failures return NULL, and SDL_GetError() gives the cause. */
#ifndef STAGES_PAINTED_H
#define STAGES_PAINTED_H

#include "art/paint.h"
#include "stages/text.h"

/* Where a player's own stage came from, and how it stood there. */
typedef struct stage_origin {
    char picture[PATH_SIZE]; /* empty for a trial, and for a stage that was kept */
    uint64_t stamp;
} stage_origin;

typedef struct painted_stage {
    const stage *record;
    stage_map *map;
    stage_text text;     /* that makes the same stage again from `pixels` */
    SDL_Surface *pixels; /* a map as it was painted, or a plain picture as it was fitted */
    uint8_t *pigments;   /* as they are shown, with a large mark as a dot */
    bytes strokes;       /* packed, if it was drawn in the game */
    picture_paint *paints;
    stage_notes notes;
    stage_origin origin;
    int paint_count;
    int users;
    bool is_kept; /* in the data folder */
} painted_stage;

/* Takes the image literally, as every release must: trials and kept stages rest on that. It is
 * ARGB8888, and stays the caller's. `notes` are those so far, or NULL. */
painted_stage *painted_create(const stage *record, SDL_Surface *image, const stage_text *text,
                              const stage_notes *notes);

/* The same from an image file in memory. `name` stands for that in messages. */
painted_stage *painted_decode(const stage *record, bytes file, const char *name,
                              const stage_text *text, const stage_notes *notes);

/* It lasts until each of its users, its maker included, has let go. NULL is harmless to both. */
painted_stage *painted_hold(painted_stage *self);
void painted_let_go(painted_stage *self);

uint64_t painted_hash_pixels(const SDL_Surface *image);

/* As files name it. */
const char *painted_name(const painted_stage *self);

/* Fills in all that the stage decides. The ship and the level stay where it leaves them open. */
void painted_set_up(const painted_stage *self, game_setup *setup);

#endif
