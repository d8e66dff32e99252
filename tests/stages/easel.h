/* Pictures and maps that a test paints, and flights through them. */
#ifndef TESTS_STAGES_EASEL_H
#define TESTS_STAGES_EASEL_H

#include "game/pilot.h"
#include "sprites/image.h"
#include "stages/legend.h"
#include "stages/sources.h"
#include "store/replays/replay.h"
#include "support/test.h"
#include "voyage/habits.h"

#define OPAQUE 0xFF000000U

SDL_Surface *easel_picture(int width, int height, uint32_t argb);
void easel_fill(SDL_Surface *image, hl_box area, uint32_t argb);

/* Open, with a start at (100, 160). */
SDL_Surface *easel_map(int width);
void easel_paint(SDL_Surface *map, hl_box area, pigment paint);

stage_text easel_text(const char *lines, stage_notes *notes);

/* It frees the image. NULL if that gives no stage. */
painted_stage *easel_stage(SDL_Surface *image, const char *lines);

/* The same as a file that a player has just opened. */
painted_stage *easel_open(SDL_Surface *image, const char *lines);

/* The test fails unless that is the only note, or with NULL there is none. */
void easel_expect_note(const stage_notes *notes, const char *words);
void easel_expect_refusal(const void *made, const char *words);

/* One game serves all flights. */
game_state *easel_start(const painted_stage *flown);

/* To the end, or for 100 s. With `flies` false nothing is pressed. */
game_view easel_fly(const painted_stage *flown, bool flies);

/* The best that any of them gets out of a stage with medals. */
typedef struct habit_haul {
    habit how;
    int finishes, medal, result;
} habit_haul;

/* The first `count` habits. */
habit_haul easel_try_habits(const painted_stage *flown, int count);

/* The recorded run that earns a trial's gold. The caller clears it. */
replay easel_gold_run(const char *trial);

/* As cmocka's group teardown. */
int easel_put_away(void **state);

#endif
