/* The start, gems, repairs, lamps and comets. Each is a blob of any shape, and lies at its middle.
 */
#include "game/voyage/maps/map_builder.h"

#include <string.h>

enum { START_ROOM = 24, RIGHTMOST_START = 480 };

static bool take_marks(map_builder *self, pigment kind) {
    if (!builder_take_layer(self, kind, HL_CONNECT_8)) {
        return false;
    }
    for (int i = 0; i < self->patch_count; i++) {
        hl_point middle = map_on_screen(self->made, box_center(self->patches[i].bounds));
        if (!map_add_part(self->made, kind, middle)) {
            return false;
        }
    }
    return true;
}

/* Under a mark lies what is on both sides of it. */
static void paint_over_marks(uint8_t *row, int width) {
    for (int x = 0; x < width; x++) {
        int end = x;
        while (end < width && row[end] >= PIGMENT_START) {
            end++;
        }
        if (end > x) {
            bool is_inside = x > 0 && end < width && row[x - 1] == row[end];
            memset(row + x, is_inside ? row[end] : PIGMENT_OPEN, (size_t)(end - x));
            x = end;
        }
    }
}

static bool find_start(map_builder *self) {
    const hl_box allowed = {START_ROOM, VOYAGE_TOP + START_ROOM, RIGHTMOST_START - START_ROOM + 1,
                            MAP_HEIGHT - 2 * START_ROOM};
    stage_map *made = self->made;
    if (!builder_take_layer(self, PIGMENT_START, HL_CONNECT_8)) {
        return false;
    }
    for (int i = 0; i < self->patch_count; i++) {
        hl_point at = map_on_screen(made, box_center(self->patches[i].bounds));
        if (i > 0) {
            builder_note(self, at, "this is a second start; using the leftmost");
        } else if (box_holds(allowed, at)) {
            made->start = at;
        } else {
            builder_note(self, at,
                         "the start must be in the first 480 columns, and 24 pixels from the "
                         "edges; using the usual one");
        }
    }
    if (self->patch_count == 0) {
        builder_note(self, made->start, "no start is painted; using this one");
    }
    return true;
}

static void clear_start(map_builder *self) {
    const map_source *source = self->source;
    hl_point start = map_in_picture(self->made, self->made->start);
    hl_box area = hl_box_intersection(box_about(start, START_ROOM),
                                      (hl_box){0, 0, source->width, MAP_HEIGHT});
    bool was_clear = true;
    for (int i = 0; i < area.w * area.h; i++) {
        hl_point pixel = {area.x + i % area.w, area.y + i / area.w};
        if (point_squared(point_subtract(pixel, start)) <= START_ROOM * START_ROOM) {
            uint8_t *painted = &source->pigments[pixel.y * source->width + pixel.x];
            was_clear &= *painted == PIGMENT_OPEN;
            *painted = PIGMENT_OPEN;
        }
    }
    if (!was_clear) {
        builder_note(self, self->made->start, "the start needs 24 pixels of room; clearing them");
    }
}

bool builder_add_marks(map_builder *self) {
    const map_source *source = self->source;
    bool taken = find_start(self);
    for (int kind = PIGMENT_START + 1; taken && kind < PIGMENT_COUNT; kind++) {
        taken = take_marks(self, (pigment)kind);
    }
    for (int y = 0; y < MAP_HEIGHT; y++) {
        paint_over_marks(source->pigments + y * source->width, source->width);
    }
    clear_start(self);
    return taken;
}
