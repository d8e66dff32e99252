/* libGDX's text, which Spine writes too. A line with no colon names an image or a region, and the
 * "key: values" lines under it describe that. A blank line comes before each image but the first.
 */
#include "sprites/atlas/listing.h"

typedef struct block {
    span name;
    size_t at;     /* where its name stands */
    bool is_first; /* after a blank line, or of all */
    bool has_place;
    hl_box area;           /* with the width and height from before it was turned */
    hl_point offset, size; /* the offset is from the bottom left */
    int degrees, index;
} block;

static bool has_colon(span line) {
    return span_split(&(span){line.text, line.length}, ':').length < line.length;
}

static span next_filled_line(span *rest) {
    span line = {0};
    while (line.length == 0 && rest->length > 0) {
        line = span_trim(span_line(rest));
    }
    return line;
}

bool libgdx_begins(span text) {
    static const char *const KEYS[] = {"size", "format", "filter", "repeat", "pma", "scale"};
    next_filled_line(&text);
    span line = next_filled_line(&text);
    span key = span_trim(span_split(&line, ':'));
    bool is_key = false;
    for (size_t i = 0; i < SDL_arraysize(KEYS); i++) {
        is_key |= span_equals(key, KEYS[i]);
    }
    return is_key && line.length > 0;
}

static void read_entry(scanner *source, block *self, span line) {
    const struct {
        const char *key;
        int *fields[4];
    } entries[] = {{"bounds", {&self->area.x, &self->area.y, &self->area.w, &self->area.h}},
                   {"xy", {&self->area.x, &self->area.y}},
                   {"size", {&self->area.w, &self->area.h}},
                   {"offsets", {&self->offset.x, &self->offset.y, &self->size.x, &self->size.y}},
                   {"offset", {&self->offset.x, &self->offset.y}},
                   {"orig", {&self->size.x, &self->size.y}},
                   {"rotate", {&self->degrees}},
                   {"index", {&self->index}}};
    span key = span_trim(span_split(&line, ':'));
    line = span_trim(line);
    line = span_is(line, "true") ? span_of("90") : span_is(line, "false") ? span_of("0") : line;
    self->has_place |= span_equals(key, "bounds") || span_equals(key, "xy");
    for (size_t i = 0; i < SDL_arraysize(entries); i++) {
        for (int k = 0; k < 4 && entries[i].fields[k] && span_equals(key, entries[i].key); k++) {
            *entries[i].fields[k] = scanner_whole_number(source, span_trim(span_split(&line, ',')));
        }
    }
}

/* The packer takes the number off a file called walk_3, and writes it as the index. */
static listed_name name_of(const block *self) {
    listed_name name = {""};
    for (size_t i = 0; i < self->name.length; i++) {
        scanner_keep_byte(name.text, sizeof name.text, self->name.text[i]);
    }
    if (self->index >= 0) {
        size_t length = SDL_strlen(name.text);
        SDL_snprintf(name.text + length, sizeof name.text - length, "_%d", self->index);
    }
    return name;
}

/* It was turned anticlockwise. */
static void add_region(listing *self, const block *region) {
    const hl_box area = region->area;
    if (region->degrees % 90 != 0) {
        scanner_reject(&self->source, "a region is turned by other than quarters");
    }
    sheet_frame frame = {.size = region->size, .quarter_turns = int_wrap(-region->degrees / 90, 4)};
    frame.area = frame.quarter_turns % 2 ? (hl_box){area.x, area.y, area.h, area.w} : area;
    frame.offset = (hl_point){region->offset.x,
                              frame.size.y > 0 ? frame.size.y - region->offset.y - area.h : 0};
    listing_add_frame(self, frame, name_of(region).text);
}

static void end_block(listing *self, const block *ended) {
    if (self->source.has_failed || ended->name.length == 0) {
        return;
    }
    self->source.at = ended->at;
    if (ended->has_place) {
        add_region(self, ended);
    } else if (ended->is_first) {
        listing_begin_page(self);
        listing_name_image(self, name_of(ended).text);
        listing_page(self)->image_size = (hl_point){ended->area.w, ended->area.h};
    } else {
        scanner_reject(&self->source, "a region needs its bounds, or its xy and size");
    }
}

void libgdx_read(listing *self) {
    scanner *source = &self->source;
    block current = {0};
    bool follows_blank = true;
    for (span rest = source->whole; rest.length > 0 && !source->has_failed;) {
        const size_t at = source->at = source->whole.length - rest.length;
        span line = span_trim(span_line(&rest));
        if (has_colon(line)) {
            read_entry(source, &current, line);
        } else if (line.length > 0) {
            end_block(self, &current);
            current = (block){line, at, follows_blank, .area = {0, 0, UNSAID, UNSAID}, .index = -1};
        }
        follows_blank = line.length == 0;
    }
    end_block(self, &current);
}
