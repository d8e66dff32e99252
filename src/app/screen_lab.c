#include "app/screen.h"

bool playground_open(app *self, const char *image_a, const char *image_b) {
    demo_rest(&self->attract);
    self->playground = lab_create(self->face, image_a, image_b, self->given.assets);
    if (self->playground) {
        screen_push(self, &SCREEN_LAB);
    }
    return self->playground != NULL;
}

static void leave(app *self) {
    lab_destroy(self->playground);
    self->playground = NULL;
}

static bool is_dropped_replay(const SDL_Event *incoming) {
    const char *extension =
        incoming->type == SDL_DROPFILE ? SDL_strrchr(incoming->drop.file, '.') : NULL;
    return extension && SDL_strcasecmp(extension, ".hlr") == 0;
}

static bool take_event(app *self, const SDL_Event *incoming) {
    if (is_dropped_replay(incoming)) {
        return false;
    }
    lab_handle(self->playground, incoming);
    if (lab_wants_to_leave(self->playground)) {
        audio_play(self->sound, AUDIO_CUE_BACK);
        screen_pop(self);
    }
    return true;
}

/* The Lab has had the event; this is only its repeat. */
static bool take_press(app *self, press pressed) {
    (void)self;
    (void)pressed;
    return true;
}

static void advance(app *self, int64_t microseconds) {
    lab_update(self->playground, (int)(self->now / 1000 - (self->now - microseconds) / 1000));
}

static bool is_moving(const app *self) {
    /* Whoever is dragging a sprite wants the display's rate, and not the idle one. */
    return lab_is_animating(self->playground) || SDL_GetMouseState(NULL, NULL) != 0;
}

static void draw(app *self, pen with) {
    lab_draw(self->playground, with.target);
}

const screen SCREEN_LAB = {.leave = leave,
                           .take_event = take_event,
                           .take_press = take_press,
                           .advance = advance,
                           .is_moving = is_moving,
                           .draw = draw};
