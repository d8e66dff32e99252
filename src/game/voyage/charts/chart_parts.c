#include "game/voyage/charts/chart_parts.h"

chart_part *chart_add_part(chart *self, pigment painted, hl_point corner) {
    if (self->part_count == self->part_room) {
        int room = 2 * self->part_room + 16;
        chart_part *parts = realloc(self->parts, (size_t)room * sizeof *parts);
        if (!parts) {
            return NULL;
        }
        self->parts = parts;
        self->part_room = room;
    }
    self->parts[self->part_count] = (chart_part){.pigment = painted, .corner = corner};
    return &self->parts[self->part_count++];
}
