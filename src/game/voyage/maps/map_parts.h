/* What a map holds: its ground, and all else in the order in which it enters. */
#ifndef GAME_VOYAGE_MAPS_MAP_PARTS_H
#define GAME_VOYAGE_MAPS_MAP_PARTS_H

#include "game/map.h"
#include "game/voyage/shapes.h"

enum {
    MOST_SEALED = 8,
    /* About the point that a body turns on or grows from. Any mask's room holds that. */
    WIDEST_PART = 190,
    /* A comet sets off when its mark gets to this column of the screen. */
    COMET_COLUMN = 400,
};

/* A body, or a mark. */
typedef struct map_part {
    picture shown;
    shape shape;
    hl_mask *mask; /* NULL for a mark */
    pigment pigment;
    body_hold hold;
    hl_point corner; /* of its mask, or the middle of a mark: on screen, before any scrolling */
    hl_point gems[MOST_SEALED]; /* in its own frame */
    int gem_count;
    int enters; /* how far the field has scrolled by then */
} map_part;

struct stage_map {
    map_plan plan;
    twist_plan twist;
    uint64_t hash;
    hl_mask *ground;    /* in the terrain's frame, but for `lead` */
    hl_mask *outline;   /* of a plain picture, whole; NULL for a map */
    picture own_colors; /* of a plain picture */
    shape own_ground;   /* likewise */
    map_part *parts;
    int part_count, part_room;
    int lead; /* open columns before the picture */
    int finish;
    bool is_crowded;
    hl_point start;
    char name[GAME_NAME_SIZE], file_name[MAP_FILE_NAME_SIZE];
};

#define EACH_PART(name, map)                                                                    \
    for (map_part * (name) = (map)->parts; (name) && (name) < (map)->parts + (map)->part_count; \
         (name)++)

/* All zero but for its pigment and place. It moves the others, and is NULL when out of memory. */
map_part *map_add_part(stage_map *self, pigment painted, hl_point corner);

static inline const world_plan *map_world(const stage_map *self) {
    const itinerary *alone = self->plan.world->plan;
    return alone->worlds[0];
}

/* From the screen before any scrolling to the picture, and back. */
static inline hl_point map_in_picture(const stage_map *self, hl_point on_screen) {
    return (hl_point){on_screen.x - self->lead, on_screen.y - VOYAGE_TOP};
}

static inline hl_point map_on_screen(const stage_map *self, hl_point in_picture) {
    return (hl_point){in_picture.x + self->lead, in_picture.y + VOYAGE_TOP};
}

#endif
