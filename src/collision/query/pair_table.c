/* The convolution of two masks, laid out to be read without a branch. */
#include "collision/core/error.h"
#include "collision/core/memory.h"
#include "collision/mask/layout.h"

_Static_assert(sizeof(bool) == 1, "the answers are written as bytes");

typedef struct owned_table {
    hl_pair_table shown; /* first, so that the user's pointer is this one's */
    bool answers[];
} owned_table;

/* Solid at each position of a at which it overlaps b, as seen from the two bounds' corners. */
static hl_mask *meeting_places(const hl_mask *a, const hl_mask *b) {
    /* Cropped, so that pixels far from their origins cannot take the result out of reach. */
    hl_mask *near_a = hl_mask_crop(a, a->bounds);
    hl_mask *near_b = near_a != NULL ? hl_mask_crop(b, b->bounds) : NULL;
    hl_mask *places = near_b != NULL ? hl_mask_convolve(near_b, near_a) : NULL;
    hl_mask_destroy(near_b);
    hl_mask_destroy(near_a);
    return places;
}

static hl_pair_table *tabulate(const hl_mask *places, hl_point origin) {
    const hl_box box = places->bounds;
    const hl_box all = {box.x, box.y, box.w + 1, box.h + 1};
    const size_t count = (size_t)box_area(all);
    owned_table *table = hl_allocate(1, sizeof *table + count);
    if (table == NULL) {
        return NULL;
    }
    table->shown = (hl_pair_table){origin.x + box.x, origin.y + box.y, (uint64_t)box.w,
                                   (uint64_t)box.h, table->answers};
    uint8_t *bytes = (uint8_t *)table->answers;
    hl_mask_to_bytes(places, all, bytes, all.w);
    for (size_t i = 0; i < count; i++) {
        bytes[i] &= 1;
    }
    return &table->shown;
}

hl_pair_table *hl_pair_table_create(const hl_mask *a, const hl_mask *b) {
    if (!hl_check_given(a, "mask") || !hl_check_given(b, "mask")) {
        return NULL;
    }
    const hl_box p = a->bounds;
    const hl_box q = b->bounds;
    if (max_int(p.w + q.w, p.h + q.h) > HL_MAX_PAIR_SIDE) {
        hl_fail("masks of %d x %d and %d x %d are too large for a pair table: their sides may add "
                "up to %d pixels",
                p.w, p.h, q.w, q.h, HL_MAX_PAIR_SIDE);
        return NULL;
    }
    hl_mask *places = meeting_places(a, b);
    hl_pair_table *table =
        places != NULL ? tabulate(places, (hl_point){q.x - p.x, q.y - p.y}) : NULL;
    hl_mask_destroy(places);
    return table;
}

void hl_pair_table_destroy(hl_pair_table *table) {
    hl_release(table);
}
