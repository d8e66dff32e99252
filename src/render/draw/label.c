#include "render/draw/label.h"

label label_of(const char *format, ...) {
    label made;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

label label_count(int64_t count) {
    int64_t unit = 1;
    while (count / unit >= 1000) {
        unit *= 1000;
    }
    label made = label_of("%d", (int)(count / unit));
    for (unit /= 1000; unit > 0; unit /= 1000) {
        made = label_of("%s,%03d", made.text, (int)(count / unit % 1000));
    }
    return made;
}

label label_fitted(const font *face, const char *text, int width) {
    label fitted = label_of("%s", text), start = fitted;
    for (size_t room = sizeof start - sizeof "…";
         room > 0 && text_width(face, fitted.text, 1) > width; room--) {
        SDL_utf8strlcpy(start.text, text, room);
        fitted = label_of("%s…", start.text);
    }
    return fitted;
}

/* Of the font's letters that take two bytes: those of Latin-1, and the Cyrillic. */
static int capital_of(int letter) {
    if ((letter >= 0xE0 && letter <= 0xFE && letter != 0xF7) ||
        (letter >= 0x430 && letter < 0x450)) {
        return letter - 0x20;
    }
    return letter >= 0x450 && letter < 0x460 ? letter - 0x50 : letter;
}

label label_upper(const char *text) {
    label made;
    SDL_utf8strlcpy(made.text, text, sizeof made.text);
    for (uint8_t *at = (uint8_t *)made.text; *at; at++) {
        if (*at >= 'a' && *at <= 'z') {
            *at = (uint8_t)(*at - 'a' + 'A');
        } else if ((at[0] & 0xE0) == 0xC0 && (at[1] & 0xC0) == 0x80) {
            const int capital = capital_of((at[0] & 0x1F) << 6 | (at[1] & 0x3F));
            at[0] = (uint8_t)(0xC0 | capital >> 6);
            at[1] = (uint8_t)(0x80 | (capital & 0x3F));
        }
    }
    return made;
}
