#include "base/stream.h"

#include "base/error.h"
#include "base/file.h"

FILE *stream_open(const char *path, const char *mode) {
    if (folder_exists(path)) {
        error_set("%s: is a folder, not a file", path);
        return NULL;
    }
    FILE *stream = file_fopen(path, mode);
    if (!stream) {
        stream_fail(path);
    }
    return stream;
}

bool stream_close_written(FILE *stream, const char *path) {
    bool written = !ferror(stream);
    return (fclose(stream) == 0 && written) || stream_fail(path);
}

static bool save_in_place(const char *path, const void *data, size_t size) {
    FILE *stream = stream_open(path, "wb");
    if (!stream) {
        return false;
    }
    bool has_contents = fseek(stream, 0, SEEK_SET) == 0;
    fwrite(data, 1, size, stream);
    bool saved = stream_close_written(stream, path);
    /* A part could pass for the whole. Opening a pipe again would wait for another reader. */
    FILE *emptied = !saved && has_contents ? file_fopen(path, "wb") : NULL;
    if (emptied) {
        fclose(emptied);
    }
    return saved;
}

bool stream_save(const char *path, const void *data, size_t size) {
    if (!file_is_replaceable(path)) {
        return save_in_place(path, data, size);
    }
    return file_write(path, data, size) || error_about("%s", path);
}

static FILE *stream_of(SDL_RWops *source) {
    return source->hidden.unknown.data1;
}

static Sint64 SDLCALL seek_source(SDL_RWops *source, Sint64 offset, int whence) {
    int origin = whence == RW_SEEK_SET ? SEEK_SET : whence == RW_SEEK_CUR ? SEEK_CUR : SEEK_END;
    return fseek(stream_of(source), (long)offset, origin) == 0 ? ftell(stream_of(source)) : -1;
}

static Sint64 SDLCALL measure_source(SDL_RWops *source) {
    Sint64 position = seek_source(source, 0, RW_SEEK_CUR);
    Sint64 size = seek_source(source, 0, RW_SEEK_END);
    seek_source(source, position, RW_SEEK_SET);
    return size;
}

static size_t SDLCALL read_source(SDL_RWops *source, void *into, size_t size, size_t count) {
    return fread(into, size, count, stream_of(source));
}

static int SDLCALL close_source(SDL_RWops *source) {
    fclose(stream_of(source));
    SDL_FreeRW(source);
    return 0;
}

SDL_RWops *stream_open_source(const char *path) {
    FILE *stream = stream_open(path, "rb");
    SDL_RWops *source = stream ? SDL_AllocRW() : NULL;
    if (source) {
        *source = (SDL_RWops){.size = measure_source,
                              .seek = seek_source,
                              .read = read_source,
                              .close = close_source,
                              .hidden.unknown.data1 = stream};
    } else if (stream) {
        fclose(stream);
    }
    return source;
}

bool stream_fail(const char *path) {
    error_from_errno();
    return error_about("%s", path);
}

bool stream_file_begins_with(const char *path, const char *text) {
    char start[32];
    FILE *file = file_fopen(path, "rb");
    if (!file) {
        return false;
    }
    size_t length = fread(start, 1, SDL_min(SDL_strlen(text), sizeof start), file);
    fclose(file);
    return length == SDL_strlen(text) && SDL_memcmp(start, text, length) == 0;
}
