/* Keeps the lowest `capacity` of the items that it is offered, in the caller's array. Until they
 * are sorted they are a heap with the greatest on top. It is all inline, so that each user gets
 * loops made for its own items. */
#ifndef COLLISION_CORE_LOWEST_H
#define COLLISION_CORE_LOWEST_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct lowest_items {
    void *items;
    int capacity;
    int offered;
} lowest_items;

typedef struct item_order {
    size_t size;
    bool (*precedes)(const void *a, const void *b);
} item_order;

static inline void *lowest_item(const lowest_items *lowest, item_order order, int index) {
    return (char *)lowest->items + (size_t)index * order.size;
}

/* Puts `item`, which lies elsewhere, in the place of the greatest of the first `count`. */
static inline void lowest_sink(lowest_items *lowest, item_order order, int count,
                               const void *item) {
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && order.precedes(lowest_item(lowest, order, child),
                                                     lowest_item(lowest, order, child + 1));
        if (!order.precedes(item, lowest_item(lowest, order, child))) {
            break;
        }
        memcpy(lowest_item(lowest, order, at), lowest_item(lowest, order, child), order.size);
        at = child;
    }
    memcpy(lowest_item(lowest, order, at), item, order.size);
}

static inline void lowest_offer(lowest_items *lowest, item_order order, const void *item) {
    int at = lowest->offered++;
    if (at < lowest->capacity) {
        for (; at > 0 && order.precedes(lowest_item(lowest, order, (at - 1) / 2), item);
             at = (at - 1) / 2) {
            memcpy(lowest_item(lowest, order, at), lowest_item(lowest, order, (at - 1) / 2),
                   order.size);
        }
        memcpy(lowest_item(lowest, order, at), item, order.size);
    } else if (lowest->capacity > 0 && order.precedes(item, lowest->items)) {
        lowest_sink(lowest, order, lowest->capacity, item);
    }
}

/* Puts them in rising order, with `spare` as room for one more. Offer nothing afterwards. */
static inline void lowest_sort(lowest_items *lowest, item_order order, void *spare) {
    const int count = lowest->offered < lowest->capacity ? lowest->offered : lowest->capacity;
    for (int last = count - 1; last > 0; last--) {
        memcpy(spare, lowest_item(lowest, order, last), order.size);
        memcpy(lowest_item(lowest, order, last), lowest->items, order.size);
        lowest_sink(lowest, order, last, spare);
    }
}

#endif
