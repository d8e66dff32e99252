#include "ui/menu.h"

#include <assert.h>
#include <limits.h>

control *menu_add(menu *self, int id, control_kind kind, hl_box *row, const char *name) {
    assert(self->count < MENU_CAPACITY);
    control *added = &self->controls[self->count++];
    *added = (control){.id = id, .kind = kind, .box = *row, .name = label_of("%s", name)};
    row->y += row->h;
    return added;
}

const control *menu_find(const menu *self, int id) {
    for (int i = 0; i < self->count; i++) {
        if (self->controls[i].id == id) {
            return &self->controls[i];
        }
    }
    return self->count > 0 ? &self->controls[0] : NULL;
}

/* 0 for a point in the box. */
static int distance_from(hl_box box, hl_point at) {
    int across = at.x - int_clamp(at.x, box.x, box.x + box.w - 1);
    int down = at.y - int_clamp(at.y, box.y, box.y + box.h - 1);
    return int_max(SDL_abs(across), SDL_abs(down));
}

const control *menu_control_at(const menu *self, hl_point at) {
    const control *nearest = NULL;
    int least = INT_MAX;
    for (const control *each = self->controls; each < self->controls + self->count; each++) {
        int distance = distance_from(each->box, at);
        if (distance <= each->slack && distance < least) {
            nearest = each;
            least = distance;
        }
    }
    return nearest;
}

void menu_arrange_in_columns(menu *self, hl_box first, int rows) {
    for (int i = 0; i < self->count; i++) {
        hl_point by = {i / rows * (first.w + COLUMN_GAP), i % rows * first.h};
        self->controls[i].box = hl_box_moved(first, by);
    }
}

/* INT_MAX if `to` does not lie that way. */
static int distance_towards(hl_box from, hl_box to, intent direction) {
    int across = box_center(to).x - box_center(from).x;
    int down = to.y - from.y;
    if (direction == INTENT_LEFT || direction == INTENT_RIGHT) {
        int ahead = direction == INTENT_RIGHT ? across : -across;
        return down == 0 && ahead > 0 ? ahead : INT_MAX;
    }
    int ahead = direction == INTENT_DOWN ? down : -down;
    if (ahead == 0) {
        /* In a menu of one row, up and down go along it. */
        int along = direction == INTENT_DOWN ? across : -across;
        return FRAME_HEIGHT * FRAME_WIDTH + (along + FRAME_WIDTH) % FRAME_WIDTH;
    }
    int wrapped = ahead > 0 ? ahead : ahead + FRAME_HEIGHT;
    return wrapped * FRAME_WIDTH + SDL_abs(across);
}

const control *menu_neighbor(const menu *self, const control *from, intent direction) {
    const control *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < self->count; i++) {
        int distance = distance_towards(from->box, self->controls[i].box, direction);
        if (&self->controls[i] != from && !self->controls[i].is_shortcut && distance < least) {
            nearest = &self->controls[i];
            least = distance;
        }
    }
    return nearest;
}

void menu_draw(const menu *self, ui_context ui, int selected_id, hl_point pointer) {
    for (int i = 0; i < self->count; i++) {
        control_draw(&self->controls[i], ui, self->controls[i].id == selected_id, pointer);
    }
}
