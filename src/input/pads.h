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

/* Makes a pad of a joystick that SDL has no mapping for: its first two axes and its hat steer, and
 * its buttons are a pad's in order. False if it needs none, or is nothing to steer and fire with.
 */
bool pads_adopt(pads *self, int device_index);

/* The number, from 1, of such a joystick's button. 0 for any other pad, or for none. */
int pads_joystick_button(SDL_GameController *pad, int code);

/* False if it was not one of ours. */
bool pads_remove(pads *self, SDL_JoystickID id);

/* That pad, or else any; NULL if there is none. */
SDL_GameController *pads_find(const pads *self, SDL_JoystickID id);

/* Lets the strongest of a tick's events be felt. */
void pads_rumble(const pads *self, SDL_JoystickID id, const event_list *events);

#endif
