/* The broad phase's index: the world cut into horizontal lanes, each with its boxes sorted from
 * left to right.
 *
 * A lane is about twice as tall as the average box, and a box is listed in every lane that it
 * crosses, so there are at most a few entries for each box, however huge some are. Only order
 * matters along a lane, so empty space there costs nothing. Across them the lanes repeat when the
 * world has room for more than a lane to every few boxes, so that costs nothing either.
 *
 * Sprites that ignore their own kind, as bullets do, are a group with lanes of its own. So a crowd
 * of them costs nothing to whatever does not look for them, themselves included. */
#ifndef COLLISION_SCENE_LANES_H
#define COLLISION_SCENE_LANES_H

#include "collision/core/memory.h"
#include "collision/mask/layout.h"

#include <assert.h>
#include <limits.h>

/* A sprite's bounds in the world. The edges are inclusive and clamped to int, so beyond the int
 * range two entries may meet though their sprites do not. */
typedef struct lane_entry {
    int left, right, top, bottom;
    int sprite;
} lane_entry;

/* So many blank entries, which meet nothing, follow a lane that is not empty. */
enum { LANE_LOOKAHEAD = 4 };

typedef struct lane_extent {
    uint32_t start, end; /* in the entries */
    int widest;          /* the greatest right - left */
} lane_extent;

enum { MOST_GROUPS = 8 };

/* All the bits that a group's sprites have. */
typedef struct lane_group {
    uint32_t layers, touches;
} lane_group;

typedef struct lane_table {
    int top, bottom; /* of all entries; lane 0 begins at the top */
    int shift;       /* a lane is 1 << shift tall */
    uint32_t count;  /* of each group's lanes; 0 if nothing is placed */
    int group_count;
    lane_group groups[MOST_GROUPS];
    int sprite_count;
    hl_buffer sprites, lanes, entries;
    hl_buffer unsorted, keys; /* for sorting */
} lane_table;

static inline bool groups_touch(lane_group a, lane_group b) {
    return ((a.layers & b.touches) | (b.layers & a.touches)) != 0;
}

static inline lane_extent *lanes_of_group(const lane_table *lanes, int group) {
    return (lane_extent *)lanes->lanes.items + (size_t)group * lanes->count;
}

static inline const hl_sprite *lanes_sprite(const lane_table *lanes, int index) {
    assert(index >= 0 && index < lanes->sprite_count);
    return (const hl_sprite *)lanes->sprites.items + index;
}

static inline lane_entry entry_of(hl_box bounds, hl_point at, int sprite) {
    const int64_t left = (int64_t)at.x + bounds.x;
    const int64_t top = (int64_t)at.y + bounds.y;
    const int64_t right = left + bounds.w - 1;
    const int64_t bottom = top + bounds.h - 1;
    /* Nowhere near the ends of int, as nearly every sprite is. */
    if ((((uint32_t)at.x + (1U << 30)) | ((uint32_t)at.y + (1U << 30))) >> 31 == 0) {
        return (lane_entry){(int)left, (int)right, (int)top, (int)bottom, sprite};
    }
    return (lane_entry){(int)clamp64(left, INT_MIN, INT_MAX), (int)clamp64(right, INT_MIN, INT_MAX),
                        (int)clamp64(top, INT_MIN, INT_MAX), (int)clamp64(bottom, INT_MIN, INT_MAX),
                        sprite};
}

/* Larger by a margin of 0 or more on every side. */
static inline lane_entry entry_grown(lane_entry entry, int64_t margin) {
    return (lane_entry){(int)clamp64(entry.left - margin, INT_MIN, INT_MAX),
                        (int)clamp64(entry.right + margin, INT_MIN, INT_MAX),
                        (int)clamp64(entry.top - margin, INT_MIN, INT_MAX),
                        (int)clamp64(entry.bottom + margin, INT_MIN, INT_MAX), entry.sprite};
}

/* How many lanes down y lies; it must not be above `top`. */
static inline uint32_t lanes_depth(const lane_table *lanes, int y) {
    return ((uint32_t)y - (uint32_t)lanes->top) >> lanes->shift;
}

static inline uint32_t lanes_index(const lane_table *lanes, int y) {
    const uint32_t depth = lanes_depth(lanes, y);
    return depth < lanes->count ? depth : depth % lanes->count;
}

static inline uint32_t lanes_next(const lane_table *lanes, uint32_t index) {
    return index + 1 == lanes->count ? 0 : index + 1;
}

/* How many different lanes an entry is in, from lanes_index() of its top on. */
static inline uint32_t lanes_crossed(const lane_table *lanes, const lane_entry *entry) {
    const uint32_t crossed = lanes_depth(lanes, entry->bottom) - lanes_depth(lanes, entry->top) + 1;
    return crossed < lanes->count ? crossed : lanes->count;
}

/* Whether two entries of lane `index` meet, given that they do from left to right. They may share
 * several lanes, so it is true only in the one where their intersection begins. */
static inline bool lanes_meet_in(const lane_table *lanes, uint32_t index, const lane_entry *a,
                                 const lane_entry *b) {
    const int top = max_int(a->top, b->top);
    return top <= min_int(a->bottom, b->bottom) && lanes_index(lanes, top) == index;
}

/* Keeps a copy of the sprites. On failure the lanes are as they were. */
bool hl_lanes_build(lane_table *lanes, const hl_sprite *sprites, int count);
void hl_lanes_release(lane_table *lanes);

/* Returns true to end the search. */
typedef bool lane_visitor(void *context, const lane_entry *entry);

/* Visits each sprite with one of `layers` whose entry meets `probe`, once, in no order. Returns
 * whether the visitor ended the search. */
bool hl_lanes_visit(const lane_table *lanes, lane_entry probe, uint32_t layers, lane_visitor *visit,
                    void *context);

#endif
