#include "render/effects/classic_effects.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum { WORD_TICKS = 100, MOST_SPARKS = 640 };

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

static void show_blast(effects *self, const game_event *what, uint32_t color) {
    effects_add_ring(self, what->at, what->value, color, 30);
    effects_add_ring(self, what->at, what->value * 3 / 2, color, 44);
    effects_add_sparks(self, what->at, (burst){40, 6, 260, 0, 40, color});
    self->shake_ticks = 26;
}

static void show_pickup(effects *self, const game_view *view, const game_event *what,
                        uint32_t color, const char *format) {
    effects_add_ring(self, what->at, 16, color, 28);
    effects_add_sparks(self, what->at, (burst){18, 3, 110, -30, 50, color});
    add_word(self, view, color, format, what->value);
}

static void show_event(effects *self, const game_view *view, const game_event *what, int wind) {
    switch (what->kind) {
    case EVENT_SKIM:
        effects_add_sparks(self, what->at,
                           (burst){view->closest.gap <= 1 ? 2 : 1, 2, 70, wind, 56,
                                   effects_gap_ink(view->closest.gap)});
        break;
    case EVENT_PASS:
        add_word(self, view, effects_gap_ink(what->value), "%d PX", what->value);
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
        effects_add_sparks(self, what->at,
                           (burst){int_min(what->value / 10, 120), 34, 80, wind, 90, INK_FLAME});
        break;
    case EVENT_DUST:
        effects_add_sparks(self, what->at, (burst){4 + what->value / 3, 5, 40, wind, 80, INK_GOLD});
        break;
    default:
        break;
    }
}

static void add_trails(effects *self, const game_view *view, int wind) {
    hl_box hull = figure_bounds(&view->ship.hull);
    if (view->tick % 2 == 0) {
        effects_add_sparks(
            self, (hl_point){hull.x - 2, box_center(hull).y},
            (burst){1, 1, 16, wind - 60, 44, view->multiplier.value > 4 ? INK_GOLD : INK_FLAME});
    }
    for (int i = 0; i < view->warning_count; i++) {
        if (view->warnings[i].kind == WARNING_LANE) {
            effects_add_sparks(self, box_center(view->warnings[i].box),
                               (burst){1, 7, 30, wind, 50, INK_FLAME});
        }
    }
}

void classic_effects_observe(effects *self, const game_view *view) {
    int wind = -view->field.speed;
    self->spark_slots = MOST_SPARKS;
    add_trails(self, view, wind);
    for (int i = 0; i < view->events->count; i++) {
        show_event(self, view, &view->events->items[i], wind);
    }
}
