/* The one way to fail: a message for hl_last_error(), and false. */
#ifndef COLLISION_CORE_ERROR_H
#define COLLISION_CORE_ERROR_H

#include <hairline/collision.h>

/* Sets this thread's message, formatted as by printf, and returns false. */
#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
bool hl_fail(const char *format, ...);

/* Each check fails with its message, or returns true. */
bool hl_check_given(const void *argument, const char *name);
bool hl_check_size(int64_t w, int64_t h);
bool hl_check_not_negative(int value, const char *name);
bool hl_check_connectivity(hl_connectivity connectivity);
/* Pixels in memory, in rows that lie `pitch` bytes apart. */
bool hl_check_image(const void *pixels, int w, int h, int pitch, int bits_per_pixel);
/* Both masks are given, and they are two. */
bool hl_check_apart(const hl_mask *written, const hl_mask *read);

#endif
