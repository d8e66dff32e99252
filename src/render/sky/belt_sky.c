#include "render/sky/belt_sky.h"

#include "base/box.h"
#include "base/random.h"

enum { LAP = 1280, BELT_ROW = 232, BELT_RISE = 70 };

/* One depth of the belt, seen edge on as a slanting river of far rock. */
static const struct layer {
    int count, slowness;
    int largest; /* radius */
    int spread;  /* above and below the river's middle */
    uint32_t lit, shade;
} LAYERS[] = {
    {900, 12, 0, 26, 0x2A2238, 0x2A2238},
    {220, 8, 2, 44, 0x2A2038, 0x171228},
    {40, 5, 4, 84, 0x251D32, 0x130F22},
};

/* They redden as the boss comes near. */
uint32_t belt_sky_cloud_color(const game_view *view, int which) {
    static const uint32_t CALM[] = {0x1C1C4A, 0x3A1C2C};
    static const uint32_t NEAR_BOSS[] = {0x34122E, 0x40180E};
    meter progress = view->world.progress;
    int nearness = OPAQUE_INK * progress.part / progress.whole;
    return color_mix(CALM[which], NEAR_BOSS[which], nearness * nearness / OPAQUE_INK);
}

/* A lump that is lit from the upper left, like everything else. */
static void draw_far_rock(canvas *target, hl_point at, int radius, const struct layer *depth,
                          uint64_t bumps) {
    for (int y = -radius; y <= radius; y++, bumps >>= 2) {
        int half = int_sqrt(radius * radius + radius - y * y);
        int left = at.x - half - (int)(bumps & 1) * (radius > 2);
        int width = at.x + half + 1 + (int)(bumps >> 1 & 1) * (radius > 1) - left;
        canvas_fill(target, (hl_box){left, at.y + y, width, 1}, depth->shade);
        canvas_fill(target, (hl_box){left, at.y + y, int_clamp(half - y, 0, width), 1}, depth->lit);
    }
}

void belt_sky_draw(canvas *target, const game_view *view) {
    uint64_t stream = 31;
    for (const struct layer *depth = LAYERS; depth < LAYERS + SDL_arraysize(LAYERS); depth++) {
        int scrolled = (int)(view->field.scrolled / depth->slowness % LAP);
        for (int i = 0; i < depth->count; i++) {
            int x = int_wrap(random_between(&stream, 0, LAP) - scrolled, LAP) - 2 * depth->largest;
            int off = random_between(&stream, -depth->spread, depth->spread);
            off += random_between(&stream, -depth->spread, depth->spread);
            int radius = random_between(&stream, depth->largest / 2, depth->largest);
            uint64_t bumps = random_next(&stream);
            if (x < FRAME_WIDTH + 2 * depth->largest) {
                hl_point at = {x, BELT_ROW + BELT_RISE - 2 * BELT_RISE * x / FRAME_WIDTH + off};
                draw_far_rock(target, at, radius, depth, bumps);
            }
        }
    }
}
