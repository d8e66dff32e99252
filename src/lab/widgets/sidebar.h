/* The column at the right of the pages that show the two sprites. */
#ifndef LAB_WIDGETS_SIDEBAR_H
#define LAB_WIDGETS_SIDEBAR_H

#include "lab/state.h"

enum { ROW_LEFT = SIDEBAR_LEFT + 6, ROW_WIDTH = 145, HALF_ROW_WIDTH = 71 };

/* The places of its tools. */
#define ROW_TOP(row) (PAGE_TOP + 4 + 15 * (row))
#define WHOLE_ROW(row) \
    { ROW_LEFT, ROW_TOP(row), ROW_WIDTH, TOOL_HEIGHT }
#define LEFT_HALF(row) \
    { ROW_LEFT, ROW_TOP(row), HALF_ROW_WIDTH, TOOL_HEIGHT }
#define RIGHT_HALF(row) \
    { ROW_LEFT + ROW_WIDTH - HALF_ROW_WIDTH, ROW_TOP(row), HALF_ROW_WIDTH, TOOL_HEIGHT }

/* At its top: which sprite is selected, which image it wears, and its frames. */
extern const tool SIDEBAR_TOOLS[];

void sidebar_draw(canvas *target, int bottom);

/* A line that only reports. */
void sidebar_report(const lab *self, canvas *target, int y, const char *name, const char *value);

/* The square with an A or a B that stands for a sprite. */
void sidebar_draw_tag(const lab *self, canvas *target, hl_point at, int who);

#endif
