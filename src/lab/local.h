/* The Lab's state, and what its pages have in common. */
#ifndef LAB_LOCAL_H
#define LAB_LOCAL_H

#include "base/box.h"
#include "lab/control.h"
#include "lab/example.h"
#include "lab/swarm.h"
#include "lab/view.h"
#include "render/theme.h"

/* Between the tabs at the top and the hint at the bottom lies the page, with a sidebar at right. */
enum { PAGE_TOP = 19, PAGE_BOTTOM = 345, SIDEBAR_LEFT = 484, INK_KEY = 0x7C77A3 };
enum { ROW_LEFT = SIDEBAR_LEFT + 6, ROW_WIDTH = 145, ROW_HEIGHT = 13, HALF_ROW_WIDTH = 71 };

/* The places of the sidebar's controls. */
#define ROW_TOP(row) (PAGE_TOP + 4 + 15 * (row))
#define WHOLE_ROW(row) \
    { ROW_LEFT, ROW_TOP(row), ROW_WIDTH, ROW_HEIGHT }
#define LEFT_HALF(row) \
    { ROW_LEFT, ROW_TOP(row), HALF_ROW_WIDTH, ROW_HEIGHT }
#define RIGHT_HALF(row) \
    { ROW_LEFT + ROW_WIDTH - HALF_ROW_WIDTH, ROW_TOP(row), HALF_ROW_WIDTH, ROW_HEIGHT }

/* The pointer's functions are called only for what is not a control, and may be NULL. */
typedef struct page {
    const control *controls; /* ends with one that has no name */
    bool has_sidebar;
    void (*press)(lab *self, int button);
    void (*drag)(lab *self, hl_point from);
    void (*scroll)(lab *self, int steps);
    void (*nudge)(lab *self, hl_point by);
    void (*draw)(const lab *self, canvas *target);
    const char *(*hint)(const lab *self);
} page;

extern const page PAGE_METHODS, PAGE_MASKS, PAGE_SWARM;
extern const control TAB_CONTROLS[], SIDEBAR_CONTROLS[];

typedef enum grip { GRIP_NONE, GRIP_SPRITE, GRIP_TURN, GRIP_VIEW, GRIP_THRESHOLD } grip;

typedef struct lab_input {
    hl_point pointer;
    bool by_pad; /* the pad was used last, so the Lab draws the pointer */
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
    double unspent[SDL_CONTROLLER_AXIS_MAX]; /* motion that is not yet a whole step */
    const control *held_control;
    hl_point held_nudge;
    int until_repeat;
    grip grip;
    int files_dropped; /* in this one drop */
} lab_input;

struct lab {
    const font *face;
    const page *page;
    lab_input input;
    bool leaving;
    char notice[512]; /* shown until the next key or click */

    gallery images;
    bench sprites;
    view stage;
    method shown;
    bool silhouettes;
    int example;
    const char *caption; /* while the sprites are as the example set them */

    swarm *swarm;
    int swarm_size; /* an index into the page's list */
    bool swarm_paused;
};

/* Passes `succeeded` on, and if it is false makes SDL_GetError() the notice. */
bool lab_check(lab *self, bool succeeded);

const actor *lab_selected(const lab *self);

/* Both change the selected sprite, and measure again. */
void lab_pose(lab *self, pose wanted);
void lab_move(lab *self, hl_point by);

/* Dresses a sprite in a file, and sets the two side by side. False with SDL_SetError(). */
bool lab_open_file(lab *self, int who, const char *path);
bool lab_show_example(lab *self, int index);
void lab_turn_page(lab *self, int steps);

/* The control of the tabs, the sidebar or the page that `matches`, or NULL. */
const control *lab_find_control(const lab *self, bool (*matches)(const control *, const void *),
                                const void *wanted);
const control *lab_hovered_control(const lab *self);

/* Plain text at the left, which returns its width. */
int lab_write(const lab *self, canvas *target, int x, int y, uint32_t color, const char *text);

/* Held buttons and tilted sticks. */
void input_update(lab *self, int milliseconds);
bool input_is_active(const lab_input *input);

void sidebar_draw(canvas *target, int bottom);
/* A line of the sidebar that only reports. */
void sidebar_report(const lab *self, canvas *target, int y, const char *name, const char *value);
/* The square with an A or a B that stands for a sprite. */
void sidebar_draw_tag(const lab *self, canvas *target, hl_point at, int who);

void methods_fit_view(lab *self);
void methods_turn(lab *self, int degrees);
bool swarm_page_start(lab *self);

#endif
