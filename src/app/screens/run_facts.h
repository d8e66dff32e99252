/* What the results say of a run besides its score. */
#ifndef APP_SCREENS_RUN_FACTS_H
#define APP_SCREENS_RUN_FACTS_H

#include "app/session.h"
#include "ui/widgets.h"

/* Six lines. A world's end with what to try for next. */
void run_facts_draw(ui_context ui, const session *run, hl_point at, int width);

/* A panel for a world that has been won: its grade, and all that was done in it. */
void run_facts_draw_tally(ui_context ui, const session *run, hl_box box);

label run_facts_next_aim(const game_view *view);

#endif
