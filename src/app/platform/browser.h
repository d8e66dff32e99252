/* What a web page does for the game, in place of a desktop. */
#ifndef APP_PLATFORM_BROWSER_H
#define APP_PLATFORM_BROWSER_H

#include "base/file.h"

#include <SDL.h>
#include <hairline/collision.h>

typedef struct app app;

typedef struct browser {
    /* From then on the page may call on the game. */
    void (*attach)(app *game);
    bool (*has_turn_to_save)(void);

    bool (*is_touched)(void); /* whether a finger is its main pointer */
    bool (*is_turned)(void);  /* it shows the picture on its side, as in a viewport */
    hl_point (*size)(void);   /* in the device's pixels, and turned as the picture is */
    /* It converts the pixels where they are: a second frame would crowd the cache. */
    void (*present)(uint32_t *frame, hl_box place);
    void (*set_fullscreen)(bool fullscreen);

    /* What the key types on the player's layout; SDLK_UNKNOWN if the page has not found out. */
    SDL_Keycode (*letter_of)(int scancode);

    void (*download)(const char *name, bytes file);
    void (*pick_files)(void); /* they arrive as if dropped */
    /* Puts the line on the clipboard, followed by the page's address with that query or fragment
     * if there is one. On a phone a fragment goes to the share sheet instead, and so does this
     * file. */
    void (*copy_link)(const char *line, const char *query);
    void (*send_file)(const char *name, bytes file, const char *line);
} browser;

/* Only the web site's program has it. */
extern const browser WEB_PAGE;

#endif
