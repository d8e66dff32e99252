/* Terrain: a world too large for one mask. A part of collision.h, whose conventions hold.
 *
 * Its corner is at (0, 0), and all outside it is clear: a body can walk off its edge. Every answer
 * equals that of the mask function of the same name on one huge mask placed there, normals too.
 *
 * Memory follows the detail, not the area: 512 bytes for each tile of 64 x 64 that is neither all
 * solid nor all clear. An edit costs what it touches, and no query costs more on a larger map. */
#include <hairline/collision.h>

#ifndef HAIRLINE_COLLISION_TERRAIN_H
#define HAIRLINE_COLLISION_TERRAIN_H

#ifdef __cplusplus
extern "C" {
#endif

#define HL_MAX_TERRAIN_SIDE 1048576
#define HL_MAX_TERRAIN_CHANGES 64

typedef struct hl_terrain hl_terrain;

/* All clear. Either side may be 0. */
HL_API hl_terrain *hl_terrain_create(int w, int h);
/* NULL is harmless. */
HL_API void hl_terrain_destroy(hl_terrain *terrain);

/* Afterwards no edit allocates while the solid pixels span at most w x h, nor does copying terrain
 * that has always kept to that. Room is never given back, and is not touched until it is used. */
HL_API bool hl_terrain_reserve(hl_terrain *terrain, int w, int h);

/* Copies the size and the pixels. All of `out` then counts as changed. */
HL_API bool hl_terrain_copy_into(hl_terrain *out, const hl_terrain *terrain);

/* Returns how many bytes the saved terrain takes, and writes them if they fit in `capacity`; ask
 * first with NULL and 0. Their number follows the detail, as memory does. They are the same on
 * every platform, and later releases will load them. */
HL_API size_t hl_terrain_save(const hl_terrain *terrain, void *bytes, size_t capacity);
/* Refuses bytes that are damaged, cut short or followed by more. All of it counts as changed. */
HL_API hl_terrain *hl_terrain_load(const void *bytes, size_t size);

/* ---- Editing -------------------------------------------------------------------------------- */

/* Each skips what lies outside the terrain. Unlike a mask, terrain may allocate to clear pixels. A
 * fill costs its border, not its area. */
HL_API bool hl_terrain_fill(hl_terrain *terrain, hl_box box, bool solid);
HL_API bool hl_terrain_draw(hl_terrain *terrain, const hl_mask *mask, hl_point at);
HL_API bool hl_terrain_erase(hl_terrain *terrain, const hl_mask *mask, hl_point at);

/* Takes one of the boxes that hold every pixel changed since they were last taken; false if none is
 * left. Loop on it to let a picture follow. Boxes may overlap. At most HL_MAX_TERRAIN_CHANGES are
 * kept, so after more edits than that the nearest are joined. */
HL_API bool hl_terrain_take_change(hl_terrain *terrain, hl_box *box);

/* ---- Reading -------------------------------------------------------------------------------- */

/* The width and the height that it was made with. */
HL_API hl_point hl_terrain_size(const hl_terrain *terrain);

HL_API bool hl_terrain_get(const hl_terrain *terrain, int x, int y);

/* With the corner of `area` as its position, the result serves for any other query on masks. */
HL_API bool hl_terrain_crop_into(hl_mask *out, const hl_terrain *terrain, hl_box area);

HL_API bool hl_terrain_part_at_into(hl_mask *out, const hl_terrain *terrain, hl_point pixel,
                                    hl_connectivity connectivity, hl_box area);

/* ---- Queries -------------------------------------------------------------------------------- */

HL_API bool hl_terrain_overlaps(const hl_mask *a, hl_point a_at, const hl_terrain *terrain);

/* The cost follows the gap, not the limit. */
HL_API bool hl_terrain_nearest(const hl_mask *a, hl_point a_at, const hl_terrain *terrain,
                               int limit, hl_gap *gap);

/* Both cross a clear stretch in a few steps, however long it is. */
HL_API bool hl_terrain_sweep(const hl_mask *a, hl_point from, hl_point to,
                             const hl_terrain *terrain, hl_hit *hit);
HL_API bool hl_terrain_ray(hl_point from, hl_point to, const hl_terrain *terrain, hl_hit *hit);

HL_API hl_point hl_terrain_face_normal(const hl_mask *a, const hl_hit *hit,
                                       const hl_terrain *terrain);

HL_API bool hl_terrain_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait,
                             const hl_terrain *terrain, hl_footing *footing);

#ifdef __cplusplus
}
#endif

#endif
