#include "app/career.h"

#include <time.h>

/* How many medals open each ship. Each of the Voyage's bosses that has fallen is one. */
static const int SHIP_MEDALS[] = {0, 2, 4};

enum { SHIP_COUNT = SDL_arraysize(SHIP_MEDALS), LEVELS_AT_FIRST = 2, LEVEL_COUNT = 3 };

static const stage *voyage(void) {
    return mode_stage(&MODES[0]);
}

const stage *career_world(int place) {
    const game_rules *rules = voyage()->rules;
    for (const stage *each = rules->stages; each < rules->stages + rules->stage_count; each++) {
        if (each->kind == STAGE_WORLD && each == catalog_find(each->name) && place-- == 0) {
            return each;
        }
    }
    return NULL;
}

int career_start_of(int world) {
    return world * SECTORS_PER_WORLD;
}

static bool has_won(const store *data) {
    return progress_get(&data->reached, "won", voyage()->name) > 0;
}

int career_worlds_open(const store *data) {
    return store_sector_reached(data, voyage()) / SECTORS_PER_WORLD + 1;
}

static int medals(const store *data) {
    return career_worlds_open(data) - 1 + has_won(data);
}

int career_ships_open(const store *data) {
    int count = 1;
    while (count < SHIP_COUNT && medals(data) >= SHIP_MEDALS[count]) {
        count++;
    }
    return count;
}

int career_levels_open(const store *data) {
    return has_won(data) ? LEVEL_COUNT : LEVELS_AT_FIRST;
}

label career_next_prize(const store *data) {
    const game_rules *rules = voyage()->rules;
    int ship = career_ships_open(data);
    if (ship < SHIP_COUNT) {
        return label_of("%s opens at %d medals, and you have %d. Each boss is one.",
                        label_upper(rules->ships[ship].name).text, SHIP_MEDALS[ship], medals(data));
    }
    return has_won(data) ? (label){""}
                         : label_of("%s opens when you have seen the ending.",
                                    label_upper(rules->levels[LEVELS_AT_FIRST].name).text);
}

static int recall(const store *data, const char *what, const char *subject, int count) {
    return (int)SDL_min(progress_get(&data->reached, what, subject), count - 1);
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

void career_note_run(store *data, const game_state *game) {
    if (game_setup_of(game).stage != voyage()) {
        return;
    }
    game_view view = game_view_of(game);
    note(data, "place", voyage()->name,
         view.end == END_WON ? 0 : view.field.sector / SECTORS_PER_WORLD);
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
