#include "lab/lesson/step.h"

#include "lab/tools/handling.h"
#include "lab/widgets/cards.h"

/* ---- Findings -------------------------------------------------------------------------------- */

void findings_add(findings *self, const char *name, label value, uint32_t ink,
                  const char *meaning) {
    SDL_assert(self->count < MOST_FINDINGS);
    self->rows[self->count++] = (finding){label_of("%s", name), value, meaning, ink};
}

void findings_add_verdict(findings *self, const lab *owner, method way) {
    static const uint32_t INKS[] = {[VERDICT_MISS] = INK_MINT,
                                    [VERDICT_HIT] = INK_WHITE,
                                    [VERDICT_FALSE_HIT] = INK_ALARM,
                                    [VERDICT_MISSED_HIT] = INK_GOLD};
    verdict said = owner->sprites.verdicts[way];
    findings_add(self, card_title(way), label_of("%s", verdict_word(said)), INKS[said],
                 verdict_explanation(said));
}

void findings_add_verdicts(findings *self, const lab *owner, method way) {
    if (way != METHOD_PIXELS) {
        findings_add_verdict(self, owner, way);
    }
    findings_add_verdict(self, owner, METHOD_PIXELS);
}

/* ---- Moving the sprites ---------------------------------------------------------------------- */

/* All of it must stay in sight, or of a large one enough to fill half the view. One that is further
 * out already may only come nearer. */
static int within_sight(int start, int length, int sight_start, int sight_length, int by) {
    int needed = int_min(length, sight_length / 2);
    int least = sight_start + needed - length - start,
        most = sight_start + sight_length - needed - start;
    return int_clamp(by, int_min(least, 0), int_max(most, 0));
}

hl_point lesson_within_sight(const lab *self, hl_box box, hl_point by) {
    const hl_box sight = view_sight(&self->arena);
    return (hl_point){within_sight(box.x, box.w, sight.x, sight.w, by.x),
                      within_sight(box.y, box.h, sight.y, sight.h, by.y)};
}

void lesson_press(lab *self, pointer_button button) {
    handling_press(self, button);
    self->input.grip = self->input.grip == GRIP_VIEW ? GRIP_SPRITE : self->input.grip;
}

hl_point lesson_dragged(const lab *self, hl_point from) {
    return point_subtract(view_to_world(&self->arena, self->input.pointer),
                          view_to_world(&self->arena, from));
}

void lesson_nudge(lab *self, hl_point by) {
    const actor *sprite = lab_selected(self);
    const hl_box trimmed = actor_trimmed_box(sprite);
    lab_move(self, lesson_within_sight(self, trimmed.w > 0 ? trimmed : actor_full_box(sprite), by));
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
