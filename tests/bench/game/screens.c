/* How long the lists take to open in the real app, with many stages of the player's own. */
#include "app/driver.h"
#include "base/array.h"
#include "reports.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "store/replays/replay_file.h"
#include "store/transfer.h"

#include <stdio.h>

enum { STAGES = 500, RUNS_EACH = 4 };

static void add_file(store *data, const char *name, bytes file) {
    waiting_file added = {.file = file};
    SDL_strlcpy(added.name, name, sizeof added.name);
    waiting_add(&data->waiting, added);
}

/* The lists decode only what they show, so one picture serves under every name. */
static void fill(store *data, int count) {
    painted_stage *made = required(easel_stage(easel_map(900), ""));
    bytes file = image_encode_png(made->pixels);
    for (int i = 0; i < count; i++) {
        label name = label_of(OWN_PREFIX "%016x", (unsigned)i);
        SDL_snprintf(made->text.plan.title, MAP_TITLE_SIZE, "Cave %d", i);
        add_file(data, label_of("%s.png", name.text).text, bytes_copy(file));
        add_file(data, label_of("%s.ini", name.text).text, stage_text_print(&made->text));
        store_raise_progress(data, "kept", name.text, i + 1);
        for (int run = 1; run <= RUNS_EACH; run++) {
            replay flown = made_up_run(RANKING_TOP_TEN, 0, run);
            flown.run.id = run_id_of_setup((game_setup){made->record, .map = made->map});
            SDL_strlcpy(flown.run.id.stage, name.text, GAME_NAME_SIZE);
            char file_name[RUN_FILE_NAME_SIZE];
            run_file_name(&flown.run, file_name);
            scores_add(&data->tables, &flown.run);
            add_file(data, file_name, replay_encode(&flown));
        }
    }
    SDL_free(file.data);
    painted_let_go(made);
}

static void import_stages(driver *self, int count) {
    store elsewhere = {0};
    fill(&elsewhere, count);
    bytes file = transfer_export(&elsewhere);
    store_release(&elsewhere);
    const char *path = scratch_path(&self->place, "all.hlsave");
    required(file_write(path, file.data, file.size) ? file.data : NULL);
    SDL_free(file.data);
    double start = milliseconds_now();
    driver_drop(self, path);
    driver_await_work(self);
    printf("  %5d stages: importing them %.0f ms", count, milliseconds_now() - start);
}

/* Until its first frame is drawn. */
static void time_opening(driver *self, const char *name, const screen_kind *kind) {
    double start = milliseconds_now();
    screen_push(self->game, kind, OWN_PREFIX);
    driver_wait(self, 0);
    printf(", %s %.1f", name, milliseconds_now() - start);
    screen_pop(self->game);
}

void report_screens(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    printf("Opening the lists, with %d runs on each stage (goals: two frames, or 33 ms, at %d "
           "stages, and ten times that at ten times as many)\n",
           RUNS_EACH, STAGES);
    for (int count = STAGES; count <= 10 * STAGES; count *= 10) {
        void *self = NULL;
        driver_set_up(&self);
        import_stages(self, count);
        time_opening(self, "Modes", &SCREEN_MODES);
        time_opening(self, "Your pictures", &SCREEN_GRID);
        time_opening(self, "Scores", &SCREEN_SCORES);
        time_opening(self, "Replays", &SCREEN_REPLAYS);
        printf("\n");
        driver_tear_down(&self);
    }
}
