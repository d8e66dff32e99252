#include "base/writer.h"

#include "base/error.h"

#include <stdio.h>

static bool make_room(writer *self, size_t more) {
    size_t needed = self->text.size + more + 1;
    if (needed > self->room && !self->ran_out) {
        uint8_t *grown = SDL_realloc(self->text.data, 2 * needed);
        self->text.data = grown ? grown : self->text.data;
        self->room = 2 * needed;
        self->ran_out = !grown;
    }
    return !self->ran_out;
}

void writer_put(writer *self, const void *data, size_t size) {
    if (size > 0 && make_room(self, size)) {
        SDL_memcpy(self->text.data + self->text.size, data, size);
        self->text.size += size;
    }
}

void writer_print(writer *self, const char *format, ...) {
    char none[1];
    va_list values;
    va_start(values, format);
    size_t length = (size_t)vsnprintf(none, sizeof none, format, values);
    va_end(values);
    if (make_room(self, length)) {
        va_start(values, format);
        vsnprintf((char *)self->text.data + self->text.size, length + 1, format, values);
        va_end(values);
        self->text.size += length;
    }
}

void writer_quote(writer *self, const char *text) {
    writer_print(self, "\"");
    for (; *text; text++) {
        bool is_special = *text == '"' || *text == '\\';
        writer_print(self, "%s%c", is_special ? "\\" : "", (uint8_t)*text < ' ' ? '?' : *text);
    }
    writer_print(self, "\"");
}

bytes writer_finish(writer *self) {
    writer_print(self, "%s", "");
    if (self->ran_out) {
        SDL_free(self->text.data);
        error_out_of_memory();
        return (bytes){0};
    }
    return self->text;
}
