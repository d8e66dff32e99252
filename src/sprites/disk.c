#ifndef _WIN32
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
#define _POSIX_C_SOURCE 200809L
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
#define _FILE_OFFSET_BITS 64
#endif

#include "sprites/disk.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

#ifdef _WIN32

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* The caller frees the result with SDL_free(). */
static wchar_t *widen(const char *text) {
    return (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", text, strlen(text) + 1);
}

static FILE *open_file(const char *path, const char *mode) {
    wchar_t *wide_path = widen(path);
    wchar_t *wide_mode = widen(mode);
    errno = ENOMEM;
    FILE *file = wide_path && wide_mode ? _wfopen(wide_path, wide_mode) : NULL;
    int cause = errno;
    SDL_free(wide_path);
    SDL_free(wide_mode);
    errno = cause;
    return file;
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    wchar_t *wide_path = widen(path);
    HANDLE file = wide_path ? CreateFileW(wide_path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                          OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL)
                            : INVALID_HANDLE_VALUE;
    SDL_free(wide_path);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    bool described = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return described;
}

bool disk_is_folder(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return describe(path, &facts) && (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool disk_is_same_file(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return describe(path, &a) && describe(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

bool disk_list(const char *folder, disk_visitor *visit, void *context) {
    if (!disk_is_folder(folder)) {
        BY_HANDLE_FILE_INFORMATION facts;
        errno = describe(folder, &facts) ? ENOTDIR : ENOENT;
        return disk_fail(folder);
    }
    char *pattern = disk_join(folder, "*");
    wchar_t *wide_pattern = pattern ? widen(pattern) : NULL;
    WIN32_FIND_DATAW entry;
    HANDLE search = wide_pattern ? FindFirstFileW(wide_pattern, &entry) : INVALID_HANDLE_VALUE;
    SDL_free(pattern);
    SDL_free(wide_pattern);
    if (search == INVALID_HANDLE_VALUE) {
        errno = EACCES;
        return disk_fail(folder);
    }
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL) &&
            name[0] != '.') {
            visit(folder, name, context);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

static bool is_slash(char character) {
    return character == '/' || character == '\\';
}

#else

#include <dirent.h>
#include <sys/stat.h>

static FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool disk_is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool disk_is_same_file(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool disk_list(const char *folder, disk_visitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return disk_fail(folder);
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            visit(folder, entry->d_name, context);
        }
    }
    closedir(listing);
    return true;
}

static bool is_slash(char character) {
    return character == '/';
}

#endif

FILE *disk_open(const char *path, const char *mode) {
    if (disk_is_folder(path)) {
        SDL_SetError("%s: is a folder, not a file", path);
        return NULL;
    }
    FILE *file = open_file(path, mode);
    if (!file) {
        disk_fail(path);
    }
    return file;
}

bool disk_close_written(FILE *file, const char *path) {
    bool written = !ferror(file);
    return (fclose(file) == 0 && written) || disk_fail(path);
}

char *disk_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    size_t size = length + strlen(name) + 2;
    char *path = SDL_malloc(size);
    if (!path) {
        SDL_OutOfMemory();
        return NULL;
    }
    bool has_slash = length > 0 && is_slash(folder[length - 1]);
    SDL_snprintf(path, size, "%s%s%s", folder, has_slash ? "" : "/", name);
    return path;
}

const char *disk_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

bool disk_fail(const char *path) {
    SDL_SetError("%s: %s", path, strerror(errno));
    return false;
}
