#include "collision/motion/push.h"

typedef struct push_search {
    const surroundings *world;
    hl_point start;
    int64_t area; /* at the start */
    bool is_deep; /* more than half of the body is in solid */
    hl_point reach;
    hl_point best;
    int64_t best_squared;
} push_search;

/* Steps along either axis of `way`, always where the overlap is least, until it is gone. */
static void try_way(push_search *search, hl_point way) {
    hl_point move = ORIGIN;
    for (int64_t area = search->area; area > 0;) {
        const hl_point choices[2] = {{move.x, move.y + way.y}, {move.x + way.x, move.y}};
        const hl_point before = move;
        int64_t least = area + !search->is_deep;
        for (const hl_point *choice = choices; choice < choices + 2; choice++) {
            if (!points_equal(*choice, before) && abs64(choice->x) <= search->reach.x &&
                abs64(choice->y) <= search->reach.y &&
                point_dot(*choice, *choice) < search->best_squared) {
                area = hl_surroundings_area(search->world, point_moved(search->start, before),
                                            point_moved(search->start, *choice));
                move = area < least ? *choice : move;
                least = area < least ? area : least;
            }
        }
        if (points_equal(move, before)) {
            return;
        }
        area = least;
    }
    search->best = move;
    search->best_squared = point_dot(move, move);
}

/* A wall that a body has only grazed lies less than half the body from its side, and getting past
 * it would take more than half. A body that is deep in solid may need more, but is then leaving it
 * with every step. */
bool hl_push_free(const surroundings *world, hl_point *at) {
    static const hl_point WAYS[] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                    {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    if (!hl_surroundings_block(world, *at, *at)) {
        return true;
    }
    push_search search = {world, *at, hl_surroundings_area(world, *at, *at),
                          .best_squared = INT64_MAX};
    const hl_box bounds = world->body->bounds;
    search.is_deep = 2 * search.area > world->body->count;
    search.reach = search.is_deep ? (hl_point){bounds.w, bounds.h}
                                  : (hl_point){(bounds.w + 1) / 2, (bounds.h + 1) / 2};
    for (size_t i = 0; i < sizeof WAYS / sizeof *WAYS; i++) {
        try_way(&search, WAYS[i]);
    }
    *at = point_moved(*at, search.best);
    return search.best_squared < INT64_MAX;
}
