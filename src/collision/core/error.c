#include "collision/core/error.h"

#include "collision/core/adapter.h"

#include <stdarg.h>
#include <stdio.h>

#ifdef _MSC_VER
static __declspec(thread) char message[200];
#else
static _Thread_local char message[200];
#endif

const char *hl_last_error(void) {
    return message;
}

bool hl_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang-tidy 14 misses the va_start. */
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return false;
}

bool hl_adapter_fail(const char *what, const char *detail) {
    return hl_fail("%s%s", what, detail);
}

bool hl_check_given(const void *argument, const char *name) {
    return argument != NULL || hl_fail("the %s is NULL", name);
}

bool hl_check_size(int64_t w, int64_t h) {
    if (w < 0 || h < 0) {
        return hl_fail("a size of %.0f x %.0f is negative", (double)w, (double)h);
    }
    if (w > HL_MAX_SIDE || h > HL_MAX_SIDE) {
        return hl_fail("a size of %.0f x %.0f is too large: a side may be at most %d pixels",
                       (double)w, (double)h, HL_MAX_SIDE);
    }
    return true;
}

bool hl_check_not_negative(int value, const char *name) {
    return value >= 0 || hl_fail("a %s of %d is negative", name, value);
}

bool hl_check_connectivity(hl_connectivity connectivity) {
    return connectivity == HL_CONNECT_8 || connectivity == HL_CONNECT_4 ||
           hl_fail("the connectivity must be HL_CONNECT_8 or HL_CONNECT_4");
}

bool hl_check_image(const void *pixels, int w, int h, int pitch, int bits_per_pixel) {
    if (!hl_check_size(w, h)) {
        return false;
    }
    if (w == 0 || h == 0) {
        return true;
    }
    const int row_bytes = (w * bits_per_pixel + 7) / 8;
    if (pitch < row_bytes) {
        return hl_fail("a pitch of %d is less than a row's %d bytes", pitch, row_bytes);
    }
    return hl_check_given(pixels, "pointer to the pixels");
}

bool hl_check_apart(const hl_mask *written, const hl_mask *read) {
    return hl_check_given(written, "mask") && hl_check_given(read, "mask") &&
           (written != read || hl_fail("one mask cannot be both the input and the output"));
}
