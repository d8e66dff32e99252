/* What only Windows has: its forms of paths, its console and its accessibility shortcuts. */
#include "support/test.h"

#ifdef _WIN32

#include "app/platform/process.h"
#include "base/path_windows.h"

#include <SDL.h>
#include <windows.h>

#define TEN "0123456789"
#define FIFTY TEN TEN TEN TEN TEN
#define LONG_NAME FIFTY FIFTY FIFTY FIFTY FIFTY

enum { SHORTCUT = SKF_AVAILABLE | SKF_HOTKEYACTIVE, CODE_PAGE = 437 };
enum { NOT_STARTED = 1, NOT_JOINED, SHORTCUTS_KEPT, CODE_PAGE_KEPT }; /* exit statuses */

static void expect_path(const char *path, const wchar_t *wanted) {
    wide_path wide;
    assert_int_equal(wcscmp(path_widen(&wide, path), wanted), 0);
}

/* Wine has no limit of its own, so opening a long path there shows nothing. */
TEST(a_long_path_takes_the_form_that_has_no_limit) {
    expect_path("C:/a/../b", L"C:\\b");
    expect_path("C:/a/../" LONG_NAME "/b", L"\\\\?\\C:\\" LONG_NAME "\\b");
    expect_path("//host/share/" LONG_NAME, L"\\\\?\\UNC\\host\\share\\" LONG_NAME);
    expect_path("\\\\?\\C:\\" LONG_NAME "/b", L"\\\\?\\C:\\" LONG_NAME "\\b");
}

TEST(a_device_is_written_in_place) {
    assert_false(file_is_replaceable("NUL"));
    assert_true(file_is_replaceable("null.png"));
}

/* Stands for Windows' own, which wine does not keep and a test should not change. */
static DWORD sticky_flags, filter_flags;

static BOOL WINAPI pretend(UINT action, UINT size, PVOID feature, UINT storing) {
    bool is_sticky = action == SPI_GETSTICKYKEYS || action == SPI_SETSTICKYKEYS;
    DWORD *kept = is_sticky ? &sticky_flags : &filter_flags;
    DWORD *given = &((STICKYKEYS *)feature)->dwFlags;
    assert_int_equal(size, is_sticky ? sizeof(STICKYKEYS) : sizeof(FILTERKEYS));
    assert_int_equal(storing, 0);
    if (action == SPI_GETSTICKYKEYS || action == SPI_GETFILTERKEYS) {
        *given = *kept;
    } else {
        *kept = *given;
    }
    return TRUE;
}

BOOL(WINAPI *pretended)(UINT, UINT, PVOID, UINT) __asm__("__imp_SystemParametersInfoW") = pretend;

static void expect_guard(DWORD before, DWORD guarded) {
    sticky_flags = filter_flags = before;
    for (int i = 0; i < 4; i++) {
        process_guard_shift(i < 2);
        assert_int_equal(sticky_flags, i < 2 ? guarded : before);
        assert_int_equal(filter_flags, sticky_flags);
    }
}

TEST(the_shortcuts_are_taken_only_from_those_who_do_not_use_them) {
    expect_guard(SHORTCUT, SKF_AVAILABLE);
    expect_guard(SHORTCUT | SKF_STICKYKEYSON, SHORTCUT | SKF_STICKYKEYSON);
    expect_guard(SKF_AVAILABLE, SKF_AVAILABLE);
}

static void check_shortcuts_at_exit(void) {
    if (sticky_flags != SHORTCUT || filter_flags != SHORTCUT) {
        _exit(SHORTCUTS_KEPT);
    }
}

/* It starts with no console, as the game does, and exits while it guards. */
static int act_as_the_game(void) {
    atexit(check_shortcuts_at_exit);
    process_prepare();
    sticky_flags = filter_flags = SHORTCUT;
    process_guard_shift(true);
    return GetConsoleOutputCP() == CP_UTF8 ? 0 : NOT_JOINED;
}

/* Runs this program in another role, with no standard handles, and returns its exit status. */
static int run_as(const char *role, DWORD console) {
    WCHAR program[PATH_SIZE];
    WCHAR command[32];
    GetModuleFileNameW(NULL, program, PATH_SIZE);
    wsprintfW(command, L"test %hs", role);
    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    DWORD status = NOT_STARTED;
    if (CreateProcessW(program, command, NULL, NULL, FALSE, console, NULL, NULL, &start, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
    }
    return (int)status;
}

static int act_as_the_shell(void) {
    SetConsoleOutputCP(CODE_PAGE);
    int status = run_as("game", DETACHED_PROCESS);
    return GetConsoleOutputCP() == CODE_PAGE ? status : CODE_PAGE_KEPT;
}

TEST(exiting_gives_back_the_shortcuts_and_the_code_page) {
    assert_int_equal(run_as("shell", CREATE_NO_WINDOW), 0);
}

int main(int count, char **arguments) {
    if (count > 1) {
        return SDL_strcmp(arguments[1], "game") == 0 ? act_as_the_game() : act_as_the_shell();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_path_takes_the_form_that_has_no_limit),
        cmocka_unit_test(a_device_is_written_in_place),
        cmocka_unit_test(the_shortcuts_are_taken_only_from_those_who_do_not_use_them),
        cmocka_unit_test(exiting_gives_back_the_shortcuts_and_the_code_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#endif
