#include "lab/lesson/word_test.h"

static uint64_t word_from(const actor *sprite, int x, int y) {
    uint8_t packed[WORD_BITS / 8];
    hl_mask_to_bits(sprite->mask, (hl_box){x - sprite->at.x, y - sprite->at.y, WORD_BITS, 1},
                    packed, sizeof packed);
    uint64_t word = 0;
    for (size_t i = 0; i < sizeof packed; i++) {
        word |= (uint64_t)packed[i] << 8 * i;
    }
    return word;
}

/* The column at which the sprite's word that holds column x begins. */
static int word_start(const actor *sprite, int x) {
    return x - (x - actor_trimmed_box(sprite).x) % WORD_BITS;
}

word_test word_test_at(const actor *a, const actor *b, int index) {
    const hl_box shared = hl_box_intersection(actor_trimmed_box(a), actor_trimmed_box(b));
    if (shared.w == 0) {
        return (word_test){0};
    }
    const int first = word_start(a, shared.x);
    const int in_a_row = (shared.x + shared.w - 1 - first) / WORD_BITS + 1;
    hl_point last = {shared.x + shared.w - 1, shared.y + shared.h - 1};
    hl_overlap_first(a->mask, a->at, b->mask, b->at, &last);
    word_test made = {.word_count =
                          (last.y - shared.y) * in_a_row + (last.x - first) / WORD_BITS + 1};
    made.index = int_clamp(index, 0, made.word_count - 1);
    const hl_point at = {first + made.index % in_a_row * WORD_BITS,
                         shared.y + made.index / in_a_row};
    made.span = hl_box_intersection((hl_box){at.x, at.y, WORD_BITS, 1}, shared);
    made.shift = word_start(b, made.span.x) - at.x;
    made.a = word_from(a, at.x, at.y);
    made.b = word_from(b, at.x + made.shift, at.y);
    made.shifted = word_from(b, at.x, at.y);
    int end = made.index == made.word_count - 1 ? last.x + 1 : made.span.x + made.span.w;
    made.pixels_looped = (int64_t)(at.y - shared.y) * shared.w + end - shared.x;
    return made;
}
