#include "app/arguments.h"

#include "base/command_line.h"
#include "base/error.h"
#include "base/number.h"
#include "game/catalog.h"
#include "game/pilot.h"

#include <SDL.h>

typedef enum flag_id {
    FLAG_REPLAY,
    FLAG_LAB,
    FLAG_VERIFY,
    FLAG_HEADLESS,
    FLAG_STAGES,
    FLAG_STAGE,
    FLAG_SHIP,
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_TICKS,
    FLAG_FRAMES,
    FLAG_AUTOPILOT,
    FLAG_PILOT,
    FLAG_DEBUG,
    FLAG_RECORD,
    FLAG_SCREENSHOT,
    FLAG_ASSETS,
    FLAG_DATA_DIR,
    FLAG_COUNT
} flag_id;

enum {
    IN_WINDOW = 1 << TASK_PLAY | 1 << TASK_REPLAY | 1 << TASK_LAB,
    IN_HEADLESS = 1 << TASK_HEADLESS,
    WITH_REPLAY = 1 << TASK_REPLAY | 1 << TASK_VERIFY,
    ANYWHERE = IN_WINDOW | IN_HEADLESS | 1 << TASK_VERIFY | 1 << TASK_STAGES,
};

typedef struct flag {
    const char *name;
    const char *value; /* what follows it, or NULL */
    task chooses;      /* TASK_PLAY if it chooses none */
    int tasks;         /* that it goes with, a bit each */
} flag;

static const flag FLAGS[FLAG_COUNT] = {
    [FLAG_REPLAY] = {"--replay", "a file", TASK_REPLAY, 1 << TASK_REPLAY},
    [FLAG_LAB] = {"--lab", NULL, TASK_LAB, 1 << TASK_LAB},
    [FLAG_VERIFY] = {"--verify", "a file", TASK_VERIFY, 1 << TASK_VERIFY},
    [FLAG_HEADLESS] = {"--headless", NULL, TASK_HEADLESS, IN_HEADLESS},
    [FLAG_STAGES] = {"--stages", NULL, TASK_STAGES, 1 << TASK_STAGES},
    [FLAG_STAGE] = {"--stage", "a name or a picture", TASK_PLAY,
                    1 << TASK_PLAY | IN_HEADLESS | WITH_REPLAY},
    [FLAG_SHIP] = {"--ship", "a name", TASK_PLAY, 1 << TASK_PLAY | IN_HEADLESS},
    [FLAG_LEVEL] = {"--level", "a name", TASK_PLAY, 1 << TASK_PLAY | IN_HEADLESS},
    [FLAG_SEED] = {"--seed", "a number", TASK_PLAY, 1 << TASK_PLAY | IN_HEADLESS},
    [FLAG_TICKS] = {"--ticks", "a number", TASK_PLAY, IN_HEADLESS},
    [FLAG_FRAMES] = {"--frames", "a number", TASK_PLAY, IN_WINDOW},
    [FLAG_AUTOPILOT] = {"--autopilot", NULL, TASK_PLAY, IN_HEADLESS},
    [FLAG_PILOT] = {"--pilot", "expert, dodger or beginner", TASK_PLAY, IN_HEADLESS},
    [FLAG_DEBUG] = {"--debug", NULL, TASK_PLAY, IN_WINDOW | IN_HEADLESS},
    [FLAG_RECORD] = {"--record", "a file", TASK_PLAY, 1 << TASK_PLAY | IN_HEADLESS},
    [FLAG_SCREENSHOT] = {"--screenshot", "a file", TASK_PLAY, IN_HEADLESS},
    [FLAG_ASSETS] = {"--assets", "a folder", TASK_PLAY, ANYWHERE},
    [FLAG_DATA_DIR] = {"--data-dir", "a folder", TASK_PLAY, ANYWHERE},
};

const char *arguments_help(void) {
    return "Hairline, an asteroid dodger in which what you see is what hits.\n"
           "\n"
           "Usage:\n"
           "  hairline [--seed N] [--debug] [--record FILE]   play\n"
           "  hairline FILE                                   open a picture, replay or export\n"
           "  hairline LINK                                   open a friend's challenge\n"
           "  hairline --stage NAME                           fly a stage at once\n"
           "  hairline --stage PICTURE                        fly a picture or a painted map\n"
           "  hairline --stages                               list the stages, as NAME KIND\n"
           "  hairline --replay FILE                          watch a replay\n"
           "  hairline --lab [IMAGE [IMAGE]]                  open the collision Lab\n"
           "  hairline --verify FILE                          check a replay without a window\n"
           "  hairline --headless --seed N --ticks N [--autopilot] [--record FILE]\n"
           "           [--screenshot FILE.png] [--debug]      run without a window\n"
           "\n"
           "Options:\n"
           "  --seed N           the field of every run but the Daily (headless: 1 if left out)\n"
           "  --debug            start with the collision view (F1) on\n"
           "  --stage NAME       the stage to fly (headless: classic if left out)\n"
           "  --stage PICTURE    your own stage; with --replay or --verify, the one it needs\n"
           "  --ship NAME        with --stage: dart, needle or manta\n"
           "  --level NAME       with --stage: normal, calm or glass\n"
           "  --ticks N          stop after N ticks, 120 to a second, or at the run's end;\n"
           "                     with --stage it may be left out\n"
           "  --autopilot        let the autopilot fly; without it nothing is pressed\n"
           "  --pilot NAME       let the expert (the autopilot), the dodger or the beginner fly\n"
           "  --record FILE      write the run's replay\n"
           "  --screenshot FILE  write the last frame as a PNG\n"
           "  --assets DIR       use the images and the font in DIR instead of the built-in ones\n"
           "  --data-dir DIR     keep settings, scores and replays in DIR\n"
           "  --frames N         print the time to the first frame, and the peak memory after N\n"
           "                     frames, then exit\n"
           "  --help, --version\n"
           "\n"
           "--verify and --headless end with: ticks=N score=N hash=HEX end=alive|crashed|won\n"
           "Exit status: 0 on success, 1 on a failure, 2 on wrong usage.\n";
}

/* What each flag was given, or NULL if it was not. */
typedef struct given {
    const char *values[FLAG_COUNT];
    const char *words[2];
    int word_count;
} given;

static bool take_flag(given *found, command_line *line, const command_word *word) {
    int id = 0;
    while (id < FLAG_COUNT && !span_equals(word->name, FLAGS[id].name)) {
        id++;
    }
    if (id == FLAG_COUNT) {
        return error_set("%s is not an option", word->text);
    }
    const flag *known = &FLAGS[id];
    if (!known->value) {
        found->values[id] = word->text;
        return !word->attached || error_set("%s takes no value", known->name);
    }
    const char *value = found->values[id] = command_line_take_value(line, word);
    bool missing = !value || !*value || (!word->attached && SDL_strncmp(value, "--", 2) == 0);
    return !missing || error_set("%s needs %s", known->name, known->value);
}

static bool take_operand(given *found, const char *word) {
    if (found->word_count == 2) {
        return error_set("%s is one too many: --lab takes two images at most", word);
    }
    found->words[found->word_count++] = word;
    return true;
}

static bool choose_task(arguments *self, const given *found) {
    const char *chooser = NULL;
    for (int id = 0; id < FLAG_COUNT; id++) {
        if (!found->values[id]) {
            continue;
        }
        if (!chooser && FLAGS[id].chooses != TASK_PLAY) {
            chooser = FLAGS[id].name;
            self->task = FLAGS[id].chooses;
        }
        if (!(FLAGS[id].tasks & 1 << self->task)) {
            return chooser ? error_set("%s does not go with %s", FLAGS[id].name, chooser)
                           : error_set("%s needs --headless", FLAGS[id].name);
        }
    }
    return true;
}

static bool check_company(const arguments *self, const given *found) {
    const char *const *values = found->values;
    int room = self->task == TASK_LAB ? 2 : self->task == TASK_PLAY && !values[FLAG_STAGE];
    if (room < 2 && found->word_count > room) {
        return error_set(room > 0 ? "%s is one file too many" : "%s is not an option",
                         found->words[room]);
    }
    if ((values[FLAG_SHIP] || values[FLAG_LEVEL]) && !values[FLAG_STAGE]) {
        return error_set("%s needs --stage",
                         FLAGS[values[FLAG_SHIP] ? FLAG_SHIP : FLAG_LEVEL].name);
    }
    return self->task != TASK_HEADLESS || values[FLAG_TICKS] || values[FLAG_STAGE] ||
           error_set("--headless needs --ticks");
}

static bool take_number(const given *found, flag_id id, uint64_t least, uint64_t most,
                        uint64_t *value) {
    const char *text = found->values[id];
    if (text && (!number_parse(text, SDL_strlen(text), 10, most, value) || *value < least)) {
        SDL_SetError("%s needs a whole number from %llu to %llu, not \"%s\"", FLAGS[id].name,
                     (unsigned long long)least, (unsigned long long)most, text);
        return false;
    }
    return true;
}

static bool take_pilot(arguments *self, const char *name) {
    for (int style = 0; name && style < PILOT_STYLE_COUNT; style++) {
        if (SDL_strcmp(name, pilot_style_name((pilot_style)style)) == 0) {
            self->pilot = (pilot_style)style;
            return true;
        }
    }
    return !name || error_set("--pilot needs %s, not \"%s\"", FLAGS[FLAG_PILOT].value, name);
}

/* No stage's name has a dot or a slash. */
static bool stands_for_file(const char *name) {
    return SDL_strchr(name, '.') || SDL_strchr(name, '/') || SDL_strchr(name, '\\');
}

static bool take_values(arguments *self, const given *found) {
    const char *const *values = found->values;
    self->replay = values[FLAG_REPLAY] ? values[FLAG_REPLAY] : values[FLAG_VERIFY];
    self->images[0] = found->words[0];
    self->images[1] = found->words[1];
    self->dropped = self->task == TASK_PLAY ? found->words[0] : NULL;
    self->named = (named_choices){values[FLAG_SHIP], values[FLAG_LEVEL]};
    self->assets = values[FLAG_ASSETS];
    self->data_dir = values[FLAG_DATA_DIR];
    self->record = values[FLAG_RECORD];
    self->screenshot = values[FLAG_SCREENSHOT];
    self->has_seed = values[FLAG_SEED] != NULL;
    self->debug = values[FLAG_DEBUG] != NULL;
    self->autopilot = values[FLAG_AUTOPILOT] || values[FLAG_PILOT];
    bool is_picture = values[FLAG_STAGE] && (self->replay || stands_for_file(values[FLAG_STAGE]));
    self->stage = is_picture ? NULL : values[FLAG_STAGE];
    self->picture = is_picture ? values[FLAG_STAGE] : NULL;
    self->ticks = GAME_MAX_TICKS;
    return take_pilot(self, values[FLAG_PILOT]) &&
           take_number(found, FLAG_SEED, 0, UINT64_MAX, &self->seed) &&
           take_number(found, FLAG_TICKS, 0, GAME_MAX_TICKS, &self->ticks) &&
           take_number(found, FLAG_FRAMES, 1, INT32_MAX, &self->frames);
}

bool arguments_parse(arguments *self, int argc, const char *const *argv) {
    *self = (arguments){0};
    command_line line = command_line_over(argc - 1, argv + 1);
    command_query query = command_line_query(line);
    if (query != QUERY_NONE) {
        self->task = query == QUERY_HELP ? TASK_HELP : TASK_VERSION;
        return true;
    }
    given found = {0};
    for (command_word word; command_line_next(&line, &word);) {
        if (!(word.is_option ? take_flag(&found, &line, &word) : take_operand(&found, word.text))) {
            return false;
        }
    }
    return choose_task(self, &found) && check_company(self, &found) && take_values(self, &found);
}

bool arguments_find_stage(const arguments *self, const stage **found) {
    *found = self->stage ? catalog_find(self->stage) : NULL;
    return *found || !self->stage ||
           error_set("there is no stage \"%s\"; --stages lists them", self->stage);
}
