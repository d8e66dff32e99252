#include "base/path_windows.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#define DEVICE_PREFIX L"\\\\.\\"
#define SERVER_PREFIX L"\\\\"
#define LONG_PREFIX L"\\\\?\\"
#define LONG_SERVER_PREFIX LONG_PREFIX L"UNC\\"

/* A folder's limit is lower than a file's, by a name of 8.3 letters. */
enum { SHORT_LIMIT = MAX_PATH - 12, PREFIX_ROOM = 8 };

static bool starts(const wchar_t *text, const wchar_t *prefix) {
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

bool path_is_device(const wide_path *wide) {
    return starts(wide->text, DEVICE_PREFIX);
}

static void change_prefix(wide_path *wide, const wchar_t *from, const wchar_t *to) {
    const wchar_t *rest = wide->text + wcslen(from);
    wmemmove(wide->text + wcslen(to), rest, wcslen(rest) + 1);
    wmemcpy(wide->text, to, wcslen(to));
}

/* The prefix lifts the limit whatever the registry says. It also stops Windows from reading "/" and
 * "..", so those are resolved first. */
const wchar_t *path_widen(wide_path *wide, const char *path) {
    wide_path given;
    DWORD length = 0;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, PATH_SIZE)) {
        length = GetFullPathNameW(given.text, PATH_SIZE, wide->text, NULL);
    }
    if (length == 0 || length >= PATH_SIZE - PREFIX_ROOM) {
        wide->text[0] = L'\0';
    } else if (length < SHORT_LIMIT || starts(wide->text, LONG_PREFIX) || path_is_device(wide)) {
        return wide->text;
    } else if (starts(wide->text, SERVER_PREFIX)) {
        change_prefix(wide, SERVER_PREFIX, LONG_SERVER_PREFIX);
    } else {
        change_prefix(wide, L"", LONG_PREFIX);
    }
    return wide->text;
}
