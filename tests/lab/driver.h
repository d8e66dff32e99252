/* Works a Lab as a person would, through events alone. */
#ifndef TESTS_LAB_DRIVER_H
#define TESTS_LAB_DRIVER_H

#include "lab/lab.h"
#include "lab/tools/tools.h"

typedef struct driver {
    font *face;
    canvas *frame;
    input *devices;
    lab *lab;
} driver;

/* What it saves goes to the current folder. The second goes on to the Methods page. */
driver driver_start_at_lesson(void);
driver driver_start(void);
void driver_stop(driver *self);

void driver_send(driver *self, const SDL_Event *event);

/* Each character is a key; a capital is that key with Shift. */
void driver_type(driver *self, const char *keys);
void driver_key(driver *self, SDL_Keycode key);
void driver_point(driver *self, hl_point at);
void driver_drag(driver *self, int button, hl_point from, hl_point to);
void driver_click(driver *self, hl_point at);
void driver_wheel(driver *self, int steps);
void driver_pad_button(driver *self, int button, bool down);
void driver_pad_axis(driver *self, int axis, int value);
void driver_drop(driver *self, const char *path);
void driver_drop_together(driver *self, const char *const *paths); /* up to a NULL */
void driver_wait(driver *self, int milliseconds);

/* Draws the Lab, and counts the pixels of `area` that have the colour. */
int driver_count_pixels(driver *self, hl_box area, uint32_t color);

#endif
