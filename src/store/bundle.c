#include "store/bundle.h"

#include "base/crc.h"
#include "base/error.h"
#include "base/number.h"
#include "base/span.h"
#include "base/stream.h"

#define MAGIC "hairline-save "

/* "end crc=", eight digits and a line end. */
enum { SEAL_SIZE = 17 };

static void print_seal(char seal[SEAL_SIZE + 1], const uint8_t *data, size_t size) {
    SDL_snprintf(seal, SEAL_SIZE + 1, "end crc=%08x\n", (unsigned)crc_of(data, size));
}

/* ---- Writing -------------------------------------------------------------------------------- */

static bool make_room(bundle_writer *self, size_t more) {
    if (more > BUNDLE_MAX_SIZE - self->file.size) {
        return error_set("it would pass the limit of %d MB", BUNDLE_MAX_SIZE >> 20);
    }
    if (self->file.size + more > self->room) {
        size_t room = SDL_max(self->file.size + more, self->room + self->room / 2);
        uint8_t *data = SDL_realloc(self->file.data, room);
        if (!data) {
            return error_out_of_memory();
        }
        self->file.data = data;
        self->room = room;
    }
    return true;
}

static void append(bundle_writer *self, const void *data, size_t size) {
    self->failed = self->failed || !make_room(self, size);
    if (!self->failed && size > 0) {
        SDL_memcpy(self->file.data + self->file.size, data, size);
        self->file.size += size;
    }
}

static void append_text(bundle_writer *self, const char *text) {
    append(self, text, SDL_strlen(text));
}

static void begin(bundle_writer *self) {
    char line[32];
    SDL_snprintf(line, sizeof line, MAGIC "%d\n", BUNDLE_FORMAT);
    append_text(self, self->file.size == 0 ? line : "");
}

void bundle_add(bundle_writer *self, const char *name, bytes contents) {
    char line[BUNDLE_NAME_SIZE + 24];
    SDL_snprintf(line, sizeof line, "%llu %s\n", (unsigned long long)contents.size, name);
    self->failed |= !contents.data;
    begin(self);
    append_text(self, line);
    append(self, contents.data, contents.size);
    append_text(self, "\n");
}

bytes bundle_finish(bundle_writer *self) {
    char seal[SEAL_SIZE + 1];
    begin(self);
    print_seal(seal, self->file.data, self->file.size);
    append_text(self, seal);
    if (self->failed) {
        SDL_free(self->file.data);
        return (bytes){0};
    }
    return self->file;
}

/* ---- Reading -------------------------------------------------------------------------------- */

bool bundle_is_at(const char *path) {
    return stream_file_begins_with(path, MAGIC);
}

static read_status damaged(const char *cause) {
    error_set("%s", cause);
    return READ_DAMAGED;
}

/* Leaves only the entries in `rest`. */
static read_status take_ends(bytes file, span *rest) {
    uint64_t format = 0;
    span first = span_split(rest, '\n');
    span number = span_after(first, SDL_min(first.length, sizeof MAGIC - 1));
    if (!span_starts(first, MAGIC) ||
        !number_parse(number.text, number.length, 10, UINT64_MAX, &format)) {
        return damaged("it is not a file of Hairline's progress, or it has been altered");
    }
    if (format > BUNDLE_FORMAT) {
        error_set("it is from a newer release (format %llu)", (unsigned long long)format);
        return READ_NEWER;
    }
    char seal[SEAL_SIZE + 1];
    print_seal(seal, file.data, file.size - SDL_min(file.size, (size_t)SEAL_SIZE));
    if (rest->length < SEAL_SIZE ||
        !span_equals(span_after(*rest, rest->length - SEAL_SIZE), seal)) {
        return damaged("it is cut short or damaged: its checksum does not match");
    }
    rest->length -= SEAL_SIZE;
    return READ_OK;
}

/* `visit` may be NULL. */
static read_status walk(bytes file, span rest, bundle_visitor *visit, void *context) {
    read_status status = READ_OK;
    while (status == READ_OK && rest.length > 0) {
        span line = span_split(&rest, '\n');
        span digits = span_split(&line, ' ');
        uint64_t size = 0;
        if (rest.length == 0 || line.length >= BUNDLE_NAME_SIZE ||
            !number_parse(digits.text, digits.length, 10, rest.length - 1, &size)) {
            return damaged("it is damaged: a file in it has an impossible name or size");
        }
        char name[BUNDLE_NAME_SIZE] = "";
        SDL_memcpy(name, line.text, line.length);
        bytes contents = {file.data + (rest.text - (const char *)file.data), (size_t)size};
        status = visit ? visit(context, name, contents) : READ_OK;
        rest = span_after(rest, contents.size + 1);
    }
    return status;
}

read_status bundle_read(bytes file, bundle_visitor *visit, void *context) {
    span rest = {(const char *)file.data, file.size};
    read_status status = take_ends(file, &rest);
    status = status == READ_OK ? walk(file, rest, NULL, NULL) : status;
    return status == READ_OK ? walk(file, rest, visit, context) : status;
}
