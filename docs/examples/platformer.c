/* A destructible platformer. Left and Right walk, Up jumps, Down drops through the ledge, Space
 * throws a grenade and B builds. Ride the lift to the ledge, and blast your way through the cliff
 * to the flag. With --demo it plays itself, as fast as it can. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hairline/collision_sdl.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, FLAG_X = 590, BLAST = 24, FUSE = 45, DEMO_FRAMES = 6000 };
enum { ONE = HL_FIXED_ONE, GRAVITY = ONE / 6, WALK = 5 * ONE / 4, JUMP = 7 * ONE / 2 };
enum { SOLID = 1, ONE_WAY = 2 }; /* layers */
enum { LIFT, LEDGE, PLATFORMS };
enum { LIFT_TOP = 130, LIFT_BOTTOM = 280 };

typedef struct keys {
    int walk;
    bool jump, drop, throws, builds;
} keys;

typedef struct game {
    hl_terrain *ground;
    SDL_Surface *picture, *soil; /* the ground's picture, and what it is made of */
    hl_mask *figure, *plank, *ball, *crater, *patch;
    hl_scene *scene;
    hl_sprite platforms[PLATFORMS];
    hl_point moves[PLATFORMS];
    hl_body player;
    hl_fixed falling;
    hl_point grenade_at, grenade_velocity; /* in 1/ONE pixel */
    int facing, fuse;
} game;

static void check(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s %s\n", hl_last_error(), SDL_GetError());
        exit(1);
    }
}

/* ---- The ground ----------------------------------------------------------------------------- */

static void lay_ground(game *self) {
    for (int x = 0; x < WIDTH; x++) {
        const bool is_cliff = x > 330 && x < 420;
        const int top = is_cliff ? 40 : (int)(250 + 16 * SDL_sin(x / 40.0));
        check(hl_terrain_fill(self->ground, (hl_box){x, top, 1, HEIGHT - top}, true));
    }
    SDL_FillRect(self->soil, NULL, 0xFF7A583E);
    SDL_FillRect(self->soil, &(SDL_Rect){0, 8, 1, 8}, 0xFF8A6648);
}

/* Only the boxes that have changed are touched, so a blast costs the same on any map. */
static void let_picture_follow(game *self) {
    for (hl_box box; hl_terrain_take_change(self->ground, &box);) {
        check(hl_terrain_crop_into(self->patch, self->ground, box));
        check(hl_surface_follow(self->picture, box, self->patch, (hl_point){box.x, box.y},
                                self->soil));
    }
}

/* ---- Moving --------------------------------------------------------------------------------- */

static void move_platforms(game *self) {
    hl_point *at = &self->platforms[LIFT].at, *move = &self->moves[LIFT];
    move->y = at->y <= LIFT_TOP ? 1 : at->y >= LIFT_BOTTOM ? -1 : move->y;
    at->y += move->y;
    check(hl_scene_place_moving(self->scene, self->platforms, self->moves, PLATFORMS));
}

static void start_player(game *self) {
    self->player = (hl_body){.mask = self->figure,
                             .at = {40, 100},
                             .gait = {.step_up = 3, .snap_down = 3},
                             .solid = SOLID};
    self->falling = 0;
}

static void move_player(game *self, keys held) {
    hl_body *player = &self->player;
    if (player->floor || player->ceiling) {
        self->falling = held.jump && player->floor ? -JUMP : 0;
    }
    self->falling += GRAVITY;
    self->facing = held.walk ? held.walk : self->facing;
    player->one_way = held.drop ? 0 : ONE_WAY;
    const bool is_alive =
        hl_move(player, held.walk * WALK, self->falling, self->ground, self->scene);
    if (!is_alive || player->at.y > HEIGHT) {
        start_player(self);
    }
}

static hl_point pixel_of(hl_point position) {
    return hl_point_from_floats((double)position.x / ONE, (double)position.y / ONE);
}

/* A sweep, so that it cannot pass through thin ground at any speed. It bursts on a wall. */
static void move_grenade(game *self) {
    hl_point *at = &self->grenade_at, *velocity = &self->grenade_velocity;
    velocity->y += GRAVITY;
    const hl_point from = pixel_of(*at);
    *at = (hl_point){at->x + velocity->x, at->y + velocity->y};
    hl_hit hit;
    if (hl_terrain_sweep(self->ball, from, pixel_of(*at), self->ground, &hit)) {
        hit.normal = hl_terrain_face_normal(self->ball, &hit, self->ground);
        const hl_point after = hl_bounce(&hit, *velocity);
        *velocity = (hl_point){after.x / 2, after.y / 2};
        *at = (hl_point){hit.free_at.x * ONE, hit.free_at.y * ONE};
        self->fuse = SDL_abs(hit.normal.x) > ONE / 2 ? 1 : self->fuse;
    }
    if (--self->fuse == 0) {
        const hl_point corner = {pixel_of(*at).x + 2 - BLAST, pixel_of(*at).y - 10 - BLAST};
        check(hl_terrain_erase(self->ground, self->crater, corner));
    }
}

static void step(game *self, keys held) {
    move_platforms(self);
    move_player(self, held);
    const hl_point at = self->player.at;
    if (self->fuse > 0) {
        move_grenade(self);
    } else if (held.throws) {
        self->grenade_at = (hl_point){(at.x + 1) * ONE, (at.y + 2) * ONE};
        self->grenade_velocity = (hl_point){self->facing * 3 * ONE, -ONE};
        self->fuse = FUSE;
    }
    if (held.builds) {
        check(hl_terrain_fill(self->ground, (hl_box){at.x + 8 * self->facing, at.y + 15, 7, 4},
                              true));
    }
    let_picture_follow(self);
}

/* ---- The window ----------------------------------------------------------------------------- */

static keys read_keys(void) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (keys){down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT], down[SDL_SCANCODE_UP],
                  down[SDL_SCANCODE_DOWN], down[SDL_SCANCODE_SPACE], down[SDL_SCANCODE_B]};
}

/* It waits for the lift, rides it to the top, and then goes straight on. */
static keys demo_keys(const game *self) {
    const hl_body *player = &self->player;
    const hl_point lift = self->platforms[LIFT].at;
    const int feet = player->at.y + 15;
    const bool waits = player->at.x < lift.x ? player->at.x > lift.x - 12 && lift.y < feet + 9
                                             : player->at.x > lift.x + 20 && feet > LIFT_TOP + 9 &&
                                                   player->at.x < lift.x + 30;
    return (keys){.walk = !waits, .jump = player->wall, .throws = player->wall};
}

static void draw_mask(SDL_Surface *screen, const hl_mask *mask, hl_point at, Uint32 color) {
    const hl_box box = hl_mask_bounds(mask);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            if (hl_mask_get(mask, x, y)) {
                SDL_FillRect(screen, &(SDL_Rect){at.x + x, at.y + y, 1, 1}, color);
            }
        }
    }
}

static void draw(const game *self, SDL_Window *window) {
    SDL_Surface *screen = SDL_GetWindowSurface(window);
    check(screen != NULL);
    const Uint32 white = SDL_MapRGB(screen->format, 255, 255, 255);
    const Uint32 red = SDL_MapRGB(screen->format, 255, 90, 70);
    SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 24, 28, 60));
    SDL_FillRect(screen, &(SDL_Rect){FLAG_X, 220, 2, HEIGHT}, white);
    SDL_FillRect(screen, &(SDL_Rect){FLAG_X + 2, 220, 14, 9}, red);
    SDL_BlitSurface(self->picture, NULL, screen, NULL);
    draw_mask(screen, self->plank, self->platforms[LIFT].at,
              SDL_MapRGB(screen->format, 90, 200, 255));
    draw_mask(screen, self->plank, self->platforms[LEDGE].at,
              SDL_MapRGB(screen->format, 90, 200, 120));
    draw_mask(screen, self->figure, self->player.at, white);
    if (self->fuse > 0) {
        draw_mask(screen, self->ball, pixel_of(self->grenade_at), red);
    }
    SDL_UpdateWindowSurface(window);
}

static game game_create(void) {
    game self = {.ground = hl_terrain_create(WIDTH, HEIGHT),
                 .picture =
                     SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888),
                 .soil = SDL_CreateRGBSurfaceWithFormat(0, 1, 16, 32, SDL_PIXELFORMAT_ARGB8888),
                 .figure = hl_mask_from_line((hl_point){3, 3}, (hl_point){3, 11}, 7),
                 .plank = hl_mask_from_line((hl_point){2, 2}, (hl_point){62, 2}, 5),
                 .ball = hl_mask_from_circle(2),
                 .crater = hl_mask_from_circle(BLAST),
                 .patch = hl_mask_create(0, 0),
                 .scene = hl_scene_create(),
                 .facing = 1};
    check(self.ground && self.picture && self.soil && self.figure && self.plank && self.ball &&
          self.crater && self.patch && self.scene);
    self.platforms[LIFT] = (hl_sprite){self.plank, {200, LIFT_BOTTOM}, SOLID, 0};
    self.platforms[LEDGE] = (hl_sprite){self.plank, {266, LIFT_TOP + 30}, ONE_WAY, 0};
    lay_ground(&self);
    start_player(&self);
    return self;
}

static void game_destroy(game *self) {
    hl_scene_destroy(self->scene);
    hl_mask_destroy(self->patch);
    hl_mask_destroy(self->crater);
    hl_mask_destroy(self->ball);
    hl_mask_destroy(self->plank);
    hl_mask_destroy(self->figure);
    SDL_FreeSurface(self->soil);
    SDL_FreeSurface(self->picture);
    hl_terrain_destroy(self->ground);
}

int main(int count, char **arguments) {
    const bool is_demo = count > 1 && SDL_strcmp(arguments[1], "--demo") == 0;
    SDL_Window *window = SDL_CreateWindow("Hairline", 100, 100, WIDTH, HEIGHT, 0);
    check(window != NULL);
    game world = game_create();
    int frame = 0, frames_on[PLATFORMS] = {0};
    for (; world.player.at.x < FLAG_X && !SDL_QuitRequested() && !(is_demo && frame == DEMO_FRAMES);
         frame++) {
        step(&world, is_demo ? demo_keys(&world) : read_keys());
        if (world.player.floor && world.player.platform >= 0) {
            frames_on[world.player.platform]++;
        }
        draw(&world, window);
        SDL_Delay(is_demo ? 0 : 16);
    }
    printf("%s after %d frames, %d on the lift and %d on the ledge\n",
           world.player.at.x >= FLAG_X ? "reached the flag" : "gave up", frame, frames_on[LIFT],
           frames_on[LEDGE]);
    game_destroy(&world);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
