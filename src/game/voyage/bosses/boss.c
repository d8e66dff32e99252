#include "game/voyage/bosses/boss.h"

#include "game/voyage/scoring.h"

enum { QUIET_TICKS = 3 * SECOND /* without meteors, at the start of a phase */ };

static const boss_kind *kind_of(const voyage *game) {
    return game->run.plan->boss->kind;
}

static void begin_phase(voyage *game) {
    boss_state *boss = &game->run.boss;
    boss->phase++;
    game->run.meteors.ticks = QUIET_TICKS;
    game->run.ship.repair += game->hull.ship->area * game->run.plan->boss_repair / 100;
    kind_of(game)->begin_phase(game);
    voyage_tell(game, (game_event){.kind = EVENT_BOSS_PHASE, .at = boss->at, .value = boss->phase});
}

void boss_arrive(voyage *game, int only_phase) {
    boss_state *boss = &game->run.boss;
    boss->only_phase = only_phase;
    boss->phase = boss_first_phase(boss) - 1;
    boss->random = ~voyage_world_seed(&game->run) ^ 1;
    begin_phase(game);
    /* What the phases before would have thrown off is long gone. */
    EACH_BODY(part, game) {
        part->is_gone |= only_phase > 1 && part->layer && part->hold == HOLD_LOOSE;
    }
}

bool boss_fight(voyage *game) {
    boss_state *boss = &game->run.boss;
    bool is_over = kind_of(game)->left(game).part == 0;
    boss->ticks++;
    if (is_over && (boss->phase == BOSS_PHASES || boss->only_phase > 0)) {
        voyage_tell(game, (game_event){.kind = EVENT_BOSS_FALL, .at = boss->at});
        return false;
    }
    if (is_over) {
        begin_phase(game);
    }
    kind_of(game)->move(game);
    return true;
}

bool boss_is_target(const voyage *game, const body *part) {
    return body_is_of_boss(part) && !part->is_gone &&
           (part->layer->phase == game->run.boss.phase || part->layer->phase == EVERY_PHASE);
}

void boss_open(voyage *game, body *part, bool is_open) {
    assert(part->layer);
    if (is_open && part->material->is_hard && game->run.boss.opened_at != game->run.tick) {
        game->run.boss.opened_at = game->run.tick;
        scoring_lend_cut(game);
        voyage_tell(game, (game_event){.kind = EVENT_BOSS_OPEN, .at = box_center(part->bounds)});
    }
    part->material = is_open ? part->layer->material : boss_guard_of(part->layer);
}

meter boss_left(const voyage *game) {
    if (game->run.act != ACT_BOSS) {
        return (meter){0, 1};
    }
    meter target = kind_of(game)->left(game);
    if (game->run.boss.only_phase > 0) {
        return target;
    }
    int phases_to_come = BOSS_PHASES - game->run.boss.phase;
    return (meter){phases_to_come * target.whole + target.part, BOSS_PHASES * target.whole};
}
