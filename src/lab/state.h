/* The Lab's state, and what every page may do with the two sprites. */
#ifndef LAB_STATE_H
#define LAB_STATE_H

#include "base/box.h"
#include "input/input.h"
#include "lab/lab.h"
#include "lab/pages/page.h"
#include "lab/subjects/example.h"
#include "lab/subjects/sandbox.h"
#include "lab/subjects/swarm.h"
#include "lab/widgets/view.h"
#include "render/draw/theme.h"

/* Where the Methods page shows the sprites. A fitted view keeps a column at its left free. */
extern const hl_box ARENA;
enum { NOTES_WIDTH = 128 };

/* What the pointer is dragging. GRIP_OWN is whatever the page itself has. */
typedef enum grip { GRIP_NONE, GRIP_SPRITE, GRIP_TURN, GRIP_VIEW, GRIP_OWN } grip;

typedef struct lab_input {
    hl_point pointer;
    bool by_pad; /* the pad was used last, so the Lab draws the pointer */
    double unspent[SDL_CONTROLLER_AXIS_MAX]; /* motion that is not yet a whole step */
    const tool *held_tool;
    hl_point held_nudge;
    int until_repeat, repeats;
    grip grip;
} lab_input;

/* Where the learner is in the lesson. */
typedef struct lesson_progress {
    int step;
    const artwork *images[ACTOR_COUNT]; /* for the steps that do not choose their own */
    hl_point window;                    /* the corner of the pixels that are shown as bits */
    hl_point flight;                    /* from one frame to the next */
    int word;                           /* that is being compared */
    int word_milliseconds;
    bool is_stepped; /* by hand, so the words do not go on by themselves */
} lesson_progress;

/* The files of one drop, which are opened together once all have come. */
typedef struct dropped_files {
    char **paths;
    int count;
    char *lone_atlas; /* the latest whose image was not to be found, or NULL */
} dropped_files;

struct lab {
    const font *face;
    const input *devices;
    const page *page;
    lab_input input;
    lab_host host;
    int sheet; /* which of the sidebar's sets of controls is shown, when they are for thumbs */

    char notice[512]; /* takes the bottom line until the next key, click or drop */
    int notice_milliseconds;

    gallery images;
    dropped_files dropped;

    /* The lesson has a pair of sprites of its own. Whichever pair is not on show waits as it is. */
    bench sprites, waiting_sprites;
    view arena, waiting_arena;

    method shown;
    int example;
    const char *caption; /* while the sprites are as the example set them */
    lesson_progress lesson;

    int hand; /* what a click does in the sandbox */
    hl_point ray_from, ray_toward;
    sandbox *sandbox;

    swarm *swarm;
    int swarm_size; /* an index into the page's list */
    bool swarm_paused;

    bool leaving;
    bool is_trouble; /* the notice is */
    bool silhouettes;
};

void lab_tell(lab *self, bool is_trouble, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);

/* Passes `succeeded` on, and if it is false makes SDL_GetError() the notice. */
bool lab_check(lab *self, bool succeeded);

/* It stays where it is if the page cannot be opened. */
void lab_open_page(lab *self, const page *wanted);

/* NULL if there is none there, or `glosses` is NULL. */
const char *gloss_at(const gloss *glosses, hl_point point);

const actor *lab_selected(const lab *self);

/* The sprites on show are no longer as an example set them. */
void lab_drop_caption(lab *self);

/* These change the selected sprite, and measure again. */
void lab_pose(lab *self, pose wanted);
void lab_move(lab *self, hl_point by);
void lab_turn(lab *self, int degrees);

/* bench_renew() for both pairs. */
bool lab_renew(lab *self, const artwork *art);

void lab_fit_view(lab *self);

/* False with SDL_SetError(). */
bool lab_show_example(lab *self, int index);

void lab_animate_sprites(lab *self, int milliseconds);
bool lab_sprites_are_animated(const lab *self);

label lab_angle_text(const lab *self);
label lab_normal_text(hl_point normal);

/* Plain text at the left, which returns its width. */
int lab_write(const lab *self, canvas *target, int x, int y, uint32_t color, const char *text);

#endif
