/* Choosing a part of a picture: by dragging over its pane, or by moving two corners in turn. */
#ifndef APP_SCREENS_STAGES_PREVIEW_CROP_H
#define APP_SCREENS_STAGES_PREVIEW_CROP_H

#include "app/screens/stages/preview_panes.h"
#include "input/event.h"

typedef enum crop_phase { CROP_IDLE, CROP_FIRST, CROP_SECOND, CROP_DRAGGING } crop_phase;

/* All zero is idle. */
typedef struct cropping {
    crop_phase phase;
    hl_point corners[2]; /* in the picture */
} cropping;

typedef enum crop_news {
    CROP_UNMOVED, /* the event was not for it */
    CROP_MOVED,
    CROP_CLICKED, /* at its first corner */
    CROP_CHOSEN,
} crop_news;

/* For the keys or a pad, with the whole picture. */
cropping cropping_begin(const image_pane *pane);

crop_news cropping_take_pointer(cropping *self, const image_pane *pane, const input_event *event);
crop_news cropping_take_press(cropping *self, const image_pane *pane, const input_event *press);

hl_box cropping_area(const cropping *self);
void cropping_draw(const cropping *self, const image_pane *pane, canvas *target);

#endif
