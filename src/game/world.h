/* How a world is known, looks and sounds. Its own file under voyage/worlds says so, once. */
#ifndef GAME_WORLD_H
#define GAME_WORLD_H

#include "game/stage.h"

/* Each is a tune for a field, and one for its boss. */
typedef enum world_music {
    MUSIC_NONE,
    MUSIC_BELT,
    MUSIC_GLACIER,
    MUSIC_WRECK,
    MUSIC_REEF,
    MUSIC_CORE,
    MUSIC_COUNT
} world_music;

/* An emblem is that many rows of that many pixels, each '#' or '.', with a space after each row. */
enum { EMBLEM_SIDE = 7 };

/* Colours are 0xRRGGBB. None of this decides anything in a run. */
typedef struct world_theme {
    char name[GAME_NAME_SIZE], title[GAME_NAME_SIZE];
    const char *rule; /* in a few words */
    const char *emblem;
    world_music music;
    /* Its backdrop is the pictures NAME_far, NAME_mid and NAME_near, unless it is this. */
    bool has_nebula;
    uint32_t motes; /* that drift in front of those pictures */
    int mote_fall;  /* pixels a second, downwards */
    uint32_t dust;
    uint32_t sky, ground; /* from afar, as in a thumbnail */
} world_theme;

typedef struct twist_theme {
    const char *title, *about, *emblem;
    bool is_boon; /* or else a bane */
} twist_theme;

#endif
