/* A line is erased only where it is no darker than elsewhere, and no stroke crosses it. */
#include "stages/photo/ruling/family.h"

/* What a pixel's shade may be. */
enum { PRINT, DOUBTFUL, STROKE };

/* Raises each pixel of `allowed` along the line to how much of that channel may be print. The line
 * may lie a pixel from where it is thought to. */
static void allow_for(const family *self, const line *printed, int channel, uint8_t *allowed) {
    const int peak = printed->shade[channel] * 3 / 2 + printed->profile[0] / 8;
    for (int along = 0; along < self->length; along++) {
        int middle = across_at(self, printed, along);
        for (int off = -self->reach; off <= self->reach; off++) {
            int most = peak * printed->profile[int_max(SDL_abs(off) - 1, 0)] / printed->profile[0];
            int i = pixel_at(self, along, middle + off);
            allowed[i] = (uint8_t)int_clamp(most + RIDGE, allowed[i], 255);
        }
    }
}

/* A plain line may be darker than the rest, as a margin's red one is, but not a pen's grey. */
static bool is_print(const line *self, darkness darkest) {
    bool is_red = self->shade[RED] * 5 <= self->profile[0] * 3;
    return self->is_plain ? self->grey <= darkest.grey || is_red
                          : self->grey <= darkest.grey && self->profile[0] <= darkest.depth;
}

static void allow_for_all(const family *self, int channel, darkness darkest, uint8_t *allowed) {
    SDL_memset(allowed, 0, (size_t)plane_size(self->room->ink));
    for (int i = 0; i < self->count; i++) {
        if (is_print(&self->lines[i], darkest)) {
            allow_for(self, &self->lines[i], channel, allowed);
        }
    }
}

/* `scratch` becomes what each pixel's shade may be. */
static void find_strokes(darkroom *room, const family both[2], darkness darkest) {
    SDL_memset(room->scratch.at, PRINT, (size_t)plane_size(room->scratch));
    for (int c = 0; c < CHANNELS; c++) {
        allow_for_all(&both[0], c, darkest, room->ink.at);
        allow_for_all(&both[1], c, darkest, room->spare);
        for (int i = 0; i < plane_size(room->ink); i++) {
            int first = room->ink.at[i];
            int allowed = int_max(first, room->spare[i]) + int_min(first, room->spare[i]) / 2;
            int shade = room->shade[c].at[i];
            int seen = 2 * shade >= 3 * allowed ? STROKE : shade >= allowed ? DOUBTFUL : PRINT;
            room->scratch.at[i] = (uint8_t)int_max(room->scratch.at[i], seen);
        }
    }
}

/* Whether a stroke no darker than this pixel goes in at one side of the line, and comes out at the
 * other. */
static bool is_crossed(const family *self, int along, int across, int middle) {
    const darkroom *room = self->room;
    const int here = darkroom_deepest(room, pixel_at(self, along, across));
    const int sides[2] = {middle - self->reach - 1, middle + self->reach + 1};
    for (int lean = -8; lean <= 8 && here >= 3 * RIDGE; lean++) {
        bool is_stroke = true;
        for (int k = 0; k < 2 && is_stroke; k++) {
            int i = pixel_at(self, along + (sides[k] - across) * lean / 4, sides[k]);
            int there = darkroom_deepest(room, i);
            is_stroke = room->scratch.at[i] != PRINT && there >= 3 * RIDGE &&
                        there * 2 <= here * 3 &&
                        darkroom_palest(room, i) <=
                            darkroom_palest(room, pixel_at(self, along, across)) + RIDGE;
        }
        if (is_stroke) {
            return true;
        }
    }
    return false;
}

/* In the darkroom's `ink`, which holds the same verdicts as `scratch` for now. */
static void mark_crossings(const family *self, const line *printed) {
    for (int along = 0; along < self->length; along++) {
        int middle = across_at(self, printed, along);
        for (int across = middle - self->reach; across <= middle + self->reach; across++) {
            int i = pixel_at(self, along, across);
            if (self->room->ink.at[i] == PRINT && is_crossed(self, along, across, middle)) {
                self->room->ink.at[i] = DOUBTFUL;
            }
        }
    }
}

void families_erase(const family both[2], darkness darkest) {
    darkroom *room = both[0].room;
    find_strokes(room, both, darkest);
    plane_copy(room->ink, room->scratch);
    for (const family *each = both; each < both + 2; each++) {
        for (int i = 0; i < each->count; i++) {
            mark_crossings(each, &each->lines[i]);
        }
    }
    for (int i = 0; i < plane_size(room->ink); i++) {
        static const uint8_t ZONES[] = {
            [PRINT] = ZONE_PRINT, [DOUBTFUL] = ZONE_DOUBTFUL, [STROKE] = ZONE_FILLED};
        room->zones.at[i] = SDL_min(room->zones.at[i], ZONES[room->ink.at[i]]);
    }
}
