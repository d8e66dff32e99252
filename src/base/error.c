#include "base/error.h"

#include <errno.h>
#include <hairline/collision.h>
#include <string.h>

static error_text formatted(const char *format, va_list arguments) {
    error_text made;
    SDL_vsnprintf(made.text, sizeof made.text, format, arguments);
    return made;
}

bool error_set(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    SDL_SetError("%s", formatted(format, arguments).text);
    va_end(arguments);
    return false;
}

bool error_about(const char *subject, ...) {
    va_list arguments;
    va_start(arguments, subject);
    const error_text cause = error_keep();
    /* Such a cause goes on from its subject, as one sentence. */
    const char *joint = SDL_strncmp(cause.text, "is ", 3) == 0 ? " " : ": ";
    SDL_SetError("%s%s%s", formatted(subject, arguments).text, joint, cause.text);
    va_end(arguments);
    return false;
}

bool error_from_errno(void) {
    return error_set("%s", strerror(errno));
}

bool error_from_library(void) {
    return error_set("%s", hl_last_error());
}

bool error_out_of_memory(void) {
    SDL_OutOfMemory();
    return false;
}

error_text error_keep(void) {
    error_text kept;
    SDL_strlcpy(kept.text, SDL_GetError(), sizeof kept.text);
    return kept;
}
