#include "game/event.h"

void event_put(event_list *events, game_event happened) {
    int room = happened.kind == EVENT_CRASH ? EVENT_CAPACITY : EVENT_CAPACITY - 1;
    if (events->count < room) {
        events->items[events->count++] = happened;
    }
}

void event_add(event_list *events, event_kind kind, hl_point at, int value) {
    event_put(events, (game_event){.kind = kind, .at = at, .value = value});
}
