#include "input/pads.h"

typedef struct rumble {
    uint16_t heavy, light;
    uint32_t milliseconds;
} rumble;

static const rumble RUMBLES[EVENT_KIND_COUNT] = {
    [EVENT_PASS] = {0, 0x3000, 40},
    [EVENT_CHARGED] = {0x2000, 0x5000, 70},
    [EVENT_PULSE] = {0x8000, 0x6000, 140},
    [EVENT_SHIELD_HIT] = {0xC000, 0x8000, 200},
    [EVENT_CRASH] = {0xFFFF, 0xC000, 350},
    [EVENT_CUT] = {0x2000, 0x8000, 60},
    [EVENT_SLICE] = {0x7000, 0x7000, 120},
    [EVENT_CLEAN_SLICE] = {0xA000, 0x8000, 150},
    [EVENT_BITE] = {0xC000, 0x8000, 200},
    [EVENT_BREAK] = {0xB000, 0x3000, 220},
    [EVENT_BOSS_FALL] = {0xFFFF, 0x8000, 600},
};

void pads_start(pads *self) {
    self->started = self->started || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void pads_stop(pads *self) {
    for (int i = 0; i < PAD_CAPACITY; i++) {
        if (self->open[i]) {
            SDL_GameControllerClose(self->open[i]);
        }
    }
    if (self->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *self = (pads){0};
}

/* PAD_CAPACITY if it is not open. */
static int slot_of(const pads *self, SDL_JoystickID id) {
    int slot = 0;
    while (slot < PAD_CAPACITY &&
           !(self->open[slot] &&
             SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(self->open[slot])) == id)) {
        slot++;
    }
    return slot;
}

void pads_add(pads *self, int device_index) {
    if (!self->started ||
        slot_of(self, SDL_JoystickGetDeviceInstanceID(device_index)) < PAD_CAPACITY) {
        return;
    }
    for (int i = 0; i < PAD_CAPACITY; i++) {
        if (!self->open[i]) {
            self->open[i] = SDL_GameControllerOpen(device_index);
            return;
        }
    }
}

bool pads_remove(pads *self, SDL_JoystickID id) {
    int slot = slot_of(self, id);
    if (slot < PAD_CAPACITY) {
        SDL_GameControllerClose(self->open[slot]);
        self->open[slot] = NULL;
    }
    return slot < PAD_CAPACITY;
}

SDL_GameController *pads_find(const pads *self, SDL_JoystickID id) {
    int slot = slot_of(self, id);
    for (int i = 0; i < PAD_CAPACITY && slot == PAD_CAPACITY; i++) {
        slot = self->open[i] ? i : slot;
    }
    return slot < PAD_CAPACITY ? self->open[slot] : NULL;
}

void pads_rumble(const pads *self, SDL_JoystickID id, const event_list *events) {
    rumble strongest = {0};
    for (int i = 0; i < events->count; i++) {
        rumble felt = RUMBLES[events->items[i].kind];
        strongest = felt.milliseconds > strongest.milliseconds ? felt : strongest;
    }
    SDL_GameController *pad = strongest.milliseconds > 0 ? pads_find(self, id) : NULL;
    if (pad) {
        SDL_GameControllerRumble(pad, strongest.heavy, strongest.light, strongest.milliseconds);
    }
}
