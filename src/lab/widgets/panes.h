/* A sprite's sheet, its frame and its mask, each fitted into a box. */
#ifndef LAB_WIDGETS_PANES_H
#define LAB_WIDGETS_PANES_H

#include "lab/subjects/actor.h"
#include "lab/widgets/view.h"
#include "render/draw/canvas.h"

typedef enum pane_kind { PANE_SHEET, PANE_FRAME, PANE_MASK, PANE_KIND_COUNT } pane_kind;

typedef struct pane {
    const actor *sprite;
    pane_kind kind;
    view through;
    hl_point size;   /* of what it shows */
    hl_point corner; /* where that begins, in the mask of a sprite that is turned or scaled */
} pane;

pane pane_in(hl_box box, const actor *sprite, pane_kind kind);

/* A sheet has its frames outlined. */
void pane_draw(const pane *self, canvas *target);

/* For the pane of a mask. */
void pane_outline_trimmed(const pane *self, canvas *target);

/* `pixel` becomes the nearest. True if the point is on it. */
bool pane_pixel_at(const pane *self, hl_point point, hl_point *pixel);

/* Around some of its pixels. */
void pane_outline(const pane *self, canvas *target, hl_box pixels, uint32_t color, int dash);

/* As a colour with alpha looks at that place of the frame. */
uint32_t over_checkers(uint32_t pixel, int x, int y);

#endif
