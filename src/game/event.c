#include "game/event.h"

void event_add(event_list *events, event_kind kind, hl_point at, int value) {
    int room = kind == EVENT_CRASH ? EVENT_CAPACITY : EVENT_CAPACITY - 1;
    if (events->count < room) {
        events->items[events->count++] = (game_event){kind, at, value};
    }
}
