#include "base/path.h"

#include <SDL.h>

static bool is_slash(char character) {
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

char *path_join(const char *folder, const char *name) {
    size_t length = SDL_strlen(folder);
    size_t size = length + SDL_strlen(name) + 2;
    char *path = SDL_malloc(size);
    if (!path) {
        SDL_OutOfMemory();
        return NULL;
    }
    bool has_slash = length > 0 && is_slash(folder[length - 1]);
    SDL_snprintf(path, size, "%s%s%s", folder, has_slash ? "" : "/", name);
    return path;
}

const char *path_file_name(const char *path) {
    const char *name = path + SDL_strlen(path);
    while (name > path && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

bool path_has_extension(const char *path, const char *extension) {
    size_t length = SDL_strlen(path);
    size_t ending = SDL_strlen(extension);
    return length >= ending && SDL_strcasecmp(path + length - ending, extension) == 0;
}

size_t path_stem_length(const char *path) {
    const char *name = path_file_name(path);
    const char *dot = SDL_strrchr(name, '.');
    return dot && dot > name ? (size_t)(dot - path) : SDL_strlen(path);
}

bool path_stems_match(const char *path, const char *other) {
    const char *name = path_file_name(path), *other_name = path_file_name(other);
    size_t length = path_stem_length(name);
    return length > 0 && length == path_stem_length(other_name) &&
           SDL_strncasecmp(name, other_name, length) == 0;
}

void path_beside(char *joined, size_t size, const char *path, const char *name) {
    SDL_snprintf(joined, size, "%.*s%s", (int)(path_file_name(path) - path), path, name);
}
