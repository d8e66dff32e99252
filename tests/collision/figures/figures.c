/* Draws the pictures of docs/library.md into a folder. Every box, mask and marked pixel in them is
 * an answer of the library. */
#include "collision/support/grid.h"

#include <hairline/collision_sdl.h>

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 84, HEIGHT = 52, ZOOM = 4 };

#define SPACE 0xFF10121E
#define BLACK 0xFF000000
#define WHITE 0xFFFFFFFF
#define IMAGE_BOX 0xFF7080A8
#define TRIMMED_BOX 0xFF50E080
#define INTERSECTION 0xFFFFE040
#define SHARED 0xFFFF30D0

typedef struct figure_sprite {
    SDL_Surface *picture;
    hl_point corner; /* of the picture, in the mask's coordinates */
    hl_mask *mask;
    hl_point at;
} figure_sprite;

static void require(bool condition) {
    if (!condition) {
        fprintf(stderr, "figures: %s %s\n", hl_last_error(), SDL_GetError());
        exit(1);
    }
}

static SDL_Surface *blank(int w, int h) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    require(surface != NULL);
    return surface;
}

static Uint32 rock_color(double x, double y) {
    const double angle = atan2(y, x);
    const double edge = 16.5 + 1.8 * sin(3 * angle + 1) + 1.2 * sin(5 * angle);
    if (hypot(x, y) > edge) {
        return 0;
    }
    if (hypot(x - 4, y + 3) < 4 || hypot(x + 6, y - 5) < 2.5) {
        return 0xFF6A5648;
    }
    return hypot(x + 3, y + 3) > edge ? 0xFF6A5648 : 0xFFA08468;
}

static Uint32 ship_color(double x, double y) {
    if (fabs(y) > (11 - x) * 0.42 || x < -6 - fabs(y) * 0.6) {
        return 0;
    }
    return hypot(x / 2, y) < 1.8 ? WHITE : y < 0 ? 0xFF50D0FF : 0xFF3090D0;
}

static figure_sprite make_sprite(int side, Uint32 (*color)(double x, double y), hl_point at) {
    SDL_Surface *picture = blank(side, side);
    const hl_box image = {0, 0, side, side};
    EACH_PIXEL (x, y, image) {
        SDL_FillRect(picture, &(SDL_Rect){x, y, 1, 1},
                     color(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0));
    }
    const figure_sprite sprite = {
        .picture = picture, .mask = hl_mask_from_surface(picture, NULL), .at = at};
    require(sprite.mask != NULL);
    return sprite;
}

static hl_box trimmed_box(const figure_sprite *sprite) {
    const hl_box bounds = hl_mask_bounds(sprite->mask);
    return (hl_box){sprite->at.x + bounds.x, sprite->at.y + bounds.y, bounds.w, bounds.h};
}

static SDL_Rect zoomed(hl_box box) {
    return (SDL_Rect){box.x * ZOOM, box.y * ZOOM, box.w * ZOOM, box.h * ZOOM};
}

static void draw_box(SDL_Surface *figure, hl_box box, Uint32 color) {
    const SDL_Rect r = zoomed(box);
    const SDL_Rect edges[] = {{r.x - 1, r.y - 1, r.w + 2, 1},
                              {r.x - 1, r.y + r.h, r.w + 2, 1},
                              {r.x - 1, r.y, 1, r.h},
                              {r.x + r.w, r.y, 1, r.h}};
    SDL_FillRects(figure, edges, 4, color);
}

static void draw_mask(SDL_Surface *figure, const hl_mask *mask, hl_point at, Uint32 color) {
    const hl_box bounds = hl_mask_bounds(mask);
    EACH_PIXEL (x, y, bounds) {
        const SDL_Rect pixel = zoomed((hl_box){at.x + x, at.y + y, 1, 1});
        if (hl_mask_get(mask, x, y)) {
            SDL_FillRect(figure, &pixel, color);
        }
    }
}

enum { SHOW_MASK = 1, SHOW_IMAGE_BOX = 2, SHOW_TRIMMED_BOX = 4 };

static void draw_sprite(SDL_Surface *figure, const figure_sprite *sprite, int show) {
    const hl_point at = sprite->at;
    const hl_point size = hl_mask_size(sprite->mask);
    SDL_Rect place = zoomed((hl_box){at.x + sprite->corner.x, at.y + sprite->corner.y,
                                     sprite->picture->w, sprite->picture->h});
    if (show & SHOW_MASK) {
        draw_mask(figure, sprite->mask, at, WHITE);
    } else {
        SDL_BlitScaled(sprite->picture, NULL, figure, &place);
    }
    if (show & SHOW_IMAGE_BOX) {
        draw_box(figure, (hl_box){at.x, at.y, size.x, size.y}, IMAGE_BOX);
    }
    if (show & SHOW_TRIMMED_BOX) {
        draw_box(figure, trimmed_box(sprite), TRIMMED_BOX);
    }
}

static SDL_Surface *draw_pair(const figure_sprite *a, const figure_sprite *b, int show) {
    SDL_Surface *figure = blank(WIDTH * ZOOM, HEIGHT * ZOOM);
    SDL_FillRect(figure, NULL, show & SHOW_MASK ? BLACK : SPACE);
    draw_sprite(figure, a, show);
    if (b != NULL) {
        draw_sprite(figure, b, show);
    }
    return figure;
}

static SDL_Surface *draw_intersection(const figure_sprite *rock, figure_sprite ship) {
    ship.at = (hl_point){21, 15};
    SDL_Surface *figure = draw_pair(rock, &ship, SHOW_TRIMMED_BOX);
    hl_mask *shared = hl_overlap_mask(ship.mask, ship.at, rock->mask, rock->at);
    require(shared != NULL);
    draw_mask(figure, shared, ship.at, SHARED);
    draw_box(figure, hl_box_intersection(trimmed_box(&ship), trimmed_box(rock)), INTERSECTION);
    hl_mask_destroy(shared);
    return figure;
}

static SDL_Surface *draw_rotation(const figure_sprite *ship) {
    const hl_angle angle = hl_angle_from_degrees(-35);
    figure_sprite turned = {.mask = hl_mask_rotate(ship->mask, angle), .at = {9, 12}};
    turned.picture = hl_surface_rotate(ship->picture, NULL, angle, &turned.corner);
    require(turned.mask != NULL && turned.picture != NULL);
    SDL_Surface *figure = draw_pair(&turned, NULL, SHOW_IMAGE_BOX | SHOW_TRIMMED_BOX);
    turned.at.x += 38;
    draw_sprite(figure, &turned, SHOW_MASK | SHOW_IMAGE_BOX | SHOW_TRIMMED_BOX);
    SDL_FreeSurface(turned.picture);
    hl_mask_destroy(turned.mask);
    return figure;
}

static void save(SDL_Surface *figure, const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/library-%s.png", folder, name);
    require(IMG_SavePNG(figure, path) == 0);
    SDL_FreeSurface(figure);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: collision_figures FOLDER\n");
        return 2;
    }
    const figure_sprite rock = make_sprite(46, rock_color, (hl_point){33, 3});
    const figure_sprite ship = make_sprite(28, ship_color, (hl_point){10, 21});
    save(draw_pair(&rock, &ship, SHOW_IMAGE_BOX), argv[1], "boxes");
    save(draw_pair(&rock, &ship, SHOW_MASK | SHOW_IMAGE_BOX), argv[1], "masks");
    save(draw_pair(&rock, &ship, SHOW_IMAGE_BOX | SHOW_TRIMMED_BOX), argv[1], "trimming");
    save(draw_intersection(&rock, ship), argv[1], "intersection");
    save(draw_rotation(&ship), argv[1], "rotation");
    return 0;
}
