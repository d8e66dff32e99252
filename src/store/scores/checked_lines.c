#include "store/scores/checked_lines.h"

#include "base/crc.h"
#include "base/error.h"
#include "base/number.h"

#include <assert.h>

#define NAME_PREFIX "hairline-"

/* " crc=" and eight digits. */
enum { SEAL_SIZE = 13 };

static bool take_field(span *line, const char *name, unsigned base, uint64_t most,
                       uint64_t *value) {
    span field = span_split(line, ' ');
    return span_is(span_split(&field, '='), name) &&
           number_parse(field.text, field.length, base, most, value);
}

bool checked_lines_take_number(span *line, const char *name, uint64_t most, uint64_t *value) {
    return take_field(line, name, 10, most, value);
}

static bool take_seal(span *line) {
    if (line->length <= SEAL_SIZE || line->length >= CHECKED_LINE_SIZE) {
        return false;
    }
    line->length -= SEAL_SIZE;
    span seal = {line->text + line->length, SEAL_SIZE};
    uint64_t crc = 0;
    return span_split(&seal, ' ').length == 0 && take_field(&seal, "crc", 16, UINT32_MAX, &crc) &&
           crc == crc_of(line->text, line->length);
}

typedef struct tally {
    uint64_t seen, promised;
    bool has_totals;
} tally;

static read_status parse_line(const checked_lines_kind *kind, span line, tally *count,
                              void *context) {
    if (!take_seal(&line)) {
        return READ_DAMAGED;
    }
    span rest = line;
    if (span_is(span_split(&rest, ' '), "totals")) {
        count->has_totals =
            checked_lines_take_number(&rest, kind->counted, INT32_MAX, &count->promised) &&
            (!kind->take_totals || kind->take_totals(context, rest));
        return count->has_totals ? READ_OK : READ_DAMAGED;
    }
    count->seen++;
    return kind->take_line(context, line);
}

/* 0 unless it is the first line of such a file. */
static uint64_t format_of(const checked_lines_kind *kind, span line) {
    uint64_t format = 0;
    span word = span_split(&line, ' ');
    if (span_starts(word, NAME_PREFIX) &&
        span_is(span_after(word, sizeof NAME_PREFIX - 1), kind->name)) {
        span number = span_split(&line, ' ');
        number_parse(number.text, number.length, 10, UINT64_MAX, &format);
    }
    return format;
}

read_status checked_lines_parse(const checked_lines_kind *kind, const uint8_t *data, size_t size,
                                void *context) {
    span rest = span_skip_mark((span){(const char *)data, size});
    uint64_t format = format_of(kind, span_trim(span_line(&rest)));
    if (format > (uint64_t)kind->latest_format) {
        error_set("it is from a newer release (%s format %llu)", kind->name,
                  (unsigned long long)format);
        return READ_NEWER;
    }
    int first_bad_line = format > 0 ? 0 : 1;
    tally count = {0};
    for (int number = 2; rest.length > 0; number++) {
        span line = span_trim(span_line(&rest));
        read_status status = line.length > 0 ? parse_line(kind, line, &count, context) : READ_OK;
        if (status == READ_FAILED || status == READ_NEWER) {
            return status;
        }
        if (status == READ_DAMAGED && first_bad_line == 0) {
            first_bad_line = number;
        }
    }
    if (first_bad_line > 0) {
        error_set("line %d is damaged", first_bad_line);
        return READ_DAMAGED;
    }
    if (!count.has_totals || count.seen != count.promised) {
        error_set("lines are missing or repeated");
        return READ_DAMAGED;
    }
    return READ_OK;
}

checked_lines_writer checked_lines_begin(const checked_lines_kind *kind, int format, int count,
                                         const char *more_totals) {
    /* Memory that is never written to costs nothing. */
    size_t room =
        SDL_min(((size_t)count + 2) * CHECKED_LINE_SIZE, kind->max_size + CHECKED_LINE_SIZE);
    checked_lines_writer self = {kind, {SDL_malloc(room), 0}};
    if (!self.file.data) {
        error_out_of_memory();
        return self;
    }
    char totals[CHECKED_LINE_SIZE];
    self.file.size = (size_t)SDL_snprintf((char *)self.file.data, CHECKED_LINE_SIZE,
                                          NAME_PREFIX "%s %d\n", kind->name, format);
    SDL_snprintf(totals, sizeof totals, "totals %s=%d%s", kind->counted, count, more_totals);
    checked_lines_add(&self, totals);
    return self;
}

void checked_lines_add(checked_lines_writer *self, const char *line) {
    size_t length = SDL_strlen(line);
    assert(length + SEAL_SIZE + 1 < CHECKED_LINE_SIZE);
    if (self->file.data && self->file.size <= self->kind->max_size) {
        self->file.size +=
            (size_t)SDL_snprintf((char *)self->file.data + self->file.size, CHECKED_LINE_SIZE,
                                 "%s crc=%08x\n", line, (unsigned)crc_of(line, length));
    }
}

bytes checked_lines_finish(checked_lines_writer *self) {
    if (self->file.size > self->kind->max_size) {
        SDL_free(self->file.data);
        error_set("it would pass the limit of %u bytes", (unsigned)self->kind->max_size);
        return (bytes){0};
    }
    return self->file;
}
