#include "app/arguments.h"

#include "game/game.h"
#include "store/number.h"

#include <SDL.h>

typedef enum flag_id {
    FLAG_REPLAY,
    FLAG_LAB,
    FLAG_VERIFY,
    FLAG_HEADLESS,
    FLAG_SEED,
    FLAG_TICKS,
    FLAG_FRAMES,
    FLAG_AUTOPILOT,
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
    ANYWHERE = IN_WINDOW | IN_HEADLESS | 1 << TASK_VERIFY,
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
    [FLAG_SEED] = {"--seed", "a number", TASK_PLAY, 1 << TASK_PLAY | IN_HEADLESS},
    [FLAG_TICKS] = {"--ticks", "a number", TASK_PLAY, IN_HEADLESS},
    [FLAG_FRAMES] = {"--frames", "a number", TASK_PLAY, IN_WINDOW},
    [FLAG_AUTOPILOT] = {"--autopilot", NULL, TASK_PLAY, IN_HEADLESS},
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
           "  hairline --replay FILE                          watch a replay\n"
           "  hairline --lab [IMAGE [IMAGE]]                  open the collision Lab\n"
           "  hairline --verify FILE                          check a replay without a window\n"
           "  hairline --headless --seed N --ticks N [--autopilot] [--record FILE]\n"
           "           [--screenshot FILE.png] [--debug]      run without a window\n"
           "\n"
           "Options:\n"
           "  --seed N           the field of Endless and Practice runs (headless: 1 if left out)\n"
           "  --debug            start with the collision view (F1) on\n"
           "  --ticks N          stop after N ticks, 120 to a second, or at the crash\n"
           "  --autopilot        let the autopilot fly; without it nothing is pressed\n"
           "  --record FILE      write the run's replay\n"
           "  --screenshot FILE  write the last frame as a PNG\n"
           "  --assets DIR       use the images and the font in DIR instead of the built-in ones\n"
           "  --data-dir DIR     keep settings, scores and replays in DIR\n"
           "  --frames N         print the time to the first frame, and the peak memory after N\n"
           "                     frames, then exit\n"
           "  --help, --version\n"
           "\n"
           "--verify and --headless end with: ticks=N score=N hash=HEX end=alive|crashed\n"
           "Exit status: 0 on success, 1 on a failure, 2 on wrong usage.\n";
}

/* What each flag was given, or NULL if it was not. */
typedef struct given {
    const char *values[FLAG_COUNT];
    const char *words[2];
    int word_count;
} given;

static bool refuse(const char *name, const char *problem, const char *detail) {
    SDL_SetError("%s %s%s", name, problem, detail);
    return false;
}

static bool take_flag(given *found, const char *word, const char *next, bool *took_next) {
    const char *equals = SDL_strchr(word, '=');
    size_t length = equals ? (size_t)(equals - word) : SDL_strlen(word);
    for (int id = 0; id < FLAG_COUNT; id++) {
        const flag *known = &FLAGS[id];
        if (SDL_strlen(known->name) != length || SDL_strncmp(word, known->name, length) != 0) {
            continue;
        }
        if (!known->value) {
            found->values[id] = word;
            return !equals || refuse(known->name, "takes no value", "");
        }
        const char *value = equals ? equals + 1 : next;
        if (!value || !*value || (!equals && SDL_strncmp(value, "--", 2) == 0)) {
            return refuse(known->name, "needs ", known->value);
        }
        *took_next = !equals;
        found->values[id] = value;
        return true;
    }
    return refuse(word, "is not an option", "");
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
            return chooser ? refuse(FLAGS[id].name, "does not go with ", chooser)
                           : refuse(FLAGS[id].name, "needs ", "--headless");
        }
    }
    if (found->word_count > 0 && self->task != TASK_LAB) {
        return refuse(found->words[0], "is not an option", "");
    }
    return self->task != TASK_HEADLESS || found->values[FLAG_TICKS] ||
           refuse("--headless", "needs ", "--ticks");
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

static bool take_values(arguments *self, const given *found) {
    const char *const *values = found->values;
    self->replay = values[FLAG_REPLAY] ? values[FLAG_REPLAY] : values[FLAG_VERIFY];
    self->images[0] = found->words[0];
    self->images[1] = found->words[1];
    self->assets = values[FLAG_ASSETS];
    self->data_dir = values[FLAG_DATA_DIR];
    self->record = values[FLAG_RECORD];
    self->screenshot = values[FLAG_SCREENSHOT];
    self->has_seed = values[FLAG_SEED] != NULL;
    self->debug = values[FLAG_DEBUG] != NULL;
    self->autopilot = values[FLAG_AUTOPILOT] != NULL;
    return take_number(found, FLAG_SEED, 0, UINT64_MAX, &self->seed) &&
           take_number(found, FLAG_TICKS, 0, GAME_MAX_TICKS, &self->ticks) &&
           take_number(found, FLAG_FRAMES, 1, INT32_MAX, &self->frames);
}

bool arguments_parse(arguments *self, int argc, const char *const *argv) {
    *self = (arguments){0};
    given found = {0};
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        bool help = SDL_strcmp(word, "--help") == 0 || SDL_strcmp(word, "-h") == 0;
        if (help || SDL_strcmp(word, "--version") == 0) {
            self->task = help ? TASK_HELP : TASK_VERSION;
            return true;
        }
        bool took_next = false;
        if (word[0] != '-' && found.word_count < 2) {
            found.words[found.word_count++] = word;
        } else if (word[0] != '-') {
            return refuse(word, "is one too many: ", "--lab takes two images at most");
        } else if (!take_flag(&found, word, i + 1 < argc ? argv[i + 1] : NULL, &took_next)) {
            return false;
        }
        i += took_next;
    }
    return choose_task(self, &found) && take_values(self, &found);
}
