/* How well and how quickly a picture becomes a stage: `bench_pictures [PHOTOS OF EACH KIND]`. */
#include "sprites/image.h"
#include "stages/camera.h"
#include "stages/sources.h"

#include <SDL_image.h>
#include <stdio.h>
#include <time.h>

/* Tests and tuning have the seeds below this. */
enum { FIRST_SEED = 2000, TRIES = 3 };

static void report_kind(shot_kind kind, int count) {
    shot_result sum = {0};
    shot_result worst = {100, 0};
    int right = 0;
    for (int i = 0; i < count; i++) {
        shot taken = camera_shoot(kind, (uint64_t)FIRST_SEED + i, 800 + i % 5 * 200);
        shot_result result = camera_judge(&taken);
        camera_discard(&taken);
        right += shot_is_right(result);
        sum = (shot_result){sum.ink_kept + result.ink_kept, sum.paper_left + result.paper_left};
        worst = (shot_result){SDL_min(worst.ink_kept, result.ink_kept),
                              SDL_max(worst.paper_left, result.paper_left)};
    }
    printf("| %s | %.1f%% | %.1f%% | %.3f%% | %.2f%% | %d of %d |\n", SHOT_NAMES[kind],
           sum.ink_kept / count, worst.ink_kept, sum.paper_left / count, worst.paper_left, right,
           count);
}

/* From the file to the stage; the least of a few tries. */
static bool report_time(shot_kind kind, int long_side) {
    const char *path = "bench_pictures.jpg";
    shot taken = camera_shoot(kind, FIRST_SEED, long_side);
    bool is_made = IMG_SaveJPG(taken.photo, path, 90) == 0;
    clock_t least = 0;
    for (int i = 0; i < TRIES && is_made; i++) {
        clock_t began = clock();
        painted_stage *made = stage_load_file(path, (listener){0});
        clock_t spent = clock() - began;
        least = i == 0 || spent < least ? spent : least;
        is_made = made != NULL;
        painted_let_go(made);
    }
    printf("| %s | %d×%d | %.0f ms |\n", SHOT_NAMES[kind], taken.photo->w, taken.photo->h,
           1000.0 * (double)least / CLOCKS_PER_SEC);
    camera_discard(&taken);
    file_remove(path);
    return is_made;
}

int main(int argc, char **argv) {
    int count = argc > 1 ? SDL_atoi(argv[1]) : 40;
    if (count < 1) {
        fprintf(stderr, "usage: bench_pictures [PHOTOS OF EACH KIND]\n");
        return 2;
    }
    printf("| Photos | Ink kept | At worst | Paper left | At worst | Right |\n");
    for (int kind = 0; kind < SHOT_KINDS; kind++) {
        report_kind((shot_kind)kind, count);
    }
    printf("\n| Photo | Pixels | From its file to its stage |\n");
    if (!report_time(SHOT_DESK, 800) || !report_time(SHOT_DESK, 4032) ||
        !report_time(SHOT_SQUARED, 4032) || !report_time(SHOT_CHEQUER, 4032) ||
        !report_time(SHOT_SQUARED, 8064)) {
        fprintf(stderr, "bench_pictures: %s\n", SDL_GetError());
        return 1;
    }
    return 0;
}
