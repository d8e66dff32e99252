#include "app/menu.h"

enum { TEXT_MARGIN = 10 };

static int text_top(hl_box box) {
    return box.y + (box.h - TEXT_CAPITAL_HEIGHT) / 2;
}

/* A lit edge with a glow that dies away, like a skimmed rock's. */
static void draw_selection(pen with, const menu_item *item) {
    hl_box box = {item->box.x, item->box.y, item->box.w, item->box.h - 1};
    if (item->kind == ITEM_CELL) {
        canvas_tint(with.target, box, INK_MINT, 40);
        canvas_outline(with.target, box, INK_MINT, 0);
        return;
    }
    for (int x = 0; x < box.w; x += 2) {
        hl_box strip = {box.x + x, box.y, int_min(2, box.w - x), box.h};
        canvas_tint(with.target, strip, INK_MINT, 12 + 44 * (box.w - x) / box.w);
    }
    canvas_fill(with.target, (hl_box){box.x, box.y, 2, box.h}, INK_MINT);
}

static void draw_choice(pen with, const menu_item *item, bool selected) {
    hl_box control = menu_item_control(item);
    int top = text_top(control);
    uint32_t arrows = selected ? INK_MINT : INK_DIM;
    widget_text(with, (hl_point){control.x, top}, arrows, "◀");
    widget_text_right(with, (hl_point){control.x + control.w, top}, arrows, "▶");
    widget_text_centered(with, (hl_point){box_center(control).x, top},
                         selected ? INK_WHITE : INK_TEXT, item->value.text);
}

static void draw_slider(pen with, const menu_item *item, bool selected) {
    hl_box control = menu_item_control(item);
    int top = text_top(control);
    int pitch = control.w / SLIDER_STEPS;
    for (int i = 0; i < SLIDER_STEPS; i++) {
        hl_box block = {control.x + i * pitch + 1, top, pitch - 2, TEXT_CAPITAL_HEIGHT};
        if (i < item->level) {
            canvas_fill(with.target, block, selected ? INK_MINT : INK_TEXT);
        } else {
            canvas_outline(with.target, block, INK_BORDER, 0);
        }
    }
    widget_text_right(with, (hl_point){control.x - 8, top}, INK_DIM, item->value.text);
}

static void draw_item(pen with, const menu_item *item, bool selected) {
    hl_box box = item->box;
    int top = text_top(box);
    uint32_t color = selected ? INK_MINT : INK_TEXT;
    if (item->kind == ITEM_CELL) {
        canvas_tint(with.target, (hl_box){box.x, box.y, box.w, box.h - 1}, INK_BORDER, 70);
    }
    if (selected) {
        draw_selection(with, item);
    }
    if (item->kind == ITEM_CELL) {
        canvas inside = canvas_clipped(with.target, hl_box_grown(box, -1));
        widget_text_centered((pen){&inside, with.face}, (hl_point){box_center(box).x, top}, color,
                             item->name.text);
        return;
    }
    widget_text(with, (hl_point){box.x + TEXT_MARGIN, top}, color, item->name.text);
    if (item->kind == ITEM_CHOICE) {
        draw_choice(with, item, selected);
    } else if (item->kind == ITEM_SLIDER) {
        draw_slider(with, item, selected);
    } else {
        widget_text_right(with, (hl_point){box.x + box.w - TEXT_MARGIN, top}, INK_DIM,
                          item->value.text);
    }
}

void menu_draw(const menu *self, pen with, int selected_id) {
    for (int i = 0; i < self->count; i++) {
        draw_item(with, &self->items[i], self->items[i].id == selected_id);
    }
}
