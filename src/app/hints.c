#include "app/hints.h"

label hint_for_button(const app *host, int button) {
    return label_button(pads_find(&host->gamepads, host->devices.buttons.pad), button);
}

label hint_for_key(const app *host, const char *key, int button) {
    return host->devices.last_with_buttons == DEVICE_KEYBOARD ? label_of("%s", key)
                                                              : hint_for_button(host, button);
}

label hint_for_action(const app *host, action wanted) {
    const int *codes = host->data.options.controls.codes[host->devices.last_with_buttons][wanted];
    int code = codes[codes[0] == UNBOUND];
    return hint_for_key(host, label_key(host->face, code).text, code);
}

label hint_for_confirm(const app *host) {
    return hint_for_key(host, "ENTER", SDL_CONTROLLER_BUTTON_A);
}

label hint_for_back(const app *host) {
    return hint_for_key(host, "ESC", SDL_CONTROLLER_BUTTON_B);
}

label hint_for_masks(const app *host) {
    return hint_for_key(host, "F1", SDL_CONTROLLER_BUTTON_BACK);
}

void hints_draw(const app *host, ui_context ui, const char *confirming, const char *backing) {
    hint hints[] = {{hint_for_confirm(host), confirming}, {hint_for_back(host), backing}};
    widget_hints(ui, hints, SDL_arraysize(hints));
}
