#include "stages/drawing/lettering.h"

#include "base/box.h"

enum { UNIT = 20, TALL = 6 * UNIT, PITCH = 7 * UNIT, BRUSH = 1, MOST_CORNERS = 16 };

/* Each corner is a column from 0 to 4 and a row from 0 to 6, and a comma lifts the pen. */
static const char *const LETTERS[128] = {
    ['A'] = "06 02 20 42 46,04 44",
    ['B'] = "06 00 30 41 42 33 03,33 44 45 36 06",
    ['C'] = "41 30 10 01 05 16 36 45",
    ['D'] = "00 20 42 44 26 06 00",
    ['E'] = "40 00 06 46,03 33",
    ['F'] = "40 00 06,03 33",
    ['G'] = "41 30 10 01 05 16 36 45 43 23",
    ['H'] = "00 06,40 46,03 43",
    ['I'] = "10 30,20 26,16 36",
    ['J'] = "40 45 36 16 05",
    ['K'] = "00 06,40 03 46",
    ['L'] = "00 06 46",
    ['M'] = "06 00 23 40 46",
    ['N'] = "06 00 46 40",
    ['O'] = "10 30 41 45 36 16 05 01 10",
    ['P'] = "06 00 30 41 42 33 03",
    ['Q'] = "10 30 41 45 36 16 05 01 10,24 46",
    ['R'] = "06 00 30 41 42 33 03,23 46",
    ['S'] = "41 30 10 01 02 13 33 44 45 36 16 05",
    ['T'] = "00 40,20 26",
    ['U'] = "00 05 16 36 45 40",
    ['V'] = "00 26 40",
    ['W'] = "00 06 23 46 40",
    ['X'] = "00 46,40 06",
    ['Y'] = "00 23 40,23 26",
    ['Z'] = "00 40 06 46",
    ['0'] = "10 30 41 45 36 16 05 01 10",
    ['1'] = "11 20 26,16 36",
    ['2'] = "01 10 30 41 42 06 46",
    ['3'] = "00 40 23 33 44 45 36 16 05",
    ['4'] = "36 30 04 44",
    ['5'] = "40 00 02 32 43 45 36 06",
    ['6'] = "30 10 01 05 16 36 45 44 33 03",
    ['7'] = "00 40 16",
    ['8'] = "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
    ['9'] = "16 36 45 41 30 10 01 02 13 43",
    ['!'] = "20 23,26",
    ['?'] = "01 10 30 41 42 23,26",
    ['-'] = "13 33",
};

/* Moves `shape` past the stroke. */
static bool add_stroke(drawing *self, stroke style, const char **shape, hl_point corner) {
    hl_point corners[MOST_CORNERS];
    int count = 0;
    for (char after = ' '; after == ' '; *shape += after ? 3 : 2) {
        corners[count++] =
            point_add(corner, (hl_point){UNIT * ((*shape)[0] - '0'), UNIT * ((*shape)[1] - '0')});
        after = (*shape)[2];
    }
    return drawing_add(self, style, corners, count);
}

bool lettering_add(drawing *self, const char *word, hl_point at, pigment paint) {
    const int before = self->stroke_count;
    const int margin = BRUSH_WIDTHS[BRUSH];
    hl_point corner = {at.x, int_clamp(at.y - TALL / 2, margin, MAP_HEIGHT - TALL - margin)};
    for (; *word && corner.x + PITCH < DRAWING_WIDTH; word++, corner.x += PITCH) {
        const char *shape = (uint8_t)*word < 128 ? LETTERS[(uint8_t)*word] : NULL;
        while (shape && *shape) {
            stroke style = {paint, BRUSH, .goes_on = self->stroke_count > before};
            if (!add_stroke(self, style, &shape, corner)) {
                drawing_cut_to(self, before);
                return false;
            }
        }
    }
    return true;
}
