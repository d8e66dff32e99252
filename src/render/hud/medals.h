/* Medals, and the words for what they are given for. A medal's rank shows by its place in a row or
 * by its name, and never by its colour alone. */
#ifndef RENDER_HUD_MEDALS_H
#define RENDER_HUD_MEDALS_H

#include "game/map.h"
#include "render/draw/label.h"

enum { MEDAL_PITCH = 11, MEDAL_ROW_WIDTH = MEDAL_COUNT * MEDAL_PITCH - 2 };

/* `rank` runs from 1, for bronze. */
const char *medal_name(int rank);
uint32_t medal_color(int rank);

/* One that is not earned is an empty ring. */
void medal_draw(canvas *target, hl_circle place, int rank, bool is_earned);

/* All three, small. `at` is the middle of the row's left end. */
void medals_draw_row(canvas *target, hl_point at, int earned);

/* "Gems", "5" and "5 gems or more". */
const char *goal_title(goal_kind goal);
label goal_figure(goal_kind goal, int value);
label goal_demand(goal_kind goal, int value);

#endif
