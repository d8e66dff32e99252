/* What a map writes on the sky: its name and goal, a lesson's words, and the finish. */
#ifndef RENDER_HUD_TRIAL_CARDS_H
#define RENDER_HUD_TRIAL_CARDS_H

#include "render/draw/text.h"
#include "render/options.h"

/* The words keep within the canvas's clip. */
void trial_cards_draw(canvas *target, const font *face, const game_view *view,
                      const scene_options *options);

#endif
