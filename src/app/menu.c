#include "app/menu.h"

#include <limits.h>

enum { CONTROL_WIDTH = 100, CONTROL_MARGIN = 8 };

menu_item *menu_add(menu *self, int id, item_kind kind, hl_box *row, const char *name) {
    SDL_assert_release(self->count < MENU_CAPACITY);
    menu_item *item = &self->items[self->count++];
    *item = (menu_item){.id = id, .kind = kind, .box = *row, .name = label_of("%s", name)};
    row->y += row->h;
    return item;
}

const menu_item *menu_find(const menu *self, int id) {
    for (int i = 0; i < self->count; i++) {
        if (self->items[i].id == id) {
            return &self->items[i];
        }
    }
    return self->count > 0 ? &self->items[0] : NULL;
}

const menu_item *menu_item_at(const menu *self, hl_point at) {
    for (int i = 0; i < self->count; i++) {
        if (hl_boxes_overlap(self->items[i].box, (hl_box){at.x, at.y, 1, 1})) {
            return &self->items[i];
        }
    }
    return NULL;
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

const menu_item *menu_neighbor(const menu *self, const menu_item *from, intent direction) {
    const menu_item *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < self->count; i++) {
        int distance = distance_towards(from->box, self->items[i].box, direction);
        if (&self->items[i] != from && distance < least) {
            nearest = &self->items[i];
            least = distance;
        }
    }
    return nearest;
}

bool menu_item_is_adjustable(const menu_item *item) {
    return item->kind == ITEM_CHOICE || item->kind == ITEM_SLIDER;
}

hl_box menu_item_control(const menu_item *item) {
    hl_box box = item->box;
    if (!item->name.text[0]) {
        return (hl_box){box.x + CONTROL_MARGIN, box.y, box.w - 2 * CONTROL_MARGIN, box.h};
    }
    return (hl_box){box.x + box.w - CONTROL_MARGIN - CONTROL_WIDTH, box.y, CONTROL_WIDTH, box.h};
}

int menu_item_click_step(const menu_item *item, hl_point at) {
    hl_box control = menu_item_control(item);
    int along = at.x - control.x;
    if (!menu_item_is_adjustable(item) || along < -CONTROL_MARGIN) {
        return 0;
    }
    if (item->kind == ITEM_CHOICE) {
        return along < control.w / 4 ? -1 : 1;
    }
    int level = along < 0 ? 0 : along * SLIDER_STEPS / control.w + 1;
    return int_min(level, SLIDER_STEPS) - item->level;
}
