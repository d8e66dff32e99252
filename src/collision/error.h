/* The one way to fail: a message for hl_last_error(), and false. */
#ifndef COLLISION_ERROR_H
#define COLLISION_ERROR_H

#include <hairline/collision.h>

/* Sets this thread's message, formatted as by printf, and returns false. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
bool hl_fail(const char *format, ...);

/* Each check fails with its message, or returns true. */
bool hl_check_given(const void *argument, const char *name);
bool hl_check_size(int64_t w, int64_t h);
/* Both masks are given, and they are two. */
bool hl_check_apart(const hl_mask *written, const hl_mask *read);

#endif
