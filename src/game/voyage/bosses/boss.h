/* A world's boss: its coming, its three phases and its fall. It has no hit points: how much of it
 * is left is counted in its masks. */
#ifndef GAME_VOYAGE_BOSSES_BOSS_H
#define GAME_VOYAGE_BOSSES_BOSS_H

#include "game/voyage/state.h"

/* How a boss is put together and moves. */
typedef struct boss_kind {
    void (*begin_phase)(voyage *game);
    /* Sets its parts' velocities and spins for this tick. */
    void (*move)(voyage *game);
    /* Of what the present phase wants cut. The phase ends when none is. */
    meter (*left)(const voyage *game);
    pose (*foresee)(const voyage *game, const body *part, int ticks);
    void (*describe_lanes)(const voyage *game, game_view *view);
} boss_kind;

/* Layers about a hub, and a chain that follows its head. */
extern const boss_kind BOSS_KIND_LAYERED, BOSS_KIND_WORM;

/* For one phase, as the phases before would have left it; or with 0 for them all. */
void boss_arrive(voyage *game, int only_phase);

static inline int boss_first_phase(const boss_state *boss) {
    return int_max(boss->only_phase, 1);
}

/* Before anything moves. False if it has just fallen. */
bool boss_fight(voyage *game);

static inline const boss_phase *boss_phase_of(const voyage *game) {
    assert(game->run.boss.phase >= 1 && game->run.boss.phase <= BOSS_PHASES);
    return &game->run.plan->boss->phases[game->run.boss.phase - 1];
}

/* As far as what it has announced tells. */
static inline pose boss_foresee(const voyage *game, const body *part, int ticks) {
    return game->run.plan->boss->kind->foresee(game, part, ticks);
}

/* Whether this is what the present phase wants cut. */
bool boss_is_target(const voyage *game, const body *part);

static inline const material *boss_guard_of(const boss_layer *layer) {
    return layer->guard ? layer->guard : &MATERIAL_IRON;
}

/* Makes a target soft or iron. An empty ship is given a Cut when one opens, so that an opening is
 * never shown to one who cannot take it. */
void boss_open(voyage *game, body *part, bool is_open);

/* With an equal share for each phase. */
meter boss_left(const voyage *game);

#endif
