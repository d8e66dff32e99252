#include "ui/notices.h"

#include "game/field.h"

enum {
    MOST_WIDTH = 520,
    MARGIN = 8,
    LEAST_MICROSECONDS = 2000000,
    MICROSECONDS_PER_LETTER = 45000
};

void notices_add(notices *self, const char *text, bool is_trouble) {
    if (self->count > 0 && !self->is_trouble[self->count - 1]) {
        self->count--;
        self->shown_microseconds = self->count > 0 ? self->shown_microseconds : 0;
    }
    if (self->count == NOTICE_CAPACITY) {
        return;
    }
    char *added = self->texts[self->count];
    SDL_utf8strlcpy(added, text, NOTICE_SIZE);
    for (int i = 0; i < self->count; i++) {
        if (SDL_strcmp(self->texts[i], added) == 0) {
            return;
        }
    }
    self->is_trouble[self->count++] = is_trouble;
}

static void drop(notices *self, int place) {
    const size_t after = (size_t)(--self->count - place);
    SDL_memmove(self->texts + place, self->texts + place + 1, after * sizeof self->texts[0]);
    SDL_memmove(self->is_trouble + place, self->is_trouble + place + 1, after * sizeof(bool));
    self->shown_microseconds = place == 0 ? 0 : self->shown_microseconds;
}

void notices_withdraw(notices *self, const char *beginning) {
    for (int i = self->count - 1; i >= 0; i--) {
        if (SDL_strncmp(self->texts[i], beginning, SDL_strlen(beginning)) == 0) {
            drop(self, i);
        }
    }
}

bool notices_advance(notices *self, int64_t microseconds) {
    if (self->count == 0) {
        return false;
    }
    self->shown_microseconds += microseconds;
    int64_t reading = (int64_t)SDL_strlen(self->texts[0]);
    if (self->shown_microseconds < LEAST_MICROSECONDS + reading * MICROSECONDS_PER_LETTER) {
        return false;
    }
    drop(self, 0);
    return true;
}

void notices_draw(const notices *self, ui_context ui, int top) {
    if (self->count == 0) {
        return;
    }
    const char *text = self->texts[0];
    text_style style = {.color = INK_TEXT};
    int width = int_min(text_width(ui.face, text, 1) + 2, MOST_WIDTH);
    hl_point at = {(FRAME_WIDTH - width) / 2, int_max(FIELD_TOP + 22, top + 8)};
    int height = text_draw_wrapped(NULL, ui.face, at, width, style, text);
    hl_box box = {at.x - MARGIN - 2, at.y - 6, width + 2 * MARGIN + 2, height + 8};
    canvas_fill(ui.target, box, INK_PANEL);
    canvas_outline(ui.target, box, INK_BORDER, 0);
    canvas_fill(ui.target, (hl_box){box.x, box.y, 3, box.h},
                self->is_trouble[0] ? INK_ALARM : INK_MINT);
    text_draw_wrapped(ui.target, ui.face, at, width, style, text);
}
