#include "collision/scene/lanes.h"

#include "collision/scene/sort.h"

#include <string.h>

typedef struct sprite_survey {
    size_t count; /* of the sprites that have a solid pixel */
    int left, top, bottom;
    uint64_t total_height;
} sprite_survey;

/* Odd, so that clusters a power of two apart do not share their lanes. */
static uint32_t most_lanes(size_t sprites) {
    return (uint32_t)(sprites / LANE_LOOKAHEAD) | 1;
}

/* What the entries could need, not what they do: moving the sprites must not allocate. */
static bool make_lane_room(lane_table *lanes, size_t count) {
    const size_t most_entries = 3 * count + (size_t)LANE_LOOKAHEAD * (most_lanes(count) + 2);
    return hl_buffer_reserve(&lanes->sprites, count, sizeof(hl_sprite)) &&
           hl_buffer_reserve(&lanes->lanes, most_lanes(count), sizeof(lane_extent)) &&
           hl_buffer_reserve(&lanes->entries, most_entries, sizeof(lane_entry)) &&
           hl_buffer_reserve(&lanes->unsorted, count, sizeof(lane_entry)) &&
           hl_buffer_reserve(&lanes->keys, 2 * count, sizeof(uint64_t));
}

/* Copies the sprites, and writes an unsorted entry for each that has a solid pixel. */
static sprite_survey take_sprites(const lane_table *lanes, const hl_sprite *sprites, int count) {
    hl_sprite *copies = lanes->sprites.items;
    lane_entry *unsorted = lanes->unsorted.items;
    sprite_survey survey = {.left = INT_MAX, .top = INT_MAX, .bottom = INT_MIN};
    for (int i = 0; i < count; i++) {
        const hl_sprite sprite = copies[i] = sprites[i];
        if (sprite.mask != NULL && sprite.mask->bounds.w > 0) {
            const lane_entry entry = entry_of(sprite.mask, sprite.at, i);
            survey.left = min_int(survey.left, entry.left);
            survey.top = min_int(survey.top, entry.top);
            survey.bottom = max_int(survey.bottom, entry.bottom);
            survey.total_height += (uint64_t)sprite.mask->bounds.h;
            unsorted[survey.count++] = entry;
        }
    }
    return survey;
}

static void lay_out(lane_table *lanes, const sprite_survey *survey) {
    lanes->top = survey->top;
    lanes->shift = bits_last(survey->total_height / survey->count) + 2;
    const uint32_t deepest = lanes_depth(lanes, survey->bottom);
    lanes->count = deepest < most_lanes(survey->count) ? deepest + 1 : most_lanes(survey->count);
}

/* In these two the table is a copy, which writing to a lane cannot change. */
static void size_lanes(lane_table lanes, const lane_entry *unsorted, size_t count) {
    lane_extent *all = memset(lanes.lanes.items, 0, lanes.count * sizeof(lane_extent));
    /* At first `end` holds how many more entries a lane has than the one before it. */
    uint32_t size = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t first = lanes_index(&lanes, unsorted[i].top);
        const uint32_t after = first + lanes_crossed(&lanes, &unsorted[i]);
        const bool wraps = after >= lanes.count;
        size += wraps;
        all[first].end++;
        all[wraps ? after - lanes.count : after].end--;
    }
    for (uint32_t index = 0, start = 0; index < lanes.count; index++) {
        size += all[index].end;
        all[index].start = all[index].end = start;
        start += size + LANE_LOOKAHEAD;
    }
}

static void fill_lanes(lane_table lanes, const lane_entry *unsorted, size_t count) {
    lane_extent *all = lanes.lanes.items;
    lane_entry *entries = lanes.entries.items;
    for (size_t i = 0; i < count; i++) {
        const lane_entry entry = unsorted[i];
        const uint32_t crossed = lanes_crossed(&lanes, &entry);
        uint32_t index = lanes_index(&lanes, entry.top);
        const uint32_t first = all[index].end++;
        /* Whether a box reaches into a second lane is a toss-up, so that takes no branch: if it
         * does not, it is written over its first copy. */
        index = lanes_next(&lanes, index);
        const uint32_t reaches = crossed > 1;
        const uint32_t second = first + ((all[index].end - first) & -reaches);
        all[index].end += reaches;
        entries[first] = entries[second] = entry;
        PREFETCH(&entries[first + 2 * LANE_LOOKAHEAD]);
        for (uint32_t n = 2; n < crossed; n++) {
            index = lanes_next(&lanes, index);
            entries[all[index].end++] = entry;
        }
    }
}

/* One lane at a time, because that fits in the cache however many sprites there are. */
static void sort_lane(lane_table *lanes, lane_extent *lane, int leftmost) {
    const uint32_t count = lane->end - lane->start;
    lane_entry *entries = (lane_entry *)lanes->entries.items + lane->start;
    const lane_entry *unsorted = memcpy(lanes->unsorted.items, entries, count * sizeof *entries);
    uint64_t *keys = lanes->keys.items;
    const uint32_t first_x = (uint32_t)entries[0].left - (uint32_t)leftmost;
    uint32_t differing_bits = 1;
    int widest = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t x = (uint32_t)entries[i].left - (uint32_t)leftmost;
        widest = max_int(widest, entries[i].right - entries[i].left);
        differing_bits |= x ^ first_x;
        keys[i] = (uint64_t)x << 32 | i;
    }
    lane->widest = widest;
    keys = hl_sort(keys, keys + count, count, 32, bits_last(differing_bits) + 1);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = unsorted[(uint32_t)keys[i]];
    }
    for (uint32_t i = count; i < count + LANE_LOOKAHEAD; i++) {
        entries[i] = (lane_entry){.top = INT_MAX, .bottom = INT_MIN};
    }
}

bool hl_lanes_build(lane_table *lanes, const hl_sprite *sprites, int count) {
    if (count > 0 && !make_lane_room(lanes, (size_t)count)) {
        return false;
    }
    const sprite_survey survey = take_sprites(lanes, sprites, count);
    lanes->sprite_count = count;
    lanes->count = 0;
    if (survey.count == 0) {
        return true;
    }
    lay_out(lanes, &survey);
    size_lanes(*lanes, lanes->unsorted.items, survey.count);
    fill_lanes(*lanes, lanes->unsorted.items, survey.count);
    lane_extent *all = lanes->lanes.items;
    for (uint32_t index = 0; index < lanes->count; index++) {
        if (all[index].end > all[index].start) {
            sort_lane(lanes, &all[index], survey.left);
        }
    }
    return true;
}

void hl_lanes_release(lane_table *lanes) {
    hl_release(lanes->sprites.items);
    hl_release(lanes->lanes.items);
    hl_release(lanes->entries.items);
    hl_release(lanes->unsorted.items);
    hl_release(lanes->keys.items);
}
