/* A ship drifts towards a spinning bar, and the program ends when they touch. */
#include <SDL3/SDL.h>
#include <hairline/collision_sdl.h>
#include <stdio.h>

/* Stands in for IMG_Load(): a coloured box with a clear margin. */
static SDL_Surface *make_sprite(int w, int h, Uint32 color) {
    SDL_Surface *sprite = SDL_CreateSurface(w, h, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillSurfaceRect(sprite, &(SDL_Rect){4, 4, w - 8, h - 8}, color);
    return sprite;
}

static bool quit_was_asked(void) {
    SDL_PumpEvents();
    return SDL_HasEvent(SDL_EVENT_QUIT);
}

int main(void) {
    SDL_Window *window = SDL_CreateWindow("Hairline", 320, 200, 0);
    SDL_Surface *ship = make_sprite(32, 20, 0xFF50E0FF), *bar = make_sprite(140, 16, 0xFFFFB040);
    hl_mask *ship_mask = hl_mask_from_surface(ship, NULL);
    hl_mask *bar_mask = hl_mask_from_surface(bar, NULL), *turned_mask = hl_mask_create(0, 0);
    hl_point ship_at = {0, 50}, bar_at = {150, 92}, corner, pixel = {0, 0};

    for (bool touched = false; !touched && !quit_was_asked(); ship_at.x++) {
        const hl_angle angle = hl_angle_from_degrees(2.0 * ship_at.x);
        SDL_Surface *turned = hl_surface_rotate(bar, NULL, angle, &corner);
        if (!window || !ship_mask || !turned ||
            !hl_mask_rotate_into(turned_mask, bar_mask, angle)) {
            fprintf(stderr, "%s\n", window ? hl_last_error() : SDL_GetError());
            return 1;
        }
        touched = hl_overlap_first(ship_mask, ship_at, turned_mask, bar_at, &pixel);

        SDL_Surface *screen = SDL_GetWindowSurface(window);
        SDL_FillSurfaceRect(screen, NULL, 0);
        SDL_BlitSurface(ship, NULL, screen, &(SDL_Rect){ship_at.x, ship_at.y, 0, 0});
        SDL_BlitSurface(turned, NULL, screen,
                        &(SDL_Rect){bar_at.x + corner.x, bar_at.y + corner.y, 0, 0});
        SDL_UpdateWindowSurface(window);
        SDL_DestroySurface(turned);
        SDL_Delay(10);
    }
    printf("touched at %d, %d\n", pixel.x, pixel.y);
    hl_mask_destroy(turned_mask);
    hl_mask_destroy(bar_mask);
    hl_mask_destroy(ship_mask);
    SDL_DestroySurface(bar);
    SDL_DestroySurface(ship);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
