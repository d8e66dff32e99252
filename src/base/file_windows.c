#include "base/error.h"
#include "base/file.h"
#include "base/path_windows.h"
#include "base/random.h"

#include <SDL.h>
#include <errno.h>

#define WIN32_LEAN_AND_MEAN
#include <wctype.h>
#include <windows.h>

enum { MOVE_ATTEMPTS = 20, MOVE_PAUSE_MS = 10 };

static bool is_missing(DWORD code) {
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND;
}

static bool fail(void) {
    DWORD code = GetLastError();
    /* The commonest cause reads as it does from fopen(), and on every other system. */
    if (is_missing(code)) {
        errno = ENOENT;
        return error_from_errno();
    }
    WCHAR wide[256];
    char text[3 * SDL_arraysize(wide)];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, wide, SDL_arraysize(wide), NULL);
    while (length > 0 && (wide[length - 1] <= L' ' || wide[length - 1] == L'.')) {
        wide[--length] = L'\0';
    }
    if (length > 0 && WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL)) {
        SDL_SetError("%s", text);
    } else {
        SDL_SetError("Windows error %u", (unsigned)code);
    }
    return false;
}

static HANDLE open_file(const char *path, DWORD access, DWORD creation) {
    wide_path wide;
    DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return CreateFileW(path_widen(&wide, path), access, sharing, NULL, creation,
                       FILE_ATTRIBUTE_NORMAL, NULL);
}

static DWORD attributes_of(const char *path) {
    wide_path wide;
    return GetFileAttributesW(path_widen(&wide, path));
}

static bool has_attribute(const char *path, DWORD wanted) {
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & wanted);
}

bool folder_exists(const char *path) {
    return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY);
}

static read_status read_open_file(HANDLE file, size_t limit, bytes *contents) {
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size)) {
        fail();
        return READ_FAILED;
    }
    if ((uint64_t)size.QuadPart > limit) {
        SDL_SetError("it is larger than the limit of %u bytes", (unsigned)limit);
        return READ_DAMAGED;
    }
    uint8_t *data = SDL_malloc((size_t)size.QuadPart + 1);
    if (!data) {
        SDL_OutOfMemory();
        return READ_FAILED;
    }
    DWORD count = 0;
    if (!ReadFile(file, data, (DWORD)size.QuadPart, &count, NULL)) {
        fail();
        SDL_free(data);
        return READ_FAILED;
    }
    *contents = (bytes){data, count};
    return READ_OK;
}

read_status file_read(const char *path, size_t limit, bytes *contents) {
    *contents = (bytes){0};
    if (folder_exists(path)) {
        SDL_SetError("it is a folder");
        return READ_FAILED;
    }
    HANDLE file = open_file(path, GENERIC_READ, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        DWORD code = GetLastError();
        fail();
        return is_missing(code) ? READ_MISSING : READ_FAILED;
    }
    read_status status = read_open_file(file, limit, contents);
    CloseHandle(file);
    return status;
}

static bool write_all(HANDLE file, const uint8_t *data, size_t size) {
    for (size_t done = 0; done < size;) {
        DWORD count = 0;
        if (!WriteFile(file, data + done, (DWORD)(size - done), &count, NULL)) {
            return fail();
        }
        done += count;
    }
    return FlushFileBuffers(file) || fail();
}

static bool replace(const char *path, const void *data, size_t size) {
    char temporary[PATH_SIZE];
    if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) {
        return error_set("it is read-only");
    }
    if (SDL_snprintf(temporary, PATH_SIZE, "%s" FILE_TEMPORARY_SUFFIX, path) >= PATH_SIZE) {
        SetLastError(ERROR_FILENAME_EXCED_RANGE);
        return fail();
    }
    HANDLE file = open_file(temporary, GENERIC_WRITE, CREATE_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return fail();
    }
    bool written = write_all(file, data, size);
    CloseHandle(file);
    if (!written || !file_move(temporary, path)) {
        wide_path wide;
        DeleteFileW(path_widen(&wide, temporary));
        return false;
    }
    return true;
}

/* Windows names a link's target only once it is open, so a missing one is made for a moment. */
static bool follow_link(const char *path, char target[PATH_SIZE]) {
    HANDLE file = open_file(path, 0, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        return fail();
    }
    bool was_there = GetLastError() == ERROR_ALREADY_EXISTS;
    wide_path wide;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, PATH_SIZE, FILE_NAME_NORMALIZED);
    bool named = (length > 0 && length < PATH_SIZE &&
                  WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, target, PATH_SIZE, NULL, NULL)) ||
                 fail();
    CloseHandle(file);
    if (named && !was_there) {
        DeleteFileW(wide.text);
    }
    return named;
}

bool file_write(const char *path, const void *data, size_t size) {
    if (folder_exists(path)) {
        return error_set("it is a folder");
    }
    if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
        return replace(path, data, size);
    }
    char target[PATH_SIZE] = "";
    return follow_link(path, target) && replace(target, data, size);
}

bool file_is_replaceable(const char *path) {
    wide_path wide;
    path_widen(&wide, path);
    return !path_is_device(&wide) && !folder_exists(path);
}

void file_survive_size_limit(void) {
}

FILE *file_fopen(const char *path, const char *mode) {
    wide_path wide;
    WCHAR wide_mode[8] = L"";
    MultiByteToWideChar(CP_UTF8, 0, mode, -1, wide_mode, SDL_arraysize(wide_mode));
    return _wfopen(path_widen(&wide, path), wide_mode);
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = open_file(path, 0, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool identified = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return identified;
}

bool file_is_same(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(path, &a) && identify(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

uint64_t file_stamp(const char *path) {
    wide_path wide;
    WIN32_FILE_ATTRIBUTE_DATA info;
    uint64_t stamp = 0;
    if (GetFileAttributesExW(path_widen(&wide, path), GetFileExInfoStandard, &info)) {
        HASH_ALL(&stamp, info.nFileSizeLow, info.ftLastWriteTime.dwLowDateTime,
                 info.ftLastWriteTime.dwHighDateTime);
    }
    return stamp;
}

uint64_t file_place(const char *path) {
    wide_path wide;
    uint64_t place = 0;
    for (const wchar_t *letter = path_widen(&wide, path); *letter; letter++) {
        hash_add(&place, towlower(*letter));
    }
    return place;
}

bool file_exists(const char *path) {
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool file_move(const char *from, const char *to) {
    wide_path wide_from;
    wide_path wide_to;
    /* A virus scanner, or another copy that is reading, can hold the target for a moment. */
    for (int attempt = 1;; attempt++) {
        if (MoveFileExW(path_widen(&wide_from, from), path_widen(&wide_to, to),
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        DWORD code = GetLastError();
        bool busy = code == ERROR_ACCESS_DENIED || code == ERROR_SHARING_VIOLATION;
        if (!busy || attempt == MOVE_ATTEMPTS) {
            return fail();
        }
        SDL_Delay(MOVE_PAUSE_MS);
    }
}

bool file_remove(const char *path) {
    wide_path wide;
    path_widen(&wide, path);
    return (folder_exists(path) ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text)) || fail();
}

bool folder_make(const char *path) {
    wide_path wide;
    path_widen(&wide, path);
    for (WCHAR *at = wide.text; *at; at++) {
        WCHAR letter = *at;
        if (letter == L'\\') {
            *at = L'\0';
            CreateDirectoryW(wide.text, NULL);
            *at = letter;
        }
    }
    if (CreateDirectoryW(wide.text, NULL)) {
        return true;
    }
    DWORD cause = GetLastError();
    bool exists = folder_exists(path);
    SetLastError(cause);
    return exists || fail();
}

bool folder_list(const char *folder, folder_visitor *visit, void *context) {
    char pattern[PATH_SIZE];
    wide_path wide;
    WIN32_FIND_DATAW entry;
    SDL_snprintf(pattern, sizeof pattern, "%s\\*", folder);
    HANDLE listing = FindFirstFileW(path_widen(&wide, pattern), &entry);
    if (listing == INVALID_HANDLE_VALUE) {
        return fail();
    }
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
            SDL_strcmp(name, ".") != 0 && SDL_strcmp(name, "..") != 0) {
            visit(context, folder, name);
        }
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return true;
}

static bool is_held_elsewhere(HANDLE file) {
    OVERLAPPED start = {0};
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    /* Any other error means a file system without locks, where saving still beats not saving. */
    return !LockFileEx(file, flags, 0, 1, 0, &start) && GetLastError() == ERROR_LOCK_VIOLATION;
}

lock_status file_lock_take(file_lock *lock, const char *path, int patience_ms) {
    HANDLE file = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) {
        fail();
        return LOCK_FAILED;
    }
    uint64_t deadline = SDL_GetTicks64() + (uint64_t)patience_ms;
    while (is_held_elsewhere(file)) {
        if (SDL_GetTicks64() >= deadline) {
            CloseHandle(file);
            return LOCK_BUSY;
        }
        SDL_Delay(1);
    }
    lock->handle = (intptr_t)file;
    return LOCK_TAKEN;
}

void file_lock_release(file_lock *lock) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a lock holds this or a POSIX descriptor. */
    HANDLE handle = (HANDLE)lock->handle;
    UnlockFile(handle, 0, 0, 1, 0);
    CloseHandle(handle);
}

bool file_is_ordinary(const char *path) {
    return file_exists(path) && !folder_exists(path);
}
