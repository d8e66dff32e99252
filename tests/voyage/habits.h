/* Ways to fly that take no skill: a held key or a parking spot, and a blind rhythm of Cuts. */
#ifndef TESTS_VOYAGE_HABITS_H
#define TESTS_VOYAGE_HABITS_H

#include "game/game.h"

typedef struct habit {
    bool parks;
    hl_point way; /* the spot, or else the direction that is held */
    int rhythm;   /* in ticks; 0 for no Cut */
    hl_point aim; /* of each Cut; with none it goes as the ship is steered */
} habit;

/* Every one of a grid of them, in an order in which any stretch is a fair sample. */
enum { HABIT_COUNT = (9 + 4 * 17) * (1 + 4 * 4) };
habit habit_at(int index);

command habit_command(const habit *self, const game_state *game);

#endif
