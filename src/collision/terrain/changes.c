#include "collision/terrain/changes.h"

#include "collision/error.h"
#include "collision/terrain/tree.h"

/* How many more pixels would be drawn again if the two were one. */
static int64_t cost_of_joining(hl_box a, hl_box b) {
    return box_area(box_union(a, b)) - box_area(a) - box_area(b);
}

void hl_changes_note(change_list *changes, hl_box box) {
    if (box_is_empty(box)) {
        return;
    }
    int cheapest = 0;
    int64_t least = INT64_MAX;
    for (int i = 0; i < changes->count; i++) {
        const int64_t cost = cost_of_joining(changes->boxes[i], box);
        cheapest = cost < least ? i : cheapest;
        least = cost < least ? cost : least;
    }
    if (least <= 0 || changes->count == HL_MAX_TERRAIN_CHANGES) {
        changes->boxes[cheapest] = box_union(changes->boxes[cheapest], box);
    } else {
        changes->boxes[changes->count++] = box;
    }
}

bool hl_terrain_take_change(hl_terrain *terrain, hl_box *box) {
    if (!hl_check_given(terrain, "terrain") || terrain->changes.count == 0) {
        return false;
    }
    change_list *changes = &terrain->changes;
    changes->count--;
    if (box != NULL) {
        *box = changes->boxes[changes->count];
    }
    return true;
}
