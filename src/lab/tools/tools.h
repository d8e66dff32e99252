/* All the tools on show: the tabs, those of the page, and those of its sidebar. */
#ifndef LAB_TOOLS_TOOLS_H
#define LAB_TOOLS_TOOLS_H

#include "lab/state.h"
#include "ui/menu.h"

/* NULL past the last. */
const tool *lab_tool_at(const lab *self, int index);

/* A control for each tool, whose id is the tool's index. */
void lab_lay_out(const lab *self, menu *controls);

/* The tool under the pointer, or NULL. `step` (which may be NULL) gets what a click there does. */
const tool *lab_hovered_tool(const lab *self, int *step);

/* NULL if the key works none. */
const tool *lab_tool_for_key(const lab *self, SDL_Keycode key);

/* Of what is under the pointer, or else of the page. */
const char *lab_explanation(const lab *self);

void lab_turn_page(lab *self, int steps);

#endif
