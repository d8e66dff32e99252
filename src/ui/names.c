#include "ui/names.h"

label label_key(const font *face, int scancode, SDL_Keycode letter) {
    static const char *const short_names[][2] = {
        {"Up", "↑"},
        {"Down", "↓"},
        {"Left", "←"},
        {"Right", "→"},
        {"Left Shift", "SHIFT"},
        {"Right Shift", "R SHIFT"},
        {"Left Ctrl", "CTRL"},
        {"Right Ctrl", "R CTRL"},
        {"Left Alt", "ALT"},
        {"Right Alt", "R ALT"},
    };
    char position[BINDING_NAME_SIZE];
    binding_name(DEVICE_KEYBOARD, scancode, position);
    const char *name = scancode == UNBOUND ? "-" : SDL_GetKeyName(letter);
    for (size_t i = 0; i < SDL_arraysize(short_names); i++) {
        if (SDL_strcmp(name, short_names[i][0]) == 0) {
            return label_of("%s", short_names[i][1]);
        }
    }
    return label_upper(*name && font_covers(face, name) ? name : position);
}

label label_button(SDL_GameController *pad, int code) {
    static const struct {
        int code;
        const char *xbox, *playstation, *nintendo;
    } names[] = {
        {UNBOUND, "-", "-", "-"},
        {SDL_CONTROLLER_BUTTON_A, "A", "CROSS", "A"},
        {SDL_CONTROLLER_BUTTON_B, "B", "CIRCLE", "B"},
        {SDL_CONTROLLER_BUTTON_X, "X", "SQUARE", "X"},
        {SDL_CONTROLLER_BUTTON_Y, "Y", "TRIANGLE", "Y"},
        {SDL_CONTROLLER_BUTTON_BACK, "BACK", "SHARE", "MINUS"},
        {SDL_CONTROLLER_BUTTON_START, "START", "OPTIONS", "PLUS"},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, "LS", "L3", "LS"},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "RS", "R3", "RS"},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB", "L1", "L"},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB", "R1", "R"},
        {BUTTON_LEFT_TRIGGER, "LT", "L2", "ZL"},
        {BUTTON_RIGHT_TRIGGER, "RT", "R2", "ZR"},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, "↑", "↑", "↑"},
        {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "↓", "↓", "↓"},
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "←", "←", "←"},
        {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "→", "→", "→"},
    };
    SDL_GameControllerType type =
        pad ? SDL_GameControllerGetType(pad) : SDL_CONTROLLER_TYPE_UNKNOWN;
    bool sony = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                type == SDL_CONTROLLER_TYPE_PS5;
    bool nintendo = type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        if (names[i].code == code) {
            const char *other = nintendo ? names[i].nintendo : names[i].xbox;
            return label_of("%s", sony ? names[i].playstation : other);
        }
    }
    char name[BINDING_NAME_SIZE];
    binding_name(DEVICE_PAD, code, name);
    return label_upper(name);
}
