#include "app/screens/hints.h"

label hint_for_scancode(const app *host, int scancode) {
    const browser *page = host->given.browser;
    SDL_Keycode letter = page ? page->letter_of(scancode) : SDLK_UNKNOWN;
    if (letter == SDLK_UNKNOWN && scancode != UNBOUND) {
        letter = SDL_GetKeyFromScancode((SDL_Scancode)scancode);
    }
    return label_key(host->face, scancode, letter);
}

label hint_for_button(const app *host, int button) {
    SDL_GameController *pad = pads_find(&host->gamepads, host->devices.buttons.pad);
    int number = pads_joystick_button(pad, button);
    return number > 0 ? label_of("B%d", number) : label_button(pad, button);
}

static label by_device(const app *host, const char *key, int button, const char *mouse,
                       const char *finger) {
    switch (host->devices.last_device) {
    case DEVICE_KEYBOARD:
        return label_of("%s", key);
    case DEVICE_PAD:
        return hint_for_button(host, button);
    case DEVICE_MOUSE:
        return label_of("%s", mouse);
    default:
        return label_of("%s", finger);
    }
}

label hint_for_key(const app *host, const char *key, int button) {
    return by_device(host, key, button, "", "");
}

static int first_code(const app *host, device source, action wanted) {
    const int *codes = host->data.options.controls.codes[source][wanted];
    return codes[codes[0] == UNBOUND];
}

label hint_for_action(const app *host, action wanted) {
    label key = hint_for_scancode(host, first_code(host, DEVICE_KEYBOARD, wanted));
    bool fires = wanted == ACTION_FIRE;
    return by_device(host, key.text, first_code(host, DEVICE_PAD, wanted),
                     fires ? "LEFT BUTTON" : "", fires ? "A 2ND FINGER" : "");
}

const char *hint_for_aiming(const app *host) {
    static const char *const VERBS[] = {[DEVICE_KEYBOARD] = "steer to aim",
                                        [DEVICE_PAD] = "aim with a stick",
                                        [DEVICE_MOUSE] = "drag to aim",
                                        [DEVICE_FINGER] = "swipe to aim"};
    return VERBS[host->devices.last_device];
}

label hint_for_confirm(const app *host) {
    return by_device(host, "ENTER", SDL_CONTROLLER_BUTTON_A, "CLICK", "TAP");
}

label hint_for_back(const app *host) {
    return by_device(host, "ESC", SDL_CONTROLLER_BUTTON_B, "RIGHT CLICK", "");
}

label hint_for_pause(const app *host) {
    return by_device(host, "ESC", SDL_CONTROLLER_BUTTON_START, "RIGHT CLICK", "");
}

label hint_for_masks(const app *host) {
    return hint_for_key(host, "F1", SDL_CONTROLLER_BUTTON_BACK);
}

label hint_for_share(const app *host) {
    return hint_for_key(host, "TAB", SDL_CONTROLLER_BUTTON_Y);
}

bool hints_is_masks(const input_event *event) {
    bool free_back =
        input_is_button(event, SDL_CONTROLLER_BUTTON_BACK) && event->action == ACTION_COUNT;
    return event->kind == INPUT_PRESS && (input_is_key(event, SDL_SCANCODE_F1) || free_back);
}

bool hints_is_share(const input_event *press) {
    return press->intent == INTENT_NONE && (input_is_key(press, SDL_SCANCODE_TAB) ||
                                            input_is_button(press, SDL_CONTROLLER_BUTTON_Y));
}

void hints_draw(const app *host, ui_context ui, const char *confirming, const char *backing) {
    hint hints[] = {{hint_for_confirm(host), confirming}, {hint_for_back(host), backing}};
    widget_hints(ui, hints, hints[1].key.text[0] ? 2 : 1);
}
