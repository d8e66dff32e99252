#include "stages/legend.h"

#include "base/box.h"
#include "sprites/cutout.h"
#include "sprites/image.h"

const legend_entry LEGEND[PIGMENT_COUNT] = {
    [PIGMENT_OPEN] = {"open", 0xFFFFFF, 0x0A0A22},
    [PIGMENT_GROUND] = {"ground", 0x000000, 0x5E5878},
    [PIGMENT_ROCK] = {"rock", 0x996633, 0xC49A7C},
    [PIGMENT_ICE] = {"ice", 0x00FFFF, 0x86CEEE},
    [PIGMENT_METAL] = {"metal", 0x6688AA, 0x8498B0},
    [PIGMENT_STRUT] = {"strut", 0xFF8800, 0xFF9234},
    [PIGMENT_CORAL] = {"coral", 0xFF88CC, 0xF27088},
    [PIGMENT_FOSSIL] = {"fossil", 0x8800CC, 0xF4E8C0},
    [PIGMENT_TUMBLER] = {"tumbler", 0x888800, 0x9890B6},
    [PIGMENT_ROTOR] = {"rotor", 0x008888, 0xB0C2D2},
    [PIGMENT_FALLER] = {"faller", 0x880000, 0xC47E5E},
    [PIGMENT_START] = {"start", 0x00CC00, 0xFFFFFF},
    [PIGMENT_GEM] = {"gem", 0xFFFF00, 0xFFD45E},
    [PIGMENT_REPAIR] = {"repair", 0x99FF99, 0x5CFF8C},
    [PIGMENT_LAMP] = {"lamp", 0xFF0000, 0xFFF4D0},
    [PIGMENT_COMET] = {"comet", 0x0000FF, 0xFFB060},
};

enum {
    UNSETTLED = PIGMENT_COUNT,
    BLENDED = 0x80, /* marks a pigment that no other pixel may go by */
    NEAR_ENOUGH = 24,
    EVEN = 8, /* neighbours that differ by no more are of one coat of paint */
    EDGE_REACH = 2,
    MOST_STRANGERS = 12,
};

typedef struct reading {
    const SDL_Surface *map;
    uint8_t *pigments;
    stage_notes *notes;
    uint32_t strangers[MOST_STRANGERS]; /* colours that have been complained of */
    int stranger_count;
} reading;

uint32_t legend_color_at(const SDL_Surface *map, int x, int y) {
    uint32_t pixel = image_row(map, int_clamp(y, 0, map->h - 1))[int_clamp(x, 0, map->w - 1)];
    return pixel >> 24 < 128 ? LEGEND[PIGMENT_OPEN].paint : pixel & 0xFFFFFF;
}

bool legend_finds_start(const SDL_Surface *map) {
    for (int i = 0; i < map->w * map->h; i++) {
        if (legend_color_at(map, i % map->w, i / map->w) == LEGEND[PIGMENT_START].paint) {
            return true;
        }
    }
    return false;
}

pigment legend_nearest(uint32_t color, unsigned allowed) {
    pigment nearest = PIGMENT_OPEN;
    int least = INT32_MAX;
    for (int each = 0; each < PIGMENT_COUNT && least > 0; each++) {
        int squared = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (int)(color >> shift & 255) - (int)(LEGEND[each].paint >> shift & 255);
            squared += difference * difference;
        }
        if ((allowed >> each & 1) && squared < least) {
            nearest = (pigment)each;
            least = squared;
        }
    }
    return nearest;
}

void legend_name_stranger(stage_notes *notes, hl_point at, uint32_t color, pigment used) {
    char mistake[NOTE_SIZE];
    SDL_snprintf(mistake, sizeof mistake, "#%06X is not in the palette; using %s, #%06X",
                 (unsigned)color, LEGEND[used].name, (unsigned)LEGEND[used].paint);
    notes_add_pixel(notes, at, mistake);
}

static void complain_once(reading *self, hl_point at, uint32_t color, pigment used) {
    bool is_known = self->stranger_count == MOST_STRANGERS ||
                    color_distance(color, LEGEND[used].paint) <= NEAR_ENOUGH;
    for (int i = 0; i < self->stranger_count && !is_known; i++) {
        is_known = color_distance(color, self->strangers[i]) <= NEAR_ENOUGH;
    }
    if (!is_known) {
        legend_name_stranger(self->notes, at, color, used);
        self->strangers[self->stranger_count++] = color;
    }
}

static bool is_even_along(const SDL_Surface *map, hl_point at, hl_point way) {
    uint32_t color = legend_color_at(map, at.x, at.y);
    return color_distance(color, legend_color_at(map, at.x + way.x, at.y + way.y)) <= EVEN &&
           color_distance(color, legend_color_at(map, at.x - way.x, at.y - way.y)) <= EVEN;
}

/* A pixel speaks for itself if it has a very colour of the legend, or lies within a coat of paint.
 */
static void settle_coats(reading *self) {
    uint32_t last = LEGEND[PIGMENT_OPEN].paint;
    pigment nearest = PIGMENT_OPEN;
    for (int i = 0; i < self->map->w * self->map->h; i++) {
        hl_point at = {i % self->map->w, i / self->map->w};
        uint32_t color = legend_color_at(self->map, at.x, at.y);
        nearest = color == last ? nearest : legend_nearest(color, ~0U);
        last = color;
        self->pigments[i] = (uint8_t)nearest;
        if (color == LEGEND[nearest].paint) {
            continue;
        }
        if (is_even_along(self->map, at, (hl_point){1, 0}) &&
            is_even_along(self->map, at, (hl_point){0, 1})) {
            complain_once(self, at, color, nearest);
        } else {
            self->pigments[i] = UNSETTLED;
        }
    }
}

static unsigned pigments_about(const reading *self, hl_point at) {
    hl_box area = hl_box_intersection(hl_box_grown((hl_box){at.x, at.y, 1, 1}, EDGE_REACH),
                                      (hl_box){0, 0, self->map->w, self->map->h});
    unsigned found = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            int settled = self->pigments[y * self->map->w + x];
            found |= settled < PIGMENT_COUNT ? 1U << settled : 0;
        }
    }
    return found;
}

void legend_read(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes) {
    reading state = {.map = map, .pigments = pigments, .notes = notes};
    settle_coats(&state);
    for (int i = 0; i < map->w * map->h; i++) {
        if (pigments[i] == UNSETTLED) {
            hl_point at = {i % map->w, i / map->w};
            uint32_t color = legend_color_at(map, at.x, at.y);
            unsigned about = pigments_about(&state, at);
            pigment nearest = legend_nearest(color, about ? about : ~0U);
            if (!about) {
                complain_once(&state, at, color, nearest);
            }
            pigments[i] = (uint8_t)(nearest | BLENDED);
        }
    }
    for (int i = 0; i < map->w * map->h; i++) {
        pigments[i] &= BLENDED - 1;
    }
}
