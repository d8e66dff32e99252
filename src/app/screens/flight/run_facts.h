/* What the results say of a run besides its score. */
#ifndef APP_SCREENS_FLIGHT_RUN_FACTS_H
#define APP_SCREENS_FLIGHT_RUN_FACTS_H

#include "app/play/session.h"
#include "ui/widgets.h"

/* Six lines. For a world or a map, the last two say what to try for next. The Deep shows the
 * ship in their place. */
void run_facts_draw(ui_context ui, const session *run, hl_point at, int width);

/* A panel for a stage that has been won: a map's medal, or a world's grade and its tally. */
void run_facts_draw_tally(ui_context ui, const session *run, hl_box box);

/* The best score, or the friend's in a race. It is a dash if there is none. */
label run_facts_best(const session *run);

/* What to try for next, as the end of a sentence. */
label run_facts_next_aim(const game_view *view, int medal_held);

#endif
