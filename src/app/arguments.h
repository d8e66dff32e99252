/* The command line. */
#ifndef APP_ARGUMENTS_H
#define APP_ARGUMENTS_H

#include "game/rules.h"

typedef enum task {
    TASK_PLAY,
    TASK_REPLAY,
    TASK_LAB,
    TASK_VERIFY,
    TASK_HEADLESS,
    TASK_STAGES,
    TASK_HELP,
    TASK_VERSION,
} task;

/* A ship and a level, as a flag or a link spells them. NULL leaves the choice to the menu. */
typedef struct named_choices {
    const char *ship, *level;
} named_choices;

/* Strings point into argv, and are NULL when not given. All zero plays the game. */
typedef struct arguments {
    task task;
    const char *replay;          /* to watch or to verify */
    const char *stage, *picture; /* what --stage gave: a name, or else a file */
    named_choices named;
    const char *dropped; /* a file to open at the title */
    const char *images[2];
    const char *assets, *data_dir;
    const char *record, *screenshot;
    bool has_seed, debug, autopilot;
    pilot_style pilot; /* if the autopilot flies */
    uint64_t seed, ticks;
    uint64_t frames;               /* 0 for no limit */
    const struct browser *browser; /* the page that the game runs in, or NULL */
} arguments;

/* argv[0] is the program's name. False on wrong usage, and SDL_GetError() says what is wrong. */
bool arguments_parse(arguments *self, int argc, const char *const *argv);

/* The stage of --stage, or NULL without that. False if there is no such stage. */
bool arguments_find_stage(const arguments *self, const stage **found);

const char *arguments_help(void);

#endif
