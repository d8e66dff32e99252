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

bool stream_save(const char *path, const void *data, size_t size) {
    FILE *stream = stream_open(path, "wb");
    if (!stream) {
        return false;
    }
    fwrite(data, 1, size, stream);
    return stream_close_written(stream, path);
}

bool stream_fail(const char *path) {
    error_from_errno();
    return error_about("%s", path);
}
