#include "ui/widgets.h"

enum { KEYCAP_HEIGHT = 13, HINTS_TOP = FRAME_HEIGHT - 16 };
enum { INK_KEYCAP = 0x2A2650, INK_KEYCAP_EDGE = 0x5A548F, HINT_GAP = 16, KEY_GAP = 5 };

static int aligned_text(ui_context ui, hl_point at, uint32_t color, text_align align,
                        const char *text) {
    return text_draw(ui.target, ui.face, at, (text_style){.color = color, .align = align}, text);
}

int widget_text(ui_context ui, hl_point at, uint32_t color, const char *text) {
    return aligned_text(ui, at, color, ALIGN_LEFT, text);
}

int widget_text_right(ui_context ui, hl_point at, uint32_t color, const char *text) {
    return aligned_text(ui, at, color, ALIGN_RIGHT, text);
}

int widget_text_centered(ui_context ui, hl_point at, uint32_t color, const char *text) {
    return aligned_text(ui, at, color, ALIGN_CENTER, text);
}

static int keycap_width(ui_context ui, const char *key) {
    return int_max(KEYCAP_HEIGHT, text_width(ui.face, key, 1) + 8);
}

int widget_keycap(ui_context ui, hl_point at, const char *key) {
    int width = keycap_width(ui, key);
    hl_box cap = {at.x, at.y - 3, width, KEYCAP_HEIGHT};
    canvas_fill(ui.target, (hl_box){cap.x + 1, cap.y, cap.w - 2, cap.h + 1}, INK_KEYCAP_EDGE);
    canvas_fill(ui.target, (hl_box){cap.x, cap.y + 1, cap.w, cap.h - 1}, INK_KEYCAP_EDGE);
    canvas_fill(ui.target, hl_box_grown(cap, -1), INK_KEYCAP);
    int inset = (width - text_width(ui.face, key, 1)) / 2;
    widget_text(ui, (hl_point){at.x + inset, at.y}, INK_TEXT, key);
    return width;
}

void widget_fact(ui_context ui, hl_box line, const char *name, const char *value, uint32_t color) {
    int right = line.x + line.w;
    int from = line.x + widget_text(ui, (hl_point){line.x, line.y}, INK_DIM, name) + 4;
    int to = right - widget_text_right(ui, (hl_point){right, line.y}, color, value) - 4;
    for (int x = from + 2 - from % 3; x < to; x += 3) {
        canvas_plot(ui.target, x, line.y + TEXT_CAPITAL_HEIGHT - 1, INK_BORDER);
    }
}

void widget_rule(ui_context ui, hl_point at, int width, uint32_t color) {
    for (int x = 0; x < width; x++) {
        canvas_blend(ui.target, at.x + x, at.y, color, OPAQUE_INK * (width - x) / width);
    }
}

void widget_veil(ui_context ui, int opacity) {
    canvas_tint(ui.target, (hl_box){0, 0, FRAME_WIDTH, FRAME_HEIGHT}, INK_NIGHT, opacity);
}

void widget_page(ui_context ui, hl_box box, const char *heading) {
    theme_panel(ui.target, box);
    text_draw(ui.target, ui.face, (hl_point){box.x + 14, box.y + 10},
              (text_style){.color = INK_WHITE, .scale = 2}, heading);
    widget_rule(ui, (hl_point){box.x + 14, box.y + 29}, box.w - 28, INK_MINT);
}

hl_box widget_hints_box(void) {
    return (hl_box){0, HINTS_TOP - 8, FRAME_WIDTH, FRAME_HEIGHT - HINTS_TOP + 8};
}

void widget_hints(ui_context ui, const hint *hints, int count) {
    canvas_tint(ui.target, widget_hints_box(), INK_NIGHT, 200);
    int width = -HINT_GAP;
    for (int i = 0; i < count; i++) {
        width += keycap_width(ui, hints[i].key.text) + KEY_GAP +
                 text_width(ui.face, hints[i].meaning, 1) + HINT_GAP;
    }
    hl_point at = {(FRAME_WIDTH - width) / 2, HINTS_TOP};
    for (int i = 0; i < count; i++) {
        at.x += widget_keycap(ui, at, hints[i].key.text) + KEY_GAP;
        at.x += widget_text(ui, at, INK_DIM, hints[i].meaning) + HINT_GAP;
    }
}
