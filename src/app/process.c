#include "app/process.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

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

int64_t process_peak_kilobytes(void) {
    PROCESS_MEMORY_COUNTERS counters;
    bool known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return known ? (int64_t)(counters.PeakWorkingSetSize / 1024) : 0;
}

#else

#include <sys/resource.h>

void process_join_terminal(void) {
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
