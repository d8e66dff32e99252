/* The game's side of the web site: what it asks of the page, and what the page asks of it.
 * docs/platforms.md tells how the two save together. */
#include "app/app.h"
#include "app/app_events.h"
#include "app/screens/screen_input.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "sprites/image.h"
#include "store/transfer.h"

/* In web/bridge.js. */
void page_attach(void);
bool page_has_turn(void);
bool page_is_touched(void);
bool page_is_turned(void);
int page_width(void);
int page_height(void);
void page_present(const uint32_t *rgba, int count, int x, int y, int w, int h);
void page_follow_screen(bool is_menu);
void page_set_fullscreen(bool fullscreen);
int page_letter_of(int scancode);
void page_download(const char *name, const uint8_t *data, size_t size);
void page_pick_files(void);
void page_copy_link(const char *line, const char *query);
void page_send_file(const char *name, const uint8_t *data, size_t size, const char *line);
void page_write_journal(const uint8_t *data, size_t size);

/* For web/game.js. */
bool web_reads_image(const char *path);
void web_drop_file(const char *path);
void web_tell(const char *message, bool is_trouble);
void web_redraw(void);
void web_interrupt(void);
void web_take_input(void);
bool web_is_bound(int scancode);
void web_fullscreen_changed(bool fullscreen);
void web_export(void);
void web_save(void);
void web_save_ended(bool committed);
void web_write_journal(void);
bool web_recover(const char *path);

static app *running;

/* What the save under way took out of the store. It goes back if that save is not committed. */
static store uncommitted;

/* The store itself would not save something, and has said why. */
static bool was_refused;

static void attach(app *game) {
    running = game;
    page_attach();
}

static hl_point size(void) {
    return (hl_point){page_width(), page_height()};
}

/* The page may take room from a menu for words of its own, but never from play. */
static void report_screen(void) {
    static bool was_menu;
    const screen_kind *kind = running ? running->top->kind : NULL;
    bool is_menu = kind && (kind->is_page || kind == &SCREEN_RESULTS);
    if (is_menu != was_menu) {
        was_menu = is_menu;
        page_follow_screen(is_menu);
    }
}

/* A canvas takes the bytes red, green, blue and alpha. */
static void present(uint32_t *frame, hl_box place) {
    enum { COUNT = FRAME_WIDTH * FRAME_HEIGHT };
    for (int i = 0; i < COUNT; i++) {
        frame[i] = SDL_Swap32(frame[i] << 8 | 0xFF);
    }
    page_present(frame, COUNT, place.x, place.y, place.w, place.h);
    report_screen();
}

static void download(const char *name, bytes file) {
    page_download(name, file.data, file.size);
}

static void send_file(const char *name, bytes file, const char *line) {
    page_send_file(name, file.data, file.size, line);
}

const browser WEB_PAGE = {.attach = attach,
                          .has_turn_to_save = page_has_turn,
                          .is_touched = page_is_touched,
                          .is_turned = page_is_turned,
                          .size = size,
                          .present = present,
                          .set_fullscreen = page_set_fullscreen,
                          .letter_of = page_letter_of,
                          .download = download,
                          .pick_files = page_pick_files,
                          .copy_link = page_copy_link,
                          .send_file = send_file};

/* This build of SDL2_image has no WebP. */
bool web_reads_image(const char *path) {
    const char *format = image_format_at(path);
    return format && SDL_strcmp(format, "WebP") != 0;
}

/* SDL2 reports no dropped files in a browser. A NULL path begins a drop, and a link is opened
 * as a file is. */
void web_drop_file(const char *path) {
    window_drop_file(path);
}

void web_tell(const char *message, bool is_trouble) {
    app_tell(running, message, is_trouble);
}

void web_redraw(void) {
    running->needs_drawing = true;
}

void web_interrupt(void) {
    screen_interrupt(running->top);
}

void web_take_input(void) {
    app_take_events(running, running->host_time);
}

bool web_is_bound(int scancode) {
    return bindings_action(&running->data.options.controls, DEVICE_KEYBOARD, scancode) !=
           ACTION_COUNT;
}

void web_fullscreen_changed(bool fullscreen) {
    running->data.options.fullscreen = fullscreen;
    running->needs_drawing = true;
    if (!fullscreen) {
        web_interrupt();
    }
}

void web_export(void) {
    sharing_export(running);
}

void web_save(void) {
    store *data = &running->data;
    bool was_stuck = data->is_stuck;
    if (store_is_waiting(data)) {
        transfer_unsaved(&uncommitted, data);
        uncommitted.saved_options = data->saved_options;
        (was_refused ? store_retry : store_save)(data);
        was_refused = store_is_waiting(data);
    }
    data->is_stuck |= was_stuck;
    store_refresh(data);
    running->needs_drawing = true;
}

void web_save_ended(bool committed) {
    store *data = &running->data;
    if (!committed && store_is_waiting(&uncommitted)) {
        transfer_unsaved(data, &uncommitted);
        data->saved_options = uncommitted.saved_options;
        data->settings_wait = true;
    }
    data->is_stuck = !committed || (data->is_stuck && was_refused);
    store_release(&uncommitted);
    running->needs_drawing = true;
}

/* All that would be lost if the page went away now, a run under way included. */
void web_write_journal(void) {
    store spare = {0};
    if (store_is_waiting(&uncommitted)) {
        transfer_unsaved(&spare, &uncommitted);
    }
    if (store_is_waiting(&running->data)) {
        transfer_unsaved(&spare, &running->data);
    }
    app_save_as_if_closed(running, &spare);
    bytes journal = store_is_waiting(&spare) ? transfer_export(&spare) : (bytes){0};
    page_write_journal(journal.data, journal.size);
    SDL_free(journal.data);
    store_release(&spare);
}

bool web_recover(const char *path) {
    int new_runs = 0;
    bool recovered = sharing_merge_file(running, path, &new_runs);
    if (new_runs > 0) {
        app_tell(running, "A run from your last visit has joined your scores.", false);
    }
    return recovered;
}
