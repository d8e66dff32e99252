/* Starts the real program, as a player would, and reads what its --frames option reports. */
#ifdef _WIN32
#define popen _popen
#define pclose _pclose
#endif

#include <stdio.h>

#include "bench/game/reports.h"

enum { STARTS = 9, FRAMES = 600 };

#define PROGRAM "\"" HAIRLINE_PROGRAM "\" --data-dir bench-data "

typedef struct launch {
    double first_frame_ms; /* from before the process existed */
    int peak_kilobytes;
} launch;

static launch launch_game(const char *options, int frames) {
    char line[1024];
    SDL_snprintf(line, sizeof line, "%s%s --frames %d", PROGRAM, options, frames);
    Uint64 start = SDL_GetPerformanceCounter();
    FILE *output = required(popen(line, "r"));
    launch result = {0};
    while (fgets(line, sizeof line, output)) {
        const char *peak = SDL_strstr(line, "peak_memory_kb=");
        if (peak) {
            result.peak_kilobytes = SDL_atoi(SDL_strchr(peak, '=') + 1);
        } else if (SDL_strstr(line, "first_frame_ms=")) {
            result.first_frame_ms = 1000.0 * (double)(SDL_GetPerformanceCounter() - start) /
                                    (double)SDL_GetPerformanceFrequency();
        }
    }
    SDL_SetError("%s did not run", HAIRLINE_PROGRAM);
    required(pclose(output) == 0 && result.first_frame_ms > 0 ? &result : NULL);
    return result;
}

static void record_replay(void) {
    FILE *output =
        required(popen(PROGRAM "--headless --stage voyage --autopilot --record bench.replay", "r"));
    while (fgetc(output) != EOF) {
    }
    pclose(output);
}

static bool has_display(void) {
#ifdef __linux__
    return SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void report_startup(void) {
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    if (!has_display()) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        printf("There is no display, so the next figures leave out the window system.\n");
    }
    double times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        times[i] = launch_game("", 1).first_frame_ms;
    }
    printf("First frame: median %.0f ms (goal: 49)\n", percentile(times, STARTS, 50));
    record_replay();
    double on_title = launch_game("", FRAMES).peak_kilobytes * 1024e-6;
    double in_replay = launch_game("--replay bench.replay", FRAMES).peak_kilobytes * 1024e-6;
    printf("Peak memory: %.1f MB on the title, %.1f MB watching a replay (goal: 48)\n", on_title,
           in_replay);
}
