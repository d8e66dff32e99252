#include "game/figure.h"

#include <assert.h>

figure figure_of(figure_kind kind, const picture *shown, hl_point at) {
    const int64_t one = INT64_C(1) << 32;
    hl_point size = hl_mask_size(shown->frames[0]);
    return (figure){.kind = kind,
                    .mask = shown->frames[0],
                    .at = at,
                    .full_box = {at.x, at.y, size.x, size.y},
                    .picture = shown,
                    .sampler = {.u = one / 2, .v = one / 2, .u_per_x = one, .v_per_y = one}};
}

void figure_list_release(figure_list *self) {
    for (int i = 0; i < FIGURE_CAPACITY; i++) {
        hl_mask_destroy(self->spares[i]);
        self->spares[i] = NULL;
    }
    self->count = self->spares_lent = 0;
}

void figure_list_add(figure_list *self, figure added) {
    hl_box reach = hl_box_moved(hl_mask_bounds(added.limit ? added.limit : added.mask), added.at);
    if (added.kind == FIGURE_SHIP || hl_boxes_overlap(reach, field_box())) {
        assert(self->count < FIGURE_CAPACITY);
        self->figures[self->count++] = added;
    }
}

void figure_list_trace(figure_list *self, trace added) {
    if (self->trace_count < TRACE_CAPACITY) {
        self->traces[self->trace_count++] = added;
    }
}

hl_mask *figure_list_spare(figure_list *self, int side) {
    assert(self->spares_lent < FIGURE_CAPACITY);
    hl_mask **spare = &self->spares[self->spares_lent++];
    *spare = *spare ? *spare : hl_mask_create(0, 0);
    return hl_mask_reserve(*spare, side, side) ? *spare : NULL;
}
