/* The last step, which sets the whole method out, and all the verdicts side by side. */
#include "lab/lesson/step.h"

enum {
    ARENA_HEIGHT = 130,
    LIST_TOP = STAGE_TOP + ARENA_HEIGHT + 10,
    LINE_HEIGHT = 18,
    WORDS_LEFT = 78
};

static const char *const STAGES[][2] = {
    {"1  Mask", "Once, make a bit of each pixel: 0 if it is too faint or the key, and else 1."},
    {"2  Trim", "If the boxes around the solid pixels miss, stop. Most pairs end here."},
    {"3  Intersect", "Otherwise look only at the rectangle that the two boxes share."},
    {"4  AND", "Line up its rows, and AND them 64 bits at a time. Any 1 is a hit."},
    {"Turned?", "Turn the mask by the same arithmetic as the picture."},
    {"Fast?", "Sweep: test every place on the way, and stop at the first touch."},
};

static void arrange(lab *self) {
    lesson_meet(self, -4);
}

static void report(const lab *self, findings *found) {
    for (int way = 0; way < METHOD_COUNT; way++) {
        findings_add_verdict(found, self, (method)way);
    }
}

static void draw(const lab *self, canvas *target) {
    for (int i = 0; i < (int)SDL_arraysize(STAGES); i++) {
        lab_write(self, target, 8, LIST_TOP + i * LINE_HEIGHT, INK_MINT, STAGES[i][0]);
        lab_write(self, target, WORDS_LEFT, LIST_TOP + i * LINE_HEIGHT, INK_TEXT, STAGES[i][1]);
    }
}

const lesson_step STEP_RECAP = {
    "What you see is what hits",
    "Boxes and circles are quick, and often wrong. The pixel test is exact, and quick too, because "
    "it does as little as it can. Here is the whole of it.",
    "Drag a sprite, and compare the five verdicts · Next opens Methods, to try them further",
    arrange,
    report,
    METHOD_PIXELS,
    LOOK_ART,
    ARENA_HEIGHT,
    .draw = draw};
