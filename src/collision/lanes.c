#include "collision/lanes.h"

#include "collision/sort.h"

#include <string.h>

typedef struct Survey {
    size_t count; /* of the sprites that have a solid pixel */
    int left, last_left, top, bottom;
    uint64_t total_height;
} Survey;

static bool is_solid(const hl_sprite *sprite) {
    return sprite->mask != NULL && sprite->mask->bounds.w > 0;
}

static Survey survey_sprites(const hl_sprite *sprites, int count) {
    Survey survey = {.left = INT_MAX, .last_left = INT_MIN, .top = INT_MAX, .bottom = INT_MIN};
    for (int i = 0; i < count; i++) {
        if (is_solid(&sprites[i])) {
            const Entry entry = entry_of(sprites[i].mask, sprites[i].at, i);
            survey.count++;
            survey.left = min_int(survey.left, entry.left);
            survey.last_left = max_int(survey.last_left, entry.left);
            survey.top = min_int(survey.top, entry.top);
            survey.bottom = max_int(survey.bottom, entry.bottom);
            survey.total_height += (uint64_t)sprites[i].mask->bounds.h;
        }
    }
    return survey;
}

static bool lay_out(Lanes *lanes, const Survey *survey) {
    const int shift = bits_last(survey->total_height / survey->count) + 2;
    const uint32_t deepest = ((uint32_t)survey->bottom - (uint32_t)survey->top) >> shift;
    /* Odd, so that clusters a power of two apart do not share their lanes. */
    const uint32_t count = deepest < survey->count ? deepest + 1 : (uint32_t)survey->count | 1;
    /* What the entries could need, not what they do: moving the sprites must not allocate. */
    if (!hl_buffer_reserve(&lanes->lanes, survey->count + 1, sizeof(Lane)) ||
        !hl_buffer_reserve(&lanes->entries, 3 * survey->count, sizeof(Entry)) ||
        !hl_buffer_reserve(&lanes->keys, 2 * survey->count, sizeof(uint64_t))) {
        return false;
    }
    lanes->top = survey->top;
    lanes->shift = shift;
    lanes->count = count;
    return true;
}

/* Gives each lane its share of the entries, and returns the sprites' indices from left to right,
 * in the low halves of the keys. */
static const uint64_t *measure_and_sort(Lanes *lanes, const hl_sprite *sprites, int count,
                                        const Survey *survey) {
    Lane *all = memset(lanes->lanes.items, 0, lanes->count * sizeof(Lane));
    uint64_t *keys = lanes->keys.items;
    size_t key_count = 0;
    for (int i = 0; i < count; i++) {
        if (!is_solid(&sprites[i])) {
            continue;
        }
        const Entry entry = entry_of(sprites[i].mask, sprites[i].at, i);
        keys[key_count++] = (uint64_t)((int64_t)entry.left - survey->left) << 32 | (uint32_t)i;
        uint32_t index = lanes_index(lanes, entry.top);
        for (uint32_t n = lanes_crossed(lanes, &entry); n > 0; n--) {
            all[index].end++;
            all[index].widest = max_int(all[index].widest, entry.right - entry.left);
            index = lanes_next(lanes, index);
        }
    }
    for (uint32_t index = 0, start = 0; index < lanes->count; index++) {
        const uint32_t size = all[index].end;
        all[index].start = all[index].end = start;
        start += size;
    }
    const int bits = bits_last((uint64_t)((int64_t)survey->last_left - survey->left) | 1) + 1;
    return hl_sort(keys, keys + key_count, key_count, 32, bits);
}

bool hl_lanes_build(Lanes *lanes, const hl_sprite *sprites, int count) {
    const Survey survey = survey_sprites(sprites, count);
    if (survey.count == 0) {
        lanes->count = 0;
        return true;
    }
    if (!lay_out(lanes, &survey)) {
        return false;
    }
    const uint64_t *order = measure_and_sort(lanes, sprites, count, &survey);
    Lane *all = lanes->lanes.items;
    Entry *entries = lanes->entries.items;
    for (size_t i = 0; i < survey.count; i++) {
        const int sprite = (int)(uint32_t)order[i];
        const Entry entry = entry_of(sprites[sprite].mask, sprites[sprite].at, sprite);
        uint32_t index = lanes_index(lanes, entry.top);
        for (uint32_t n = lanes_crossed(lanes, &entry); n > 0; n--) {
            entries[all[index].end++] = entry;
            index = lanes_next(lanes, index);
        }
    }
    return true;
}

void hl_lanes_release(Lanes *lanes) {
    hl_release(lanes->lanes.items);
    hl_release(lanes->entries.items);
    hl_release(lanes->keys.items);
}
