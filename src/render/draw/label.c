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

label label_upper(const char *text) {
    label made;
    SDL_utf8strlcpy(made.text, text, sizeof made.text);
    for (char *letter = made.text; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
    return made;
}
