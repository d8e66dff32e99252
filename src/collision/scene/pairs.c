/* Whether a pair passes a stage is a toss-up, so nothing branches on it. A stage first gives each
 * pair of a batch its verdict, and only then are those that passed moved up: that way no pair has
 * to wait for the one before. */
#include "collision/scene/pairs.h"

enum { BATCH_SIZE = 256, BATCH_ROOM = BATCH_SIZE + LANE_LOOKAHEAD };

typedef struct pair_batch {
    size_t count;
    hl_pair pairs[BATCH_ROOM];
} pair_batch;

/* The pixel test has one method for short masks and another for the rest. It is much quicker when
 * it can guess which, so they take turns. */
enum { PAIR_FAILED, PAIR_PASSED, PAIR_PASSED_AS_TALL };

/* `out` may be the batch itself. */
static void keep_pairs(const pair_batch *batch, const int *verdicts, int wanted, pair_batch *out) {
    const size_t count = batch->count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        out->pairs[kept] = batch->pairs[i];
        kept += verdicts[i] == wanted;
    }
    out->count = kept;
}

/* The sprites lie anywhere in a large array, so the cache is told in good time. */
static void prefetch_sprite(const hl_sprite *sprite) {
    PREFETCH(&sprite->mask);
    PREFETCH(&sprite->touches);
}

/* Turns pairs of a lane's entries into pairs of sprites, which pass if they count in this lane. */
static void judge_lane(const pair_search *search, uint32_t index, pair_batch *batch,
                       int *verdicts) {
    const lane_table lanes = *search->lanes;
    const lane_entry *entries = lanes.entries.items;
    for (size_t i = 0; i < batch->count; i++) {
        const lane_entry *a = &entries[batch->pairs[i].a];
        const lane_entry *b = &entries[batch->pairs[i].b];
        prefetch_sprite(&search->sprites[a->sprite]);
        prefetch_sprite(&search->sprites[b->sprite]);
        batch->pairs[i] = (hl_pair){min_int(a->sprite, b->sprite), max_int(a->sprite, b->sprite)};
        verdicts[i] = lanes_meet_in(&lanes, index, a, b);
    }
}

static void judge_layers(const pair_search *search, const pair_batch *batch, int *verdicts) {
    for (size_t i = 0; i < batch->count; i++) {
        const hl_sprite *a = &search->sprites[batch->pairs[i].a];
        const hl_sprite *b = &search->sprites[batch->pairs[i].b];
        const int wanted = ((a->layers & b->touches) | (b->layers & a->touches)) != 0;
        const int tall = (a->mask->traits & b->mask->traits & TRAIT_TWO_BLOCKS) != 0;
        verdicts[i] = (verdicts[i] & wanted) << tall;
    }
}

static bool add_touching(pair_search *search, pair_batch *batch) {
    int verdicts[BATCH_ROOM];
    for (size_t i = 0; i < batch->count; i++) {
        const hl_sprite *a = &search->sprites[batch->pairs[i].a];
        const hl_sprite *b = &search->sprites[batch->pairs[i].b];
        verdicts[i] = search->test(a->mask, a->at, b->mask, b->at);
    }
    keep_pairs(batch, verdicts, PAIR_PASSED, batch);
    const size_t before = search->count;
    if (!hl_buffer_reserve(search->keys, 2 * (before + batch->count), sizeof(uint64_t))) {
        return false;
    }
    uint64_t *keys = search->keys->items;
    for (size_t i = 0; i < batch->count; i++) {
        keys[before + i] = (uint64_t)batch->pairs[i].a << search->index_bits | batch->pairs[i].b;
    }
    search->count = before + batch->count;
    return true;
}

/* Takes pairs of a lane's entries whose boxes meet, and leaves the batch empty. */
static bool test_batch(pair_search *search, uint32_t index, pair_batch *batch) {
    int verdicts[BATCH_ROOM];
    pair_batch tall;
    judge_lane(search, index, batch, verdicts);
    judge_layers(search, batch, verdicts);
    keep_pairs(batch, verdicts, PAIR_PASSED_AS_TALL, &tall);
    keep_pairs(batch, verdicts, PAIR_PASSED, batch);
    const bool done = add_touching(search, batch) && add_touching(search, &tall);
    batch->count = 0;
    return done;
}

/* Adds the pairs of entry i with those that it meets among a few from `first` on. */
static inline void add_meeting(pair_batch *batch, const lane_entry *entries, size_t i,
                               size_t first) {
    const lane_entry *own = &entries[i];
    size_t meets[LANE_LOOKAHEAD];
    for (int n = 0; n < LANE_LOOKAHEAD; n++) {
        const lane_entry *other = &entries[first + n];
        meets[n] =
            (other->left <= own->right) & (other->top <= own->bottom) & (other->bottom >= own->top);
    }
    size_t count = batch->count;
    for (int n = 0; n < LANE_LOOKAHEAD; n++) {
        batch->pairs[count] = (hl_pair){(int)i, (int)first + n};
        count += meets[n];
    }
    batch->count = count;
}

/* Pairs each entry of a lane with those of another that begin within it: from its own left edge on,
 * or with a `lead` of 1 only to the right of that. In the same lane, with those that follow it. */
static bool sweep_lane(pair_search *search, uint32_t index, const lane_extent *own,
                       const lane_extent *other, int lead, pair_batch *batch) {
    const lane_entry *entries = search->lanes->entries.items;
    const size_t end = other->end;
    size_t first = other->start;
    for (size_t i = own->start; i < own->end; i++) {
        first = own == other ? i + 1 : first;
        while (first < end && entries[first].left < (int64_t)entries[i].left + lead) {
            first++;
        }
        for (size_t next = first; next < end;) {
            add_meeting(batch, entries, i, next);
            if (batch->count >= BATCH_SIZE && !test_batch(search, index, batch)) {
                return false;
            }
            next += LANE_LOOKAHEAD;
            next = next < end && entries[next].left <= entries[i].right ? next : end;
        }
    }
    return true;
}

static bool sweep_groups(pair_search *search, int a, int b, pair_batch *batch) {
    const lane_extent *as = lanes_of_group(search->lanes, a);
    const lane_extent *bs = lanes_of_group(search->lanes, b);
    for (uint32_t index = 0; index < search->lanes->count; index++) {
        if (!sweep_lane(search, index, &as[index], &bs[index], 0, batch) ||
            (a != b && !sweep_lane(search, index, &bs[index], &as[index], 1, batch)) ||
            (batch->count > 0 && !test_batch(search, index, batch))) {
            return false;
        }
    }
    return true;
}

bool hl_pairs_find(pair_search *search) {
    const lane_table *lanes = search->lanes;
    pair_batch batch = {0};
    for (int a = 0; a < lanes->group_count; a++) {
        for (int b = a; b < lanes->group_count; b++) {
            if (groups_touch(lanes->groups[a], lanes->groups[b]) &&
                !sweep_groups(search, a, b, &batch)) {
                return false;
            }
        }
    }
    return true;
}
