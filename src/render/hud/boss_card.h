/* What beats a boss's phase. It is written large on the sky once, as soon as it can be done. */
#ifndef RENDER_HUD_BOSS_CARD_H
#define RENDER_HUD_BOSS_CARD_H

#include "game/view.h"
#include "render/draw/text.h"

/* All zero has nothing to say. */
typedef struct boss_card {
    const char *words; /* NULL until the present phase has opened */
    int ticks;         /* since then */
    hl_box place;      /* empty until it is first drawn */
} boss_card;

void boss_card_tick(boss_card *self, const game_view *view);

/* Before the figures are drawn. Returns the box that it took, if any. */
hl_box boss_card_draw(boss_card *self, canvas *target, const font *face,
                      const figure_list *figures);

#endif
