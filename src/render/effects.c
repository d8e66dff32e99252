#include "render/effects.h"

#include "base/box.h"
#include "base/random.h"
#include "render/theme.h"

enum { WORD_TICKS = 100 };

typedef struct burst {
    int count;
    int spread; /* pixels about the centre */
    int speed;  /* the most, in pixels a second */
    int wind;   /* rightwards, in pixels a second */
    int ticks;
    uint32_t color;
} burst;

static int32_t speed_from_pixels_per_second(int pixels) {
    return (int32_t)((int64_t)pixels * SUBPIXELS / TICKS_PER_SECOND);
}

static vector random_vector(effects *self, int32_t longest) {
    vector direction = {random_between(&self->random, -SUBPIXELS, SUBPIXELS), 0};
    direction.y = random_between(&self->random, -SUBPIXELS, SUBPIXELS);
    return vector_with_length(direction, random_between(&self->random, longest / 4, longest));
}

static void add_sparks(effects *self, hl_point center, burst kind) {
    for (int i = 0; i < kind.count; i++) {
        spark *added = &self->sparks[self->next_spark++ % SPARK_SLOTS];
        vector offset = random_vector(self, kind.spread * SUBPIXELS);
        added->position = vector_add(vector_from_pixel(center), offset);
        added->velocity = random_vector(self, speed_from_pixels_per_second(kind.speed));
        added->velocity.x += speed_from_pixels_per_second(kind.wind);
        added->color = kind.color;
        added->ticks = added->ticks_left =
            random_between(&self->random, kind.ticks / 2, kind.ticks);
    }
}

static void add_ring(effects *self, hl_point center, int radius, uint32_t color, int ticks) {
    self->rings[self->next_ring++ % RING_SLOTS] = (ring){{center, radius}, color, ticks, ticks};
}

static bool word_is_in_the_way(const effects *self, hl_point at) {
    for (const word *other = self->words; other < self->words + WORD_SLOTS; other++) {
        if (other->ticks_left > 0 && SDL_abs(other->at.x - at.x) < 36 &&
            SDL_abs(other->at.y - at.y) < 9) {
            return true;
        }
    }
    return false;
}

/* Words appear behind the ship, where it has just found the way clear. */
static void add_word(effects *self, const game_view *view, uint32_t color, const char *format,
                     int value) {
    hl_box hull = figure_bounds(&view->ship.hull);
    hl_point at = {int_max(hull.x - 22, 24), box_center(hull).y - 3};
    int away = view->closest.gap != NO_GAP && view->closest.on_rock.y < at.y ? 9 : -9;
    for (int tries = 0; tries < 3 && word_is_in_the_way(self, at); tries++) {
        at.y += away;
    }
    word *added = &self->words[self->next_word++ % WORD_SLOTS];
    *added = (word){.at = at, .color = color, .ticks_left = WORD_TICKS};
    SDL_snprintf(added->text, sizeof added->text, format, value);
}

static uint32_t gap_ink(int gap) {
    return gap <= 1 ? INK_WHITE : gap <= 4 ? INK_MINT : INK_DEEP_MINT;
}

static void show_blast(effects *self, const game_event *what, uint32_t color) {
    add_ring(self, what->at, what->value, color, 30);
    add_ring(self, what->at, what->value * 3 / 2, color, 44);
    add_sparks(self, what->at, (burst){40, 6, 260, 0, 40, color});
    self->shake_ticks = 26;
}

static void show_pickup(effects *self, const game_view *view, const game_event *what,
                        uint32_t color, const char *format) {
    add_ring(self, what->at, 16, color, 28);
    add_sparks(self, what->at, (burst){18, 3, 110, -30, 50, color});
    add_word(self, view, color, format, what->value);
}

static void show_event(effects *self, const game_view *view, const game_event *what, int wind) {
    switch (what->kind) {
    case EVENT_SKIM:
        add_sparks(
            self, what->at,
            (burst){view->closest.gap <= 1 ? 2 : 1, 2, 70, wind, 56, gap_ink(view->closest.gap)});
        break;
    case EVENT_PASS:
        add_word(self, view, gap_ink(what->value), "%d PX", what->value);
        break;
    case EVENT_MULTIPLIER_UP:
        add_word(self, view, INK_GOLD, "×%d", what->value);
        break;
    case EVENT_CHARGED:
    case EVENT_CELL:
        show_pickup(self, view, what, INK_SKY, "PULSE");
        break;
    case EVENT_GEM:
        show_pickup(self, view, what, INK_GOLD, "+%d");
        break;
    case EVENT_SHIELD:
        show_pickup(self, view, what, INK_MINT, "SHIELD");
        break;
    case EVENT_PULSE:
        show_blast(self, what, INK_SKY);
        break;
    case EVENT_SHIELD_HIT:
        show_blast(self, what, INK_MINT);
        break;
    case EVENT_PULSE_EMPTY:
        add_word(self, view, INK_DIM, "NO CHARGE", 0);
        break;
    case EVENT_CARVE:
        add_sparks(self, what->at,
                   (burst){int_min(what->value / 10, 120), 34, 80, wind, 90, INK_FLAME});
        break;
    case EVENT_DUST:
        add_sparks(self, what->at, (burst){4 + what->value / 3, 5, 40, wind, 80, INK_GOLD});
        break;
    default:
        break;
    }
}

static void add_trails(effects *self, const game_view *view, int wind) {
    hl_box hull = figure_bounds(&view->ship.hull);
    if (view->tick % 2 == 0) {
        add_sparks(
            self, (hl_point){hull.x - 2, box_center(hull).y},
            (burst){1, 1, 16, wind - 60, 44, view->multiplier.value > 4 ? INK_GOLD : INK_FLAME});
    }
    for (int i = 0; i < view->warning_count; i++) {
        if (view->warnings[i].kind == WARNING_LANE) {
            add_sparks(self, box_center(view->warnings[i].box),
                       (burst){1, 7, 30, wind, 50, INK_FLAME});
        }
    }
}

static void effects_age(effects *self) {
    for (spark *next = self->sparks; next < self->sparks + SPARK_SLOTS; next++) {
        if (next->ticks_left > 0) {
            next->ticks_left--;
            next->position = vector_add(next->position, next->velocity);
        }
    }
    for (ring *next = self->rings; next < self->rings + RING_SLOTS; next++) {
        next->ticks_left -= next->ticks_left > 0;
    }
    for (word *next = self->words; next < self->words + WORD_SLOTS; next++) {
        next->ticks_left -= next->ticks_left > 0;
        next->at.x -= next->ticks_left % 3 == 1;
    }
    self->shake_ticks -= self->shake_ticks > 0;
}

void effects_tick(effects *self, const game_view *view) {
    int wind = -view->field.speed;
    effects_age(self);
    add_trails(self, view, wind);
    for (int i = 0; i < view->events->count; i++) {
        show_event(self, view, &view->events->items[i], wind);
    }
}

static void spark_draw(const spark *self, canvas *target) {
    int opacity = self->ticks_left * OPAQUE_INK / self->ticks;
    vector tail = {self->position.x - self->velocity.x, self->position.y - self->velocity.y};
    hl_point at = vector_pixel(self->position);
    hl_point behind = vector_pixel(tail);
    canvas_blend(target, behind.x, behind.y, self->color, opacity / 2);
    canvas_blend(target, at.x, at.y, self->color, opacity);
}

static void ring_draw(const ring *self, canvas *target) {
    int left = self->ticks_left * OPAQUE_INK / self->ticks;
    hl_circle now = self->full;
    now.radius -= now.radius * left / OPAQUE_INK * left / OPAQUE_INK * left / (2 * OPAQUE_INK);
    canvas_glow(target, now, self->color, left / 3);
    canvas_ring(target, now, self->color, left);
}

void effects_draw(const effects *self, canvas *target, const font *face) {
    for (const ring *next = self->rings; next < self->rings + RING_SLOTS; next++) {
        if (next->ticks_left > 0) {
            ring_draw(next, target);
        }
    }
    for (const spark *next = self->sparks; next < self->sparks + SPARK_SLOTS; next++) {
        if (next->ticks_left > 0) {
            spark_draw(next, target);
        }
    }
    for (const word *next = self->words; next < self->words + WORD_SLOTS; next++) {
        if (next->ticks_left > 0) {
            uint32_t color =
                color_mix(INK_BORDER, next->color, int_min(next->ticks_left * 8, OPAQUE_INK));
            text_draw(target, face, next->at, (text_style){color, 1, ALIGN_CENTER, true},
                      next->text);
        }
    }
}

hl_point effects_shake(int ticks_left) {
    uint64_t stream = (uint64_t)ticks_left / 3;
    int most = int_clamp((ticks_left + 7) / 8, 0, MOST_SHAKE);
    int x = random_between(&stream, -most, most);
    return (hl_point){x, random_between(&stream, -most, most)};
}
