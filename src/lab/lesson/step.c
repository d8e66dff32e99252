#include "lab/lesson/step.h"

#include "lab/widgets/cards.h"

void findings_add(findings *self, const char *name, label value, uint32_t ink,
                  const char *meaning) {
    SDL_assert(self->count < MOST_FINDINGS);
    self->rows[self->count++] = (finding){label_of("%s", name), value, meaning, ink};
}

void findings_add_verdicts(findings *self, const lab *owner, method way) {
    static const uint32_t INKS[] = {[VERDICT_MISS] = INK_MINT,
                                    [VERDICT_HIT] = INK_WHITE,
                                    [VERDICT_FALSE_HIT] = INK_ALARM,
                                    [VERDICT_MISSED_HIT] = INK_GOLD};
    const method ways[] = {way, METHOD_PIXELS};
    for (size_t i = way == METHOD_PIXELS; i < SDL_arraysize(ways); i++) {
        verdict said = owner->sprites.verdicts[ways[i]];
        findings_add(self, card_title(ways[i]), label_of("%s", verdict_word(said)), INKS[said],
                     verdict_explanation(said));
    }
}

void lesson_meet(lab *self, int beyond) {
    hl_box a = actor_full_box(&self->sprites.actors[ACTOR_A]);
    hl_box b = actor_full_box(&self->sprites.actors[ACTOR_B]);
    bench_slide(&self->sprites, (hl_point){-a.w - b.w, -a.h - b.h}, (hl_point){0, 0}, beyond);
}

hl_box lesson_intersection(const lab *self) {
    return hl_box_intersection(actor_trimmed_box(&self->sprites.actors[ACTOR_A]),
                               actor_trimmed_box(&self->sprites.actors[ACTOR_B]));
}
