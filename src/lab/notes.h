/* What the Methods page says about its stage: tags, a caption, a legend, a loupe and the figures.
 */
#ifndef LAB_NOTES_H
#define LAB_NOTES_H

#include "lab/local.h"

/* Of the column at the stage's left that a fitted view keeps free. */
enum { NOTES_WIDTH = 128 };

void notes_draw_on_stage(const lab *self, canvas *stage);

/* In the sidebar, from `top` down. */
void notes_draw_measures(const lab *self, canvas *target, int top);

#endif
