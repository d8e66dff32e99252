/* Masks from SDL surfaces, and surfaces that match masks. The conventions of collision.h hold.
 *
 * There is an adapter for SDL2 and one for SDL3, with these same calls. Each refuses the other's
 * surfaces.
 *
 * Every pixel format but YUV is read, at any pitch; SDL3's of over 32 bits through a copy. A
 * surface that is read is left as it was. Threads may share it, unless SDL_MUSTLOCK() holds or it
 * needs that copy: SDL writes to a surface to lock or convert it. SDL.h is not included here,
 * because it renames main(). */
#ifndef HAIRLINE_COLLISION_SDL_H
#define HAIRLINE_COLLISION_SDL_H

#include <hairline/collision.h>

#if defined(SDL_MAJOR_VERSION) && !defined(HL_SDL3)
#if SDL_MAJOR_VERSION >= 3
#error "With SDL3, link hairline::collision_sdl3, or without CMake define HL_SDL3"
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_FPoint;
struct SDL_FRect;
struct SDL_Rect;
struct SDL_Surface;

/* Which colour is clear: the surface's own colorkey if it has one, none, or key_rgb. */
typedef enum hl_key_mode { HL_KEY_SURFACE, HL_KEY_NONE, HL_KEY_COLOR } hl_key_mode;

/* All zero is the default, and the same as NULL. */
typedef struct hl_surface_options {
    uint8_t threshold; /* narrower alphas are first widened to 0..255; no alpha counts as 255 */
    hl_key_mode key_mode;
    uint32_t key_rgb; /* 0xRRGGBB; narrowed to the format's channels, matched exactly in palettes */
    hl_box area;      /* inside the surface, or all zero for all of it; its corner becomes (0, 0) */
} hl_surface_options;

/* Solid where alpha > threshold and the pixel is not the key. */
HL_API hl_mask *hl_mask_from_surface(struct SDL_Surface *surface,
                                     const hl_surface_options *options);
HL_API bool hl_mask_from_surface_into(hl_mask *out, struct SDL_Surface *surface,
                                      const hl_surface_options *options);

/* hl_sheet_from_grid() and hl_sheet_from_boxes() of the surface's mask. */
HL_API hl_sheet *hl_sheet_from_surface_grid(struct SDL_Surface *surface,
                                            const hl_surface_options *options, int frame_w,
                                            int frame_h, int angles);
HL_API hl_sheet *hl_sheet_from_surface_boxes(struct SDL_Surface *surface,
                                             const hl_surface_options *options, const hl_box *boxes,
                                             int count, int angles);

/* The mask of what SDL_RenderCopyExF() draws, from the mask of the whole texture and that call's
 * last five arguments; `at` gets its position. `source` and `center` may be NULL as there, and
 * `flip` is an SDL_RendererFlip. SDL3's SDL_RenderTextureRotated() draws the same.
 *
 * Fractions of a pixel count, so pose the mask again whenever the sprite moves. It matches the
 * OpenGL renderer, for a texture with nearest filtering on a target that is not scaled; the
 * software renderer rounds in its own way. The result comes from floats, so two platforms may
 * differ in a rare pixel.
 *
 * Pose first, and then draw with the same `destination`. Where pixels' centres lie exactly on the
 * edges of texels, as at x = 10.5, each graphics card draws in its own way; so this call then moves
 * the destination by 1/64 of a pixel. */
HL_API hl_mask *hl_mask_pose(const hl_mask *mask, const struct SDL_Rect *source,
                             struct SDL_FRect *destination, double degrees,
                             const struct SDL_FPoint *center, int flip, hl_point *at);
HL_API bool hl_mask_pose_into(hl_mask *out, const hl_mask *mask, const struct SDL_Rect *source,
                              struct SDL_FRect *destination, double degrees,
                              const struct SDL_FPoint *center, int flip, hl_point *at);

/* Lets a picture follow a carved mask in place: clears each pixel of `area` that is not solid in
 * the mask, which is placed at `at` in the surface. The cost follows the area, which may reach
 * outside the surface. A pixel is cleared to the surface's colorkey, or else to 0 if the format has
 * alpha; any other surface, and one of less than a byte a pixel or more than four, is refused. */
HL_API bool hl_surface_carve(struct SDL_Surface *surface, hl_box area, const hl_mask *mask,
                             hl_point at);

/* The same for a mask that is built on too: each clear pixel of `area` that is solid in the mask
 * gets the colour of `texture`, opaque. The texture may have any format and size, and repeats from
 * the surface's corner. */
HL_API bool hl_surface_follow(struct SDL_Surface *surface, hl_box area, const hl_mask *mask,
                              hl_point at, struct SDL_Surface *texture);

/* The functions below return a new ARGB8888 surface, which the caller frees with SDL_FreeSurface()
 * or SDL_DestroySurface(). It comes from SDL's allocator. */

/* An area of the mask, such as its bounds, opaque: white where it is solid and black elsewhere.
 * An empty area gives an empty surface. */
HL_API struct SDL_Surface *hl_surface_from_mask(const hl_mask *mask, hl_box area);

/* The picture that matches hl_mask_transform() of the surface's mask. It covers that mask's bounds,
 * and `corner` (which may be NULL) gets their x and y: draw it at at + corner. Solid pixels keep
 * their colour and alpha, and all others are 0. */
HL_API struct SDL_Surface *hl_surface_transform(struct SDL_Surface *surface,
                                                const hl_surface_options *options,
                                                const hl_transform *transform, hl_point *corner);
/* The same for hl_mask_rotate(). */
HL_API struct SDL_Surface *hl_surface_rotate(struct SDL_Surface *surface,
                                             const hl_surface_options *options, hl_angle angle,
                                             hl_point *corner);

/* The same for a mask that has been carved or split: the surface's solid pixels that are solid in
 * `mask` too.
 *
 * Cropping, refitting and taking a part move a mask's origin, but the mask remembers where it lay
 * in the image that it first came from. So pass that image's surface, for a piece of a piece too. A
 * surface of any other size has its corner at the mask's own (0, 0). */
HL_API struct SDL_Surface *hl_surface_cut_out(struct SDL_Surface *surface,
                                              const hl_surface_options *options,
                                              const hl_mask *mask, hl_point *corner);

#ifdef __cplusplus
}
#endif

#endif
