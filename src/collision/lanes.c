#include "collision/lanes.h"

#include "collision/sort.h"

#include <string.h>

typedef struct sprite_survey {
    size_t count; /* of the sprites that have a solid pixel */
    int top, bottom;
    uint64_t total_height;
} sprite_survey;

static bool is_solid(const hl_sprite *sprite) {
    return sprite->mask != NULL && sprite->mask->bounds.w > 0;
}

static sprite_survey survey_sprites(const hl_sprite *sprites, int count) {
    sprite_survey survey = {.top = INT_MAX, .bottom = INT_MIN};
    for (int i = 0; i < count; i++) {
        if (is_solid(&sprites[i])) {
            const lane_entry entry = entry_of(sprites[i].mask, sprites[i].at, i);
            survey.count++;
            survey.top = min_int(survey.top, entry.top);
            survey.bottom = max_int(survey.bottom, entry.bottom);
            survey.total_height += (uint64_t)sprites[i].mask->bounds.h;
        }
    }
    return survey;
}

static bool lay_out(lane_table *lanes, const sprite_survey *survey) {
    const int shift = bits_last(survey->total_height / survey->count) + 2;
    const uint32_t deepest = ((uint32_t)survey->bottom - (uint32_t)survey->top) >> shift;
    /* Odd, so that clusters a power of two apart do not share their lanes. */
    const uint32_t count = deepest < survey->count ? deepest + 1 : (uint32_t)survey->count | 1;
    /* What the entries could need, not what they do: moving the sprites must not allocate. */
    if (!hl_buffer_reserve(&lanes->lanes, survey->count + 1, sizeof(lane_extent)) ||
        !hl_buffer_reserve(&lanes->entries, 3 * survey->count, sizeof(lane_entry)) ||
        !hl_buffer_reserve(&lanes->unsorted, survey->count, sizeof(lane_entry)) ||
        !hl_buffer_reserve(&lanes->keys, 2 * survey->count, sizeof(uint64_t))) {
        return false;
    }
    lanes->top = survey->top;
    lanes->shift = shift;
    lanes->count = count;
    return true;
}

/* Counts each sprite in the `end` of its lanes, and with `filling` writes its entry there too. */
static inline void deal(lane_table *lanes, const hl_sprite *sprites, int count, bool filling) {
    lane_extent *all = lanes->lanes.items;
    lane_entry *entries = lanes->entries.items;
    for (int i = 0; i < count; i++) {
        if (!is_solid(&sprites[i])) {
            continue;
        }
        const lane_entry entry = entry_of(sprites[i].mask, sprites[i].at, i);
        uint32_t index = lanes_index(lanes, entry.top);
        for (uint32_t n = lanes_crossed(lanes, &entry); n > 0; n--) {
            if (filling) {
                entries[all[index].end] = entry;
            }
            all[index].end++;
            index = lanes_next(lanes, index);
        }
    }
}

/* One lane at a time, because that fits in the cache however many sprites there are. */
static void sort_lane(lane_table *lanes, lane_extent *lane) {
    const uint32_t count = lane->end - lane->start;
    lane_entry *entries = (lane_entry *)lanes->entries.items + lane->start;
    const lane_entry *unsorted = memcpy(lanes->unsorted.items, entries, count * sizeof *entries);
    int leftmost = INT_MAX;
    for (uint32_t i = 0; i < count; i++) {
        leftmost = min_int(leftmost, entries[i].left);
        lane->widest = max_int(lane->widest, entries[i].right - entries[i].left);
    }
    uint64_t *keys = lanes->keys.items;
    uint32_t used_bits = 1;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t x = (uint32_t)entries[i].left - (uint32_t)leftmost;
        keys[i] = (uint64_t)x << 32 | i;
        used_bits |= x;
    }
    keys = hl_sort(keys, keys + count, count, 32, bits_last(used_bits) + 1);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = unsorted[(uint32_t)keys[i]];
    }
}

bool hl_lanes_build(lane_table *lanes, const hl_sprite *sprites, int count) {
    const sprite_survey survey = survey_sprites(sprites, count);
    if (survey.count == 0) {
        lanes->count = 0;
        return true;
    }
    if (!lay_out(lanes, &survey)) {
        return false;
    }
    lane_extent *all = memset(lanes->lanes.items, 0, lanes->count * sizeof(lane_extent));
    deal(lanes, sprites, count, false);
    for (uint32_t index = 0, start = 0; index < lanes->count; index++) {
        const uint32_t size = all[index].end;
        all[index].start = all[index].end = start;
        start += size;
    }
    deal(lanes, sprites, count, true);
    for (uint32_t index = 0; index < lanes->count; index++) {
        if (all[index].end > all[index].start) {
            sort_lane(lanes, &all[index]);
        }
    }
    return true;
}

void hl_lanes_release(lane_table *lanes) {
    hl_release(lanes->lanes.items);
    hl_release(lanes->entries.items);
    hl_release(lanes->unsorted.items);
    hl_release(lanes->keys.items);
}
