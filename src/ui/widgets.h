/* The small things that screens are drawn from. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "base/box.h"
#include "render/draw/label.h"
#include "render/draw/theme.h"

/* What to draw on, and with. */
typedef struct ui_context {
    canvas *target;
    const font *face;
} ui_context;

/* A key and what it does. */
typedef struct hint {
    label key;
    const char *meaning;
} hint;

enum { HEADING_HEIGHT = 36 };

/* Each returns its width. `at` is the top of the capitals. */
int widget_text(ui_context ui, hl_point at, uint32_t color, const char *text);
int widget_text_right(ui_context ui, hl_point at, uint32_t color, const char *text);
int widget_text_centered(ui_context ui, hl_point at, uint32_t color, const char *text);
int widget_keycap(ui_context ui, hl_point at, const char *key);

/* A name on the left and its value on the right, joined by dots. */
void widget_fact(ui_context ui, hl_box line, const char *name, const char *value, uint32_t color);

/* A line that fades towards its right end. */
void widget_rule(ui_context ui, hl_point at, int width, uint32_t color);

/* Darkens the whole frame. */
void widget_veil(ui_context ui, int opacity);

/* A panel whose top HEADING_HEIGHT rows hold its name. */
void widget_page(ui_context ui, hl_box box, const char *heading);

/* Along the bottom of the frame. */
hl_box widget_hints_box(void);
void widget_hints(ui_context ui, const hint *hints, int count);

#endif
