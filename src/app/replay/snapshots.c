#include "app/replay/snapshots.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void snapshots_release(snapshots *self) {
    for (int i = 0; i < self->count; i++) {
        game_destroy(self->games[i]);
    }
    self->count = 0;
}

static int count_up_to(const snapshots *self, int32_t tick) {
    int count = 0;
    while (count < self->count && game_ticks(self->games[count]) <= tick) {
        count++;
    }
    return count;
}

const game_state *snapshots_before(const snapshots *self, int32_t tick) {
    int count = count_up_to(self, tick);
    return count > 0 ? self->games[count - 1] : NULL;
}

/* The gap that would open without this snapshot, as it looks from `now`. */
static double worth_of(const snapshots *self, int index, int32_t now) {
    int32_t tick = game_ticks(self->games[index]);
    int32_t next =
        index + 1 < self->count ? game_ticks(self->games[index + 1]) : (now > tick ? now : tick);
    return (double)(next - game_ticks(self->games[index - 1])) /
           (abs(now - tick) + SNAPSHOT_SPACING);
}

/* The first always stays, so that nothing past it is ever played from the start again. */
static void drop_least_needed(snapshots *self, int32_t now) {
    assert(self->count >= 2);
    int least = 1;
    for (int i = 2; i < self->count; i++) {
        least = worth_of(self, i, now) < worth_of(self, least, now) ? i : least;
    }
    game_destroy(self->games[least]);
    self->count--;
    memmove(self->games + least, self->games + least + 1,
            (size_t)(self->count - least) * sizeof(game_state *));
}

void snapshots_follow(snapshots *self, const game_state *game) {
    int32_t now = game_ticks(game);
    if (now % SNAPSHOT_SPACING != 0 || count_up_to(self, now) > count_up_to(self, now - 1)) {
        return;
    }
    game_state *snapshot = game_snapshot(game);
    if (!snapshot) {
        return;
    }
    if (self->count == SNAPSHOT_CAPACITY) {
        drop_least_needed(self, now);
    }
    int at = count_up_to(self, now);
    memmove(self->games + at + 1, self->games + at,
            (size_t)(self->count - at) * sizeof(game_state *));
    self->games[at] = snapshot;
    self->count++;
}
