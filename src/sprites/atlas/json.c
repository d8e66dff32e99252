/* {"frames": {NAME: FRAME, ...} or [FRAME, ...], "meta": {"image": NAME}}. All else is skipped. */
#include "base/number.h"
#include "sprites/atlas/formats.h"

typedef struct json_string {
    char text[ATLAS_NAME_SIZE];
} json_string;

/* ---- JSON ----------------------------------------------------------------------------------- */

static uint32_t read_code_unit(scanner *source) {
    char digits[4];
    uint64_t unit = '?';
    for (size_t i = 0; i < sizeof digits; i++) {
        digits[i] = (char)SDL_tolower((uint8_t)scanner_next(source));
    }
    if (!number_parse(digits, sizeof digits, 16, 0xFFFF, &unit)) {
        scanner_fail(source, "\\u needs four hex digits");
    }
    return (uint32_t)unit;
}

static uint32_t read_escape(scanner *source) {
    char sign = scanner_next(source);
    if (sign != 'u') {
        return sign == '"' || sign == '\\' || sign == '/' ? (uint32_t)sign : '?';
    }
    uint32_t unit = read_code_unit(source);
    bool is_pair = (unit & 0xFC00) == 0xD800 && scanner_take(source, "\\u");
    return is_pair ? 0x10000 + ((unit & 0x3FF) << 10 | (read_code_unit(source) & 0x3FF)) : unit;
}

static json_string read_string(scanner *source) {
    json_string read = {""};
    scanner_expect(source, "\"");
    for (char next; !source->has_failed && (next = scanner_next(source)) != '"';) {
        if (next == 0) {
            scanner_fail(source, "a string has no end");
        } else if (next == '\\') {
            scanner_keep_character(read.text, sizeof read.text, read_escape(source));
        } else {
            scanner_keep_byte(read.text, sizeof read.text, next);
        }
    }
    return read;
}

/* Of any depth, without recursion. */
static void skip_value(scanner *source) {
    int depth = 0;
    do {
        char next = scanner_peek(source);
        if (next == '"') {
            read_string(source);
        } else if (next == '{' || next == '[' || (depth > 0 && next && SDL_strchr("}],", next))) {
            depth += (next == '{' || next == '[') - (next == '}' || next == ']');
            scanner_next(source);
        } else if (scanner_word(source).length == 0) {
            scanner_fail(source, "expected a value");
        }
    } while (depth > 0 && !source->has_failed);
}

/* Steps to the value of an object's next member, or over the object's end. `count` starts as 0. */
static bool next_member(scanner *source, int *count, json_string *key) {
    if (*count == 0) {
        scanner_expect(source, "{");
    }
    if (scanner_take(source, "}")) {
        return false;
    }
    if ((*count)++ > 0) {
        scanner_expect(source, ",");
    }
    *key = read_string(source);
    scanner_expect(source, ":");
    return !source->has_failed;
}

static bool is(const json_string *key, const char *name) {
    return SDL_strcmp(key->text, name) == 0;
}

/* ---- The atlas ------------------------------------------------------------------------------ */

static hl_box read_box(scanner *source) {
    hl_box box = {0};
    json_string key;
    for (int count = 0; next_member(source, &count, &key);) {
        int *field = is(&key, "x")   ? &box.x
                     : is(&key, "y") ? &box.y
                     : is(&key, "w") ? &box.w
                     : is(&key, "h") ? &box.h
                                     : NULL;
        if (field) {
            *field = scanner_whole_number(source, scanner_word(source));
        } else {
            skip_value(source);
        }
    }
    return box;
}

/* A turned frame's "w" and "h" are those from before it was turned. */
static void read_frame(atlas *self, scanner *source, json_string name) {
    hl_box area = {0}, kept = {0}, whole = {0};
    bool is_turned = false;
    json_string key;
    for (int count = 0; next_member(source, &count, &key);) {
        hl_box *box = is(&key, "frame")              ? &area
                      : is(&key, "spriteSourceSize") ? &kept
                      : is(&key, "sourceSize")       ? &whole
                                                     : NULL;
        if (box) {
            *box = read_box(source);
        } else if (is(&key, "filename")) {
            name = read_string(source);
        } else if (is(&key, "rotated") && scanner_take(source, "true")) {
            is_turned = true;
        } else {
            skip_value(source);
        }
    }
    atlas_add(self, source,
              (sheet_frame){.area = is_turned ? (hl_box){area.x, area.y, area.h, area.w} : area,
                            .size = {whole.w, whole.h},
                            .offset = {kept.x, kept.y},
                            .is_turned = is_turned},
              name.text);
}

static void read_frames(atlas *self, scanner *source) {
    json_string name = {""};
    if (!scanner_take(source, "[")) {
        for (int count = 0; next_member(source, &count, &name);) {
            read_frame(self, source, name);
        }
    } else if (!scanner_take(source, "]")) {
        do {
            read_frame(self, source, name);
        } while (scanner_take(source, ","));
        scanner_expect(source, "]");
    }
}

static void read_meta(atlas *self, scanner *source) {
    json_string key;
    for (int count = 0; next_member(source, &count, &key);) {
        if (is(&key, "image")) {
            SDL_strlcpy(self->image, read_string(source).text, sizeof self->image);
        } else {
            skip_value(source);
        }
    }
}

void atlas_read_json(atlas *self, scanner *source) {
    json_string key;
    for (int count = 0; next_member(source, &count, &key);) {
        if (is(&key, "frames")) {
            read_frames(self, source);
        } else if (is(&key, "meta")) {
            read_meta(self, source);
        } else {
            skip_value(source);
        }
    }
}
