#include "app/process.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <psapi.h>

static bool is_connected(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

void process_join_terminal(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    SetConsoleOutputCP(CP_UTF8);
    if (!has_output) {
        freopen("CONOUT$", "w", stdout);
    }
    if (!has_errors) {
        freopen("CONOUT$", "w", stderr);
    }
}

/* The flags of a feature without its shortcut, or with it again. `taken` says that it is ours to
 * give back. Whoever has the feature on needs the shortcut, and keeps it. */
static DWORD with_guard(DWORD flags, bool guarded, bool *taken) {
    _Static_assert(SKF_STICKYKEYSON == FKF_FILTERKEYSON && SKF_HOTKEYACTIVE == FKF_HOTKEYACTIVE,
                   "both features have the same flags");
    if (!guarded) {
        flags |= *taken ? SKF_HOTKEYACTIVE : 0;
        *taken = false;
    } else if ((flags & SKF_HOTKEYACTIVE) && !(flags & SKF_STICKYKEYSON)) {
        flags &= ~(DWORD)SKF_HOTKEYACTIVE;
        *taken = true;
    }
    return flags;
}

/* `flags` lies within `feature`. The change is not stored, so signing out undoes it as well. */
static void guard_feature(UINT get, UINT set, void *feature, UINT size, DWORD *flags, bool guarded,
                          bool *taken) {
    if (SystemParametersInfoW(get, size, feature, 0)) {
        DWORD before = *flags;
        *flags = with_guard(before, guarded, taken);
        if (*flags != before) {
            SystemParametersInfoW(set, size, feature, 0);
        }
    }
}

static void lift_guard(void) {
    process_guard_shift(false);
}

void process_guard_shift(bool guarded) {
    static bool sticky_taken, filter_taken, lifts_at_exit;
    STICKYKEYS sticky = {.cbSize = sizeof sticky};
    FILTERKEYS filter = {.cbSize = sizeof filter};
    guard_feature(SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, &sticky, sizeof sticky, &sticky.dwFlags,
                  guarded, &sticky_taken);
    guard_feature(SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, &filter, sizeof filter, &filter.dwFlags,
                  guarded, &filter_taken);
    if (guarded && !lifts_at_exit) {
        lifts_at_exit = atexit(lift_guard) == 0;
    }
}

int64_t process_peak_kilobytes(void) {
    PROCESS_MEMORY_COUNTERS counters;
    bool known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return known ? (int64_t)(counters.PeakWorkingSetSize / 1024) : 0;
}

#else

#include <sys/resource.h>

void process_join_terminal(void) {
}

void process_guard_shift(bool guarded) {
    (void)guarded;
}

int64_t process_peak_kilobytes(void) {
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) != 0) {
        return 0;
    }
#ifdef __APPLE__
    return usage.ru_maxrss / 1024;
#else
    return usage.ru_maxrss;
#endif
}

#endif

void process_release_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

int64_t process_microseconds(void) {
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    return (int64_t)(count / rate * 1000000 + count % rate * 1000000 / rate);
}
