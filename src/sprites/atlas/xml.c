/* <TextureAtlas imagePath="..."> <SubTexture .../> ... </TextureAtlas>. All else is skipped. */
#include "base/number.h"
#include "sprites/atlas/formats.h"

typedef struct attribute {
    span name;
    char value[ATLAS_NAME_SIZE];
} attribute;

static void skip_past(scanner *source, const char *end) {
    while (!source->has_failed && !scanner_take(source, end)) {
        if (!scanner_next(source)) {
            scanner_fail(source, "it ends early");
        }
    }
}

/* After its ampersand. One that is unknown is taken for a plain ampersand. */
static uint32_t read_entity(scanner *source) {
    static const char *const NAMED[] = {"&amp;", "<lt;", ">gt;", "\"quot;", "'apos;"};
    for (size_t i = 0; i < SDL_arraysize(NAMED); i++) {
        if (span_starts(span_after(source->whole, source->at), NAMED[i] + 1)) {
            scanner_take(source, NAMED[i] + 1);
            return (uint32_t)NAMED[i][0];
        }
    }
    if (!span_starts(span_after(source->whole, source->at), "#")) {
        return '&';
    }
    scanner_next(source);
    int base = scanner_take(source, "x") ? 16 : 10;
    span word = scanner_word(source);
    char digits[8];
    SDL_snprintf(digits, sizeof digits, "%.*s", (int)SDL_min(word.length, 7U), word.text);
    scanner_expect(source, ";");
    return (uint32_t)SDL_strtoul(digits, NULL, base) % 0x110000;
}

/* False, and past the tag's end, if there is no other. */
static bool next_attribute(scanner *source, attribute *read) {
    if (scanner_take(source, "/>") || scanner_take(source, ">")) {
        return false;
    }
    *read = (attribute){.name = scanner_word(source)};
    scanner_expect(source, "=");
    char quote = scanner_peek(source) == '\'' ? '\'' : '"';
    scanner_expect(source, (char[]){quote, 0});
    for (char next; !source->has_failed && (next = scanner_next(source)) != quote;) {
        if (next == 0) {
            scanner_fail(source, "a value has no end");
        } else if (next == '&') {
            scanner_keep_character(read->value, sizeof read->value, read_entity(source));
        } else {
            scanner_keep_byte(read->value, sizeof read->value, next);
        }
    }
    return !source->has_failed;
}

/* "frameX" and "frameY" say where the whole lies from what is left of it. */
static void read_frame(atlas *self, scanner *source) {
    sheet_frame frame = {0};
    attribute name = {0};
    const struct {
        const char *name;
        int *field;
    } numbers[] = {{"x", &frame.area.x},          {"y", &frame.area.y},
                   {"width", &frame.area.w},      {"height", &frame.area.h},
                   {"frameX", &frame.offset.x},   {"frameY", &frame.offset.y},
                   {"frameWidth", &frame.size.x}, {"frameHeight", &frame.size.y}};
    for (attribute each; next_attribute(source, &each);) {
        name = span_equals(each.name, "name") ? each : name;
        frame.is_turned |= span_equals(each.name, "rotated") && SDL_strcmp(each.value, "true") == 0;
        for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
            if (span_equals(each.name, numbers[i].name)) {
                *numbers[i].field = scanner_whole_number(source, span_trim(span_of(each.value)));
            }
        }
    }
    frame.offset = (hl_point){-frame.offset.x, -frame.offset.y};
    atlas_add(self, source, frame, name.value);
}

static void read_element(atlas *self, scanner *source) {
    span tag = scanner_word(source);
    if (span_equals(tag, "SubTexture")) {
        read_frame(self, source);
        return;
    }
    for (attribute each; next_attribute(source, &each);) {
        if (span_equals(each.name, "imagePath")) {
            SDL_strlcpy(self->image, each.value, sizeof self->image);
        }
    }
}

/* It reads to the end of the TextureAtlas, so that a file that was cut short is noticed. */
void atlas_read_xml(atlas *self, scanner *source) {
    while (!source->has_failed && (self->count > 0 || scanner_peek(source))) {
        skip_past(source, "<");
        if (scanner_take(source, "/TextureAtlas")) {
            return;
        }
        if (scanner_take(source, "!--")) {
            skip_past(source, "-->");
        } else if (scanner_take(source, "?") || scanner_take(source, "!") ||
                   scanner_take(source, "/")) {
            skip_past(source, ">");
        } else {
            read_element(self, source);
        }
    }
}
