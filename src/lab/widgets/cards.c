#include "lab/widgets/cards.h"

#include "lab/widgets/arena.h"

enum { CARD_WIDTH = FRAME_WIDTH / METHOD_COUNT, TITLE_HEIGHT = 13, VERDICT_HEIGHT = 13 };

static const struct {
    const char *title, *explanation;
} CARDS[METHOD_COUNT] = {
    {"Full box",
     "The rectangle around the whole image. It never misses a hit, but its empty corners kill."},
    {"Shrunken box", "The full box less 15% on each side. It has fewer false hits, and pays for "
                     "that with missed ones."},
    {"Circle",
     "About the image's centre, as wide as the mean of its sides. It suits round things only."},
    {"Trimmed box", "The smallest box around the solid pixels. It never misses a hit, so the pixel "
                    "test starts with it."},
    {"Pixels",
     "One bit for each pixel, and many of them compared at once. What you see is what hits."},
};

const char *card_title(method way) {
    return CARDS[way].title;
}

const char *card_explanation(method way) {
    return CARDS[way].explanation;
}

const char *verdict_word(verdict said) {
    static const char *const WORDS[] = {"no hit", "HIT", "FALSE HIT", "MISSED HIT"};
    return WORDS[said];
}

const char *verdict_explanation(verdict said) {
    static const char *const EXPLANATIONS[] = {
        "Right: this method finds no hit, and no pixel is solid in both sprites.",
        "Right: this method finds a hit, and some pixel is solid in both sprites.",
        "Wrong: the sprites do not touch, and this method finds a hit. The player dies unfairly.",
        "Wrong: the sprites touch, and this method does not notice. They pass through each other."};
    return EXPLANATIONS[said];
}

static hl_box card_box(int way) {
    return (hl_box){way * CARD_WIDTH + 2, CARDS_TOP + 3, CARD_WIDTH - 4,
                    PAGE_BOTTOM - CARDS_TOP - 5};
}

bool card_at(hl_point point, method *way) {
    for (int each = 0; each < METHOD_COUNT; each++) {
        if (box_holds(card_box(each), point)) {
            *way = (method)each;
            return true;
        }
    }
    return false;
}

bool card_is_verdict_at(hl_point point) {
    return point.y >= card_box(0).y + card_box(0).h - VERDICT_HEIGHT;
}

static void draw_tick_or_cross(canvas *target, hl_point at, bool is_right, uint32_t color) {
    for (int x = at.x; x < at.x + 2; x++) {
        hl_point bend = is_right ? (hl_point){x + 2, at.y + 6} : (hl_point){x, at.y + 6};
        canvas_line(target, (hl_point){x + 6, at.y}, bend, color, 0);
        canvas_line(target, (hl_point){x, at.y + (is_right ? 4 : 0)},
                    is_right ? bend : (hl_point){x + 6, at.y + 6}, color, 0);
    }
}

/* A wrong verdict is dark on light and has a cross; a right one is light on dark and has a tick. */
static void draw_verdict(const lab *self, canvas *target, hl_box box, verdict said) {
    static const struct {
        uint32_t ink, ground;
    } LOOKS[] = {[VERDICT_MISS] = {INK_MINT, 0x10281F},
                 [VERDICT_HIT] = {INK_WHITE, 0x14634A},
                 [VERDICT_FALSE_HIT] = {INK_NIGHT, INK_ALARM},
                 [VERDICT_MISSED_HIT] = {INK_NIGHT, INK_GOLD}};
    canvas_fill(target, box, LOOKS[said].ground);
    int left = box.x + (box.w - text_width(self->face, verdict_word(said), 1) - 12) / 2;
    draw_tick_or_cross(target, (hl_point){left, box.y + 3}, said <= VERDICT_HIT, LOOKS[said].ink);
    lab_write(self, target, left + 12, box.y + 3, LOOKS[said].ink, verdict_word(said));
}

void cards_draw(const lab *self, canvas *target) {
    const bench *sprites = &self->sprites;
    hl_box extent =
        box_around(bench_extent(sprites, METHOD_FULL_BOX), bench_extent(sprites, METHOD_CIRCLE));
    canvas_fill(target, (hl_box){0, CARDS_TOP, FRAME_WIDTH, 1}, INK_BORDER);
    for (int way = 0; way < METHOD_COUNT; way++) {
        hl_box box = card_box(way);
        bool chosen = way == (int)self->shown;
        canvas_fill(target, box, chosen ? 0x2E2A55 : 0x15132B);
        text_draw(target, self->face, (hl_point){box.x + box.w / 2, box.y + 3},
                  (text_style){.color = chosen ? INK_WHITE : INK_TEXT, .align = ALIGN_CENTER},
                  CARDS[way].title);
        hl_box picture = {box.x, box.y + TITLE_HEIGHT, box.w,
                          box.h - TITLE_HEIGHT - VERDICT_HEIGHT};
        view small = view_fitted(picture, extent);
        arena_draw(target, &small, sprites, (method)way,
                   way == METHOD_PIXELS ? LOOK_SILHOUETTES : LOOK_DIM_ART);
        draw_verdict(self, target, (hl_box){box.x, picture.y + picture.h, box.w, VERDICT_HEIGHT},
                     sprites->verdicts[way]);
        bool hovered = box_holds(box, self->input.pointer);
        canvas_outline(target, box, chosen ? INK_WHITE : hovered ? INK_DIM : INK_BORDER, 0);
    }
}
