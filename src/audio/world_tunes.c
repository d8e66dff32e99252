#include "audio/tunes/tunes.h"

#include <string.h>

static const struct {
    const char *name;
    const tune *field, *boss;
} WORLDS[] = {{"belt", &TUNE_BELT, &TUNE_KEYSTONE},
              {"glacier", &TUNE_GLACIER, &TUNE_WHEEL},
              {"wreck", &TUNE_WRECK, &TUNE_LIGHTHOUSE},
              {"reef", &TUNE_REEF, &TUNE_WORM},
              {"core", &TUNE_CORE, &TUNE_HEART}};

const tune *tune_for_world(const char *name, bool at_boss) {
    size_t found = sizeof WORLDS / sizeof WORLDS[0] - 1;
    while (found > 0 && strcmp(WORLDS[found].name, name) != 0) {
        found--;
    }
    return at_boss ? WORLDS[found].boss : WORLDS[found].field;
}

const tune *tune_for_escape(void) {
    return &TUNE_ESCAPE;
}

const tune *tune_for_ending(void) {
    return &TUNE_ENDING;
}
