#include "bench/collision/workbench.h"

#include "bench/collision/race.h"
#include "bench/collision/shapes.h"
#include "collision/support/hills.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const hl_point ORIGIN = {0, 0};

/* The rock in grey, on magenta that is clear: by its alpha, or else as the colorkey. */
static SDL_Surface *picture_of_rock(const workbench *self, Uint32 format) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, self->side, self->side, 0, format);
    require(surface != NULL, "out of memory");
    if (surface->format->palette != NULL) {
        SDL_SetPaletteColors(surface->format->palette, &(SDL_Color){255, 0, 255, 255}, 7, 1);
    }
    const Uint32 clear = SDL_MapRGBA(surface->format, 255, 0, 255, 0);
    const Uint32 grey = SDL_MapRGB(surface->format, 250, 250, 250);
    SDL_SetColorKey(surface, surface->format->Amask == 0, clear);
    for (int i = 0; i < self->side * self->side; i++) {
        SDL_FillRect(surface, &(SDL_Rect){i % self->side, i / self->side, 1, 1},
                     self->bytes[i] ? grey : clear);
    }
    return surface;
}

static void make_shapes(workbench *self, random_stream *random) {
    const int side = self->side;
    self->bytes = shape_draw(SHAPE_ROCK, side, random);
    self->bits = allocate((size_t)side, (size_t)side / 8);
    self->room = allocate((size_t)side, (size_t)side);
    self->rock = hl_mask_from_bytes(self->bytes, side, side, side, 0);
    self->other = shape_mask(SHAPE_ROCK, side, random);
    self->grain = shape_mask(SHAPE_GRAIN, side, random);
    self->sprite = shape_mask(SHAPE_ROCK, 32, random);
    self->cave = shape_cave(side, random);
    self->cross = hl_mask_from_circle(1);
    self->out = hl_mask_create(0, 0);
    hl_mask_to_bits(self->rock, self->image, self->bits, side / 8);
    self->corner_count = hl_mask_hull(self->rock, self->corners, 4096);
    hl_hit hit;
    require(hl_sweep(self->other, (hl_point){2 * side, 0}, ORIGIN, self->rock, ORIGIN, &hit),
            "no hit");
    self->spin = (hl_spin){hl_transform_about_center(side, side, 0), hl_angle_from_degrees(3)};
    self->beside = hit.free_at;
    while (hl_sweep_turning(self->other, self->beside, self->beside, self->rock, ORIGIN,
                            &self->spin, NULL, NULL)) {
        self->beside.x++;
    }
    self->rgba = picture_of_rock(self, SDL_PIXELFORMAT_RGBA32);
    self->canvas = picture_of_rock(self, SDL_PIXELFORMAT_RGBA32);
    self->keyed24 = picture_of_rock(self, SDL_PIXELFORMAT_RGB24);
    self->keyed16 = picture_of_rock(self, SDL_PIXELFORMAT_RGB565);
    self->keyed8 = picture_of_rock(self, SDL_PIXELFORMAT_INDEX8);
    for (int i = 0; i < MOST_COPIES; i++) {
        self->copies[i] = hl_mask_create(0, 0);
    }
}

static void make_ground(workbench *self) {
    const int side = self->side;
    hl_mask *filled = hills_mask(4 * side, 4 * side);
    self->hills = hl_mask_copy(filled);
    hl_mask_destroy(filled);
    self->terrain = hl_terrain_create(4 * side, 4 * side);
    self->dug = hl_terrain_create(0, 0);
    self->above = (hl_point){side, -side / 2};
    self->buried = (hl_point){side, 3 * side};
    require(
        hl_terrain_draw(self->terrain, self->hills, ORIGIN) &&
            hl_terrain_copy_into(self->dug, self->terrain) &&
            hl_sweep(self->rock, self->above, self->buried, self->hills, ORIGIN, &self->landing),
        "the hills could not be made");
    self->standing = self->landing.free_at;
    self->saved_size = hl_terrain_save(self->terrain, NULL, 0);
    self->saved = allocate(self->saved_size, 1);
    hl_terrain_save(self->terrain, self->saved, self->saved_size);
}

static void make_crowd(workbench *self, random_stream *random) {
    for (int i = 0; i < CROWD; i++) {
        self->crowd[i] = (hl_sprite){self->other, random_point(random, 0, 53 * self->side), 1, 1};
        self->moves[i] = random_point(random, -2, 2);
    }
    self->scene = hl_scene_create();
    require(hl_scene_place(self->scene, self->crowd, CROWD), hl_last_error());
    do {
        self->in_crowd = random_point(random, 20 * self->side, 30 * self->side);
    } while (hl_scene_touching(self->scene, self->rock, self->in_crowd, 1, NULL, 0) > 0);
}

static void share_mask(const pygame_peer *pygame, const char *name, const hl_mask *mask,
                       uint8_t *room) {
    const int side = hl_mask_size(mask).x;
    hl_mask_to_bytes(mask, (hl_box){0, 0, side, side}, room, side);
    char code[512];
    snprintf(code, sizeof code,
             "picture = pygame.image.fromstring(ctypes.string_at(%" PRIuPTR
             ", %d), (%d, %d), 'P')\n"
             "picture.set_colorkey(0); %s = pygame.mask.from_surface(picture)",
             (uintptr_t)room, side * side, side, side, name);
    require(pygame->run_python(code) == 0, "pygame failed");
}

static void share_with_pygame(const workbench *self, const pygame_peer *pygame) {
    share_mask(pygame, "rock", self->rock, self->room);
    share_mask(pygame, "other", self->other, self->room);
    share_mask(pygame, "grain", self->grain, self->room);
    share_mask(pygame, "cave", self->cave, self->room);
    share_mask(pygame, "sprite", self->sprite, self->room);
    share_mask(pygame, "cross", self->cross, self->room);
    char beside[64];
    snprintf(beside, sizeof beside, "beside = (%d, %d)", self->beside.x, self->beside.y);
    require(pygame->run_python(beside) == 0 &&
                pygame->run_python(
                    "side = rock.get_size()[0]; across = (side // 3, side // 3)\n"
                    "rgba = rock.to_surface(setcolor=(250, 250, 250, 255), unsetcolor=(255, 0, "
                    "255, 0))\n"
                    "def keyed(bits):\n"
                    "    surface = pygame.Surface((side, side), 0, bits)\n"
                    "    rock.to_surface(surface, setcolor='white', unsetcolor='magenta')\n"
                    "    surface.set_colorkey('magenta')\n"
                    "    return surface\n"
                    "keyed24, keyed16, keyed8 = keyed(24), keyed(16), keyed(8); canvas = "
                    "rgba.copy()") == 0,
            "pygame failed");
}

workbench *workbench_create(const pygame_peer *pygame, int side) {
    random_stream random = {1};
    workbench *self = allocate(1, sizeof *self);
    self->side = side;
    self->image = (hl_box){0, 0, side, side};
    self->across = (hl_point){side / 3, side / 3};
    make_shapes(self, &random);
    make_ground(self);
    make_crowd(self, &random);
    if (pygame->loaded) {
        share_with_pygame(self, pygame);
    }
    return self;
}

void workbench_destroy(workbench *self) {
    hl_mask *const masks[] = {self->rock,   self->other, self->grain, self->cave,
                              self->sprite, self->cross, self->hills, self->out};
    SDL_Surface *const surfaces[] = {self->rgba, self->keyed24, self->keyed16, self->keyed8,
                                     self->canvas};
    for (size_t i = 0; i < SDL_arraysize(masks); i++) {
        hl_mask_destroy(masks[i]);
    }
    for (size_t i = 0; i < SDL_arraysize(surfaces); i++) {
        SDL_FreeSurface(surfaces[i]);
    }
    for (int i = 0; i < MOST_COPIES; i++) {
        hl_mask_destroy(self->copies[i]);
    }
    hl_terrain_destroy(self->terrain);
    hl_terrain_destroy(self->dug);
    hl_scene_destroy(self->scene);
    free(self->saved);
    free(self->bytes);
    free(self->bits);
    free(self->room);
    free(self);
}
