#include "app/widgets.h"

enum { KEYCAP_HEIGHT = 13, HINTS_TOP = FRAME_HEIGHT - 16 };
enum { INK_KEYCAP = 0x2A2650, INK_KEYCAP_EDGE = 0x5A548F, HINT_GAP = 16, KEY_GAP = 5 };

static int aligned_text(pen with, hl_point at, uint32_t color, text_align align, const char *text) {
    return text_draw(with.target, with.face, at, (text_style){.color = color, .align = align},
                     text);
}

int widget_text(pen with, hl_point at, uint32_t color, const char *text) {
    return aligned_text(with, at, color, ALIGN_LEFT, text);
}

int widget_text_right(pen with, hl_point at, uint32_t color, const char *text) {
    return aligned_text(with, at, color, ALIGN_RIGHT, text);
}

int widget_text_centered(pen with, hl_point at, uint32_t color, const char *text) {
    return aligned_text(with, at, color, ALIGN_CENTER, text);
}

int widget_keycap_width(pen with, const char *key) {
    return int_max(KEYCAP_HEIGHT, text_width(with.face, key, 1) + 8);
}

int widget_keycap(pen with, hl_point at, const char *key) {
    int width = widget_keycap_width(with, key);
    hl_box cap = {at.x, at.y - 3, width, KEYCAP_HEIGHT};
    canvas_fill(with.target, (hl_box){cap.x + 1, cap.y, cap.w - 2, cap.h + 1}, INK_KEYCAP_EDGE);
    canvas_fill(with.target, (hl_box){cap.x, cap.y + 1, cap.w, cap.h - 1}, INK_KEYCAP_EDGE);
    canvas_fill(with.target, hl_box_grown(cap, -1), INK_KEYCAP);
    int inset = (width - text_width(with.face, key, 1)) / 2;
    widget_text(with, (hl_point){at.x + inset, at.y}, INK_TEXT, key);
    return width;
}

void widget_fact(pen with, hl_box line, const char *name, const char *value, uint32_t color) {
    int right = line.x + line.w;
    int from = line.x + widget_text(with, (hl_point){line.x, line.y}, INK_DIM, name) + 4;
    int to = right - widget_text_right(with, (hl_point){right, line.y}, color, value) - 4;
    for (int x = from + 2 - from % 3; x < to; x += 3) {
        canvas_plot(with.target, x, line.y + TEXT_CAPITAL_HEIGHT - 1, INK_BORDER);
    }
}

void widget_rule(pen with, hl_point at, int width, uint32_t color) {
    for (int x = 0; x < width; x++) {
        canvas_blend(with.target, at.x + x, at.y, color, OPAQUE_INK * (width - x) / width);
    }
}

void widget_veil(pen with, int opacity) {
    canvas_tint(with.target, (hl_box){0, 0, FRAME_WIDTH, FRAME_HEIGHT}, INK_NIGHT, opacity);
}

void widget_page(pen with, hl_box box, const char *heading) {
    theme_panel(with.target, box);
    text_draw(with.target, with.face, (hl_point){box.x + 14, box.y + 10},
              (text_style){.color = INK_WHITE, .scale = 2}, heading);
    widget_rule(with, (hl_point){box.x + 14, box.y + 29}, box.w - 28, INK_MINT);
}

void widget_hints(pen with, const hint *hints, int count) {
    canvas_tint(with.target, (hl_box){0, HINTS_TOP - 8, FRAME_WIDTH, FRAME_HEIGHT}, INK_NIGHT, 200);
    int width = -HINT_GAP;
    for (int i = 0; i < count; i++) {
        width += widget_keycap_width(with, hints[i].key.text) + KEY_GAP +
                 text_width(with.face, hints[i].meaning, 1) + HINT_GAP;
    }
    hl_point at = {(FRAME_WIDTH - width) / 2, HINTS_TOP};
    for (int i = 0; i < count; i++) {
        at.x += widget_keycap(with, at, hints[i].key.text) + KEY_GAP;
        at.x += widget_text(with, at, INK_DIM, hints[i].meaning) + HINT_GAP;
    }
}
