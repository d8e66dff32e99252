/* Ruled and squared paper. Printed lines are thin, nearly straight, run across the whole sheet, and
 * come in numbers. */
#include "stages/photo/ruling/family.h"

#include "base/histogram.h"

enum {
    GREY_ROOM = 28,     /* by so much a line may be greyer than the ruling, and still be printed */
    DARKEST_EDGE = 110, /* of a sheet */
};

/* The ridges borrow half of the darkroom's `ink`, which is found later. */
static family family_in(darkroom *room, bool is_upright) {
    const int length = is_upright ? room->h : room->w;
    return (family){.room = room,
                    .length = length,
                    .breadth = is_upright ? room->w : room->h,
                    .along_step = is_upright ? room->w : 1,
                    .across_step = is_upright ? 1 : room->w,
                    .strips = int_min(length / STRIP, MOST_STRIPS),
                    .reach = int_min(room->broad / 10 + 2, MOST_REACH),
                    .ridges = room->ink.at + (is_upright ? plane_size(room->ink) / 2 : 0)};
}

/* The plain ones first, so that no line which strays along a stroke can take their ridges. */
static bool find_lines(family *self) {
    static const demand ROUNDS[] = {{85, 75, 2}, {70, 75, 8}, {40, 75, 8}, {40, 75, 30}};
    family_find_ridges(self);
    bool is_done = true;
    for (size_t i = 0; i < SDL_arraysize(ROUNDS) && is_done; i++) {
        is_done = family_take_lines(self, ROUNDS[i]);
    }
    return is_done;
}

/* A little darker than most of its lines. */
static darkness darkest_print(const family *self) {
    histogram greys = {0};
    histogram depths = {0};
    for (int i = 0; i < self->count; i++) {
        histogram_add(&greys, self->lines[i].grey);
        histogram_add(&depths, self->lines[i].profile[0]);
    }
    return (darkness){histogram_percentile(&greys, 75) + GREY_ROOM,
                      histogram_percentile(&depths, 75) * 3 / 2};
}

/* A scribbled sky or lawn is long straight lines too, but leaves the middle of the sheet bare. */
static bool reaches_middle(const family *self) {
    const uint8_t *zones = self->room->zones.at;
    const int along = self->length / 2;
    int first = 0;
    int last = self->breadth - 1;
    while (first < last && zones[pixel_at(self, along, first)] == ZONE_DESK) {
        first++;
    }
    while (last > first && zones[pixel_at(self, along, last)] == ZONE_DESK) {
        last--;
    }
    for (int i = 0; i < self->count; i++) {
        if (SDL_abs(2 * across_at(self, &self->lines[i], along) - first - last) * 2 <=
            last - first) {
            return true;
        }
    }
    return false;
}

static bool for_both(family both[2], bool (*find)(family *)) {
    return (both[0].strips < SHORTEST || find(&both[0])) &&
           (both[1].strips < SHORTEST || find(&both[1]));
}

static bool find_and_erase(darkroom *room, family both[2]) {
    if (!for_both(both, find_lines)) {
        return false;
    }
    const family *ruling = &both[both[1].count > both[0].count];
    room->is_ruled = ruling->count >= FEWEST && reaches_middle(ruling);
    if (room->is_ruled) {
        const darkness darkest = darkest_print(ruling);
        const bool is_done = for_both(both, family_fill_gaps);
        families_erase(both, darkest);
        return is_done;
    }
    if (!for_both(both, family_find_sheet_edges)) {
        return false;
    }
    if (both[0].count + both[1].count > 0) {
        families_erase(both, (darkness){DARKEST_EDGE, 255});
        families_mark_beyond(both);
    }
    return true;
}

bool darkroom_erase_ruling(darkroom *self) {
    family both[2] = {family_in(self, false), family_in(self, true)};
    for (int i = 0; i < plane_size(self->scratch); i++) {
        self->scratch.at[i] = (uint8_t)darkroom_deepest(self, i);
    }
    bool is_done = find_and_erase(self, both);
    SDL_free(both[0].lines);
    SDL_free(both[1].lines);
    return is_done;
}
