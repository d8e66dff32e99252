#include "collision/support/oracle.h"

#include <math.h>
#include <stdlib.h>

static int64_t length_squared(int64_t x, int64_t y) {
    return x * x + y * y;
}

static hl_point moved(hl_point point, int64_t x, int64_t y) {
    return (hl_point){(int)(point.x + x), (int)(point.y + y)};
}

static int clamped(int64_t value, int low, int high) {
    return value < low ? low : value > high ? high : (int)value;
}

/* The part of `box` that `other` covers when it is moved by (dx, dy). */
static hl_box covered(hl_box box, hl_box other, int64_t dx, int64_t dy) {
    const int left = clamped(other.x + dx, box.x, box.x + box.w);
    const int top = clamped(other.y + dy, box.y, box.y + box.h);
    return (hl_box){left, top, clamped(other.x + dx + other.w, left, box.x + box.w) - left,
                    clamped(other.y + dy + other.h, top, box.y + box.h) - top};
}

int64_t oracle_area(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    hl_point *first) {
    const int64_t dx = (int64_t)b_at.x - a_at.x;
    const int64_t dy = (int64_t)b_at.y - a_at.y;
    const hl_box shared = covered(a->box, b->box, dx, dy);
    int64_t area = 0;
    EACH_PIXEL (x, y, shared) {
        area += (int)*grid_cell(a, x, y) & *grid_cell(b, x - dx, y - dy);
        if (first != NULL && area == 1) {
            *first = moved(a_at, x, y);
            first = NULL;
        }
    }
    return area;
}

bool oracle_box(const pixel_grid *a, hl_point a_at, hl_box box) {
    EACH_PIXEL (x, y, a->box) {
        if (grid_get(a, x, y) && box_holds(box, (int64_t)a_at.x + x, (int64_t)a_at.y + y)) {
            return true;
        }
    }
    return false;
}

bool oracle_circle(const pixel_grid *a, hl_point a_at, hl_circle circle) {
    EACH_PIXEL (x, y, a->box) {
        const int64_t squared = length_squared((int64_t)a_at.x + x - circle.center.x,
                                               (int64_t)a_at.y + y - circle.center.y);
        if (grid_get(a, x, y) && circle.radius >= 0 &&
            squared <= length_squared(circle.radius, 0)) {
            return true;
        }
    }
    return false;
}

bool oracle_nearest(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    int limit, hl_gap *gap) {
    const int64_t dx = (int64_t)a_at.x - b_at.x;
    const int64_t dy = (int64_t)a_at.y - b_at.y;
    const hl_box reach = hl_box_grown((hl_box){0, 0, 1, 1}, limit);
    int64_t best = length_squared(limit, 0) + 1;
    EACH_PIXEL (x, y, a->box) {
        const hl_box near =
            grid_get(a, x, y) ? covered(b->box, reach, x + dx, y + dy) : (hl_box){0};
        EACH_PIXEL (u, v, near) {
            const int64_t squared = length_squared(x + dx - u, y + dy - v);
            if (squared < best && grid_get(b, u, v)) {
                best = squared;
                *gap = (hl_gap){squared, moved(a_at, x, y), moved(b_at, u, v)};
            }
        }
    }
    return best <= length_squared(limit, 0);
}

static hl_point normal_at(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                          bool by_area) {
    const hl_box around = {-5, -5, 11, 11};
    double x = 0;
    double y = 0;
    EACH_PIXEL (dx, dy, around) {
        if (length_squared(dx, dy) <= 25) {
            const int64_t area = oracle_area(a, moved(a_at, dx, dy), b, b_at, NULL);
            x -= dx * (double)(by_area ? area : area > 0);
            y -= dy * (double)(by_area ? area : area > 0);
        }
    }
    const double length = x == 0 && y == 0 ? 1 : sqrt(x * x + y * y);
    return (hl_point){(int)lround(x / length * 65536), (int)lround(y / length * 65536)};
}

bool oracle_contact(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                    hl_contact *contact) {
    pixel_grid overlap = grid_intersected(a, b, (hl_point){b_at.x - a_at.x, b_at.y - a_at.y});
    hl_point centroid;
    const bool found = grid_centroid(&overlap, &centroid);
    if (found) {
        int64_t best = INT64_MAX;
        EACH_PIXEL (x, y, overlap.box) {
            if (grid_get(&overlap, x, y) && length_squared(x - centroid.x, y - centroid.y) < best) {
                best = length_squared(x - centroid.x, y - centroid.y);
                contact->pixel = moved(a_at, x, y);
            }
        }
        contact->normal = normal_at(a, a_at, b, b_at, true);
        contact->area = grid_count(&overlap);
    }
    grid_destroy(&overlap);
    return found;
}

bool oracle_separation(const pixel_grid *a, hl_point a_at, const pixel_grid *b, hl_point b_at,
                       int limit, hl_point *move) {
    const hl_box moves = hl_box_grown((hl_box){0, 0, 1, 1}, limit);
    int64_t best = length_squared(limit, 0) + 1;
    EACH_PIXEL (dx, dy, moves) {
        if (length_squared(dx, dy) < best && !oracle_area(a, moved(a_at, dx, dy), b, b_at, NULL)) {
            best = length_squared(dx, dy);
            *move = (hl_point){dx, dy};
        }
    }
    return best <= length_squared(limit, 0);
}

bool oracle_sweep(const pixel_grid *a, hl_point from, hl_point to, const pixel_grid *b,
                  hl_point b_at, hl_hit *hit) {
    const int64_t width = to.x > from.x ? (int64_t)to.x - from.x : (int64_t)from.x - to.x;
    const int64_t height = to.y > from.y ? (int64_t)to.y - from.y : (int64_t)from.y - to.y;
    *hit = (hl_hit){.free_at = from, .hit_at = from, .started_overlapping = true};
    for (int64_t i = 0, j = 0; !oracle_area(a, hit->hit_at, b, b_at, &hit->pixel);) {
        if (i == width && j == height) {
            return false;
        }
        const bool along_x = (2 * i + 1) * height <= (2 * j + 1) * width;
        i += along_x;
        j += !along_x;
        hit->started_overlapping = false;
        hit->free_at = hit->hit_at;
        hit->hit_at = moved(from, to.x > from.x ? i : -i, to.y > from.y ? j : -j);
    }
    hit->normal = normal_at(a, hit->free_at, b, b_at, hit->started_overlapping);
    const hl_point back = {hit->free_at.x - hit->hit_at.x, hit->free_at.y - hit->hit_at.y};
    if (!hit->started_overlapping && hit->normal.x * back.x + hit->normal.y * back.y <= 0) {
        hit->normal = (hl_point){back.x * 65536, back.y * 65536};
    }
    return true;
}

/* The step that a path takes after i along x and j along y. */
static hl_point next_step(hl_point from, hl_point to, int *i, int *j) {
    if ((2 * *i + 1) * abs(to.y - from.y) <= (2 * *j + 1) * abs(to.x - from.x)) {
        ++*i;
        return (hl_point){to.x > from.x ? 1 : -1, 0};
    }
    ++*j;
    return (hl_point){0, to.y > from.y ? 1 : -1};
}

static int turning_stride(const pixel_grid *b, const hl_transform *pose) {
    const hl_box bounds = grid_bounds(b);
    const double x = bounds.x - pose->pivot_x / 65536.0;
    const double y = bounds.y - pose->pivot_y / 65536.0;
    const double reach = fmax(fabs(x), fabs(x + bounds.w)) + fmax(fabs(y), fabs(y + bounds.h));
    return (int)fmax(1, 5215 / fmax(1, ceil(reach * fmax(pose->scale_x, pose->scale_y) / 65536)));
}

bool oracle_sweep_turning(const pixel_grid *a, hl_point from, hl_point to, const pixel_grid *b,
                          hl_point b_at, const hl_spin *spin, hl_hit *hit, hl_angle *angle) {
    const int steps = abs(to.x - from.x) + abs(to.y - from.y);
    const int stride = turning_stride(b, &spin->pose);
    hl_transform pose = spin->pose;
    hl_point before = from;
    hl_point at = from;
    for (int i = 0, j = 0, turned = 0;;) {
        *angle = pose.angle = (hl_angle)(spin->pose.angle + turned);
        pixel_grid shown = grid_transformed(b, &pose);
        const bool found = oracle_sweep(a, before, at, &shown, b_at, hit);
        grid_destroy(&shown);
        const int left_to_turn = spin->turn * (i + j + 1) / (steps + 1) - turned;
        if (found || (left_to_turn == 0 && i + j == steps)) {
            return found;
        }
        before = at;
        if (left_to_turn != 0) {
            turned += clamped(left_to_turn, -stride, stride);
        } else {
            const hl_point step = next_step(from, to, &i, &j);
            at = moved(at, step.x, step.y);
        }
    }
}
