/* The work of turning a picture's pixels into a chart. Each step is false on failure. */
#ifndef GAME_VOYAGE_CHARTS_SURVEY_H
#define GAME_VOYAGE_CHARTS_SURVEY_H

#include "game/voyage/charts/chart_parts.h"

/* In columns: nothing that has entered stays for longer. */
enum { CROWD_SPAN = 1200 };

typedef struct survey {
    const chart_source *source;
    chart *made;
    const char *refusal; /* NULL if a failure is for want of memory */
    int64_t counts[PIGMENT_COUNT];
    uint8_t *bytes;   /* room for one for each pixel */
    hl_mask *layer;   /* the pixels of one pigment */
    hl_part *patches; /* of the layer, from left to right; room for CHART_MAX_PARTS */
    int patch_count;
    hl_mask *scratch;
} survey;

/* Fills `layer` and `patches`. A plain picture with too many patches is given none. */
bool survey_take_layer(survey *self, pigment wanted, hl_connectivity connectivity);

/* `at` is on screen. Nobody has made a mistake in a plain picture. */
void survey_note(const survey *self, hl_point at, const char *mistake);

/* In marks.c. Lifts the marks off the picture, and clears the start. */
bool survey_marks(survey *self);

/* In matter.c. The ground and the bodies, with what holds each and the gems inside it. */
bool survey_matter(survey *self);

#endif
