#include "ui/control.h"

enum { TEXT_MARGIN = 10, ARROW_WIDTH = 9 };
enum { INK_KEY = 0x7C77A3, INK_LIT_KEY = 0x176048, INK_BUTTON = 0x1C1938, INK_HOVERED = 0x2E2A55 };

static int text_top(hl_box box) {
    return box.y + (box.h - TEXT_CAPITAL_HEIGHT) / 2;
}

/* A lit edge with a glow that dies away, like a skimmed rock's. */
static void draw_selection(ui_context ui, const control *item) {
    hl_box box = {item->box.x, item->box.y, item->box.w, item->box.h - 1};
    for (int x = 0; x < box.w; x += 2) {
        hl_box strip = {box.x + x, box.y, int_min(2, box.w - x), box.h};
        canvas_tint(ui.target, strip, INK_MINT, 12 + 44 * (box.w - x) / box.w);
    }
    canvas_fill(ui.target, (hl_box){box.x, box.y, 2, box.h}, INK_MINT);
}

static void draw_choice(ui_context ui, const control *item, bool selected) {
    hl_box value = control_value_box(item);
    int top = text_top(value);
    uint32_t arrows = selected ? INK_MINT : INK_DIM;
    widget_text(ui, (hl_point){value.x, top}, arrows, "◀");
    widget_text_right(ui, (hl_point){value.x + value.w, top}, arrows, "▶");
    widget_text_centered(ui, (hl_point){box_center(value).x, top}, selected ? INK_WHITE : INK_TEXT,
                         item->value.text);
}

static void draw_slider(ui_context ui, const control *item, bool selected) {
    hl_box value = control_value_box(item);
    int top = text_top(value);
    int pitch = value.w / SLIDER_STEPS;
    for (int i = 0; i < SLIDER_STEPS; i++) {
        hl_box block = {value.x + i * pitch + 1, top, pitch - 2, TEXT_CAPITAL_HEIGHT};
        if (i < item->level) {
            canvas_fill(ui.target, block, selected ? INK_MINT : INK_TEXT);
        } else {
            canvas_outline(ui.target, block, INK_BORDER, 0);
        }
    }
    widget_text_right(ui, (hl_point){value.x - 8, top}, INK_DIM, item->value.text);
}

static void draw_stepper(ui_context ui, const control *item, bool selected, hl_point pointer) {
    hl_box box = control_value_box(item);
    int top = text_top(box);
    widget_text(ui, (hl_point){item->box.x, top}, INK_TEXT, item->name.text);
    widget_text_right(ui, (hl_point){box.x - 3, top}, INK_KEY, item->keys);
    canvas_fill(ui.target, box, selected ? INK_HOVERED : INK_BUTTON);
    int lit = selected ? control_click_step(item, pointer) : 0;
    widget_text(ui, (hl_point){box.x + 3, top}, lit < 0 ? INK_MINT : INK_DIM, "◀");
    widget_text_right(ui, (hl_point){box.x + box.w - 3, top}, lit > 0 ? INK_MINT : INK_DIM, "▶");
    widget_text_centered(ui, (hl_point){box_center(box).x, top}, INK_WHITE,
                         label_fitted(ui.face, item->value.text, box.w - 2 * ARROW_WIDTH).text);
}

static void draw_button(ui_context ui, const control *item, bool selected) {
    hl_box box = item->box;
    int top = text_top(box);
    canvas_fill(ui.target, box, item->on ? INK_MINT : selected ? INK_HOVERED : INK_BUTTON);
    widget_text(ui, (hl_point){box.x + 4, top}, item->on ? INK_NIGHT : INK_TEXT, item->name.text);
    widget_text_right(ui, (hl_point){box.x + box.w - 4, top}, item->on ? INK_LIT_KEY : INK_KEY,
                      item->keys);
}

static void draw_cell(ui_context ui, const control *item, bool selected) {
    hl_box box = {item->box.x, item->box.y, item->box.w, item->box.h - 1};
    canvas_tint(ui.target, box, INK_BORDER, 70);
    if (selected) {
        canvas_tint(ui.target, box, INK_MINT, 40);
        canvas_outline(ui.target, box, INK_MINT, 0);
    }
    canvas inside = canvas_clipped(ui.target, hl_box_grown(item->box, -1));
    widget_text_centered((ui_context){&inside, ui.face},
                         (hl_point){box_center(box).x, text_top(item->box)},
                         selected ? INK_MINT : INK_TEXT, item->name.text);
}

static void draw_row(ui_context ui, const control *item, bool selected) {
    hl_box box = item->box;
    int top = text_top(box);
    uint32_t color = selected ? INK_MINT : INK_TEXT;
    /* A thumb cannot hover, so it has to see where a row ends. */
    if (box.h >= THUMB_HEIGHT) {
        canvas_tint(ui.target, (hl_box){box.x, box.y, box.w, box.h - 1}, INK_BORDER, 50);
    }
    if (selected) {
        draw_selection(ui, item);
    }
    widget_text(ui, (hl_point){box.x + TEXT_MARGIN, top}, color, item->name.text);
    if (item->kind == CONTROL_CHOICE) {
        draw_choice(ui, item, selected);
    } else if (item->kind == CONTROL_SLIDER) {
        draw_slider(ui, item, selected);
    } else {
        widget_text_right(ui, (hl_point){box.x + box.w - TEXT_MARGIN, top}, INK_DIM,
                          item->value.text);
    }
}

static void draw_card(ui_context ui, const control *item, bool selected) {
    hl_box box = item->box;
    canvas_tint(ui.target, (hl_box){box.x, box.y, box.w, box.h - 1}, INK_BORDER, 50);
    if (selected) {
        draw_selection(ui, item);
    }
    text_draw(ui.target, ui.face, (hl_point){box.x + TEXT_MARGIN, box.y + 9},
              (text_style){.color = selected ? INK_MINT : INK_TEXT, .scale = 2}, item->name.text);
    widget_text(ui, (hl_point){box.x + TEXT_MARGIN, box.y + 29}, INK_DIM, item->about);
    widget_text_right(ui, (hl_point){box.x + box.w - TEXT_MARGIN, box.y + 16}, INK_GOLD,
                      item->value.text);
}

static void draw_tile(ui_context ui, const control *item, bool selected) {
    hl_box box = item->box;
    canvas_tint(ui.target, box, selected ? INK_MINT : INK_BORDER, selected ? 40 : 70);
    if (selected) {
        canvas_outline(ui.target, box, INK_MINT, 0);
    }
    widget_text(ui, (hl_point){box.x + 4, box.y + box.h - 12}, selected ? INK_MINT : INK_TEXT,
                item->name.text);
}

void control_draw(const control *self, ui_context ui, bool selected, hl_point pointer) {
    switch (self->kind) {
    case CONTROL_CELL:
        draw_cell(ui, self, selected);
        break;
    case CONTROL_CARD:
        draw_card(ui, self, selected);
        break;
    case CONTROL_TILE:
        draw_tile(ui, self, selected);
        break;
    case CONTROL_BUTTON:
        draw_button(ui, self, selected);
        break;
    case CONTROL_STEPPER:
        draw_stepper(ui, self, selected, pointer);
        break;
    default:
        draw_row(ui, self, selected);
    }
}
