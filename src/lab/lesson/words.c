/* The step that shifts and ANDs real words. */
#include "lab/lesson/words.h"

#include "lab/lesson/step.h"

enum { ARENA_HEIGHT = 161, LINE_HEIGHT = 18, BITS_LEFT = 92, BIT_WIDTH = 6 };
enum { LINES_TOP = STAGE_TOP + ARENA_HEIGHT + 8, WORD_MILLISECONDS = 450, MOST_PAUSES = 30 };

/* ---- The test -------------------------------------------------------------------------------- */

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

/* ---- The step -------------------------------------------------------------------------------- */

static word_test test_of(const lab *self) {
    const actor *actors = self->sprites.actors;
    return word_test_at(&actors[ACTOR_A], &actors[ACTOR_B], self->lesson.word);
}

static void start_again(lab *self, int steps) {
    (void)steps;
    self->lesson.word = self->lesson.word_milliseconds = 0;
    self->lesson.is_stepped = false;
}

static void arrange(lab *self) {
    lesson_meet(self, 2);
    start_again(self, 0);
}

static hl_box near_intersection(const lab *self) {
    hl_box shared = lesson_intersection(self);
    return shared.w > 0 ? hl_box_grown(shared, 10) : bench_extent(&self->sprites, METHOD_PIXELS);
}

static void step_word(lab *self, int steps) {
    self->lesson.word = int_max(test_of(self).index + steps, 0);
    self->lesson.is_stepped = true;
}

static label word_number(const lab *self) {
    word_test test = test_of(self);
    return label_of("%d of %d", test.word_count ? test.index + 1 : 0, test.word_count);
}

static bool is_moving(const lab *self) {
    return !self->lesson.is_stepped && self->lesson.word < test_of(self).word_count - 1;
}

/* Large images take longer strides. */
static void advance(lab *self, int milliseconds) {
    if (is_moving(self) && (self->lesson.word_milliseconds += milliseconds) >= WORD_MILLISECONDS) {
        self->lesson.word_milliseconds = 0;
        self->lesson.word += 1 + test_of(self).word_count / MOST_PAUSES;
    }
}

static void nudge(lab *self, hl_point by) {
    lesson_nudge(self, by);
    start_again(self, 0);
}

static void draw_word(const lab *self, canvas *target, int line, label name, uint64_t word,
                      uint32_t ink) {
    int y = LINES_TOP + line * LINE_HEIGHT;
    lab_write(self, target, 8, y + 3, INK_TEXT, name.text);
    for (int bit = 0; bit < WORD_BITS; bit++) {
        hl_box cell = {BITS_LEFT + bit * BIT_WIDTH, y, BIT_WIDTH, 13};
        bool is_set = word >> bit & 1;
        canvas_fill(target, cell, is_set ? ink : bit / 8 % 2 ? INK_PANEL : 0x15132B);
        lab_write(self, target, cell.x, y + 3, is_set ? INK_NIGHT : 0x55507E, is_set ? "1" : "0");
    }
}

static void draw(const lab *self, canvas *target) {
    word_test test = test_of(self);
    if (test.word_count == 0) {
        lab_write(self, target, BITS_LEFT, LINES_TOP + 30, INK_MINT,
                  "The boxes do not meet, so not one word is read. Drag the sprites together.");
        return;
    }
    canvas arena = canvas_clipped(target, self->arena.frame);
    canvas_outline(&arena, hl_box_grown(view_box_to_frame(&self->arena, test.span), 1), INK_MINT,
                   0);
    draw_word(self, target, 0, label_of("B's word"), test.b, 0x8A7436);
    draw_word(self, target, 1,
              label_of("shifted %s %d", test.shift < 0 ? "←" : "→", abs(test.shift)), test.shifted,
              ACTOR_INKS[ACTOR_B]);
    draw_word(self, target, 2, label_of("A's word"), test.a, ACTOR_INKS[ACTOR_A]);
    canvas_fill(target, (hl_box){8, LINES_TOP + 3 * LINE_HEIGHT - 3, SIDEBAR_LEFT - 16, 1},
                INK_DIM);
    draw_word(self, target, 3, label_of("AND"), test.a & test.shifted, INK_OVERLAP);
}

static void report(const lab *self, findings *found) {
    word_test test = test_of(self);
    bool is_last = test.index >= test.word_count - 1;
    findings_add(found, "Words ANDed", label_count(test.word_count ? test.index + 1 : 0), INK_MINT,
                 "The work so far: one shift and one AND for up to 64 pixels.");
    findings_add(found, "Without words", label_count(test.pixels_looped), INK_WHITE,
                 "A loop would have tested this many pixels by now. It too stops at a hit.");
    findings_add(found, "This AND is", label_of(test.a & test.shifted ? "not 0" : "0"), INK_WHITE,
                 "It is not 0 just if some pixel is solid in both words.");
    findings_add(found, "So",
                 label_of(test.a & test.shifted ? "HIT: stop"
                          : is_last             ? "no hit"
                                                : "go on"),
                 INK_WHITE, "The test stops at the first hit. Only a miss has to read every word.");
}

static const tool TOOLS[] = {
    {WHOLE_ROW(4), "Word", "Q E", SDLK_q, SDLK_e, 10, .act = step_word, .value = word_number,
     .hint = "Steps through the words by hand."},
    {WHOLE_ROW(5), "From the top", "T", .more = SDLK_t, .act = start_again,
     .hint = "Plays the test again, a word at a time."},
    {.name = NULL},
};

#define LINE(number) \
    { 0, LINES_TOP + (number)*LINE_HEIGHT - 2, SIDEBAR_LEFT, LINE_HEIGHT }

static const gloss GLOSSES[] = {
    {LINE(0),
     "64 bits of B's row, as its mask keeps them. The lowest is drawn first, as its pixel is "
     "leftmost."},
    {LINE(1), "The same bits, moved so that each lies over its pixel in A. B's next word fills the "
              "gap."},
    {LINE(2), "64 bits of A's row. A word is what the processor takes in one step."},
    {LINE(3), "AND gives 1 only where both words have a 1: a pixel that is solid in both sprites."},
    {.text = NULL},
};

const lesson_step STEP_WORDS = {
    "Sixty-four at a time",
    "A mask's rows are kept in words: 64 bits that the processor takes at once. Shift B's word "
    "until it lines up with A's; the word beside it fills the gap. Then AND the two. "
    "AND gives a 1 only where both have a 1, so a single 1 in the result is a hit.",
    "Drag a sprite · the green outline is the stretch of the intersection that this word covers",
    arrange,
    report,
    METHOD_TRIMMED_BOX,
    LOOK_SILHOUETTES,
    ARENA_HEIGHT,
    TOOLS,
    GLOSSES,
    draw,
    .nudge = nudge,
    .advance = advance,
    .is_moving = is_moving,
    .subject = near_intersection};
