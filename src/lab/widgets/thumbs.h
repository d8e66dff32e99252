/* The Lab's controls at a size for thumbs. The sidebar then has room for only a few at a time, and
 * shows them in sheets. */
#ifndef LAB_WIDGETS_THUMBS_H
#define LAB_WIDGETS_THUMBS_H

#include "lab/state.h"
#include "ui/menu.h"

/* The one that turns the sheets. It must be the last of all the tools. */
extern const tool SHEET_TOOLS[];

/* Takes the controls as they lie for a mouse. */
void thumbs_enlarge(const lab *self, menu *controls);

#endif
