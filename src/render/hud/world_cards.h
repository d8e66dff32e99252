/* Between worlds: the tally of the one that is won, a moment of dark, and the next one's name. They
 * belong in the sky, behind everything. */
#ifndef RENDER_HUD_WORLD_CARDS_H
#define RENDER_HUD_WORLD_CARDS_H

#include "game/view.h"
#include "render/draw/text.h"

/* Darkens the backdrop as one world gives way to the next. */
void world_cards_fade(canvas *target, const game_view *view);

void world_cards_draw(canvas *target, const font *face, const game_view *view);

/* A card opens and closes like an eye, from a hairline: this is what shows of the rows within
 * `half` of `row`, `since` ticks into its `whole` time. */
canvas card_opened(const canvas *target, int row, int half, int since, int whole);

/* Centred on `at`. */
void card_say(canvas *target, const font *face, hl_point at, uint32_t color, int scale,
              const char *words);

#endif
