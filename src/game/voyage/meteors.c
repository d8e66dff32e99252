#include "game/voyage/meteors.h"

#include "base/random.h"
#include "game/voyage/boss.h"
#include "game/voyage/placing.h"

enum { METEOR_SPEED = 250, METEOR_SPIN = 300 };

/* From the further of the top and the bottom, aimed at where the ship is now. */
static void drop_meteor(voyage *game) {
    uint64_t random = random_next(&game->run.meteors.random);
    const family *kind = game->run.plan->meteors;
    const shape *of = family_pick(game, kind, &random);
    hl_point ship = voyage_core(game);
    int edge = ship.y < MIDDLE_ROW ? FIELD_HEIGHT + of->radius : VOYAGE_TOP - of->radius;
    hl_point entry = {int_clamp(ship.x + random_between(&random, -140, 60), 0, FIELD_WIDTH), edge};
    vector velocity =
        vector_with_length(vector_from_pixel(point_subtract(ship, entry)), speed_of(METEOR_SPEED));
    body *meteor = voyage_add_body(game);
    if (meteor) {
        vector lead = vector_scaled(velocity, WARNING_TICKS, 1);
        body_begin(meteor, of, kind->material, HOLD_PATH,
                   (pose){vector_subtract(vector_from_pixel(entry), lead), 0});
        meteor->velocity = velocity;
        meteor->spin = spin_of(METEOR_SPIN);
        voyage_tell(game, (game_event){.kind = EVENT_COMET_WARNING, .at = entry});
    }
}

void meteors_tick(voyage *game) {
    voyage_run *run = &game->run;
    int interval = run->act == ACT_BOSS    ? boss_phase_of(game)->meteor_ticks
                   : run->act == ACT_FIELD ? run->twist->meteor_ticks
                                           : 0;
    if (interval > 0 && --run->meteors.ticks == 0) {
        run->meteors.ticks = interval;
        drop_meteor(game);
    }
}
