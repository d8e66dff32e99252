/* The boxes in which terrain has changed. There is room for a fixed number, so that noting one
 * cannot fail; beyond that, boxes are joined. */
#ifndef COLLISION_TERRAIN_CHANGES_H
#define COLLISION_TERRAIN_CHANGES_H

#include <hairline/collision.h>

typedef struct change_list {
    int count;
    hl_box boxes[HL_MAX_TERRAIN_CHANGES];
} change_list;

/* An empty box is no change. */
void hl_changes_note(change_list *changes, hl_box box);

#endif
