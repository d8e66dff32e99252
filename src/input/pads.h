/* The gamepads that are plugged in. All zero is a set that has not been started. */
#ifndef INPUT_PADS_H
#define INPUT_PADS_H

#include "game/event.h"

#include <SDL.h>

enum { PAD_CAPACITY = 8 };

typedef struct pads {
    bool started;
    SDL_GameController *open[PAD_CAPACITY];
} pads;

/* SDL then announces each pad, present or plugged in later, with an event. */
void pads_start(pads *self);
void pads_stop(pads *self);

void pads_add(pads *self, int device_index);

/* False if it was not one of ours. */
bool pads_remove(pads *self, SDL_JoystickID id);

/* That pad, or else any; NULL if there is none. */
SDL_GameController *pads_find(const pads *self, SDL_JoystickID id);

/* Lets the strongest of a tick's events be felt. */
void pads_rumble(const pads *self, SDL_JoystickID id, const event_list *events);

#endif
