/* What a set of rules is: a record that names its pictures and stages, and the functions that play
 * them. Only those who write rules need this header; all others use game.h.
 *
 * Rules use no SDL, clock, file, float or global, so the same commands give the same run
 * everywhere. A released edition of them never changes. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/stage.h"
#include "game/view.h"

typedef enum pilot_style {
    PILOT_EXPERT,   /* the autopilot: flies for points */
    PILOT_DODGER,   /* keeps as far from rock as it can */
    PILOT_BEGINNER, /* reacts after 250 ms, with unsteady hands */
    PILOT_STYLE_COUNT
} pilot_style;

/* A ship or a level. */
typedef struct rules_choice {
    const char *name, *about;
    int picture;    /* a ship's place among the pictures */
    int medals;     /* that open a ship */
    bool is_reward; /* a level that the ending opens, and that no trial is flown on */
} rules_choice;

/* `shapes` is what `prepare` made, or without it the pictures. `world` is all the state of a run.
 * Functions that make something return NULL when out of memory. */
struct game_rules {
    int number;         /* by which files name their newest edition */
    int older_editions; /* these have the numbers before it, and only play replays */
    const picture_spec *pictures;
    int picture_count;
    const stage *stages;
    int stage_count;
    const rules_choice *ships, *levels; /* each ends with no name; NULL if there is no choice */

    void (*start)(void *world, const void *shapes, const game_setup *setup);
    /* It allocates nothing, and is not called again once it has returned an end. */
    game_end (*tick)(void *world, command input);
    /* Of all that can change the run's future, and the same on every platform. */
    uint64_t (*hash)(const void *world);
    void (*describe)(const void *world, game_view *view);
    /* All but the ship, which is in the view. */
    void (*list_figures)(const void *world, figure_list *list);

    /* A world that assignment copies needs only its size. Any other needs the four functions. */
    size_t world_size;
    void *(*create)(const void *shapes);
    void *(*snapshot)(const void *world); /* a copy that is only copied from, and so is small */
    void (*destroy)(void *world);
    void (*copy)(void *to, const void *from);

    /* Optional: works out once, from the pictures, what all games share. */
    void *(*prepare)(const picture *pictures);
    void (*release)(void *shapes);

    /* Optional: of the masks that the stage uses. Without it, that of all the pictures. */
    uint64_t (*fingerprint)(const void *shapes, const stage *flown);

    /* Optional: names the world in which a run would begin, with its rule and its twist. Not for
     * a map, whose plan does that. */
    void (*introduce)(const game_setup *setup, world_view *world);

    /* Optional: what firing would do now, with that command. */
    cut_view (*guide)(const void *world, command aimed);

    /* Optional, all three or none. */
    void *(*pilot_create)(const void *shapes, pilot_style style);
    void (*pilot_destroy)(void *pilot);
    command (*pilot_command)(void *pilot, const void *world);
};

#endif
