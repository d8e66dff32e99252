/* <TextureAtlas imagePath="..."> with Starling's <SubTexture .../> or TexturePacker's <sprite .../>
 * for each frame. All else is skipped. */
#include "base/number.h"
#include "sprites/atlas/listing.h"

typedef struct attribute {
    span name;
    listed_name value;
} attribute;

/* ---- XML ------------------------------------------------------------------------------------- */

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

/* False, and at the tag's end, if there is no other. */
static bool next_attribute(scanner *source, attribute *read) {
    char first = scanner_peek(source);
    if (first == '/' || first == '>' || first == '?') {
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
            scanner_keep_character(read->value.text, sizeof read->value.text, read_entity(source));
        } else {
            scanner_keep_byte(read->value.text, sizeof read->value.text, next);
        }
    }
    return !source->has_failed;
}

static bool is(const attribute *self, const char *name, const char *short_name) {
    return span_equals(self->name, name) || span_equals(self->name, short_name);
}

static int number_of(scanner *source, const attribute *self) {
    return scanner_whole_number(source, span_trim(span_of(self->value.text)));
}

xml_encoding xml_encoding_of(span file) {
    xml_encoding declared = {""};
    scanner source = scanner_over(file);
    bool has_declaration = scanner_take(&source, "<?xml ");
    for (attribute each; has_declaration && next_attribute(&source, &each);) {
        if (span_equals(each.name, "encoding") && SDL_strncasecmp(each.value.text, "utf", 3) != 0) {
            SDL_strlcpy(declared.name, each.value.text, sizeof declared.name);
        }
    }
    return declared;
}

/* ---- The atlas ------------------------------------------------------------------------------- */

/* What lies between a frame's tags, which for a polygon is its mesh. */
static void read_mesh(listing *self, const char *closing_tag) {
    scanner *source = &self->source;
    while (!source->has_failed) {
        skip_past(source, "<");
        if (scanner_take(source, closing_tag)) {
            return;
        }
        if (scanner_take(source, "SubTexture") || scanner_take(source, "sprite ")) {
            scanner_reject(source, "the frame before this one has no end");
        }
        number_list *list = scanner_take(source, "verticesUV>")  ? &self->corners
                            : scanner_take(source, "triangles>") ? &self->triangles
                                                                 : NULL;
        while (list && !source->has_failed && scanner_peek(source) != '<') {
            listing_add_number(self, list);
            scanner_take(source, ",");
        }
    }
}

/* Starling's "frameX" and "frameY" say where the whole lies from what is left of it, and
 * TexturePacker's "oX" and "oY" the reverse. Both give a turned frame's size as it lies. */
static void read_frame(listing *self, const char *closing_tag) {
    sheet_frame frame = {.area = {0, 0, UNSAID, UNSAID}};
    listed_name name = {""};
    const struct {
        const char *name, *short_name;
        int *field;
    } numbers[] = {{"x", "x", &frame.area.x},           {"y", "y", &frame.area.y},
                   {"width", "w", &frame.area.w},       {"height", "h", &frame.area.h},
                   {"frameX", "oX", &frame.offset.x},   {"frameY", "oY", &frame.offset.y},
                   {"frameWidth", "oW", &frame.size.x}, {"frameHeight", "oH", &frame.size.y}};
    for (attribute each; next_attribute(&self->source, &each);) {
        span value = span_trim(span_of(each.value.text));
        name = is(&each, "name", "n") ? each.value : name;
        frame.quarter_turns |=
            is(&each, "rotated", "r") && (span_is(value, "true") || span_is(value, "y"));
        int sign = is(&each, "frameX", "frameY") ? -1 : 1;
        for (size_t i = 0; i < SDL_arraysize(numbers); i++) {
            if (is(&each, numbers[i].name, numbers[i].short_name)) {
                *numbers[i].field = sign * number_of(&self->source, &each);
            }
        }
    }
    if (scanner_take(&self->source, ">")) {
        read_mesh(self, closing_tag);
    }
    listing_add_frame(self, frame, name.text);
}

static void read_page(listing *self) {
    hl_point *size = &listing_page(self)->image_size;
    for (attribute each; next_attribute(&self->source, &each);) {
        if (span_equals(each.name, "imagePath")) {
            listing_name_image(self, each.value.text);
        } else if (is(&each, "width", "height") && SDL_isdigit((uint8_t)each.value.text[0])) {
            *(span_equals(each.name, "width") ? &size->x : &size->y) =
                number_of(&self->source, &each);
        }
    }
}

static void read_element(listing *self) {
    span tag = scanner_word(&self->source);
    if (span_equals(tag, "SubTexture")) {
        read_frame(self, "/SubTexture");
    } else if (span_equals(tag, "sprite")) {
        read_frame(self, "/sprite");
    } else if (span_equals(tag, "TextureAtlas")) {
        read_page(self);
    } else if (span_equals(tag, "plist")) {
        scanner_reject(&self->source, "it is a property list; have the packer write JSON instead");
    }
}

/* It reads to the end of the TextureAtlas, so that a file that was cut short is noticed. */
void xml_read(listing *self) {
    scanner *source = &self->source;
    while (!source->has_failed && (self->frame_count > 0 || scanner_peek(source))) {
        skip_past(source, "<");
        if (scanner_take(source, "/TextureAtlas")) {
            return;
        }
        if (scanner_take(source, "!--")) {
            skip_past(source, "-->");
        } else {
            read_element(self);
            skip_past(source, ">");
        }
    }
}
