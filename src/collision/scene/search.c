/* What a mask touches, runs into or is nearest to in a scene. */
#include "collision/core/lowest.h"
#include "collision/motion/sweep.h"
#include "collision/query/contact.h"
#include "collision/scene/scene.h"

/* A search looks this far at first, and then ever further, so that its cost follows what lies on
 * the way to the answer. */
enum { FIRST_REACH = 128 };

/* ---- Touching ------------------------------------------------------------------------------- */

typedef struct touch_search {
    const lane_table *lanes;
    const hl_mask *mask;
    hl_point at;
    lowest_items lowest;
} touch_search;

static bool index_precedes(const void *a, const void *b) {
    return *(const int *)a < *(const int *)b;
}

#define INDEX_ORDER ((item_order){sizeof(int), index_precedes})

static bool try_touching(void *context, const lane_entry *entry) {
    touch_search *search = context;
    const hl_sprite *sprite = lanes_sprite(search->lanes, entry->sprite);
    if (hl_overlaps(search->mask, search->at, sprite->mask, sprite->at)) {
        lowest_offer(&search->lowest, INDEX_ORDER, &entry->sprite);
    }
    return false;
}

int hl_scene_touching(const hl_scene *scene, const hl_mask *mask, hl_point at, uint32_t layers,
                      int *found, int capacity) {
    touch_search search = {&scene->lanes, mask, at, {.capacity = found == NULL ? 0 : capacity}};
    search.lowest.items = found;
    hl_lanes_visit(&scene->lanes, entry_of(mask->bounds, at, -1), layers, try_touching, &search);
    lowest_sort(&search.lowest, INDEX_ORDER, &(int){0});
    return search.lowest.offered;
}

/* ---- Sweeping ------------------------------------------------------------------------------- */

typedef struct sweep_search {
    const lane_table *lanes;
    const hl_mask *a;
    sweep_path path; /* at its start; it ends where the best so far was met */
    int sprite;
    hl_hit hit;
} sweep_search;

static obstacle obstacle_of_sprite(const lane_table *lanes, int index) {
    return obstacle_of_mask(lanes_sprite(lanes, index)->mask, lanes_sprite(lanes, index)->at);
}

static bool try_sweeping(void *context, const lane_entry *entry) {
    sweep_search *search = context;
    const obstacle b = obstacle_of_sprite(search->lanes, entry->sprite);
    sweep_path path = search->path;
    hl_hit hit;
    if (entry->sprite != search->sprite && hl_sweep_along(search->a, &path, &b, &hit) &&
        (search->sprite < 0 || entry->sprite < search->sprite ||
         !points_equal(hit.hit_at, search->hit.hit_at))) {
        search->sprite = entry->sprite;
        search->hit = hit;
        search->path.x.last = path.x.done;
        search->path.y.last = path.y.done;
    }
    return false;
}

/* What the mover covers until it has gone so far along each axis. */
static lane_entry swept_entry(const sweep_search *search, int64_t x_steps, int64_t y_steps) {
    sweep_path end = search->path;
    end.x.done = x_steps;
    end.y.done = y_steps;
    const lane_entry first = entry_of(mover_bounds(search->a), path_position(&search->path), -1);
    const lane_entry last = entry_of(mover_bounds(search->a), path_position(&end), -1);
    return (lane_entry){min_int(first.left, last.left), max_int(first.right, last.right),
                        min_int(first.top, last.top), max_int(first.bottom, last.bottom), -1};
}

int hl_scene_sweep(const hl_scene *scene, const hl_mask *a, hl_point from, hl_point to,
                   uint32_t layers, hl_hit *hit) {
    sweep_search search = {&scene->lanes, a, hl_path_between(from, to), .sprite = -1};
    const path_axis *x = &search.path.x;
    const path_axis *y = &search.path.y;
    int halvings = bits_last((uint64_t)(x->length + y->length) / FIRST_REACH | 1);
    for (bool is_settled = false; !is_settled; halvings--) {
        const int64_t x_steps = clamp64((x->length >> halvings) + 1, 0, x->last);
        const int64_t y_steps = clamp64((y->length >> halvings) + 1, 0, y->last);
        hl_lanes_visit(&scene->lanes, swept_entry(&search, x_steps, y_steps), layers, try_sweeping,
                       &search);
        is_settled = x->last <= x_steps && y->last <= y_steps;
    }
    if (search.sprite >= 0 && hit != NULL) {
        const obstacle b = obstacle_of_sprite(&scene->lanes, search.sprite);
        *hit = search.hit;
        hl_contact_describe(a, &b, hit);
    }
    return search.sprite;
}

/* ---- The nearest ---------------------------------------------------------------------------- */

typedef struct nearest_search {
    const lane_table *lanes;
    const hl_mask *a;
    hl_point at;
    lane_entry own;
    lane_entry likeliest; /* its box is the nearest; its sprite is -1 until there is one */
    uint64_t likeliest_squared;
    int sprite;
    int limit;  /* nothing further away can be the answer */
    hl_gap gap; /* until there is a sprite, `squared` is the limit's */
} nearest_search;

/* Between two spans with inclusive ends. Any beyond the greatest limit are alike. */
static uint64_t span_gap_squared(int64_t a_low, int64_t a_high, int64_t b_low, int64_t b_high) {
    const int64_t apart = a_low - b_high > b_low - a_high ? a_low - b_high : b_low - a_high;
    const uint64_t gap = (uint64_t)clamp64(apart, 0, (int64_t)INT_MAX + 1);
    return gap * gap;
}

static uint64_t entry_gap_squared(const lane_entry *a, const lane_entry *b) {
    return span_gap_squared(a->left, a->right, b->left, b->right) +
           span_gap_squared(a->top, a->bottom, b->top, b->bottom);
}

static bool note_likeliest(void *context, const lane_entry *entry) {
    nearest_search *search = context;
    const uint64_t squared = entry_gap_squared(&search->own, entry);
    if (squared < search->likeliest_squared) {
        search->likeliest = *entry;
        search->likeliest_squared = squared;
    }
    return false;
}

static bool try_nearest(void *context, const lane_entry *entry) {
    nearest_search *search = context;
    const hl_sprite *sprite = lanes_sprite(search->lanes, entry->sprite);
    /* A tie goes to the lower index. */
    const int64_t most =
        search->gap.squared - (search->sprite >= 0 && entry->sprite > search->sprite);
    hl_gap gap;
    if (entry->sprite != search->sprite && most >= 0 &&
        entry_gap_squared(&search->own, entry) <= (uint64_t)most &&
        hl_nearest(search->a, search->at, sprite->mask, sprite->at, search->limit, &gap) &&
        gap.squared <= most) {
        search->sprite = entry->sprite;
        search->gap = gap;
        search->limit =
            (int)clamp64((int64_t)square_root((uint64_t)gap.squared) + 1, 0, search->limit);
    }
    return false;
}

/* Comparing pixels costs far more than comparing boxes. So the sprite with the nearest box goes
 * first, and its gap then rules out nearly all the others. */
int hl_scene_nearest(const hl_scene *scene, const hl_mask *a, hl_point a_at, uint32_t layers,
                     int limit, hl_gap *gap) {
    nearest_search search = {&scene->lanes,
                             a,
                             a_at,
                             entry_of(a->bounds, a_at, -1),
                             .likeliest.sprite = -1,
                             .likeliest_squared = UINT64_MAX,
                             .sprite = -1,
                             .limit = limit,
                             .gap.squared = (int64_t)limit * limit};
    for (int64_t reach = -1; search.likeliest.sprite < 0;) {
        if (reach >= limit) {
            return -1;
        }
        reach = clamp64(reach < 0 ? FIRST_REACH : 4 * reach, 0, limit);
        hl_lanes_visit(&scene->lanes, entry_grown(search.own, reach), layers, note_likeliest,
                       &search);
    }
    try_nearest(&search, &search.likeliest);
    hl_lanes_visit(&scene->lanes, entry_grown(search.own, search.limit), layers, try_nearest,
                   &search);
    if (search.sprite >= 0 && gap != NULL) {
        *gap = search.gap;
    }
    return search.sprite;
}
