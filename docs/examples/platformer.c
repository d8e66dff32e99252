/* A destructible platformer. Left and Right walk, Up jumps and Space throws a grenade: blast your
 * way through the cliff to the flag. With --demo it plays itself, as fast as it can. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hairline/collision_sdl.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, FLAG_X = 590, BLAST = 24, FUSE = 45, DEMO_FRAMES = 6000 };
enum { ONE = 256, GRAVITY = 40, WALK = 300, JUMP = 900 }; /* in 1/256 pixel, and a frame */

typedef struct body {
    hl_mask *mask;
    hl_point at;
    hl_point velocity, fraction; /* of a pixel, left over from the last frame */
} body;

typedef struct keys {
    int walk;
    bool jump, throws;
} keys;

typedef struct game {
    hl_terrain *ground;
    SDL_Surface *picture; /* of the ground */
    hl_mask *crater, *patch;
    body player, grenade;
    hl_footing footing;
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
        const int top = is_cliff ? 60 : (int)(250 + 16 * SDL_sin(x / 40.0));
        check(hl_terrain_fill(self->ground, (hl_box){x, top, 1, HEIGHT - top}, true));
    }
    for (int y = 0; y < HEIGHT; y += 8) {
        SDL_FillRect(self->picture, &(SDL_Rect){0, y, WIDTH, 8}, y % 16 ? 0xFF8A6648 : 0xFF7A583E);
    }
}

/* Only the boxes that have changed are touched, so a blast costs the same on any map. */
static void let_picture_follow(game *self) {
    for (hl_box box; hl_terrain_take_change(self->ground, &box);) {
        check(hl_terrain_crop_into(self->patch, self->ground, box));
        check(hl_surface_carve(self->picture, box, self->patch, (hl_point){box.x, box.y}));
    }
}

/* ---- Moving --------------------------------------------------------------------------------- */

/* Where it would be after this frame, if nothing were in its way. */
static hl_point fall(body *self) {
    self->velocity.y += GRAVITY;
    const hl_point move = {self->fraction.x + self->velocity.x,
                           self->fraction.y + self->velocity.y};
    self->fraction = (hl_point){move.x % ONE, move.y % ONE};
    return (hl_point){SDL_clamp(self->at.x + move.x / ONE, 0, WIDTH - 8),
                      self->at.y + move.y / ONE};
}

static void move_player(game *self, keys held) {
    const hl_gait gait = {.step_up = 3, .snap_down = 3};
    body *player = &self->player;
    self->facing = held.walk ? held.walk : self->facing;
    player->velocity.x = held.walk * WALK;
    if (self->footing.floor || self->footing.ceiling) {
        player->velocity.y = held.jump && self->footing.floor ? -JUMP : 0;
    }
    if (hl_terrain_slide(player->mask, player->at, fall(player), gait, self->ground,
                         &self->footing)) {
        player->at = self->footing.at;
    }
    if (player->at.y > HEIGHT) {
        *player = (body){.mask = player->mask, .at = {40, 100}};
    }
}

/* A sweep, so that it cannot pass through thin ground at any speed. It bursts on a wall. */
static void move_grenade(game *self) {
    body *grenade = &self->grenade;
    const hl_point to = fall(grenade);
    hl_hit hit;
    if (hl_terrain_sweep(grenade->mask, grenade->at, to, self->ground, &hit)) {
        hit.normal = hl_terrain_face_normal(grenade->mask, &hit, self->ground);
        const hl_point after = hl_bounce(&hit, grenade->velocity);
        grenade->velocity = (hl_point){after.x / 2, after.y / 2};
        grenade->at = hit.free_at;
        self->fuse = SDL_abs(hit.normal.x) > HL_FIXED_ONE / 2 ? 1 : self->fuse;
    } else {
        grenade->at = to;
    }
    if (--self->fuse == 0) {
        const hl_point corner = {grenade->at.x + 2 - BLAST, grenade->at.y - 10 - BLAST};
        check(hl_terrain_erase(self->ground, self->crater, corner));
    }
}

static void step(game *self, keys held) {
    move_player(self, held);
    if (self->fuse > 0) {
        move_grenade(self);
    } else if (held.throws) {
        self->grenade.at = (hl_point){self->player.at.x + 1, self->player.at.y + 2};
        self->grenade.velocity = (hl_point){self->facing * 3 * ONE, -ONE};
        self->fuse = FUSE;
    }
    let_picture_follow(self);
}

/* ---- The window ----------------------------------------------------------------------------- */

static keys read_keys(void) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (keys){down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT], down[SDL_SCANCODE_UP],
                  down[SDL_SCANCODE_SPACE]};
}

static void draw_body(SDL_Surface *screen, const body *self, Uint32 color) {
    const hl_box box = hl_mask_bounds(self->mask);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            if (hl_mask_get(self->mask, x, y)) {
                SDL_FillRect(screen, &(SDL_Rect){self->at.x + x, self->at.y + y, 1, 1}, color);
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
    draw_body(screen, &self->player, white);
    if (self->fuse > 0) {
        draw_body(screen, &self->grenade, red);
    }
    SDL_UpdateWindowSurface(window);
}

static game game_create(void) {
    game self = {.ground = hl_terrain_create(WIDTH, HEIGHT),
                 .picture =
                     SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888),
                 .crater = hl_mask_from_circle(BLAST),
                 .patch = hl_mask_create(WIDTH, HEIGHT),
                 .player = {.mask = hl_mask_from_line((hl_point){3, 3}, (hl_point){3, 11}, 7),
                            .at = {40, 100}},
                 .grenade = {.mask = hl_mask_from_circle(2)},
                 .facing = 1};
    check(self.ground && self.picture && self.crater && self.patch && self.player.mask &&
          self.grenade.mask);
    lay_ground(&self);
    /* The changes cover what was added. All the rest of the picture is sky. */
    const hl_box all = {0, 0, WIDTH, HEIGHT};
    check(hl_terrain_crop_into(self.patch, self.ground, all));
    check(hl_surface_carve(self.picture, all, self.patch, (hl_point){0, 0}));
    return self;
}

static void game_destroy(game *self) {
    hl_mask_destroy(self->grenade.mask);
    hl_mask_destroy(self->player.mask);
    hl_mask_destroy(self->patch);
    hl_mask_destroy(self->crater);
    SDL_FreeSurface(self->picture);
    hl_terrain_destroy(self->ground);
}

int main(int count, char **arguments) {
    const bool is_demo = count > 1 && SDL_strcmp(arguments[1], "--demo") == 0;
    SDL_Window *window = SDL_CreateWindow("Hairline", 100, 100, WIDTH, HEIGHT, 0);
    check(window != NULL);
    game world = game_create();
    int frame = 0;
    for (; world.player.at.x < FLAG_X && !SDL_QuitRequested() && !(is_demo && frame == DEMO_FRAMES);
         frame++) {
        const bool is_stuck = world.footing.wall;
        step(&world, is_demo ? (keys){1, is_stuck, is_stuck} : read_keys());
        draw(&world, window);
        SDL_Delay(is_demo ? 0 : 16);
    }
    printf("%s after %d frames\n", world.player.at.x >= FLAG_X ? "reached the flag" : "gave up",
           frame);
    game_destroy(&world);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
