/* The player's options, and the text of settings.ini; docs/formats.md lists its keys. */
#ifndef STORE_SETTINGS_SETTINGS_H
#define STORE_SETTINGS_SETTINGS_H

#include "base/file.h"
#include "input/bindings.h"
#include "store/listener.h"

enum {
    SETTINGS_FORMAT = 1,
    SETTINGS_MAX_FILE_SIZE = 64 << 10,
    FULL_VOLUME = 100,
    WIDEST_DEAD_ZONE = 50
};

typedef struct settings {
    bool fullscreen;
    bool fitted; /* the picture fills the window, instead of growing by whole numbers */
    bool shake;
    bool high_contrast;
    bool hints; /* the next run teaches the controls */
    bool rumble;
    int dead_zone; /* per cent of a stick's travel */
    int music_volume, effects_volume;
    bindings controls;
} settings;

settings settings_default(void);

/* Whatever the file lacks or gets wrong keeps its default, and `told` hears of each wrong line.
 * With READ_NEWER the keys that this release knows have been read. */
read_status settings_parse(settings *self, const uint8_t *data, size_t size, listener told);

/* The file `data`, which may be empty, with what differs between `before` and `after` changed in
 * place and missing keys added. All else is kept: comments, unknown keys, and the edits of a person
 * or of another copy of the game. On failure `data` is NULL and SDL_GetError() says why. */
bytes settings_rewrite(const uint8_t *data, size_t size, const settings *before,
                       const settings *after);

#endif
