#include "base/error.h"
#include "base/file.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

/* Makes a change to the folder that holds `path` last. Every change ends here. */
static void commit_folder(const char *path) {
#ifdef __EMSCRIPTEN__
    (void)path;
    emscripten_run_script("if (Module['onSaved']) Module['onSaved']();");
#else
    char folder[PATH_SIZE] = ".";
    const char *slash = strrchr(path, '/');
    if (slash) {
        SDL_snprintf(folder, sizeof folder, "%.*s/", (int)(slash - path), path);
    }
    int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        fsync(file);
        close(file);
    }
#endif
}

static bool is_plain_file(const struct stat *info) {
    if (!S_ISREG(info->st_mode)) {
        SDL_SetError(S_ISDIR(info->st_mode) ? "it is a folder" : "it is not a plain file");
    }
    return S_ISREG(info->st_mode);
}

static read_status read_open_file(int file, size_t limit, bytes *contents) {
    struct stat info;
    if (!(fstat(file, &info) == 0 || error_from_errno()) || !is_plain_file(&info)) {
        return READ_FAILED;
    }
    if ((uint64_t)info.st_size > limit) {
        SDL_SetError("it is larger than the limit of %u bytes", (unsigned)limit);
        return READ_DAMAGED;
    }
    size_t size = (size_t)info.st_size;
    bytes got = {SDL_malloc(size + 1), 0};
    if (!got.data) {
        SDL_OutOfMemory();
        return READ_FAILED;
    }
    while (got.size < size) {
        ssize_t count = read(file, got.data + got.size, size - got.size);
        if (count == 0) {
            break;
        }
        if (count < 0 && errno != EINTR) {
            error_from_errno();
            SDL_free(got.data);
            return READ_FAILED;
        }
        got.size += count > 0 ? (size_t)count : 0;
    }
    *contents = got;
    return READ_OK;
}

read_status file_read(const char *path, size_t limit, bytes *contents) {
    *contents = (bytes){0};
    /* Without O_NONBLOCK, opening a pipe would wait for its writer. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        read_status status = errno == ENOENT || errno == ENOTDIR ? READ_MISSING : READ_FAILED;
        error_from_errno();
        return status;
    }
    read_status status = read_open_file(file, limit, contents);
    close(file);
    return status;
}

static bool write_all(int file, const uint8_t *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, data + done, size - done);
        if (count < 0 && errno != EINTR) {
            return error_from_errno();
        }
        done += count > 0 ? (size_t)count : 0;
    }
    /* EINVAL: this file system has nothing to flush. */
    return fsync(file) == 0 || errno == EINVAL || error_from_errno();
}

static bool replace(const char *path, const void *data, size_t size) {
    char temporary[PATH_SIZE];
    if (SDL_snprintf(temporary, PATH_SIZE, "%s" FILE_TEMPORARY_SUFFIX, path) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return error_from_errno();
    }
    int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file < 0) {
        return error_from_errno();
    }
    bool written = write_all(file, data, size);
    written = (close(file) == 0 || error_from_errno()) && written;
    if (!written || !file_move(temporary, path)) {
        unlink(temporary);
        return false;
    }
    return true;
}

bool file_write(const char *path, const void *data, size_t size) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return replace(path, data, size);
    }
    if (!is_plain_file(&info)) {
        return false;
    }
    /* A settings file is often a link into someone's dotfiles, and should stay one. */
    char *target = realpath(path, NULL);
    bool written = replace(target ? target : path, data, size);
    free(target);
    return written;
}

FILE *file_fopen(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool file_is_same(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool file_exists(const char *path) {
    struct stat info;
    return lstat(path, &info) == 0;
}

bool file_move(const char *from, const char *to) {
    if (rename(from, to) != 0) {
        return error_from_errno();
    }
    commit_folder(to);
    return true;
}

bool file_remove(const char *path) {
    if (remove(path) != 0) {
        return error_from_errno();
    }
    commit_folder(path);
    return true;
}

bool folder_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool folder_make(const char *path) {
    char parent[PATH_SIZE];
    SDL_strlcpy(parent, path, sizeof parent);
    for (char *slash = strchr(parent, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(parent, 0777);
        *slash = '/';
    }
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    int cause = errno == EEXIST ? ENOTDIR : errno;
    bool exists = folder_exists(path);
    errno = cause;
    return exists || error_from_errno();
}

bool folder_list(const char *folder, folder_visitor *visit, void *context) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return error_from_errno();
    }
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(context, folder, entry->d_name);
        }
    }
    closedir(listing);
    return true;
}

lock_status file_lock_take(file_lock *lock, const char *path, int patience_ms) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        error_from_errno();
        return LOCK_FAILED;
    }
    uint64_t deadline = SDL_GetTicks64() + (uint64_t)patience_ms;
    /* Any other error means a file system without locks, where saving still beats not saving. */
    while (flock(file, LOCK_EX | LOCK_NB) != 0 && (errno == EWOULDBLOCK || errno == EINTR)) {
        if (SDL_GetTicks64() >= deadline) {
            close(file);
            return LOCK_BUSY;
        }
        SDL_Delay(1);
    }
    lock->handle = file;
    return LOCK_TAKEN;
}

void file_lock_release(file_lock *lock) {
    close((int)lock->handle);
}
