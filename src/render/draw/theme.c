#include "render/draw/theme.h"

enum { LOGO_ROWS = 7, LOGO_COLUMNS = 47, LOGO_DOT = 6, LOGO_SLANT = 4, LOGO_CUT = 27 };

/* clang-format off */
static const char LOGO[LOGO_ROWS][LOGO_COLUMNS + 1] = {
    "##..##..####..##.#####..##....##.##...##.######",
    "##..##.##..##.##.##..##.##....##.###..##.##....",
    "##..##.##..##.##.##..##.##....##.####.##.##....",
    "######.######.##.#####..##....##.##.####.#####.",
    "##..##.##..##.##.##.##..##....##.##..###.##....",
    "##..##.##..##.##.##..##.##....##.##...##.##....",
    "##..##.##..##.##.##..##.#####.##.##...##.######",
};
/* clang-format on */

void theme_panel(canvas *target, hl_box box) {
    enum { CORNER = 5 };
    canvas_tint(target, box, INK_PANEL, 240);
    canvas_outline(target, box, INK_BORDER, 0);
    for (int corner = 0; corner < 4; corner++) {
        int x = box.x + (corner & 1 ? box.w - CORNER : 0);
        int y = box.y + (corner & 2 ? box.h - CORNER : 0);
        canvas piece = canvas_clipped(target, (hl_box){x, y, CORNER, CORNER});
        canvas_outline(&piece, box, INK_DIM, 0);
    }
}

static bool logo_dot(int column, int row) {
    return column >= 0 && column < LOGO_COLUMNS && row >= 0 && row < LOGO_ROWS &&
           LOGO[row][column] == '#';
}

/* The dots, with the stairs between them filled in to make slopes. */
static bool logo_pixel(int x, int y) {
    int column = x / LOGO_DOT;
    int row = y / LOGO_DOT;
    if (logo_dot(column, row)) {
        return true;
    }
    for (int corner = 0; corner < 4; corner++) {
        int side = corner & 1 ? 1 : -1;
        int level = corner & 2 ? 1 : -1;
        int across = side < 0 ? x % LOGO_DOT : LOGO_DOT - 1 - x % LOGO_DOT;
        int down = level < 0 ? y % LOGO_DOT : LOGO_DOT - 1 - y % LOGO_DOT;
        bool is_stair =
            !logo_dot(column - side, row + level) || !logo_dot(column + side, row - level);
        if (is_stair && logo_dot(column + side, row) && logo_dot(column, row + level) &&
            across + down < LOGO_DOT - 1) {
            return true;
        }
    }
    return false;
}

static void logo_letters(canvas *target, hl_point corner, bool as_shadow) {
    enum { HEIGHT = LOGO_ROWS * LOGO_DOT };
    for (int y = 0; y < HEIGHT; y++) {
        /* The hairline has cut the word, and the lower part has slipped. */
        bool below = y >= LOGO_CUT;
        uint32_t color = below ? color_mix(INK_MINT, 0x1C7FA8, (y - LOGO_CUT) * 14)
                               : color_mix(INK_WHITE, 0xA9B4E8, y * 8);
        int left = corner.x + (HEIGHT - y) / LOGO_SLANT - (below ? 3 : 0);
        for (int x = 0; x < LOGO_COLUMNS * LOGO_DOT; x++) {
            if (logo_pixel(x, y)) {
                canvas_plot(target, left + x, corner.y + y + (below ? 3 : 0),
                            as_shadow ? INK_NIGHT : color);
            }
        }
    }
}

void theme_logo(canvas *target, hl_point center, int milliseconds) {
    enum { HALF_LINE = 170, SPARK_PERIOD_MS = 3200 };
    hl_point corner = {center.x - LOGO_COLUMNS * LOGO_DOT / 2 - 4,
                       center.y - LOGO_ROWS * LOGO_DOT / 2};
    logo_letters(target, (hl_point){corner.x + 2, corner.y + 3}, true);
    logo_letters(target, corner, false);

    int line_y = corner.y + LOGO_CUT + 1;
    for (int x = -HALF_LINE; x <= HALF_LINE; x++) {
        int opacity = SDL_min((HALF_LINE - SDL_abs(x)) * 10, OPAQUE_INK);
        canvas_blend(target, center.x + x, line_y, INK_MINT, opacity);
    }
    int spark = milliseconds % SPARK_PERIOD_MS / 4 - HALF_LINE;
    if (spark < HALF_LINE) {
        canvas_glow(target, (hl_circle){{center.x + spark, line_y}, 12}, INK_MINT, 200);
        canvas_fill(target, (hl_box){center.x + spark - 6, line_y, 9, 1}, INK_WHITE);
    }
}
