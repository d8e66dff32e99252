#include "lab/driver.h"

#include "support/test.h"

static bool keep(void *context, const char *stem, const char *extension, bytes file, char *outcome,
                 size_t room) {
    (void)context;
    SDL_snprintf(outcome, room, "%s%s", stem, extension);
    return file_write(outcome, file.data, file.size);
}

driver driver_start_at_lesson(void) {
    driver self = {.face = font_load(NULL), .frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT)};
    assert_non_null(self.face);
    self.devices = SDL_calloc(1, sizeof *self.devices);
    self.lab = lab_create(self.face, self.devices, (lab_host){.save = keep},
                          (const char *[]){NULL, NULL}, NULL);
    assert_non_null(self.lab);
    return self;
}

driver driver_start(void) {
    driver self = driver_start_at_lesson();
    driver_type(&self, "2");
    return self;
}

void driver_stop(driver *self) {
    lab_destroy(self->lab);
    SDL_free(self->devices);
    canvas_destroy(self->frame);
    font_destroy(self->face);
}

void driver_send(driver *self, const SDL_Event *event) {
    viewport place = {
        {FRAME_WIDTH, FRAME_HEIGHT}, {FRAME_WIDTH, FRAME_HEIGHT}, self->frame->clip, false};
    bindings controls = bindings_default();
    input_event made;
    if (input_take(self->devices, &controls, &place, event, &made)) {
        lab_handle(self->lab, &made);
    }
}

static void send_key(driver *self, SDL_Keycode key, uint16_t modifiers) {
    SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}};
    driver_send(self, &event);
}

void driver_type(driver *self, const char *keys) {
    for (; *keys; keys++) {
        send_key(self, SDL_tolower(*keys), SDL_isupper(*keys) ? KMOD_LSHIFT : KMOD_NONE);
    }
}

void driver_key(driver *self, SDL_Keycode key) {
    send_key(self, key, KMOD_NONE);
}

void driver_point(driver *self, hl_point at) {
    driver_send(self, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void driver_drag(driver *self, int button, hl_point from, hl_point to) {
    SDL_Event event = {
        .button = {
            .type = SDL_MOUSEBUTTONDOWN, .button = (uint8_t)button, .x = from.x, .y = from.y}};
    driver_send(self, &event);
    driver_point(self, to);
    event.type = SDL_MOUSEBUTTONUP;
    driver_send(self, &event);
}

void driver_click(driver *self, hl_point at) {
    driver_drag(self, SDL_BUTTON_LEFT, at, at);
}

void driver_wheel(driver *self, int steps) {
    driver_send(self, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = steps}});
}

void driver_pad_button(driver *self, int button, bool down) {
    uint32_t type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP;
    driver_send(self, &(SDL_Event){.cbutton = {.type = type, .button = (uint8_t)button}});
}

void driver_pad_axis(driver *self, int axis, int value) {
    SDL_Event event = {.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                 .axis = (uint8_t)axis,
                                 .value = (int16_t)value}};
    driver_send(self, &event);
}

void driver_drop_together(driver *self, const char *const *paths) {
    driver_send(self, &(SDL_Event){.type = SDL_DROPBEGIN});
    for (; *paths; paths++) {
        char *copy = SDL_strdup(*paths);
        driver_send(self, &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = copy}});
        SDL_free(copy);
    }
    assert_true(lab_is_animating(self->lab));
    lab_update(self->lab, 0);
}

void driver_drop(driver *self, const char *path) {
    driver_drop_together(self, (const char *[]){path, NULL});
}

void driver_wait(driver *self, int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 10) {
        lab_update(self->lab, 10);
    }
}

int driver_count_pixels(driver *self, hl_box area, uint32_t color) {
    lab_draw(self->lab, self->frame);
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            count += (self->frame->pixels[y * FRAME_WIDTH + x] & 0xFFFFFF) == color;
        }
    }
    return count;
}
