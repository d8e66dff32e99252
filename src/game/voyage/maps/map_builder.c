#include "game/voyage/maps/map_builder.h"

map_part *map_add_part(stage_map *self, pigment painted, hl_point corner) {
    if (self->part_count == self->part_room) {
        int room = 2 * self->part_room + 16;
        map_part *parts = realloc(self->parts, (size_t)room * sizeof *parts);
        if (!parts) {
            return NULL;
        }
        self->parts = parts;
        self->part_room = room;
    }
    self->parts[self->part_count] = (map_part){.pigment = painted, .corner = corner};
    return &self->parts[self->part_count++];
}

static int compare_patches(const void *first, const void *second) {
    const hl_part *a = first;
    const hl_part *b = second;
    return a->bounds.x != b->bounds.x ? a->bounds.x - b->bounds.x
           : a->first.y != b->first.y ? a->first.y - b->first.y
                                      : a->first.x - b->first.x;
}

bool builder_take_layer(map_builder *self, pigment wanted, hl_connectivity connectivity) {
    const map_source *source = self->source;
    int width = self->counts[wanted] > 0 ? source->width : 0;
    for (int i = 0; i < width * MAP_HEIGHT; i++) {
        self->bytes[i] = source->pigments[i] == wanted;
    }
    if (!hl_mask_from_bytes_into(self->layer, self->bytes, width, MAP_HEIGHT, width, 0)) {
        return false;
    }
    int count = hl_mask_parts(self->layer, connectivity, self->patches, MAP_MAX_PARTS);
    if (count < 0) {
        return false;
    }
    if (source->is_map && count > MAP_MAX_PARTS - self->made->part_count) {
        self->refusal = "it has more than 4,000 separate patches of paint";
        return false;
    }
    self->patch_count = count > MAP_MAX_PARTS ? 0 : count;
    qsort(self->patches, (size_t)self->patch_count, sizeof *self->patches, compare_patches);
    return true;
}

void builder_note(const map_builder *self, hl_point at, const char *mistake) {
    const map_critic *critic = &self->source->critic;
    if (self->source->is_map && critic->note) {
        critic->note(critic->context, map_in_picture(self->made, at), mistake);
    }
}
