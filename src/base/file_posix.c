#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "base/random.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO };

typedef struct path_text {
    char text[PATH_SIZE];
} path_text;

static bool join(path_text *joined, const char *start, const char *end) {
    if (SDL_snprintf(joined->text, PATH_SIZE, "%s%s", start, end) >= PATH_SIZE) {
        errno = ENAMETOOLONG;
        return error_from_errno();
    }
    return true;
}

/* It ends in a slash. */
static path_text folder_of(const char *path) {
    path_text folder = {"./"};
    int length = (int)(path_file_name(path) - path);
    if (length > 0) {
        SDL_snprintf(folder.text, PATH_SIZE, "%.*s", length, path);
    }
    return folder;
}

static bool flush(int file) {
#ifdef F_FULLFSYNC
    /* On macOS fsync() stops at the drive's cache. Some file systems refuse to go further. */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    /* EINVAL: this file system has nothing to flush. */
    return fsync(file) == 0 || errno == EINVAL;
}

/* Makes a change to the folder that holds `path` last. */
static void commit_folder(const char *path) {
    int file = open(folder_of(path).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        flush(file);
        close(file);
    }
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
    return flush(file) || error_from_errno();
}

/* Only root may give a file away. If even the group cannot be kept, the new one gets nothing. */
static void copy_access(int file, const struct stat *old) {
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (same_group ? PERMISSIONS : PERMISSIONS & ~S_IRWXG));
}

/* `old` is NULL if there is no such file yet. */
static bool replace(const char *path, const struct stat *old, const void *data, size_t size) {
    path_text temporary;
    if (!join(&temporary, path, FILE_TEMPORARY_SUFFIX)) {
        return false;
    }
    /* One that a kill left behind would keep its mode, and whoever has it open. */
    unlink(temporary.text);
    int file = open(temporary.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    old ? old->st_mode & S_IRWXU : 0666);
    if (file < 0) {
        return error_from_errno();
    }
    if (old) {
        copy_access(file, old);
    }
    bool written = write_all(file, data, size);
    written = (close(file) == 0 || error_from_errno()) && written;
    if (!written || !file_move(temporary.text, path)) {
        unlink(temporary.text);
        return false;
    }
    return true;
}

/* Where a path ends. Unlike realpath(), it may be at a file that has yet to be made. */
typedef struct destination {
    path_text path;
    bool is_descriptor; /* on the way lay the name of a file that is open, as from /dev/stdout */
} destination;

static bool follow_links(const char *path, destination *end) {
    *end = (destination){0};
    bool fits = join(&end->path, path, "");
    for (int links = 0; fits && links <= MOST_LINKS; links++) {
        const char *here = end->path.text;
        end->is_descriptor |= strncmp(here, "/dev/fd/", 8) == 0 || strncmp(here, "/proc/", 6) == 0;
        path_text next = {""};
        if (readlink(here, next.text, PATH_SIZE - 1) < 0) {
            return true;
        }
        fits = join(&end->path, next.text[0] == '/' ? "" : folder_of(here).text, next.text);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return error_from_errno();
}

/* Renaming asks only the folder's leave. The mode counts for root too, as its owner's wish. */
static bool may_be_written(const char *path, const struct stat *info) {
    bool is_protected = !(info->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) ||
                        (access(path, W_OK) != 0 && errno == EACCES);
    return !is_protected || error_set("it is read-only");
}

bool file_write(const char *path, const void *data, size_t size) {
    struct stat info;
    bool exists = stat(path, &info) == 0;
    if (exists && !(is_plain_file(&info) && may_be_written(path, &info))) {
        return false;
    }
    /* A settings file is often a link into someone's dotfiles, and should stay one. */
    destination end;
    return follow_links(path, &end) && replace(end.path.text, exists ? &info : NULL, data, size);
}

bool file_is_replaceable(const char *path) {
    destination end;
    struct stat info;
    return follow_links(path, &end) && !end.is_descriptor &&
           (stat(path, &info) != 0 || S_ISREG(info.st_mode)) &&
           access(folder_of(end.path.text).text, W_OK) == 0;
}

void file_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

FILE *file_fopen(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool file_is_same(const char *path, const char *other) {
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

uint64_t file_stamp(const char *path) {
    struct stat info;
    uint64_t stamp = 0;
    if (stat(path, &info) == 0) {
#ifdef __APPLE__
        long nanoseconds = info.st_mtimespec.tv_nsec;
#else
        long nanoseconds = info.st_mtim.tv_nsec;
#endif
        HASH_ALL(&stamp, (int64_t)info.st_ino, info.st_size, info.st_mtime, nanoseconds);
    }
    return stamp;
}

uint64_t file_place(const char *path) {
    char *whole = realpath(path, NULL);
    uint64_t place = 0;
    for (const char *letter = whole ? whole : path; *letter; letter++) {
        hash_add(&place, (uint8_t)*letter);
    }
    free(whole);
    return place;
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

bool file_is_ordinary(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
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
