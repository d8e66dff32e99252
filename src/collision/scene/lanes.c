#include "collision/scene/lanes.h"

#include "collision/core/sort.h"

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
    const size_t all_lanes = most_lanes(count) + MOST_GROUPS;
    const size_t most_entries = 3 * count + LANE_LOOKAHEAD * (all_lanes + 2);
    return hl_buffer_reserve(&lanes->sprites, count, sizeof(hl_sprite)) &&
           hl_buffer_reserve(&lanes->lanes, all_lanes, sizeof(lane_extent)) &&
           hl_buffer_reserve(&lanes->entries, most_entries, sizeof(lane_entry)) &&
           hl_buffer_reserve(&lanes->unsorted, count, sizeof(lane_entry)) &&
           hl_buffer_reserve(&lanes->keys, 2 * count, sizeof(uint64_t));
}

/* Group 0 takes every kind that touches itself. Another kind gets a group of its own while there is
 * one, and else joins one that it ignores. */
static int join_group(lane_table *lanes, lane_group kind) {
    int group = 0;
    if (!groups_touch(kind, kind)) {
        for (int i = lanes->group_count - 1; i > 0; i--) {
            if (lanes->groups[i].layers == kind.layers &&
                lanes->groups[i].touches == kind.touches) {
                return i;
            }
            group = groups_touch(lanes->groups[i], kind) ? group : i;
        }
        group = lanes->group_count < MOST_GROUPS ? lanes->group_count++ : group;
    }
    lanes->groups[group].layers |= kind.layers;
    lanes->groups[group].touches |= kind.touches;
    return group;
}

/* Copies the sprites. Each that has a solid pixel gets an unsorted entry, and its group in the
 * keys' room. */
static sprite_survey take_sprites(lane_table *lanes, const hl_sprite *sprites, int count) {
    hl_sprite *copies = lanes->sprites.items;
    lane_entry *unsorted = lanes->unsorted.items;
    uint16_t *groups = lanes->keys.items;
    sprite_survey survey = {.left = INT_MAX, .top = INT_MAX, .bottom = INT_MIN};
    memset(lanes->groups, 0, sizeof lanes->groups);
    lanes->group_count = 1;
    lane_group kind = {0}; /* sprites of a kind mostly come together */
    int group = -1;
    for (int i = 0; i < count; i++) {
        const hl_sprite sprite = copies[i] = sprites[i];
        if (sprite.mask == NULL || sprite.mask->bounds.w == 0) {
            continue;
        }
        if (group < 0 || sprite.layers != kind.layers || sprite.touches != kind.touches) {
            kind = (lane_group){sprite.layers, sprite.touches};
            group = join_group(lanes, kind);
        }
        const lane_entry entry = entry_of(sprite.mask->bounds, sprite.at, i);
        survey.left = min_int(survey.left, entry.left);
        survey.top = min_int(survey.top, entry.top);
        survey.bottom = max_int(survey.bottom, entry.bottom);
        survey.total_height += (uint64_t)sprite.mask->bounds.h;
        groups[survey.count] = (uint16_t)group;
        unsorted[survey.count++] = entry;
    }
    return survey;
}

static void lay_out(lane_table *lanes, const sprite_survey *survey) {
    lanes->top = survey->top;
    lanes->bottom = survey->bottom;
    lanes->shift = bits_last(survey->total_height / survey->count) + 2;
    const uint32_t deepest = lanes_depth(lanes, survey->bottom);
    const uint32_t most = most_lanes(survey->count / (size_t)lanes->group_count);
    lanes->count = deepest < most ? deepest + 1 : most;
}

/* In these two the table is a copy, which writing to a lane cannot change. */
static void size_lanes(lane_table lanes, const lane_entry *unsorted, size_t count) {
    const uint16_t *groups = lanes.keys.items;
    memset(lanes.lanes.items, 0, (size_t)lanes.group_count * lanes.count * sizeof(lane_extent));
    /* At first `end` holds how many more entries a lane has than the one before it. */
    for (size_t i = 0; i < count; i++) {
        lane_extent *all = lanes_of_group(&lanes, groups[i]);
        const uint32_t first = lanes_index(&lanes, unsorted[i].top);
        const uint32_t after = first + lanes_crossed(&lanes, &unsorted[i]);
        all[first].end++;
        if (after >= lanes.count) {
            all[0].end++;
        }
        all[after >= lanes.count ? after - lanes.count : after].end--;
    }
    uint32_t start = 0;
    for (int group = 0; group < lanes.group_count; group++) {
        lane_extent *all = lanes_of_group(&lanes, group);
        for (uint32_t index = 0, size = 0; index < lanes.count; index++) {
            size += all[index].end;
            all[index].start = all[index].end = start;
            start += size + LANE_LOOKAHEAD;
        }
    }
}

static void fill_lanes(lane_table lanes, const lane_entry *unsorted, size_t count) {
    const uint16_t *groups = lanes.keys.items;
    lane_entry *entries = lanes.entries.items;
    for (size_t i = 0; i < count; i++) {
        lane_extent *all = lanes_of_group(&lanes, groups[i]);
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
    if (survey.count == 0) {
        lanes->count = 0;
        return true;
    }
    lay_out(lanes, &survey);
    size_lanes(*lanes, lanes->unsorted.items, survey.count);
    fill_lanes(*lanes, lanes->unsorted.items, survey.count);
    lane_extent *all = lanes->lanes.items;
    for (uint32_t index = 0; index < (uint32_t)lanes->group_count * lanes->count; index++) {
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

/* The first entry of a lane that may reach as far right as x. */
static uint32_t first_reaching(const lane_entry *entries, lane_extent lane, int x) {
    while (lane.start < lane.end) {
        const uint32_t middle = lane.start + (lane.end - lane.start) / 2;
        if ((int64_t)entries[middle].left + lane.widest < x) {
            lane.start = middle + 1;
        } else {
            lane.end = middle;
        }
    }
    return lane.start;
}

static bool visit_group(const lane_table *lanes, int group, const lane_entry *probe,
                        uint32_t layers, lane_visitor *visit, void *context) {
    const lane_entry *entries = lanes->entries.items;
    uint32_t index = lanes_index(lanes, probe->top);
    for (uint32_t n = lanes_crossed(lanes, probe); n > 0; n--, index = lanes_next(lanes, index)) {
        const lane_extent lane = lanes_of_group(lanes, group)[index];
        for (const lane_entry *entry = entries + first_reaching(entries, lane, probe->left);
             entry < entries + lane.end && entry->left <= probe->right; entry++) {
            if (entry->right >= probe->left && lanes_meet_in(lanes, index, probe, entry) &&
                (lanes_sprite(lanes, entry->sprite)->layers & layers) != 0 &&
                visit(context, entry)) {
                return true;
            }
        }
    }
    return false;
}

bool hl_lanes_visit(const lane_table *lanes, lane_entry probe, uint32_t layers, lane_visitor *visit,
                    void *context) {
    probe.top = max_int(probe.top, lanes->top);
    probe.bottom = min_int(probe.bottom, lanes->bottom);
    if (lanes->count == 0 || probe.top > probe.bottom) {
        return false;
    }
    for (int group = 0; group < lanes->group_count; group++) {
        if ((lanes->groups[group].layers & layers) != 0 &&
            visit_group(lanes, group, &probe, layers, visit, context)) {
            return true;
        }
    }
    return false;
}
