/* Pixel-exact collision: packed bit masks, and every query on them. Needs only libc.
 *
 * Coordinates. x grows to the right and y downwards. A mask keeps its image's size and coordinates:
 * (0, 0) is the image's top-left pixel. A placed mask is always passed as (mask, at), where `at`
 * says where that pixel lies in the world. Only hl_mask_refit() moves that origin, so a turned or
 * grown mask may have solid pixels outside its image. "Row order" is top to bottom, then left to
 * right.
 *
 * Limits. An image, and the solid pixels of a mask, span at most HL_MAX_SIDE each way, and no solid
 * pixel lies further than HL_MAX_REACH from (0, 0) along an axis. Yes/no answers and areas are
 * right for any int position; returned coordinates are right for positions within +-2^30.
 *
 * Failure. A function that makes or changes something returns NULL or false, leaves its arguments
 * as they were, and hl_last_error() says why; a NULL mask is such a failure. A query cannot fail:
 * its false means "no". Its masks must not be NULL; its result pointer may be, and is written only
 * when the answer is true.
 *
 * Memory. X() returns a new mask, which the caller destroys. X_into(out, ...) replaces the contents
 * of `out`, which must not be one of the inputs, and allocates only when `out` lacks room.
 *
 * Threads. Queries allocate nothing and write to no mask, so threads may share masks.
 *
 * Results are computed in integers. They are the same on every platform, and a release changes one
 * only to mend a fault.
 *
 * Four more headers come with this one: collision_motion.h, collision_parts.h, collision_shapes.h
 * and collision_terrain.h. */
#ifndef HAIRLINE_COLLISION_H
#define HAIRLINE_COLLISION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(HL_BUILDING_SHARED)
#define HL_API __declspec(dllexport)
#elif defined(__GNUC__) && defined(HL_BUILDING_SHARED)
#define HL_API __attribute__((visibility("default")))
#else
#define HL_API
#endif

#ifdef __cplusplus
#define HL_CAST(type, value) static_cast<type>(value)
extern "C" {
#else
#define HL_CAST(type, value) ((type)(value))
#endif

#define HL_MAX_SIDE 16384
#define HL_MAX_REACH 262144

/* ---- Geometry ------------------------------------------------------------------------------- */

typedef struct hl_point {
    int x, y;
} hl_point;

/* Half-open. A box whose w or h is 0 or less is empty, and overlaps nothing. */
typedef struct hl_box {
    int x, y, w, h;
} hl_box;

/* The pixels with dx * dx + dy * dy <= radius * radius; none if the radius is negative. */
typedef struct hl_circle {
    hl_point center;
    int radius;
} hl_circle;

/* Clockwise on screen, 65536 to a turn. */
typedef uint16_t hl_angle;

/* 16.16 fixed point. */
typedef int32_t hl_fixed;
#define HL_FIXED_ONE 65536

/* Boxes that only share an edge do not overlap. */
HL_API bool hl_boxes_overlap(hl_box a, hl_box b);
/* All zero when the boxes do not overlap. */
HL_API hl_box hl_box_intersection(hl_box a, hl_box b);

/* hl_box_moved(hl_mask_bounds(mask), at) is a placed mask's box. The sums must fit an int. */
static inline hl_box hl_box_moved(hl_box box, hl_point by) {
    box.x += by.x;
    box.y += by.y;
    return box;
}

/* Larger by `margin` on every side, or smaller if that is negative. The sums must fit an int. */
static inline hl_box hl_box_grown(hl_box box, int margin) {
    box.x -= margin;
    box.y -= margin;
    box.w += 2 * margin;
    box.h += 2 * margin;
    return box;
}

/* The pixel that holds a position: -0.5 lies in pixel -1. Saturates; NaN gives 0. */
HL_API hl_point hl_point_from_floats(double x, double y);
/* The nearest value. Saturates; NaN gives 0. */
HL_API hl_fixed hl_fixed_from_float(double value);
/* The nearest angle, for any number of turns either way. NaN and infinity give 0. */
HL_API hl_angle hl_angle_from_degrees(double degrees);

/* ---- Making masks --------------------------------------------------------------------------- */

typedef struct hl_mask hl_mask;

/* An image of w x h with no solid pixel. Either side may be 0. */
HL_API hl_mask *hl_mask_create(int w, int h);
/* NULL is harmless. */
HL_API void hl_mask_destroy(hl_mask *mask);

/* Afterwards no edit or _into allocates while the solid pixels span at most w x h before and after
 * it. A call that reads or inverts an image needs room for the whole image, and one that takes a
 * part of a mask needs room for the whole mask. Room is never given back, is not touched until it
 * is used, and does not slow anything down. */
HL_API bool hl_mask_reserve(hl_mask *mask, int w, int h);

/* Solid where the byte > threshold. Rows start `pitch` bytes apart, and pitch >= w. */
HL_API hl_mask *hl_mask_from_bytes(const uint8_t *alpha, int w, int h, int pitch,
                                   uint8_t threshold);
HL_API bool hl_mask_from_bytes_into(hl_mask *out, const uint8_t *alpha, int w, int h, int pitch,
                                    uint8_t threshold);

/* Which 32-bit pixels are solid: those with (pixel & alpha_bits) >= alpha_min, except, if key_bits
 * is not 0, those with (pixel & key_bits) == key. Nothing is shifted: for an alpha of at least 128
 * in the top byte, alpha_min is 0x80000000, not 128. hl_mask_from_rgba() needs no rule. */
typedef struct hl_pixel_rule {
    uint32_t alpha_bits, alpha_min;
    uint32_t key_bits, key;
} hl_pixel_rule;

/* From 32-bit pixels in the CPU's byte order, at any alignment; pitch >= 4 * w, in bytes. */
HL_API hl_mask *hl_mask_from_pixels(const void *pixels, int w, int h, int pitch,
                                    hl_pixel_rule rule);
HL_API bool hl_mask_from_pixels_into(hl_mask *out, const void *pixels, int w, int h, int pitch,
                                     hl_pixel_rule rule);

/* The circle about pixel (radius, radius) of a square image of 2 * radius + 1. */
HL_API hl_mask *hl_mask_from_circle(int radius);
HL_API bool hl_mask_from_circle_into(hl_mask *out, int radius);

/* Copies the pixels and the image's size, but not the reserved room. */
HL_API hl_mask *hl_mask_copy(const hl_mask *mask);
HL_API bool hl_mask_copy_into(hl_mask *out, const hl_mask *mask);

/* The image that `area` cuts out; its corner becomes (0, 0). It may reach outside the mask. */
HL_API hl_mask *hl_mask_crop(const hl_mask *mask, hl_box area);
HL_API bool hl_mask_crop_into(hl_mask *out, const hl_mask *mask, hl_box area);

/* ---- Reading a mask ------------------------------------------------------------------------- */

/* The image's width and height. */
HL_API hl_point hl_mask_size(const hl_mask *mask);
/* The smallest box around the solid pixels; all zero if there are none. */
HL_API hl_box hl_mask_bounds(const hl_mask *mask);
/* How many pixels are solid. */
HL_API int64_t hl_mask_count(const hl_mask *mask);
/* Whether a pixel is solid; any x and y may be asked for. */
HL_API bool hl_mask_get(const hl_mask *mask, int x, int y);

/* The pixel that holds the mean of the solid pixels' centres. False if the mask is empty. */
HL_API bool hl_mask_centroid(const hl_mask *mask, hl_point *pixel);

/* The direction in which the solid pixels spread furthest (their principal axis), below half a
 * turn; 0 is horizontal. False if there is none, as for a square or an empty mask. */
HL_API bool hl_mask_axis(const hl_mask *mask, hl_angle *angle);

/* Writes 255 for each solid pixel of `area` and 0 for the others, in rows `pitch` bytes apart. The
 * area may reach outside the mask. */
HL_API void hl_mask_to_bytes(const hl_mask *mask, hl_box area, uint8_t *bytes, int pitch);

/* A hash of the solid pixels and their coordinates, and of nothing else. It starts as
 * 0xCBF29CE484222325 and takes in each value v by  h = (h ^ v) * 0x9E3779B97F4A7C15; h ^= h >> 32.
 * The values are the bounds' x, y, w and h, each as a uint32_t, and then every row of the bounds
 * from the top, 64 pixels at a time from the left, with the leftmost pixel in the lowest bit. */
HL_API uint64_t hl_mask_hash(const hl_mask *mask);

/* ---- Turning, scaling and flipping ---------------------------------------------------------- */

/* Flips, scales and then turns, all about the pivot, which stays where it is. */
typedef struct hl_transform {
    hl_fixed pivot_x, pivot_y; /* in the image's coordinates; the centre of pixel 0 is 0.5 */
    hl_fixed scale_x, scale_y; /* at least HL_MIN_SCALE */
    hl_angle angle;
    bool flip_x, flip_y; /* flip_x swaps left and right */
} hl_transform;
#define HL_MIN_SCALE (HL_FIXED_ONE / 1024)

/* A turn at scale 1 about the centre of an image of w x h. */
HL_API hl_transform hl_transform_about_center(int w, int h, hl_angle angle);

/* Each pixel's centre is mapped back into the source and rounded down, by hl_sample(). Right angles
 * and flips lose no pixel. The result keeps the source's image size and origin, so before adding
 * pixels to one that has outgrown its image, call hl_mask_refit(). */
HL_API hl_mask *hl_mask_transform(const hl_mask *mask, const hl_transform *transform);
HL_API bool hl_mask_transform_into(hl_mask *out, const hl_mask *mask,
                                   const hl_transform *transform);

/* hl_mask_transform() with hl_transform_about_center(). */
HL_API hl_mask *hl_mask_rotate(const hl_mask *mask, hl_angle angle);
HL_API bool hl_mask_rotate_into(hl_mask *out, const hl_mask *mask, hl_angle angle);

/* A transform, prepared for drawing: whatever is drawn through it has exactly the pixels of the
 * transformed mask. All fields are 32.32 fixed point.
 *
 * With c and s the angle's cosine and sine, each rounded to the nearest 2^-32,
 *     u_per_x =  c / scale_x    u_per_y = s / scale_x    both negated by flip_x
 *     v_per_x = -s / scale_y    v_per_y = c / scale_y    both negated by flip_y
 * each rounded towards zero, and
 *     u = pivot_x + (0.5 - pivot_x) * u_per_x + (0.5 - pivot_y) * u_per_y
 *     v = pivot_y + (0.5 - pivot_x) * v_per_x + (0.5 - pivot_y) * v_per_y
 * each rounded down. */
typedef struct hl_sampler {
    int64_t u, v, u_per_x, v_per_x, u_per_y, v_per_y;
} hl_sampler;

/* Fails if a scale is below HL_MIN_SCALE. */
HL_API bool hl_sampler_from_transform(const hl_transform *transform, hl_sampler *sampler);

/* The source pixel that the result's pixel (x, y) shows, for x and y within +-HL_MAX_REACH. */
static inline hl_point hl_sample(const hl_sampler *sampler, int x, int y) {
    hl_point source;
    const int64_t u = (sampler->u + x * sampler->u_per_x + y * sampler->u_per_y) >> 32;
    const int64_t v = (sampler->v + x * sampler->v_per_x + y * sampler->v_per_y) >> 32;
    source.x = HL_CAST(int, u);
    source.y = HL_CAST(int, v);
    return source;
}

/* ---- Editing -------------------------------------------------------------------------------- */

/* Setting, filling and drawing add pixels inside the image only: they skip the rest and still
 * return true. A mask that was scaled up, turned or grown has kept its old image; see
 * hl_mask_refit(). Clearing works everywhere, and like erasing and intersecting it never allocates.
 * On the whole, setting, filling, drawing and erasing cost what they touch, however large the mask
 * is. */
HL_API bool hl_mask_set(hl_mask *mask, int x, int y, bool solid);
HL_API bool hl_mask_fill(hl_mask *mask, hl_box box, bool solid);

/* Changes a: adds b's pixels, removes them, or keeps only them. b must be another mask. */
HL_API bool hl_mask_draw(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
HL_API bool hl_mask_erase(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
HL_API bool hl_mask_intersect(hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);

/* Swaps solid and clear inside the image, and clears what lies outside it. */
HL_API bool hl_mask_invert(hl_mask *mask);

/* Adds every pixel within `radius` (0 or more) of a solid one, outside the image too. */
HL_API bool hl_mask_grow(hl_mask *mask, int radius);
/* Removes every pixel within `radius` (0 or more) of a clear one. */
HL_API bool hl_mask_shrink(hl_mask *mask, int radius);

/* ---- Parts and outlines --------------------------------------------------------------------- */

/* Whether pixels that only share a corner are joined (8) or not (4). */
typedef enum hl_connectivity { HL_CONNECT_8, HL_CONNECT_4 } hl_connectivity;

/* Moves the connected part that holds the first solid pixel in row order out of `mask`. The part
 * keeps its coordinates and the image's size. To split a mask, loop while its count is above 0.
 * A call's cost follows the size of the part; hl_mask_parts() lists them all at once. */
HL_API hl_mask *hl_mask_take_part(hl_mask *mask, hl_connectivity connectivity);
HL_API bool hl_mask_take_part_into(hl_mask *out, hl_mask *mask, hl_connectivity connectivity);

/* The solid pixels that have a clear one above, below, to the left or to the right. */
HL_API hl_mask *hl_mask_outline(const hl_mask *mask);
HL_API bool hl_mask_outline_into(hl_mask *out, const hl_mask *mask);

/* The outer border of the part that hl_mask_take_part() would take, as a clockwise polygon along
 * the pixels' edges. Corner (x, y) is the top left of pixel (x, y). Returns how many corners there
 * are, and writes the first `capacity` of them. */
HL_API int hl_mask_polygon(const hl_mask *mask, hl_connectivity connectivity, hl_point *corners,
                           int capacity);

/* ---- Queries -------------------------------------------------------------------------------- */

/* Whether some pixel is solid in both. */
HL_API bool hl_overlaps(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
HL_API bool hl_overlaps_point(const hl_mask *a, hl_point a_at, hl_point point);
HL_API bool hl_overlaps_box(const hl_mask *a, hl_point a_at, hl_box box);
HL_API bool hl_overlaps_circle(const hl_mask *a, hl_point a_at, hl_circle circle);

/* How many pixels are solid in both. */
HL_API int64_t hl_overlap_area(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);

/* The first overlapping pixel in row order, in the world. */
HL_API bool hl_overlap_first(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                             hl_point *pixel);

/* The overlapping pixels, with a's coordinates and image size: place the result at a_at. */
HL_API hl_mask *hl_overlap_mask(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);
HL_API bool hl_overlap_mask_into(hl_mask *out, const hl_mask *a, hl_point a_at, const hl_mask *b,
                                 hl_point b_at);

/* Solid at each position where b overlaps an a that is placed at (0, 0); it has a's image size.
 * The cost is that of drawing a twice for each horizontal run of b. */
HL_API hl_mask *hl_mask_convolve(const hl_mask *a, const hl_mask *b);
HL_API bool hl_mask_convolve_into(hl_mask *out, const hl_mask *a, const hl_mask *b);

typedef struct hl_gap {
    int64_t squared;     /* the distance between the two pixels' centres, squared; 0 on overlap */
    hl_point on_a, on_b; /* in the world; ties go to the first on_a in row order, then on_b */
} hl_gap;

/* The nearest two solid pixels. False unless squared <= limit * limit, and for a negative limit. */
HL_API bool hl_nearest(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at, int limit,
                       hl_gap *gap);

/* A normal points out of b, the way that a should go. Its length is HL_FIXED_ONE, to within the
 * rounding of each part; it is (0, 0) if no way is better than its opposite. It is the direction of
 * -sum(d * weight(d)), over the moves d of a that are at most 5 pixels long. */
typedef struct hl_contact {
    hl_point pixel;  /* in the world: the overlapping pixel nearest to the overlap's centroid
                        pixel, and of several the first in row order */
    hl_point normal; /* weight(d) is the overlap's area after the move */
    int64_t area;
} hl_contact;

/* Where and how two masks overlap. False if they do not. */
HL_API bool hl_overlap_contact(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                               hl_contact *contact);

/* The shortest move of a that leaves it clear of b, and of several the first in row order; (0, 0)
 * if it is clear already. False if that is longer than `limit`. Tries every shorter move. */
HL_API bool hl_separation(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                          int limit, hl_point *move);

typedef struct hl_hit {
    hl_point free_at, hit_at; /* a's last free and first overlapping position */
    hl_point pixel;           /* in the world: the first overlapping pixel in row order */
    hl_point normal; /* weight(d) is 1 if a overlaps b at free_at + d, else 0; where that does not
                        oppose the last step, it is that step reversed */
    bool started_overlapping; /* then both positions are `from`, and the normal is the contact's */
} hl_hit;

/* Moves a from `from` to `to`, both included, one pixel along one axis at a time, so that it cannot
 * slip through a diagonal wall. After i of |dx| and j of |dy| steps, x goes next if
 * (2i + 1)|dy| <= (2j + 1)|dx|. True if a meets b on the way. The cost follows the stretch where
 * their boxes meet, not the path's length. */
HL_API bool hl_sweep(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b, hl_point b_at,
                     hl_hit *hit);

/* hl_sweep() of a single pixel. */
HL_API bool hl_ray(hl_point from, hl_point to, const hl_mask *b, hl_point b_at, hl_hit *hit);

/* How far along the path from `from` to `to` a hit lies, as the share of its steps that lead to
 * hit_at: 0 at `from`, and 1 at the path's end. Of two hits on one path, the earlier has less. */
HL_API double hl_hit_fraction(const hl_hit *hit, hl_point from, hl_point to);

/* ---- Two masks that meet often -------------------------------------------------------------- */

/* Every answer of hl_overlaps() for two masks, worked out once: for a bullet and a ship that meet a
 * million times. The fields are for hl_pair_table_overlaps() alone. */
typedef struct hl_pair_table {
    int64_t left, top;   /* the least a_at - b_at at which the bounds meet */
    uint64_t w, h;       /* how many positions do; a clear column and a clear row follow them */
    const bool *answers; /* for each of those, in row order */
} hl_pair_table;
#define HL_MAX_PAIR_SIDE 1024

/* The widths of the two masks' bounds may add up to HL_MAX_PAIR_SIDE, and so may their heights; the
 * table takes a byte for each pixel of a box of that size. It does not need the masks afterwards,
 * and does not follow their edits. */
HL_API hl_pair_table *hl_pair_table_create(const hl_mask *a, const hl_mask *b);
/* NULL is harmless. */
HL_API void hl_pair_table_destroy(hl_pair_table *table);

/* hl_overlaps() of the table's two masks. A position beyond the table reads its clear edge, so
 * there is no branch to guess wrong. */
static inline bool hl_pair_table_overlaps(const hl_pair_table *table, hl_point a_at,
                                          hl_point b_at) {
    const uint64_t x = HL_CAST(uint64_t, a_at.x - table->left - b_at.x);
    const uint64_t y = HL_CAST(uint64_t, a_at.y - table->top - b_at.y);
    return table
        ->answers[(y < table->h ? y : table->h) * (table->w + 1) + (x < table->w ? x : table->w)];
}

/* ---- Sprite sheets -------------------------------------------------------------------------- */

/* The frames of an animation, each a trimmed mask of its own, at one or more angles. */
typedef struct hl_sheet hl_sheet;

/* Cuts an image into frames, in row order; a partial last column or row is left out. Each frame is
 * kept at `angles` evenly spaced turns about its centre: 1 for unturned only, at most 65536. */
HL_API hl_sheet *hl_sheet_from_grid(const hl_mask *image, int frame_w, int frame_h, int angles);
/* The same for a list of boxes, which must lie inside the image. */
HL_API hl_sheet *hl_sheet_from_boxes(const hl_mask *image, const hl_box *boxes, int count,
                                     int angles);
/* Destroys its masks too. NULL is harmless. */
HL_API void hl_sheet_destroy(hl_sheet *sheet);

/* How many frames there are. */
HL_API int hl_sheet_count(const hl_sheet *sheet);
/* Where a frame lies in the image; all zero if there is no such frame. */
HL_API hl_box hl_sheet_box(const hl_sheet *sheet, int frame);
/* The kept angle nearest to `angle`: draw the frame at this one. The k-th is k * 65536 / angles,
 * rounded down. */
HL_API hl_angle hl_sheet_angle(const hl_sheet *sheet, hl_angle angle);
/* A frame at hl_sheet_angle(), owned by the sheet; NULL if there is no such frame. */
HL_API const hl_mask *hl_sheet_mask(const hl_sheet *sheet, int frame, hl_angle angle);

/* ---- Many sprites --------------------------------------------------------------------------- */

/* Two sprites can touch if the `layers` of either share a bit with the `touches` of the other. */
typedef struct hl_sprite {
    const hl_mask *mask; /* NULL touches nothing */
    hl_point at;
    uint32_t layers;  /* what it is */
    uint32_t touches; /* what it looks for */
} hl_sprite;
#define HL_ALL_LAYERS 0xFFFFFFFFu
#define HL_MAX_SPRITES 16777216

/* Two indices into the placed sprites, with a < b. */
typedef struct hl_pair {
    int a, b;
} hl_pair;

/* The broad phase. It keeps its memory, so it allocates only when a frame needs more than any
 * before it. */
typedef struct hl_scene hl_scene;

HL_API hl_scene *hl_scene_create(void);
/* NULL is harmless. */
HL_API void hl_scene_destroy(hl_scene *scene);

/* Replaces the scene's sprites; call it once a frame. The array is copied. The masks are borrowed:
 * after editing or destroying one, place the sprites again before asking anything. */
HL_API bool hl_scene_place(hl_scene *scene, const hl_sprite *sprites, int count);

/* The same for platforms that carry, push and crush the bodies of hl_move(). Sprite i has come to
 * its place by moves[i] in this frame, at most HL_MAX_SIDE each way; NULL says that none has moved.
 * Every other call sees the sprites where they were placed, so place them again before you shoot at
 * bodies that have moved. */
HL_API bool hl_scene_place_moving(hl_scene *scene, const hl_sprite *sprites, const hl_point *moves,
                                  int count);

/* Every pair whose pixels overlap, once, sorted by a and then b. The scene owns the array, which
 * lasts until the scene is next placed, asked for pairs or destroyed. */
HL_API bool hl_scene_pairs(hl_scene *scene, const hl_pair **pairs, size_t *count);
/* The same for every pair whose trimmed boxes overlap. */
HL_API bool hl_scene_box_pairs(hl_scene *scene, const hl_pair **pairs, size_t *count);

/* A query: how many sprites with one of `layers` overlap the placed mask. Writes the lowest
 * `capacity` of their indices to `found`, in rising order. */
HL_API int hl_scene_touching(const hl_scene *scene, const hl_mask *mask, hl_point at,
                             uint32_t layers, int *found, int capacity);

/* A query: the first sprite with one of `layers` that a meets on hl_sweep()'s path, or -1; of
 * several at one step, the lowest. `hit` is hl_sweep()'s against that sprite. A NULL a is a ray. */
HL_API int hl_scene_sweep(const hl_scene *scene, const hl_mask *a, hl_point from, hl_point to,
                          uint32_t layers, hl_hit *hit);

/* A query: the sprite with one of `layers` that hl_nearest() finds nearest, or -1; of several, the
 * lowest. Unlike a sweep it needs a mask: for a point, pass hl_mask_from_circle(0). */
HL_API int hl_scene_nearest(const hl_scene *scene, const hl_mask *a, hl_point a_at, uint32_t layers,
                            int limit, hl_gap *gap);

/* ---- The library itself --------------------------------------------------------------------- */

/* Why this thread's latest failed call failed; "" if none has. Valid until its next failure. */
HL_API const char *hl_last_error(void);

/* `allocate` returns memory aligned as malloc's is, or NULL. `release` is never given NULL. */
typedef struct hl_allocator {
    void *(*allocate)(size_t size, void *context);
    void (*release)(void *memory, void *context);
    void *context;
} hl_allocator;

/* Copies the allocator; NULL stands for malloc and free. Call it while no other thread is in the
 * library, and before making anything: memory is released through the allocator of that later time.
 */
HL_API void hl_set_allocator(const hl_allocator *allocator);

/* The inner loops in use: "portable", "avx2", "avx512", "neon" or WebAssembly's "simd128". They
 * give the same results, and the fastest that the CPU runs is chosen at first use. */
HL_API const char *hl_kernel(void);
/* Forces a kernel for all threads, or with NULL the fastest. Fails if this build or CPU lacks it.
 */
HL_API bool hl_set_kernel(const char *name);

#ifdef __cplusplus
}
#endif

#include <hairline/collision_motion.h>
#include <hairline/collision_parts.h>
#include <hairline/collision_shapes.h>
#include <hairline/collision_terrain.h>

#endif
