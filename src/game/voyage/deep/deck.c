#include "game/voyage/deep/deck.h"

#include "base/random.h"
#include "game/voyage/field/tunnel.h"
#include "game/voyage/worlds/worlds.h"

enum {
    PASSAGES_PER_TIER = 4, /* after this many more, the next tier may be dealt */
    VISITS_PASSED_OVER = 2,
    GUEST_PERCENT = 50,
    GUEST_SLACK = 7,   /* by which a guest's radius may exceed that of the rock that it replaces */
    FORK_LENGTH = 4000 /* a way is taken long before its end */
};

static const family WALL = {SHAPE_PLATE_0, 2, &MATERIAL_METAL, HOLD_PATH};
static const family DRIFTER = {SHAPE_STONE_0, 4, &MATERIAL_STONE, HOLD_PATH};

/* The ways are empty where their signs are. The rock after them lasts until the next leg's. */
/* clang-format off */
static const placement FORKING[] = {
    STILL(WALL, FORK_TIP + 55, 0), STILL(WALL, FORK_TIP + 160, 0),
    LOOSE(DRIFTER, 620, -84), LOOSE(DRIFTER, 630, 84), LOOSE(DRIFTER, 760, 0),
    LOOSE(DRIFTER, 880, -110), LOOSE(DRIFTER, 900, 96), LOOSE(DRIFTER, 1010, -10),
};
static const passage FORK =
    PASSAGE("fork", FORKING, 0, FORK_LENGTH,
            .tunnel = WAY({160, 0, OPEN_HALF}, {FORK_LENGTH, 0, OPEN_HALF}));
/* clang-format on */

/* The ground closes in before anything stands on it. */
static const passage LEAD_IN = {"lead-in", .length = 120};

/* ---- Passages ------------------------------------------------------------------------------- */

/* A form is a passage and the way up that it lies: twice its place, and one more if mirrored. */
enum { SPENT = 4 };

/* The lowest is dealt first: what the run is ready for, and then what it has not seen either way.
 */
static int rank_of(const voyage *game, int form) {
    const voyage_run *run = &game->run;
    const passage *offered = &run->plan->passages[form / 2];
    const uint64_t *flown = run->descent.flown[run->world];
    bool is_of_escape = run->plan->escape && offered->tier == run->plan->escape[0] - '0';
    if (is_of_escape || flown[form % 2] >> form / 2 & 1 ||
        (form % 2 && !passage_can_be_mirrored(offered))) {
        return SPENT;
    }
    int ready_for = (run->descent.dealt + PASSAGES_PER_TIER - 1) / PASSAGES_PER_TIER;
    return 2 * (offered->tier > ready_for) + (int)(flown[!(form % 2)] >> form / 2 & 1);
}

/* Any of the lowest rank; -1 if all are spent. */
static int choose_form(voyage *game) {
    int chosen = -1;
    int lowest = SPENT - 1;
    for (int form = 0, equals = 0; form < 2 * game->run.plan->passage_count; form++) {
        int rank = rank_of(game, form);
        equals = rank < lowest ? 0 : equals;
        if (rank <= lowest && random_between(&game->run.spawner.random, 0, equals++) == 0) {
            chosen = form;
            lowest = rank;
        }
    }
    return chosen;
}

/* False if the world has none left. It then begins afresh, but forks pass it over for a while. */
static bool deal_passage(voyage *game) {
    descent_state *descent = &game->run.descent;
    uint64_t *flown = descent->flown[game->run.world];
    int form = choose_form(game);
    if (form < 0) {
        flown[0] = flown[1] = 0;
        descent->visits[false][game->run.world] += VISITS_PASSED_OVER;
        return false;
    }
    flown[form % 2] |= UINT64_C(1) << form / 2;
    descent->dealt++;
    game->run.spawner.passage = &game->run.plan->passages[form / 2];
    game->run.spawner.is_mirrored = form % 2;
    return true;
}

void deck_deal(voyage *game) {
    spawner_state *spawner = &game->run.spawner;
    spawner->is_mirrored = false;
    if (spawner->leg == 0 && game->has_ground) {
        spawner->passage = &LEAD_IN;
    } else if (spawner->start >= game->run.descent.length || !deal_passage(game)) {
        spawner->passage = &FORK;
    }
}

bool deck_has_dealt_fork(const voyage *game) {
    return game->run.spawner.passage == &FORK;
}

bool deck_is_of_fork(const body *rock) {
    return rock->script->family == &WALL || rock->script->family == &DRIFTER;
}

/* ---- Guests --------------------------------------------------------------------------------- */

/* One that spins was given room for its whole radius, so any other of that radius leaves the
 * passage's ways open. */
static bool can_be_replaced(const placement *wanted) {
    return wanted->spin > 0 && !wanted->family->material->bursts;
}

matter deck_mix(const voyage *game, const placement *wanted, matter usual, uint64_t random) {
    bool is_drifter = wanted->family == &DRIFTER;
    const world_plan *from = is_drifter ? game->run.plan : game->run.descent.guest;
    random = ~random;
    if (!from || !can_be_replaced(wanted) ||
        (!is_drifter && random_between(&random, 1, 100) > GUEST_PERCENT)) {
        return usual;
    }
    matter chosen = usual;
    int equals = 0;
    for (const guest *each = from->guests; each->family; each++) {
        for (int i = 0; i < each->family->count; i++) {
            const shape *of = &game->shapes->shapes[(int)each->family->first + i];
            bool fits = of->radius <= usual.shape->radius + GUEST_SLACK &&
                        3 * of->radius >= 2 * usual.shape->radius;
            if (fits && random_between(&random, 0, equals++) == 0) {
                chosen = (matter){of, each->family->material, each->growth};
            }
        }
    }
    return chosen;
}
