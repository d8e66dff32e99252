/* Fast bullets and a homing missile against spinning blades, drawn by SDL's renderer. It plays
 * itself until all blades are down; with --demo, as fast as it can. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hairline/collision_sdl.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, BLADES = 8, SHOTS = 12, ENEMIES = 1 /* a layer */ };

typedef struct shot {
    SDL_FPoint at, velocity;
} shot;

typedef struct game {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    hl_mask *blade, *posed[BLADES], *bullet;
    hl_scene *scene;
    int health[BLADES], frame;
    shot shots[SHOTS]; /* the first is the missile */
} game;

static void check(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s %s\n", hl_last_error(), SDL_GetError());
        exit(1);
    }
}

/* Each blade is posed and drawn from the same arguments, so what is seen is what is hit. */
static int place_and_draw_blades(game *self) {
    hl_sprite sprites[BLADES] = {{0}};
    int left = 0;
    for (int i = 0; i < BLADES; i++) {
        const float sway = 30 * SDL_sinf((float)(self->frame + 40 * i) / 50);
        SDL_FRect place = {(float)(20 + 75 * i), 110 + sway, 72, 18};
        const double degrees = 2.5 * self->frame + 30 * i;
        if (self->health[i] > 0) {
            sprites[i] = (hl_sprite){.mask = self->posed[i], .layers = ENEMIES};
            check(hl_mask_pose_into(self->posed[i], self->blade, NULL, &place, degrees, NULL,
                                    SDL_FLIP_NONE, &sprites[i].at));
            SDL_RenderCopyExF(self->renderer, self->texture, NULL, &place, degrees, NULL,
                              SDL_FLIP_NONE);
            left++;
        }
    }
    check(hl_scene_place(self->scene, sprites, BLADES));
    return left;
}

/* Towards the nearest solid pixel of any blade. */
static void steer(const game *self, shot *missile) {
    const hl_point at = hl_point_from_floats(missile->at.x, missile->at.y);
    hl_gap gap;
    if (hl_scene_nearest(self->scene, self->bullet, at, ENEMIES, WIDTH, &gap) >= 0) {
        const float distance = SDL_sqrtf((float)gap.squared) + 1;
        missile->velocity.x =
            0.9F * missile->velocity.x + (float)(gap.on_b.x - gap.on_a.x) / distance;
        missile->velocity.y =
            0.9F * missile->velocity.y + (float)(gap.on_b.y - gap.on_a.y) / distance;
    }
}

/* A bullet goes further in a frame than a blade is thick, so its whole path is swept. */
static void move_and_draw_shot(game *self, shot *each) {
    const hl_point from = hl_point_from_floats(each->at.x, each->at.y);
    each->at = (SDL_FPoint){each->at.x + each->velocity.x, each->at.y + each->velocity.y};
    const hl_point to = hl_point_from_floats(each->at.x, each->at.y);
    hl_hit hit;
    const int blade = hl_scene_sweep(self->scene, self->bullet, from, to, ENEMIES, &hit);
    const hl_point end = blade >= 0 ? hit.hit_at : to;
    SDL_RenderDrawLine(self->renderer, from.x + 1, from.y + 1, end.x + 1, end.y + 1);
    if (blade >= 0) {
        self->health[blade]--;
    }
    if (blade >= 0 || to.y < 0) {
        const float aim = SDL_sinf((float)self->frame / 20 + (float)(each - self->shots));
        *each = (shot){{WIDTH / 2.0F, HEIGHT}, {24 * aim, -24}};
    }
}

static void load(game *self) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 48, 12, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(picture, &(SDL_Rect){0, 4, 48, 4}, 0xFFFFB040);
    SDL_FillRect(picture, &(SDL_Rect){18, 0, 12, 12}, 0xFFE06030);
    self->texture = SDL_CreateTextureFromSurface(self->renderer, picture);
    self->blade = hl_mask_from_surface(picture, NULL);
    self->bullet = hl_mask_from_circle(1);
    self->scene = hl_scene_create();
    check(self->texture && self->blade && self->bullet && self->scene);
    SDL_FreeSurface(picture);
    for (int i = 0; i < BLADES; i++) {
        self->posed[i] = hl_mask_create(0, 0);
        self->health[i] = 20;
    }
    for (int i = 0; i < SHOTS; i++) {
        self->shots[i] = (shot){{WIDTH / 2.0F, (float)(HEIGHT + 30 * i)}, {0, -24}};
    }
}

int main(int count, char **arguments) {
    const bool is_demo = count > 1 && SDL_strcmp(arguments[1], "--demo") == 0;
    SDL_Window *window = NULL;
    game self = {0};
    check(SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &self.renderer) == 0);
    load(&self);
    int left = BLADES;
    for (; left > 0 && self.frame < 3000 && !SDL_QuitRequested(); self.frame++) {
        SDL_SetRenderDrawColor(self.renderer, 24, 28, 60, 255);
        SDL_RenderClear(self.renderer);
        left = place_and_draw_blades(&self);
        steer(&self, &self.shots[0]);
        for (int i = 0; i < SHOTS; i++) {
            SDL_SetRenderDrawColor(self.renderer, 255, i == 0 ? 90 : 255, i == 0 ? 70 : 255, 255);
            move_and_draw_shot(&self, &self.shots[i]);
        }
        SDL_RenderPresent(self.renderer);
        SDL_Delay(is_demo ? 0 : 16);
    }
    printf("%d blades left after %d frames\n", left, self.frame);
    for (int i = 0; i < BLADES; i++) {
        hl_mask_destroy(self.posed[i]);
    }
    hl_scene_destroy(self.scene);
    hl_mask_destroy(self.bullet);
    hl_mask_destroy(self.blade);
    SDL_DestroyRenderer(self.renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
