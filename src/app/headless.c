#include "app/headless.h"

#include "app/play/flight.h"
#include "app/replay/playback.h"
#include "app/stage_finder.h"
#include "base/error.h"
#include "game/pilot.h"
#include "render/hud/medals.h"
#include "sprites/image.h"
#include "stages/parcel.h"
#include "store/replays/replay_file.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SEED = 1, LOUPE_OPEN_MS = 2000, PATIENCE_TICKS = 60 * TICKS_PER_SECOND };

typedef struct headless {
    art_shelf pictures;
    painted_stage *painted; /* NULL unless the stage needs a map */
    game_state *game;
    replay recording;
    pilot *autopilot; /* NULL if nothing is pressed */
    /* Only for a screenshot. */
    font *face;
    scene *scene;
    canvas *frame;
} headless;

void headless_list_stages(void) {
    for (int i = 0; catalog_stage_at(i); i++) {
        printf("%s %s\n", catalog_stage_at(i)->name, stage_kind_name(catalog_stage_at(i)->kind));
    }
}

/* For a stage's author. */
static void print_verdict(const game_view *view) {
    const trial_view *trial = &view->trial;
    if (view->end == END_WON && trial->plan->has_medals) {
        printf("The stage was won, with %s (%s: %s).\n",
               trial->medal > 0 ? medal_name(trial->medal) : "no medal",
               goal_title(trial->plan->goal), goal_figure(trial->plan->goal, trial->result).text);
    } else if (view->end == END_WON) {
        printf("The stage was won.\n");
    } else if (trial->awaited != DRILL_NONE) {
        printf("The stage was not won: its lesson was not done.\n");
    } else {
        printf("The stage was not won: the ship %s in column %d of %d.\n",
               view->end == END_CRASHED ? "crashed" : "was still", view->world.progress.part,
               view->world.progress.whole);
    }
}

static void print_result(const headless *self) {
    if (self->recording.run.replaced_art) {
        printf("This run was made with replaced art, and stays off the score tables.\n");
    }
    game_view view = game_view_of(self->game);
    if (view.trial.plan) {
        print_verdict(&view);
    }
    printf("ticks=%" PRId32 " score=%" PRId64 " hash=%016" PRIx64 " end=%s\n", view.tick,
           view.score, game_hash(self->game), run_end_name(view.end));
}

static bool choose_mode(headless *self, const arguments *given, mode *way) {
    const stage *flown = NULL;
    if (!arguments_find_stage(given, &flown)) {
        return false;
    }
    if (!given->picture && !(flown && stage_needs_map(flown))) {
        *way = mode_of_stage(flown ? flown : catalog_classic());
        *way = given->has_seed ? mode_of_field(mode_stage(way), given->seed) : *way;
        return true;
    }
    self->painted =
        flown ? stage_load_trial(flown) : stage_load_file(given->picture, stage_critic());
    if (self->painted) {
        *way = mode_of_painted(self->painted);
    }
    return self->painted != NULL;
}

static bool prepare_run(headless *self, const arguments *given) {
    mode way;
    const art *pictures = choose_mode(self, given, &way) && mode_insist(&way, given->named)
                              ? art_shelf_get(&self->pictures, mode_stage(&way)->rules)
                              : NULL;
    if (!pictures) {
        return false;
    }
    self->game = game_create(art_kit(pictures));
    self->autopilot = given->autopilot ? pilot_create(art_kit(pictures), given->pilot) : NULL;
    if (!self->game || (given->autopilot && !self->autopilot)) {
        return error_out_of_memory();
    }
    game_start(self->game,
               mode_setup(&way, given->has_seed ? given->seed : DEFAULT_SEED, (mode_choices){0}));
    replay_begin(&self->recording, self->game, way.ranking);
    self->recording.run.assisted = given->autopilot;
    self->recording.run.replaced_art = art_is_replaced(pictures);
    return true;
}

static bool prepare_picture(headless *self, const arguments *given) {
    self->face = font_load(given->assets);
    self->scene = self->face ? scene_create(self->face) : NULL;
    self->frame = self->scene ? canvas_create(FRAME_WIDTH, FRAME_HEIGHT) : NULL;
    return self->frame != NULL;
}

/* A lesson would wait for ever. */
static bool is_stalled(const game_state *game) {
    return game_ticks(game) == PATIENCE_TICKS && game_view_of(game).trial.awaited != DRILL_NONE;
}

static bool fly(headless *self, uint64_t ticks) {
    game_state *game = self->game;
    while ((uint64_t)game_ticks(game) < ticks && !game_is_over(game) && !is_stalled(game)) {
        command next = self->autopilot ? pilot_command(self->autopilot, game) : (command){0};
        if (!replay_record_tick(&self->recording, game, next)) {
            return false;
        }
        if (self->scene) {
            game_view view = game_view_of(game);
            scene_observe(self->scene, &view);
        }
    }
    replay_finish(&self->recording, game);
    print_result(self);
    return true;
}

static bool write_files(headless *self, const arguments *given) {
    if (given->record && !parcel_save(&self->recording, self->painted, given->record)) {
        return error_about("cannot write %s", given->record);
    }
    if (!given->screenshot) {
        return true;
    }
    scene_options options = {.hud = true,
                             .debug = given->debug,
                             .debug_keys = "G" FLIGHT_TOOL_KEYS,
                             .crash_ms = LOUPE_OPEN_MS};
    scene_draw(self->scene, self->frame, self->game, &options);
    return image_save_png(self->frame->surface, given->screenshot);
}

static void release(headless *self) {
    canvas_destroy(self->frame);
    scene_destroy(self->scene);
    font_destroy(self->face);
    pilot_destroy(self->autopilot);
    replay_clear(&self->recording);
    game_destroy(self->game);
    painted_let_go(self->painted);
    art_shelf_release(&self->pictures);
}

bool headless_run(const arguments *given) {
    headless run = {.pictures.folder = given->assets};
    bool done = prepare_run(&run, given) && (!given->screenshot || prepare_picture(&run, given)) &&
                fly(&run, given->ticks) && write_files(&run, given);
    release(&run);
    return done;
}

static bool find_map(headless *self, const arguments *given, painted_stage *offered) {
    store data = {0};
    if (catalog_is_own(self->recording.run.id.stage)) {
        data_folder_choose(&data.folder, given->data_dir, (listener){0});
    }
    return stage_find_for_run(&data, &self->recording, offered, &self->painted);
}

static bool verify(headless *self, const arguments *given, painted_stage *offered) {
    if (replay_load(&self->recording, given->replay) != READ_OK ||
        !find_map(self, given, offered)) {
        return false;
    }
    const stage_map *map = self->painted ? self->painted->map : NULL;
    self->game = playback_create_game(&self->recording, &self->pictures, map);
    if (!self->game) {
        return false;
    }
    /* The flag is only the recording program's word. */
    run_summary *run = &self->recording.run;
    const stage *flown = game_setup_of(self->game).stage;
    run->replaced_art |= art_is_replaced(
        art_shelf_match(&self->pictures, flown, fingerprint_with(run->id.fingerprint, map)));
    bool agrees = replay_verify(&self->recording, self->game);
    print_result(self);
    return agrees;
}

bool headless_verify(const arguments *given) {
    headless run = {.pictures.folder = given->assets};
    painted_stage *offered = given->picture ? stage_offer_file(given->picture) : NULL;
    bool done = (offered || !given->picture) &&
                (verify(&run, given, offered) || error_about("%s", given->replay));
    painted_let_go(offered);
    release(&run);
    return done;
}
