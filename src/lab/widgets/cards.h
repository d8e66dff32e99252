/* The row of five cards under the arena: each method's shapes, and its verdict. */
#ifndef LAB_WIDGETS_CARDS_H
#define LAB_WIDGETS_CARDS_H

#include "lab/state.h"

const char *card_title(method way);
const char *card_explanation(method way);

const char *verdict_word(verdict said);
const char *verdict_explanation(verdict said);

/* Whether a card lies under the point. Only then is `way` written. */
bool card_at(hl_point point, method *way);

/* Of a point that is on a card. */
bool card_is_verdict_at(hl_point point);

void cards_draw(const lab *self, canvas *target);

#endif
