/* Seeded sequences of what players really do. After each step, all that was earned or made must
 * still be there, unless the player has said that it may go. */
#include "game/voyage/state.h"

#include "app/play/career.h"
#include "app/sharing.h"
#include "base/random.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "store/transfer.h"

enum { SEQUENCES = 5, STEPS = 45, MOST_RUNS = 200, FOLDERS = 3 };

typedef struct player {
    driver *at;
    uint64_t random;
    /* What must be there. */
    int place, worlds_open;
    int tiles[FOLDERS]; /* the versions of the cave.png in each folder that have been flown */
    run_summary runs[MOST_RUNS];
    int run_count;
    int edits;
} player;

static store *data_of(const player *self) {
    return &self->at->game->data;
}

static bool is_in_voyage(const player *self) {
    return driver_is_at(self->at, &SCREEN_PLAY) &&
           driver_session(self->at)->mode.asks == ASKS_FIRST_WORLD;
}

static void go_to_title(player *self) {
    assert_true(screen_switch(self->at->game, &SCREEN_TITLE, NULL));
}

/* Unhurt, so that only the steps end a run. */
static void fly_for(player *self, int ticks) {
    session *run = driver_session(self->at);
    for (; ticks > 0; ticks--) {
        ((voyage *)game_world(run->game))->run.ship.flare_ticks = SECOND;
        assert_true(session_tick(run, (command){.y = ticks % 40 < 20 ? 9 : -9}, data_of(self)));
    }
}

/* ---- The steps ------------------------------------------------------------------------------ */

static void play(player *self) {
    go_to_title(self);
    if (self->at->game->choices.has_seed) {
        driver_choose(self->at, "LEAVE SEED");
    }
    driver_tap(self->at, SDL_SCANCODE_RETURN);
    assert_int_equal(driver_view(self->at).world.number.part, self->place + 1);
    fly_for(self, random_between(&self->random, 1, 400));
}

/* A boss of no parts falls at once. The last world is left to other tests, for its ending. */
static void win_a_world(player *self) {
    if (!is_in_voyage(self)) {
        play(self);
    }
    session *run = driver_session(self->at);
    voyage_run *inside = &((voyage *)game_world(run->game))->run;
    if (inside->world == 4 || inside->act != ACT_FIELD) {
        return;
    }
    int next = inside->world + 1;
    inside->act = ACT_BOSS;
    inside->boss.phase = 3;
    fly_for(self, random_between(&self->random, 0, 1) ? 1 : 7 * SECOND);
    if (!inside->score.ghosted) {
        self->worlds_open = SDL_max(self->worlds_open, next + 1);
        self->place = run->recording.run.chosen_seed ? self->place : SDL_max(self->place, next);
    }
}

static void restart(player *self) {
    if (is_in_voyage(self)) {
        int world = driver_session(self->at)->sector / SECTORS_PER_WORLD;
        driver_tap(self->at, SDL_SCANCODE_ESCAPE);
        driver_choose(self->at, "RESTART");
        assert_int_equal(driver_view(self->at).world.number.part, world + 1);
        fly_for(self, 30);
    }
}

static void turn_ghost_and_retry(player *self) {
    if (is_in_voyage(self) && !driver_view(self->at).ghosted) {
        int world = driver_view(self->at).field.sector / SECTORS_PER_WORLD;
        driver_session(self->at)->ghost = true;
        fly_for(self, 1);
        driver_tap(self->at, SDL_SCANCODE_ESCAPE);
        driver_choose(self->at, "END RUN");
        driver_choose(self->at, "RETRY THIS WORLD");
        assert_int_equal(driver_view(self->at).world.number.part, world + 1);
    }
}

static void choose_a_new_voyage(player *self) {
    play(self);
    driver_tap(self->at, SDL_SCANCODE_ESCAPE);
    driver_choose(self->at, "END RUN");
    if (self->place > 0) {
        driver_choose(self->at, "NEW VOYAGE");
        driver_choose(self->at, "YES");
        self->place = 0;
        fly_for(self, 10);
    }
}

static void open_a_link(player *self) {
    self->at->given.stage = "voyage";
    self->at->given.has_seed = random_between(&self->random, 0, 1);
    driver_restart(self->at);
    self->at->given.stage = NULL;
    self->at->given.has_seed = false;
    fly_for(self, SECOND);
}

/* Each folder has a cave.png of its own, and every edit adds a rock to it. */
static void edit_a_map(player *self) {
    int folder = random_between(&self->random, 0, FOLDERS - 1);
    SDL_Surface *map = easel_map(900);
    easel_paint(map, (hl_box){0, 300, 900, 26}, PIGMENT_GROUND);
    easel_paint(map, (hl_box){200 + 200 * folder, 110, 150, 40}, PIGMENT_ROCK);
    easel_paint(map, (hl_box){200 + 9 * self->edits++, 20, 20, 20}, PIGMENT_ICE);
    assert_true(folder_make(scratch_path(&self->at->place, label_of("%d", folder).text)));
    const char *path = scratch_path(&self->at->place, label_of("%d/cave.png", folder).text);
    assert_true(image_save_png(map, path));
    SDL_FreeSurface(map);
    driver_drop(self->at, path);
    driver_choose(self->at, "FLY");
    fly_for(self, 3 * SECOND);
    self->tiles[folder]++;
}

static void remove_the_last_map(player *self) {
    int tiles = self->tiles[0] + self->tiles[1] + self->tiles[2];
    if (tiles == 0 || self->tiles[0] == tiles || self->tiles[0] == 0) {
        return;
    }
    const char *yes = self->tiles[0] > 1 ? "YES, ALL" : "YES, FOR GOOD";
    self->tiles[0] = 0;
    driver_drop(self->at, scratch_path(&self->at->place, "0/cave.png"));
    driver_choose(self->at, "FLY");
    go_to_title(self);
    screen_push(self->at->game, &SCREEN_GRID, OWN_PREFIX);
    driver_click(self->at, "REMOVE");
    driver_tap(self->at, SDL_SCANCODE_RETURN);
    driver_choose(self->at, "REMOVE");
    driver_click(self->at, yes);
    self->run_count = 0;
}

/* A friend who is better, has just begun a new Voyage, and flies on Calm. */
static void import_a_friend(player *self) {
    store friends = {0};
    const scores *own = &data_of(self)->tables;
    for (int i = 0; i < own->count * TOP_PLACES; i++) {
        replay better = {.run = own->runs[i / TOP_PLACES]};
        better.run.ticks = 0;
        better.run.score += 1000000 + i;
        better.run.played_at += 1000;
        if (better.run.score < 2000000) {
            store_save_run(&friends, &better);
        }
    }
    store_set_progress(&friends, "place", "voyage", 0, INT32_MAX);
    store_set_progress(&friends, "chosen", "level", 1, INT32_MAX);
    bytes file = transfer_export(&friends);
    const char *path = scratch_path(&self->at->place, "friend.hlsave");
    assert_true(file_write(path, file.data, file.size));
    SDL_free(file.data);
    store_release(&friends);
    driver_drop(self->at, path);
    driver_await_work(self->at);
}

static void quit(player *self) {
    driver_restart(self->at);
}

/* A store without its folder saves nothing more. */
static void kill_the_game(player *self) {
    store_release(data_of(self));
    driver_restart(self->at);
}

/* As a browser does it: what is unsaved comes back as an export. */
static void reload_the_page(player *self) {
    store spare = {0};
    app_save_as_if_closed(self->at->game, &spare);
    bytes journal = transfer_export(&spare);
    store_release(&spare);
    kill_the_game(self);
    const char *path = scratch_path(&self->at->place, "journal");
    assert_true(file_write(path, journal.data, journal.size));
    SDL_free(journal.data);
    assert_true(sharing_merge_file(self->at->game, path, &(int){0}));
}

/* ---- The checks ----------------------------------------------------------------------------- */

static bool has_replay(const store *data, const run_summary *run) {
    char usual[RUN_FILE_NAME_SIZE];
    char kept[RUN_FILE_NAME_SIZE];
    run_file_name(run, usual);
    run_kept_name(run, kept);
    return file_exists(store_replay_path(data, usual).text) ||
           file_exists(store_replay_path(data, kept).text);
}

/* Only a run of the player's own may push one off a full table. */
static void check_runs(player *self, const store *saved, bool has_imported) {
    for (int i = 0; i < self->run_count; i++) {
        const run_summary *run = &self->runs[i];
        bool is_full = scores_table(&saved->tables, run).count == TOP_PLACES;
        assert_true(is_full || scores_place(&saved->tables, run) > 0);
        assert_true((is_full && !has_imported) || has_replay(saved, run));
    }
    self->run_count = SDL_min(saved->tables.count, MOST_RUNS);
    for (int i = 0; i < self->run_count; i++) {
        self->runs[i] = saved->tables.runs[i];
        assert_true(has_replay(saved, &self->runs[i]));
    }
}

static void check_stages(const player *self, const store *saved) {
    kept_list kept = {0};
    kept_list_read(&kept, saved);
    int tiles = 0;
    for (int i = 0; i < kept.count; i = kept_list_family_end(&kept, i)) {
        tiles++;
    }
    assert_int_equal(kept.count, self->tiles[0] + self->tiles[1] + self->tiles[2]);
    assert_int_equal(tiles, !!self->tiles[0] + !!self->tiles[1] + !!self->tiles[2]);
    kept_list_clear(&kept);
}

/* On disk, as the next start would find it after a kill. */
static void check(player *self, bool has_imported) {
    store saved;
    store_open(&saved, self->at->place.folder, (listener){0});
    assert_int_equal(career_worlds_open(&saved), self->worlds_open);
    assert_int_equal(career_resume(&saved, MODES[MODE_VOYAGE]).start, career_start_of(self->place));
    assert_int_equal(progress_get(&saved.reached, "chosen", "level"), 0);
    check_runs(self, &saved, has_imported);
    check_stages(self, &saved);
    store_release(&saved);
}

static void nothing_is_lost(void **state) {
    static void (*const DEEDS[])(player *) = {
        play,       win_a_world,          win_a_world,         win_a_world,
        restart,    turn_ghost_and_retry, open_a_link,         choose_a_new_voyage,
        edit_a_map, edit_a_map,           remove_the_last_map, import_a_friend,
        quit,       kill_the_game,        reload_the_page};
    static player self;
    static uint64_t sequence;
    self = (player){*state, .random = ++sequence, .worlds_open = 1};
    self.at->given.has_seed = false;
    self.at->plays_voyage = true;
    driver_restart(self.at);
    career_end_lessons(data_of(&self));
    career_keep_choices(data_of(&self), &self.at->game->choices);
    for (int step = 0; step < STEPS; step++) {
        int chosen = random_between(&self.random, 0, SDL_arraysize(DEEDS) - 1);
        print_message("%d ", chosen);
        DEEDS[chosen](&self);
        check(&self, DEEDS[chosen] == import_a_friend);
    }
}

int main(void) {
    struct CMUnitTest tests[SEQUENCES];
    for (int i = 0; i < SEQUENCES; i++) {
        tests[i] = (struct CMUnitTest)APP_TEST(nothing_is_lost);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
