#include "sprites/image.h"

#include "base/error.h"
#include "base/file.h"
#include "base/stream.h"
#include "sprites/formats/exif.h"
#include "sprites/formats/recognize.h"

/* The largest file is twice the largest image at 16 bits a channel, uncompressed. */
enum { SIGNATURE_SIZE = 64, FIRST_READ = 1 << 16, MAX_FILE_SIZE = 1 << 30 };

/* Enough to tell a file's kind, even after the comments that open an SVG. */
enum { TELLING_SIZE = 4096 };

/* Puts the file's name before the error, and returns NULL. */
static SDL_Surface *blame(const char *name) {
    error_about("%s", name);
    return NULL;
}

static bool check_header(const image_format *format, reader *file) {
    image_size size;
    if (!format->measure(file, &size) || file->ran_out) {
        return false;
    }
    if (size.w > IMAGE_MAX_SIDE || size.h > IMAGE_MAX_SIDE) {
        SDL_SetError("is too large: %" SDL_PRIs64 "x%" SDL_PRIs64
                     " pixels, and the limit is %d a side. Save a smaller copy",
                     size.w, size.h, IMAGE_MAX_SIDE);
        return false;
    }
    return (size.w > 0 && size.h > 0) || format_damaged("its width or height is not above 0");
}

static SDL_Surface *load(const void *data, size_t size, const char *name, bool turns_all) {
    if (size >= MAX_FILE_SIZE) {
        SDL_SetError("is too large: a file must be smaller than 1 GiB");
        return blame(name);
    }
    reader file = reader_over(data, size);
    const image_format *format = format_recognize(file);
    if (!format) {
        return blame(name);
    }
    SDL_Surface *image = NULL;
    if (check_header(format, &file)) {
        reader_seek(&file, 0);
        image = format->decode(&file);
    }
    if (file.ran_out) {
        SDL_FreeSurface(image);
        SDL_SetError("is truncated: the %s ends early, after %u bytes", format->name,
                     (unsigned)size);
        return blame(name);
    }
    if (image && format->find_exif && (turns_all || format == &format_jpeg)) {
        image =
            exif_set_upright(image, exif_orientation(format->find_exif(reader_over(data, size))));
    }
    return image ? image : blame(name);
}

SDL_Surface *image_load_memory(const void *data, size_t size, const char *name) {
    return load(data, size, name, true);
}

/* Whether a file's first bytes leave it a chance of being an image within the limits. */
static bool starts_well(reader head) {
    const image_format *format = format_recognize(head);
    return format && (check_header(format, &head) || head.ran_out);
}

/* Reads in growing steps, and stops at a start that is sure to be refused. */
static uint8_t *read_while_promising(FILE *file, size_t *size) {
    uint8_t *data = NULL;
    *size = 0;
    for (size_t room = FIRST_READ;; room *= 2) {
        uint8_t *grown = SDL_realloc(data, room);
        if (!grown) {
            SDL_free(data);
            return NULL;
        }
        data = grown;
        *size += fread(data + *size, 1, room - *size, file);
        if (*size < room || room == MAX_FILE_SIZE || !starts_well(reader_over(data, *size))) {
            return data;
        }
    }
}

bytes image_read_file(const char *path) {
    FILE *file = stream_open(path, "rb");
    bytes read = {0};
    if (!file) {
        return read;
    }
    read.data = read_while_promising(file, &read.size);
    if (!read.data) {
        SDL_SetError("%s: there is not enough memory to read it", path);
    } else if (ferror(file)) {
        stream_fail(path);
        SDL_free(read.data);
        read.data = NULL;
    }
    fclose(file);
    return read;
}

const char *image_format_at(const char *path) {
    uint8_t head[SIGNATURE_SIZE];
    FILE *file = stream_open(path, "rb");
    if (!file) {
        return NULL;
    }
    size_t size = fread(head, 1, sizeof head, file);
    fclose(file);
    const image_format *format = format_recognize(reader_over(head, size));
    return format ? format->name : NULL;
}

static SDL_Surface *load_file(const char *path, bool turns_all) {
    bytes file = image_read_file(path);
    SDL_Surface *image = file.data ? load(file.data, file.size, path, turns_all) : NULL;
    SDL_free(file.data);
    return image;
}

SDL_Surface *image_load(const char *path) {
    return load_file(path, true);
}

SDL_Surface *image_load_turning_only_jpeg(const char *path) {
    return load_file(path, false);
}

bool image_is_picture(const void *data, size_t size) {
    return format_is_picture(reader_over(data, size));
}

bool image_is_at(const char *path) {
    FILE *file = file_fopen(path, "rb");
    if (!file) {
        return false;
    }
    uint8_t head[TELLING_SIZE];
    size_t size = fread(head, 1, sizeof head, file);
    fclose(file);
    return image_is_picture(head, size);
}
