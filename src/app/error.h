/* Adding a file's name to the cause of a failure. */
#ifndef APP_ERROR_H
#define APP_ERROR_H

#include <SDL.h>
#include <stdbool.h>

/* Turns SDL's error "CAUSE" into "OPENINGNAME: CAUSE". Returns false, for the caller to pass on. */
static inline bool error_about(const char *opening, const char *name) {
    char cause[512];
    SDL_strlcpy(cause, SDL_GetError(), sizeof cause);
    SDL_SetError("%s%s: %s", opening, name, cause);
    return false;
}

#endif
