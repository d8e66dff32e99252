#include "render/swatch.h"

#include "render/theme.h"

enum { SWATCH_WIDTH = 11, NAME_GAP = 4, ENTRY_GAP = 12 };

hl_box swatch_add(canvas *target, const font *face, hl_point *at, const char *name) {
    hl_box sample = {at->x, at->y, SWATCH_WIDTH, TEXT_CAPITAL_HEIGHT};
    at->x += SWATCH_WIDTH + NAME_GAP;
    at->x += text_draw(target, face, *at, (text_style){.color = INK_TEXT}, name) + ENTRY_GAP;
    return sample;
}
