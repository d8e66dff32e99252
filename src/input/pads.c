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

#define PAD_JOYSTICK_NAME "Unmapped joystick"

enum { MAPPING_SIZE = 512 };

static void map_controls(SDL_Joystick *stick, char mapping[MAPPING_SIZE]) {
    static const char *const BUTTONS[] = {
        "a",       "b",       "x",         "y",          "leftshoulder", "rightshoulder",
        "back",    "start",   "leftstick", "rightstick", "guide",        "misc1",
        "paddle1", "paddle2", "paddle3",   "paddle4",    "touchpad"};
    if (SDL_JoystickNumAxes(stick) >= 2) {
        SDL_strlcat(mapping, "leftx:a0,lefty:a1,", MAPPING_SIZE);
    }
    if (SDL_JoystickNumHats(stick) > 0) {
        SDL_strlcat(mapping, "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,", MAPPING_SIZE);
    }
    for (int i = 0; i < SDL_JoystickNumButtons(stick) && i < (int)SDL_arraysize(BUTTONS); i++) {
        size_t length = SDL_strlen(mapping);
        SDL_snprintf(mapping + length, MAPPING_SIZE - length, "%s:b%d,", BUTTONS[i], i);
    }
}

bool pads_adopt(pads *self, int device_index) {
    SDL_Joystick *stick = self->started && !SDL_IsGameController(device_index)
                              ? SDL_JoystickOpen(device_index)
                              : NULL;
    if (!stick) {
        return false;
    }
    /* A laptop's accelerometer is a joystick too, but has no button. */
    bool is_usable = SDL_JoystickNumButtons(stick) > 0 &&
                     (SDL_JoystickNumAxes(stick) >= 2 || SDL_JoystickNumHats(stick) > 0);
    char mapping[MAPPING_SIZE];
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(stick);
    guid.data[2] = guid.data[3] = 0; /* the name's checksum, which a mapping leaves out */
    SDL_JoystickGetGUIDString(guid, mapping, sizeof mapping);
    SDL_strlcat(mapping, "," PAD_JOYSTICK_NAME ",", sizeof mapping);
    map_controls(stick, mapping);
    bool is_mapped = is_usable && SDL_GameControllerAddMapping(mapping) >= 0;
    if (is_mapped) {
        pads_add(self, device_index);
    }
    SDL_JoystickClose(stick);
    return is_mapped;
}

int pads_joystick_button(SDL_GameController *pad, int code) {
    const char *name = pad ? SDL_GameControllerName(pad) : NULL;
    if (!name || SDL_strcmp(name, PAD_JOYSTICK_NAME) != 0 || code < 0 ||
        code >= SDL_CONTROLLER_BUTTON_MAX) {
        return 0;
    }
    SDL_GameControllerButtonBind bind =
        SDL_GameControllerGetBindForButton(pad, (SDL_GameControllerButton)code);
    return bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON ? bind.value.button + 1 : 0;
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
