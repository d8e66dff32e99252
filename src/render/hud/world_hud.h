/* The bar above a world. It is tall enough for the hull at twice its size: that is the health. */
#ifndef RENDER_HUD_WORLD_HUD_H
#define RENDER_HUD_WORLD_HUD_H

#include "render/draw/text.h"
#include "render/options.h"

/* A `hint` (NULL for none) takes the upper line of the middle, unless a boss has come. Then
 * `instruction` does, which may be NULL too. */
void world_hud_draw(canvas *target, const font *face, const game_view *view,
                    const scene_options *options, const char *hint, const char *instruction);

#endif
