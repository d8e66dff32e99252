#include "game/voyage/bodies/cracks.h"

#include "base/random.h"
#include "game/voyage/bodies/attachments.h"
#include "game/voyage/scoring.h"

enum {
    CRACK_WIDTH = 2,
    STEP = 7,
    STEP_TICKS = 4,
    LOOK_AHEAD = 4, /* if there is no ice this far beyond a step, the step goes on into the open */
    FEWEST_STEPS = 5,
    MOST_STEPS = 11,
    SPACING = 34, /* along the kerf */
    MOST_SOURCES = 3,
    STRAY = 22, /* degrees */
    BRANCH_ANGLE = 55,
    BRANCH_PERCENT = 16,
};

static const body *ice_at(const voyage *game, hl_point pixel) {
    EACH_SOLID(each, game) {
        if (each->material->cracks && !each->is_gone &&
            hl_overlaps_point(each->turned, body_at(each), pixel)) {
            return each;
        }
    }
    return NULL;
}

/* A tip keeps its place in the frame of the ice ahead of it. False if there is none. */
static bool lodge(const voyage *game, crack *self, hl_point tip) {
    const body *host = ice_at(game, point_ahead(tip, self->heading, LOOK_AHEAD));
    if (host) {
        self->host = host->id;
        self->in_host = body_from_screen(host, tip);
    }
    return host != NULL;
}

static void add(voyage *game, hl_point tip, vector heading, int steps, uint64_t random) {
    crack added = {.heading = heading, .steps_left = steps, .random = random};
    if (game->run.crack_count < CRACK_SLOTS && lodge(game, &added, tip)) {
        game->run.cracks[game->run.crack_count++] = added;
    }
}

void cracks_begin(voyage *game, blow kerf) {
    hl_point line = point_subtract(kerf.to, kerf.from);
    int sources = int_min(point_length(line) / SPACING + 1, MOST_SOURCES);
    uint64_t random = game->run.seed + (uint64_t)game->run.tick * 7919 + (uint64_t)kerf.from.x;
    for (int i = 0; i < 2 * sources; i++) {
        int along = 100 * (i / 2) + random_between(&random, 25, 75);
        vector off = vector_scaled(vector_from_pixel(line), along, 100 * sources);
        int degrees = random_between(&random, 50, 85) * (i % 2 ? 1 : -1);
        int steps = random_between(&random, FEWEST_STEPS, MOST_STEPS);
        add(game, point_add(kerf.from, vector_rounded(off)),
            vector_turned(vector_towards(line), angle_of(degrees)), steps, random_next(&random));
    }
}

static void split_ice(voyage *game, blow step) {
    run_record *record = &game->run.record;
    const body *end = game->bodies + game->body_count;
    for (body *ice = voyage_first_solid(game); ice < end; ice++) {
        if (ice->material->cracks && fracture_reaches(game, ice, step)) {
            bool counts = scoring_counts_shard(game, ice);
            scoring_shard(game, fracture_strike(game, ice, step).smaller, step.to, counts);
        }
    }
    record->crack_steps[record->next_crack_step++ % CRACK_STEP_CAPACITY] =
        (crack_step){game->run.tick, step.from, step.to};
    voyage_tell(game, (game_event){.kind = EVENT_CRACK, .at = step.from, .toward = step.to});
}

/* False once it has ended. */
static bool run_on(voyage *game, crack *self) {
    const body *host = voyage_body(game, self->host);
    if (!host) {
        return false;
    }
    hl_point from = body_to_screen(host, self->in_host);
    hl_point to = point_ahead(from, self->heading, STEP);
    hl_point beyond = point_ahead(to, self->heading, LOOK_AHEAD);
    bool comes_out = !ice_at(game, beyond);
    split_ice(game, (blow){from, comes_out ? point_ahead(beyond, self->heading, 2) : to,
                           CRACK_WIDTH, true});
    if (comes_out || --self->steps_left == 0 || !lodge(game, self, to)) {
        return false;
    }
    if (random_between(&self->random, 1, 100) <= BRANCH_PERCENT) {
        int side = random_between(&self->random, 0, 1) ? BRANCH_ANGLE : -BRANCH_ANGLE;
        add(game, to, vector_turned(self->heading, angle_of(side)), self->steps_left,
            random_next(&self->random));
    }
    self->heading =
        vector_turned(self->heading, angle_of(random_between(&self->random, -STRAY, STRAY)));
    return true;
}

void cracks_tick(voyage *game) {
    voyage_run *run = &game->run;
    if (run->tick % STEP_TICKS != 0) {
        return;
    }
    bool sheds = run->crack_count > 0 && run->edition->cracks_shed;
    if (sheds) {
        attachments_note_holds(game);
    }
    /* From the last, so that a branch waits for the next step. */
    for (int i = run->crack_count - 1; i >= 0; i--) {
        if (!run_on(game, &run->cracks[i])) {
            run->cracks[i] = run->cracks[--run->crack_count];
        }
    }
    if (sheds) {
        attachments_shed(game, true);
    }
}
