/* Works the real app as a player would, on a clock of its own and in a data folder of its own. */
#ifndef TESTS_APP_DRIVER_H
#define TESTS_APP_DRIVER_H

#include "app/app.h"
#include "app/app_events.h"
#include "app/replay/playback.h"
#include "app/screens/screens.h"
#include "store/scratch.h"
#include "support/test.h"

typedef struct driver {
    scratch place;
    arguments given;   /* for the next start */
    bool plays_voyage; /* even with a seed. Otherwise Play then starts Classic, which ends sooner */
    app *game;
    int64_t now;
} driver;

/* As cmocka's fixture, whose state is a driver at the title. */
int driver_set_up(void **state);
int driver_tear_down(void **state);
#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, driver_set_up, driver_tear_down)

/* Quits and starts again in the same folder. */
void driver_restart(driver *self);

/* Lets time pass, hands over what SDL has queued meanwhile, and draws the last frame. */
void driver_wait(driver *self, int milliseconds);

void driver_send(driver *self, SDL_Event sent);
void driver_key(driver *self, SDL_Scancode key, bool down);
void driver_tap(driver *self, SDL_Scancode key);
void driver_write(driver *self, const char *text);
void driver_give_title(driver *self, const char *title);
void driver_window(driver *self, SDL_WindowEventID what);
void driver_drop(driver *self, const char *path);

/* In the frame's coordinates. */
void driver_click_at(driver *self, hl_point at, Uint8 button);
void driver_press_at(driver *self, hl_point at, Uint8 button, bool down);
void driver_point_at(driver *self, hl_point at);
void driver_touch(driver *self, SDL_EventType type, int finger, hl_point at);
void driver_touch_at(driver *self, hl_point at); /* down and up */

/* The first item whose name or value has these words; the test fails if there is none. */
control driver_find(driver *self, const char *words);
bool driver_is_on(driver *self, const char *words);

/* By the arrow keys, by the mouse and by a finger. */
void driver_go_to(driver *self, const char *words);
void driver_choose(driver *self, const char *words);
void driver_click(driver *self, const char *words);
void driver_touch_on(driver *self, const char *words);

/* Waits until no long work is under way. */
void driver_await_work(driver *self);

/* Waits until a resumed run goes on. */
void driver_count_in(driver *self);

/* Whether a notice with these words is showing or waiting. */
bool driver_was_told(const driver *self, const char *words);

/* Waits until the run ends, and until the results take input. */
void driver_crash(driver *self);

/* The same, with the expert at the controls. The game takes its commands for a player's. */
void driver_fly_well(driver *self);

/* On the drawing screen, by a finger. */
void driver_use_tool(driver *self, int tool);
void driver_stroke(driver *self, hl_point from, hl_point to);

/* Starts again, as `--stage` does. */
void driver_fly(driver *self, const char *stage_name);

/* Starts what the title's Play does, from any screen. */
void driver_play(driver *self);

bool driver_is_at(const driver *self, const screen_kind *kind);
#define assert_screen(self, kind) assert_true(driver_is_at(self, &(kind)))

/* The test fails unless a run is open, or for the last a replay. */
session *driver_session(const driver *self);
game_state *driver_game(const driver *self);
game_view driver_view(const driver *self);
playback *driver_playback(const driver *self);

#endif
