/* What a chart holds: its ground, and all else in the order in which it enters. */
#ifndef GAME_VOYAGE_CHARTS_CHART_PARTS_H
#define GAME_VOYAGE_CHARTS_CHART_PARTS_H

#include "game/chart.h"
#include "game/voyage/shapes.h"

enum {
    MOST_SEALED = 8,
    /* About the point that a body turns on or grows from. Any mask's room holds that. */
    WIDEST_PART = 190,
    /* A comet sets off when its mark gets to this column of the screen. */
    COMET_COLUMN = 400,
};

/* A body, or a mark. */
typedef struct chart_part {
    picture shown;
    shape shape;
    hl_mask *mask; /* NULL for a mark */
    pigment pigment;
    body_hold hold;
    hl_point corner; /* of its mask, or the middle of a mark: on screen, before any scrolling */
    hl_point gems[MOST_SEALED]; /* in its own frame */
    int gem_count;
    int enters; /* how far the field has scrolled by then */
} chart_part;

struct chart {
    chart_plan plan;
    twist_plan twist;
    uint64_t hash;
    hl_mask *ground;    /* in the terrain's frame, but for `lead` */
    hl_mask *outline;   /* of a plain picture, whole; NULL for a map */
    picture own_colors; /* of a plain picture */
    shape own_ground;   /* likewise */
    chart_part *parts;
    int part_count, part_room;
    int lead; /* open columns before the picture */
    int finish;
    hl_point start;
    char name[GAME_NAME_SIZE], file_name[CHART_FILE_NAME_SIZE];
};

#define EACH_PART(name, charted)                 \
    for (chart_part * (name) = (charted)->parts; \
         (name) && (name) < (charted)->parts + (charted)->part_count; (name)++)

/* All zero but for its pigment and place. It moves the others, and is NULL when out of memory. */
chart_part *chart_add_part(chart *self, pigment painted, hl_point corner);

static inline const world_plan *chart_world(const chart *self) {
    const itinerary *alone = self->plan.world->plan;
    return alone->worlds[0];
}

/* From the screen before any scrolling to the picture, and back. */
static inline hl_point chart_in_picture(const chart *self, hl_point on_screen) {
    return (hl_point){on_screen.x - self->lead, on_screen.y - VOYAGE_TOP};
}

static inline hl_point chart_on_screen(const chart *self, hl_point in_picture) {
    return (hl_point){in_picture.x + self->lead, in_picture.y + VOYAGE_TOP};
}

#endif
