/* The work of turning a picture's pixels into a map. Each step is false on failure. */
#ifndef GAME_VOYAGE_MAPS_MAP_BUILDER_H
#define GAME_VOYAGE_MAPS_MAP_BUILDER_H

#include "game/voyage/maps/map_parts.h"

/* In columns: nothing that has entered stays for longer. */
enum { CROWD_SPAN = 1200 };

typedef struct map_builder {
    const map_source *source;
    stage_map *made;
    const char *refusal; /* NULL if a failure is for want of memory */
    int64_t counts[PIGMENT_COUNT];
    uint8_t *bytes;   /* room for one for each pixel */
    hl_mask *layer;   /* the pixels of one pigment */
    hl_part *patches; /* of the layer, from left to right; room for CHART_MAX_PARTS */
    int patch_count;
    hl_mask *scratch;
} map_builder;

/* Fills `layer` and `patches`. A plain picture with too many patches is given none. */
bool builder_take_layer(map_builder *self, pigment wanted, hl_connectivity connectivity);

/* `at` is on screen. Nobody has made a mistake in a plain picture. */
void builder_note(const map_builder *self, hl_point at, const char *mistake);

/* In map_marks.c. Lifts the marks off the picture, and clears the start. */
bool builder_add_marks(map_builder *self);

/* In map_bodies.c. The ground and the bodies, with what holds each and the gems inside it. */
bool builder_add_bodies(map_builder *self);

/* In map_checks.c. Names what is wrong with the map as a whole, once its parts are in order. */
void builder_check(const map_builder *self);

#endif
