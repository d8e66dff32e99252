/* The drawing screen's bar of tools, which lies where a run's bar does. */
#ifndef APP_SCREENS_DRAW_TOOLBAR_H
#define APP_SCREENS_DRAW_TOOLBAR_H

#include "game/map.h"
#include "ui/menu.h"

enum { TOOLBAR_HEIGHT = 34 };

/* A paint's id is its pigment. */
enum {
    TOOL_MARK = PIGMENT_COUNT,
    TOOL_SIZE,
    TOOL_WORD,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_LEFT,
    TOOL_RIGHT,
    TOOL_MORE,
    TOOL_FLY,
    TOOL_BACK,
};

/* What is in hand. */
typedef struct drawing_tools {
    pigment paint, mark; /* the paint may be that mark */
    int brush;
} drawing_tools;

void toolbar_lay_out(menu *controls);

/* Takes up a paint, a mark or a size. A mark or a size that is in hand already gives way to the
 * next. */
void toolbar_pick(drawing_tools *self, int id);

/* What a tool does, in a few words; with NO_CONTROL, the one in hand. */
label toolbar_explain(const drawing_tools *self, int id);

uint32_t toolbar_color_of(pigment paint, const world_theme *world);
void toolbar_draw(const drawing_tools *self, ui_context ui, const world_theme *world,
                  int pointed_at);

#endif
