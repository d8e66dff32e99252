/* A failure leaves its cause in SDL_GetError(). Each of these sets or extends that cause, and
 * returns false for the caller to pass on. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <SDL.h>
#include <stdbool.h>

bool error_set(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* Turns "CAUSE" into "SUBJECT: CAUSE". */
bool error_about(SDL_PRINTF_FORMAT_STRING const char *subject, ...) SDL_PRINTF_VARARG_FUNC(1);

bool error_from_errno(void);

/* After a failed call of the collision library. */
bool error_from_library(void);

bool error_out_of_memory(void);

/* A copy of the cause, which outlasts calls that may fail in their turn. */
typedef struct error_text {
    char text[1024];
} error_text;

error_text error_keep(void);

#endif
