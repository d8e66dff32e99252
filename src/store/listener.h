/* Where messages for the player go. */
#ifndef STORE_LISTENER_H
#define STORE_LISTENER_H

#include <SDL.h>

/* `tell` may be NULL. */
typedef struct listener {
    void (*tell)(void *context, const char *message);
    void *context;
} listener;

void listener_tell(listener self, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

#endif
