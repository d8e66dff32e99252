/* What the Methods page says about its arena: tags, a caption, a legend, a loupe and the figures.
 */
#ifndef LAB_WIDGETS_NOTES_H
#define LAB_WIDGETS_NOTES_H

#include "lab/state.h"

void notes_draw_on_arena(const lab *self, canvas *arena);

/* Only the A and the B. */
void notes_draw_tags(const lab *self, canvas *arena, method shown);

/* In the sidebar, from `top` down. */
void notes_draw_measures(const lab *self, canvas *target, int top);

#endif
