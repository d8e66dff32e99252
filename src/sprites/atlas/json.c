/* {"frames": {NAME: FRAME, ...} or [FRAME, ...], "meta": {"image": NAME, "size": SIZE}}, or
 * Phaser's
 * {"textures": [{"image": NAME, "size": SIZE, "frames": ...}, ...]}. All else is skipped. */
#include "base/number.h"
#include "sprites/atlas/listing.h"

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

static listed_name read_string(scanner *source) {
    listed_name read = {""};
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

/* A number or a truth. Some packers put those in quotes. */
static span read_word(scanner *source) {
    bool is_quoted = scanner_take(source, "\"");
    span word = scanner_word(source);
    if (is_quoted) {
        scanner_expect(source, "\"");
    }
    return word;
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

/* Steps to what comes next between two brackets, or over the closing one. `count` starts as 0. */
static bool next_between(scanner *source, int *count, const char *opening, const char *closing) {
    if (*count == 0) {
        scanner_expect(source, opening);
    }
    /* A file that was edited by hand may have kept a comma after its last item. */
    bool may_go_on = (*count)++ == 0 || scanner_take(source, ",");
    if (scanner_take(source, closing)) {
        return false;
    }
    if (!may_go_on) {
        scanner_expect(source, ",");
    }
    return !source->has_failed;
}

static bool next_item(scanner *source, int *count) {
    return next_between(source, count, "[", "]");
}

/* To the member's value. */
static bool next_member(scanner *source, int *count, listed_name *key) {
    if (!next_between(source, count, "{", "}")) {
        return false;
    }
    *key = read_string(source);
    scanner_expect(source, ":");
    return !source->has_failed;
}

static bool is(const listed_name *key, const char *name) {
    return SDL_strcmp(key->text, name) == 0;
}

/* ---- The atlas ------------------------------------------------------------------------------ */

/* What it does not say stays as in `box`. */
static hl_box read_box(scanner *source, hl_box box) {
    listed_name key;
    for (int count = 0; next_member(source, &count, &key);) {
        int *field = is(&key, "x")   ? &box.x
                     : is(&key, "y") ? &box.y
                     : is(&key, "w") ? &box.w
                     : is(&key, "h") ? &box.h
                                     : NULL;
        if (field) {
            *field = scanner_whole_number(source, read_word(source));
        } else {
            skip_value(source);
        }
    }
    return box;
}

/* [[1, 2], [3, 4]] or [1, 2, 3, 4]. */
static void read_numbers(listing *self, number_list *list) {
    for (int count = 0; next_item(&self->source, &count);) {
        if (scanner_peek(&self->source) != '[') {
            listing_add_number(self, list);
            continue;
        }
        for (int inner = 0; next_item(&self->source, &inner);) {
            listing_add_number(self, list);
        }
    }
}

/* Aseprite counts its inner padding in "frame", but not in "spriteSourceSize". */
static hl_box without_padding(hl_box area, hl_box kept) {
    int both_sides = area.w - kept.w;
    bool is_padded = kept.w > 0 && kept.h > 0 && both_sides > 0 && both_sides % 2 == 0 &&
                     both_sides == area.h - kept.h;
    return is_padded ? hl_box_grown(area, -both_sides / 2) : area;
}

typedef struct json_frame {
    listed_name name;
    hl_box area, kept, whole;
    bool is_turned;
} json_frame;

static void read_frame_member(listing *self, json_frame *frame, const listed_name *key) {
    scanner *source = &self->source;
    hl_box *box = is(key, "frame")              ? &frame->area
                  : is(key, "spriteSourceSize") ? &frame->kept
                  : is(key, "sourceSize")       ? &frame->whole
                                                : NULL;
    if (box) {
        *box = read_box(source, *box);
    } else if (is(key, "filename")) {
        frame->name = read_string(source);
    } else if (is(key, "rotated")) {
        span word = read_word(source);
        frame->is_turned = span_is(word, "true") || span_equals(word, "1");
    } else if ((is(key, "verticesUV") || is(key, "triangles")) && scanner_peek(source) == '[') {
        read_numbers(self, is(key, "triangles") ? &self->triangles : &self->corners);
    } else {
        skip_value(source);
    }
}

/* A turned frame's "w" and "h" are those from before it was turned. */
static void read_frame(listing *self, listed_name name) {
    json_frame frame = {.name = name, .area = {0, 0, UNSAID, UNSAID}};
    listed_name key;
    for (int count = 0; next_member(&self->source, &count, &key);) {
        read_frame_member(self, &frame, &key);
    }
    const hl_box area = without_padding(frame.area, frame.kept);
    listing_add_frame(
        self,
        (sheet_frame){.area = frame.is_turned ? (hl_box){area.x, area.y, area.h, area.w} : area,
                      .size = {frame.whole.w, frame.whole.h},
                      .offset = {frame.kept.x, frame.kept.y},
                      .quarter_turns = frame.is_turned},
        frame.name.text);
}

static void read_frames(listing *self) {
    listed_name name = {""};
    bool is_array = scanner_peek(&self->source) == '[';
    for (int count = 0;
         is_array ? next_item(&self->source, &count) : next_member(&self->source, &count, &name);) {
        read_frame(self, name);
    }
}

static void read_page_member(listing *self, const listed_name *key) {
    scanner *source = &self->source;
    if (is(key, "image") && scanner_peek(source) == '"') {
        listing_name_image(self, read_string(source).text);
    } else if (is(key, "size") && scanner_peek(source) == '{') {
        hl_box size = read_box(source, (hl_box){0});
        listing_page(self)->image_size = (hl_point){size.w, size.h};
    } else {
        skip_value(source);
    }
}

static void read_texture(listing *self) {
    listed_name key;
    for (int count = 0; next_member(&self->source, &count, &key);) {
        if (is(&key, "frames")) {
            read_frames(self);
        } else {
            read_page_member(self, &key);
        }
    }
}

/* It leaves a page of its own for the "meta" that may follow, which describes no image. */
static void read_textures(listing *self) {
    for (int count = 0; next_item(&self->source, &count);) {
        listing_begin_page(self);
        read_texture(self);
    }
    listing_begin_page(self);
}

void json_read(listing *self) {
    scanner *source = &self->source;
    listed_name key;
    for (int count = 0; next_member(source, &count, &key);) {
        if (is(&key, "frames")) {
            read_frames(self);
        } else if (is(&key, "textures") && self->frame_count == 0) {
            read_textures(self);
        } else if (is(&key, "meta")) {
            for (int inner = 0; next_member(source, &inner, &key);) {
                read_page_member(self, &key);
            }
        } else {
            skip_value(source);
        }
    }
}
