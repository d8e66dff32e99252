/* The worlds and their bosses, each in a file of its own. */
#ifndef GAME_VOYAGE_WORLDS_WORLDS_H
#define GAME_VOYAGE_WORLDS_WORLDS_H

#include "game/voyage/plan.h"

extern const world_plan WORLD_BELT;
extern const boss_plan BOSS_KEYSTONE;

#endif
