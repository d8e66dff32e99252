#include "habits.h"

#include "base/integer.h"

habit habit_at(int index) {
    static const int COLUMNS[] = {0, 160, 400, FIELD_WIDTH};
    static const int RHYTHMS[] = {14, 60, 150, 400};
    static const hl_point AIMS[] = {{0, 0}, {1, 0}, {1, -1}, {0, 1}};
    enum { CUTTINGS = 1 + 4 * 4, STRIDE = 611 /* which shares no factor with their count */ };
    int mixed = index * STRIDE % HABIT_COUNT;
    int place = mixed / CUTTINGS - 9;
    int cutting = mixed % CUTTINGS - 1;
    return (habit){.parks = place >= 0,
                   .way = place >= 0 ? (hl_point){COLUMNS[place % 4], 37 + place / 4 * 20}
                                     : (hl_point){(place + 9) % 3 - 1, (place + 9) / 3 - 1},
                   .rhythm = cutting < 0 ? 0 : RHYTHMS[cutting % 4],
                   .aim = AIMS[int_max(cutting, 0) / 4]};
}

static int8_t tilt_for(int distance) {
    return (int8_t)int_clamp(2 * distance, -COMMAND_FULL_TILT, COMMAND_FULL_TILT);
}

command habit_command(const habit *self, const game_state *game) {
    hl_point way = {self->way.x * FIELD_WIDTH, self->way.y * FIELD_WIDTH};
    if (self->parks) {
        hl_point ship = game_view_of(game).ship.hull.center;
        way = (hl_point){self->way.x - ship.x, self->way.y - ship.y};
    }
    bool fires = self->rhythm > 0 && (game_ticks(game) + 1) % self->rhythm == 0;
    if (fires && (self->aim.x != 0 || self->aim.y != 0)) {
        way = (hl_point){self->aim.x * FIELD_WIDTH, self->aim.y * FIELD_WIDTH};
    }
    return (command){tilt_for(way.x), tilt_for(way.y), .fire = fires};
}
