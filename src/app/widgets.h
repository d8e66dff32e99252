/* The small things that screens are drawn from. */
#ifndef APP_WIDGETS_H
#define APP_WIDGETS_H

#include "app/label.h"
#include "game/units.h"
#include "render/theme.h"

/* What to draw on, and with. */
typedef struct pen {
    canvas *target;
    const font *face;
} pen;

/* A key and what it does. */
typedef struct hint {
    label key;
    const char *meaning;
} hint;

enum { HEADING_HEIGHT = 36 };

/* Each returns its width. `at` is the top of the capitals. */
int widget_text(pen with, hl_point at, uint32_t color, const char *text);
int widget_text_right(pen with, hl_point at, uint32_t color, const char *text);
int widget_text_centered(pen with, hl_point at, uint32_t color, const char *text);
int widget_keycap(pen with, hl_point at, const char *key);
int widget_keycap_width(pen with, const char *key);

/* A name on the left and its value on the right, joined by dots. */
void widget_fact(pen with, hl_box line, const char *name, const char *value, uint32_t color);

/* A line that fades towards its right end. */
void widget_rule(pen with, hl_point at, int width, uint32_t color);

/* Darkens the whole frame. */
void widget_veil(pen with, int opacity);

/* A panel whose top HEADING_HEIGHT rows hold its name. */
void widget_page(pen with, hl_box box, const char *heading);

/* Along the bottom of the frame. */
void widget_hints(pen with, const hint *hints, int count);

#endif
