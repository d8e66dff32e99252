/* Making masks: from a surface, by turning, and what they weigh. */
#include "bench/collision/race.h"
#include "bench/collision/sections.h"
#include "bench/collision/shapes.h"
#include "collision/support/ledger.h"

#include <hairline/collision_sdl.h>

#include <SDL_surface.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { PICTURES = 8, ROUNDS = 7, PYGAME = 0, READING = 1, OURS = 2 };

/* Each run makes `calls` masks, from the pictures in turn, and turns the n-th by 37 n degrees. */
typedef struct picture_gallery {
    const pygame_peer *pygame;
    int side, calls;
    SDL_Surface *surfaces[PICTURES];
    hl_mask *masks[PICTURES];
    int64_t solid; /* in all the masks of the latest run */
} picture_gallery;

static void run_python(const picture_gallery *gallery, const char *code) {
    require(gallery->pygame->run_python(code) == 0, "pygame failed");
}

/* pygame gets surfaces over the same pixels. */
static void share_with_pygame(picture_gallery *gallery) {
    char code[512];
    snprintf(code, sizeof code,
             "pictures = []; calls = %d; solid = ctypes.c_int64.from_address(%" PRIuPTR ")",
             gallery->calls, (uintptr_t)&gallery->solid);
    run_python(gallery, code);
    for (int i = 0; i < PICTURES; i++) {
        snprintf(code, sizeof code,
                 "side = %d; pixels = (ctypes.c_char * (4 * side * side)).from_address(%" PRIuPTR
                 ")\n"
                 "pictures.append(pygame.image.frombuffer(pixels, (side, side), 'RGBA'))",
                 gallery->side, (uintptr_t)gallery->surfaces[i]->pixels);
        run_python(gallery, code);
    }
}

static void gallery_open(picture_gallery *gallery, const pygame_peer *pygame, int side) {
    random_stream random = {1};
    *gallery = (picture_gallery){
        .pygame = pygame, .side = side, .calls = PICTURES + 2000000 / (side * side)};
    for (int i = 0; i < PICTURES; i++) {
        uint8_t *alphas = shape_draw(SHAPE_ROCK, side, &random);
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGBA32);
        require(surface != NULL, "out of memory");
        for (int pixel = 0; pixel < side * side; pixel++) {
            memset((uint8_t *)surface->pixels + 4 * pixel, alphas[pixel], 4);
        }
        gallery->surfaces[i] = surface;
        gallery->masks[i] = hl_mask_from_surface(surface, NULL);
        free(alphas);
    }
    if (pygame->loaded) {
        share_with_pygame(gallery);
    }
}

static void gallery_close(picture_gallery *gallery) {
    if (gallery->pygame->loaded) {
        run_python(gallery, "del pictures, pixels, solid, made");
    }
    for (int i = 0; i < PICTURES; i++) {
        SDL_FreeSurface(gallery->surfaces[i]);
        hl_mask_destroy(gallery->masks[i]);
    }
}

static void keep_count(picture_gallery *gallery, int call, hl_mask *mask) {
    require(mask != NULL, hl_last_error());
    gallery->solid = (call == 0 ? 0 : gallery->solid) + hl_mask_count(mask);
    hl_mask_destroy(mask);
}

static int run_from_surface(void *job) {
    picture_gallery *gallery = job;
    const hl_surface_options options = {.threshold = 127};
    for (int i = 0; i < gallery->calls; i++) {
        keep_count(gallery, i, hl_mask_from_surface(gallery->surfaces[i % PICTURES], &options));
    }
    return gallery->calls;
}

static int run_rotate(void *job) {
    picture_gallery *gallery = job;
    for (int i = 0; i < gallery->calls; i++) {
        keep_count(gallery, i,
                   hl_mask_rotate(gallery->masks[i % PICTURES], hl_angle_from_degrees(37 * i + 1)));
    }
    return gallery->calls;
}

static int run_pygame_from_surface(void *job) {
    const picture_gallery *gallery = job;
    run_python(
        gallery,
        "made = [pygame.mask.from_surface(pictures[i % len(pictures)]) for i in range(calls)]");
    return gallery->calls;
}

static int run_pygame_rotate(void *job) {
    const picture_gallery *gallery = job;
    run_python(gallery, "made = [pygame.mask.from_surface(pygame.transform.rotate("
                        "pictures[i % len(pictures)], -37 * i - 1)) for i in range(calls)]");
    return gallery->calls;
}

/* libc's memchr() is about the fastest way there is to look at every byte. */
static int run_reading(void *job) {
    const picture_gallery *gallery = job;
    const size_t bytes = (size_t)4 * (size_t)gallery->side * (size_t)gallery->side;
    for (int i = 0; i < gallery->calls; i++) {
        require(!memchr(gallery->surfaces[i % PICTURES]->pixels, 1, bytes), "a stray byte");
    }
    return gallery->calls;
}

typedef struct making_work {
    const char *title;
    int (*pygame)(void *gallery), (*reading)(void *gallery), (*ours)(void *gallery);
    int largest_side;
    double tolerance; /* between pygame's count of solid pixels and ours, as a share */
    double goal;
} making_work;

/* Returns the fastest kernel's speed as a multiple of pygame's. */
static double run_side(const making_work *making, const pygame_peer *pygame, int side) {
    const kernel_list kernels = race_kernels();
    race_runner runners[OURS + MAX_KERNELS] = {{.run = pygame->loaded ? making->pygame : NULL},
                                               {.run = making->reading}};
    for (int k = 0; k < kernels.count; k++) {
        runners[OURS + k] = (race_runner){.run = making->ours, .kernel = kernels.names[k]};
    }
    picture_gallery gallery;
    gallery_open(&gallery, pygame, side);
    race(runners, OURS + kernels.count, &gallery, NULL, ROUNDS);
    if (pygame->loaded) {
        run_python(&gallery, "solid.value = sum(mask.count() for mask in made)");
    }
    const double expected = (double)gallery.solid;
    printf("%5d  pygame %8.1f  ours %7.2f ", side, runners[PYGAME].ns / 1000,
           runners[OURS].ns / 1000);
    for (int k = 0; k < kernels.count; k++) {
        hl_set_kernel(kernels.names[k]);
        making->ours(&gallery);
        require(fabs((double)gallery.solid / expected - 1) <= making->tolerance,
                "the masks disagree");
        printf(" %s %5.1fx", kernels.names[k], runners[PYGAME].ns / runners[OURS + k].ns);
    }
    if (making->reading != NULL) {
        printf("  %.1f times as long as reading the pixels",
               runners[OURS].ns / runners[READING].ns);
    }
    printf("\n");
    hl_set_kernel(NULL);
    gallery_close(&gallery);
    return runners[PYGAME].ns / runners[OURS].ns;
}

static void run_making(const making_work *making, const pygame_peer *pygame) {
    printf("\n%s: microseconds for a rock, and speed as a multiple of pygame's\n", making->title);
    double worst = NAN;
    for (int side = 64; side <= making->largest_side; side *= 2) {
        worst = fmin(worst, run_side(making, pygame, side));
    }
    report_at_least("worst size", worst, making->goal);
}

void bench_surface(const pygame_peer *pygame) {
    const making_work making = {"hl_mask_from_surface",
                                run_pygame_from_surface,
                                run_reading,
                                run_from_surface,
                                1024,
                                0,
                                20};
    run_making(&making, pygame);
}

/* pygame samples in its own way, so the two agree only nearly. */
void bench_rotation(const pygame_peer *pygame) {
    const making_work making = {
        "hl_mask_rotate", run_pygame_rotate, NULL, run_rotate, 256, 0.01, 10};
    run_making(&making, pygame);
}

static double bits_per_pixel(int side) {
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *mask = hl_mask_create(side, side);
    require(hl_mask_invert(mask), hl_last_error());
    const double bits = 8.0 * (double)ledger.live_bytes / side / side;
    hl_mask_destroy(mask);
    ledger_close(&ledger);
    return bits;
}

void bench_memory(const pygame_peer *pygame) {
    (void)pygame;
    double worst[2] = {0, 0};
    printf("\nMemory: bits for each pixel of a solid square\n");
    for (int side = 16; side <= 1024; side++) {
        const double bits = bits_per_pixel(side);
        worst[side >= 256] = side >= 64 ? fmax(worst[side >= 256], bits) : 0;
        if ((side & (side - 1)) == 0) {
            printf("%5d %6.2f\n", side, bits);
        }
    }
    report_at_most("worst side from 64", worst[0], 5);
    report_at_most("worst side from 256", worst[1], 2);
}
