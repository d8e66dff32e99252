#include "app/play/career.h"

#include <time.h>

enum { MEDALS_FOR_A_BOSS = 8 };

static const stage *voyage(void) {
    return mode_stage(&MODES[MODE_VOYAGE]);
}

const stage *career_world(int place) {
    return catalog_of_kind(STAGE_WORLD, place);
}

int career_start_of(int world) {
    return world * SECTORS_PER_WORLD;
}

bool career_has_won(const store *data, const stage *flown) {
    return progress_get(&data->reached, "won", flown->name) > 0;
}

static bool has_won(const store *data) {
    return career_has_won(data, voyage());
}

static int recall(const store *data, const char *what, const char *subject, int count) {
    return (int)SDL_min(progress_get(&data->reached, what, subject), count - 1);
}

int career_medal(const store *data, const char *name) {
    return recall(data, "medal", name, MEDAL_COUNT + 1);
}

int career_worlds_open(const store *data) {
    return store_sector_reached(data, voyage()) / SECTORS_PER_WORLD + 1;
}

bool career_has_met_boss(const store *data, int world) {
    return store_sector_reached(data, voyage()) >= career_start_of(world) + SECTOR_BOSS ||
           store_sector_reached(data, career_world(world)) >= SECTOR_BOSS;
}

bool career_offers_deep(const store *data) {
    return career_worlds_open(data) > 1;
}

bool career_prefers_deep(const store *data) {
    return career_offers_deep(data) && progress_get(&data->reached, "chosen", "deep") > 0;
}

int career_trial_medals(const store *data) {
    int count = 0;
    for (int place = 0; catalog_of_kind(STAGE_TRIAL, place); place++) {
        count += career_medal(data, catalog_of_kind(STAGE_TRIAL, place)->name);
    }
    return count;
}

static int medals(const store *data) {
    int bosses = career_worlds_open(data) - 1 + has_won(data);
    return career_trial_medals(data) + MEDALS_FOR_A_BOSS * bosses;
}

int career_ships_open(const store *data) {
    const rules_choice *ships = voyage()->rules->ships;
    int count = 0;
    while (ships[count].name && medals(data) >= ships[count].medals) {
        count++;
    }
    return count;
}

int career_levels_open(const store *data) {
    const rules_choice *levels = voyage()->rules->levels;
    int count = 0;
    while (levels[count].name && (!levels[count].is_reward || has_won(data))) {
        count++;
    }
    return count;
}

/* It has no name once all are open. */
static const rules_choice *next_ship(const store *data) {
    return &voyage()->rules->ships[career_ships_open(data)];
}

label career_next_ship(const store *data) {
    const rules_choice *ship = next_ship(data);
    if (!ship->name) {
        return label_of("Every ship is open. Medals won here: %d.", career_trial_medals(data));
    }
    return label_of("%s opens at %d medals, and you have %d. A boss counts as %d.",
                    label_upper(ship->name).text, ship->medals, medals(data), MEDALS_FOR_A_BOSS);
}

label career_next_prize(const store *data) {
    const char *level = voyage()->rules->levels[career_levels_open(data)].name;
    if (next_ship(data)->name) {
        return career_next_ship(data);
    }
    return level ? label_of("%s opens when you have seen the ending.", label_upper(level).text)
                 : (label){""};
}

mode career_resume(const store *data, mode wanted) {
    if (wanted.asks == ASKS_FIRST_WORLD) {
        wanted.start =
            career_start_of(recall(data, "place", wanted.stage, career_worlds_open(data)));
    }
    return wanted;
}

static void note(store *data, const char *what, const char *subject, int64_t value) {
    store_set_progress(data, what, subject, value, SDL_max(0, (int64_t)time(NULL)));
}

void career_set_place(store *data, int world) {
    note(data, "place", voyage()->name, world);
    store_save(data);
}

/* Only the player's own choice takes it back, or the end of the Voyage. */
static void move_place_on(store *data, const game_view *view) {
    int world = view->field.sector / SECTORS_PER_WORLD;
    if (view->end == END_WON || world > progress_get(&data->reached, "place", voyage()->name)) {
        note(data, "place", voyage()->name, view->end == END_WON ? 0 : world);
    }
}

void career_note_run(store *data, const game_state *game, const run_summary *run) {
    game_view view = game_view_of(game);
    store_raise_progress(data, "reached", run->id.stage, view.field.sector);
    if (view.end == END_WON && run_is_ranked(run)) {
        store_raise_progress(data, "medal", run->id.stage, view.trial.medal);
    }
    const stage *flown = game_setup_of(game).stage;
    bool is_deep = flown == mode_stage(&MODES[MODE_DEEP]);
    if (is_deep || (flown == voyage() && career_prefers_deep(data))) {
        note(data, "chosen", "deep", is_deep);
    }
    if (flown != voyage()) {
        return;
    }
    if (!run->chosen_seed) {
        move_place_on(data, &view);
    }
    for (const world_result *won = view.tally.worlds; won < view.tally.worlds + MOST_WORLDS;
         won++) {
        if (won->name) {
            note(data, "last-score", won->name, won->score);
            note(data, "last-grade", won->name, won->grade);
        }
    }
}

world_result career_last_result(const store *data, int world) {
    const stage *alone = career_world(world);
    char grade = (char)recall(data, "last-grade", alone->name, 'Z');
    return (world_result){grade >= 'A' ? alone->name : NULL, alone->title,
                          progress_get(&data->reached, "last-score", alone->name), grade};
}

bool career_is_newcomer(const store *data) {
    return progress_get(&data->reached, "ended", "lessons") == 0;
}

void career_end_lessons(store *data) {
    store_raise_progress(data, "ended", "lessons", 1);
    store_save(data);
}

void career_recall_choices(const store *data, mode_choices *choices) {
    choices->ship = recall(data, "chosen", "ship", career_ships_open(data));
    choices->level = recall(data, "chosen", "level", career_levels_open(data));
}

void career_keep_choices(store *data, const mode_choices *choices) {
    note(data, "chosen", "ship", choices->ship);
    note(data, "chosen", "level", choices->level);
    if (data->progress_waits) {
        store_save(data);
    }
}

/* The progress holds numbers, so a name is the number that has its letters as digits. */
static const char NAME_DIGITS[] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-!?";
enum { NAME_BASE = sizeof NAME_DIGITS - 1 };

label career_name(const store *data) {
    label name = {""};
    int64_t number = progress_get(&data->reached, "chosen", "name");
    for (int i = 0; number > 0 && i < SENDER_NAME_SIZE - 1; i++, number /= NAME_BASE) {
        name.text[i] = NAME_DIGITS[number % NAME_BASE];
    }
    return name;
}

void career_set_name(store *data, const char *name) {
    int64_t number = 0;
    for (size_t i = SDL_min(SDL_strlen(name), SENDER_NAME_SIZE - 1); i > 0; i--) {
        const char *digit = SDL_strchr(NAME_DIGITS, name[i - 1]);
        number = number * NAME_BASE + (digit ? digit - NAME_DIGITS : 0);
    }
    note(data, "chosen", "name", number);
    store_save(data);
}
