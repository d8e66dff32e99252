/* Aiming a Cut. The run stands still while fire is down, and what would steer aims instead. It ends
 * in one ordinary command, so the rules know nothing of it. All zero aims forwards.
 *
 * A way is a command's x and y, and (0, 0) is none. */
#ifndef INPUT_AIM_H
#define INPUT_AIM_H

#include "game/field.h"
#include "input/pointers.h"

enum { AIM_LONGEST_MICROSECONDS = 700000, AIM_RECENT_TICKS = TICKS_PER_SECOND * 150 / 1000 };

/* Where a pointer has lately taken the ship. */
typedef struct recent_course {
    hl_point tilts[AIM_RECENT_TICKS];
    int oldest;
    hl_point way;
    int ticks_left; /* until that is forgotten */
} recent_course;

typedef struct cut_aim {
    bool is_held;
    hl_point way;
    int64_t held, straightened;       /* microseconds; the second since a diagonal lost a key */
    hl_point swipes[FINGER_CAPACITY]; /* how far each pointer has moved since the press */
    recent_course course;
} cut_aim;

/* At full tilt, where a command has the most directions. None for less than `least` on both axes.
 */
hl_point aim_way_of(hl_point direction, int least);

/* Once a tick, with the tilt that a pointer gave. */
void aim_note_course(cut_aim *self, hl_point tilt);

void aim_begin(cut_aim *self, hl_point way);

/* `pushed` is the way of the keys or a stick. With neither that nor a swipe, the aim stays. */
void aim_turn(cut_aim *self, hl_point pushed, int64_t microseconds);

static inline bool aim_is_none(hl_point way) {
    return way.x == 0 && way.y == 0;
}

#endif
