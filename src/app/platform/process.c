/* Strict C11 hides sigaction. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE  /* NOLINT(bugprone-reserved-identifier) */

#include "app/platform/process.h"

#include "base/file.h"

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

enum { CLOSING_MS = 4500 };

/* What the game has changed outside itself, and has to put back. */
static struct {
    UINT code_page; /* the console's own, or 0 */
    bool sticky_shortcut, filter_shortcut;
} borrowed;

static bool is_connected(DWORD stream) {
    HANDLE handle = GetStdHandle(stream);
    return handle && handle != INVALID_HANDLE_VALUE && GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

/* The game has no console of its own. Output that is redirected stays so. */
static void join_terminal(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    bool has_errors = is_connected(STD_ERROR_HANDLE);
    if ((has_output && has_errors) || !AttachConsole(ATTACH_PARENT_PROCESS)) {
        return;
    }
    borrowed.code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    if (!has_output) {
        freopen("CONOUT$", "w", stdout);
    }
    if (!has_errors) {
        freopen("CONOUT$", "w", stderr);
    }
}

_Static_assert(SKF_STICKYKEYSON == FKF_FILTERKEYSON, "both features are switched on alike");
_Static_assert(SKF_HOTKEYACTIVE == FKF_HOTKEYACTIVE, "and so are their shortcuts");

/* Takes a feature's shortcut out of its flags or puts it back, and says whether they changed.
 * Whoever has the feature on needs the shortcut, and keeps it. */
static bool guard_flags(DWORD *flags, bool guarded, bool *taken) {
    DWORD before = *flags;
    if (!guarded) {
        *flags |= *taken ? SKF_HOTKEYACTIVE : 0;
        *taken = false;
    } else if ((before & SKF_HOTKEYACTIVE) && !(before & SKF_STICKYKEYSON)) {
        *flags &= ~(DWORD)SKF_HOTKEYACTIVE;
        *taken = true;
    }
    return *flags != before;
}

/* The change is not stored, so after a forced kill signing out undoes it. */
void process_guard_shift(bool guarded) {
    STICKYKEYS sticky = {.cbSize = sizeof sticky};
    if (SystemParametersInfoW(SPI_GETSTICKYKEYS, sizeof sticky, &sticky, 0) &&
        guard_flags(&sticky.dwFlags, guarded, &borrowed.sticky_shortcut)) {
        SystemParametersInfoW(SPI_SETSTICKYKEYS, sizeof sticky, &sticky, 0);
    }
    FILTERKEYS filter = {.cbSize = sizeof filter};
    if (SystemParametersInfoW(SPI_GETFILTERKEYS, sizeof filter, &filter, 0) &&
        guard_flags(&filter.dwFlags, guarded, &borrowed.filter_shortcut)) {
        SystemParametersInfoW(SPI_SETFILTERKEYS, sizeof filter, &filter, 0);
    }
}

static void give_back(void) {
    process_guard_shift(false);
    if (borrowed.code_page) {
        SetConsoleOutputCP(borrowed.code_page);
    }
}

static void at_exit(void) {
    fflush(stdout);
    fflush(stderr);
    give_back();
}

static LONG WINAPI at_crash(EXCEPTION_POINTERS *crash) {
    (void)crash;
    give_back();
    return EXCEPTION_CONTINUE_SEARCH;
}

/* Runs on a thread of its own, and Windows ends the process when it returns. A closed console is a
 * hang-up: the game is asked to quit, and has the five seconds that Windows allows. */
static BOOL WINAPI at_console_event(DWORD event) {
    if (event == CTRL_CLOSE_EVENT && SDL_WasInit(SDL_INIT_EVENTS)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
        Sleep(CLOSING_MS);
    }
    give_back();
    return FALSE;
}

bool process_is_heard(void) {
    return borrowed.code_page || is_connected(STD_ERROR_HANDLE);
}

static void prepare_system(void) {
    join_terminal();
    atexit(at_exit);
    SetUnhandledExceptionFilter(at_crash);
    SetConsoleCtrlHandler(at_console_event, TRUE);
}

int64_t process_peak_kilobytes(void) {
    PROCESS_MEMORY_COUNTERS counters;
    bool known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return known ? (int64_t)(counters.PeakWorkingSetSize / 1024) : 0;
}

#else

#include <signal.h>
#include <sys/resource.h>

/* SDL turns SIGTERM into SDL_QUIT while there is a window, and without one it ends the process. */
static void at_hang_up(int number) {
    (void)number;
    raise(SIGTERM);
}

static void prepare_system(void) {
    /* Not signal(), whose handler may last for one call: a closing terminal hangs up twice. */
    struct sigaction action;
    bool under_nohup = sigaction(SIGHUP, NULL, &action) != 0 || action.sa_handler == SIG_IGN;
    if (!under_nohup) {
        action.sa_handler = at_hang_up;
        action.sa_flags = SA_RESTART;
        sigaction(SIGHUP, &action, NULL);
    }
}

bool process_is_heard(void) {
    return true;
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

void process_prepare(void) {
    file_survive_size_limit();
    prepare_system();
}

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
