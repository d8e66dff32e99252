/* Starts the real program, as a player would, and reads what its --frames option reports. */
#ifdef _WIN32
#define popen _popen
#define pclose _pclose
#endif

#include <stdio.h>

#include "bench/game/reports.h"

enum { STARTS = 41, FRAMES = 600 };

typedef struct launch {
    double first_frame_ms; /* from before the process existed */
    int peak_kilobytes;
} launch;

static launch launch_game(const char *program, const char *options, int frames) {
    char line[1024];
    SDL_snprintf(line, sizeof line, "\"%s\" --data-dir bench-data %s --frames %d", program, options,
                 frames);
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
    SDL_SetError("%s did not run", program);
    required(pclose(output) == 0 && result.first_frame_ms > 0 ? &result : NULL);
    return result;
}

static void record_replay(void) {
    FILE *output = required(popen("\"" HAIRLINE_PROGRAM
                                  "\" --headless --stage voyage --autopilot --record bench.replay",
                                  "r"));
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

/* The peer is another build of the game, or NULL. They take turns. */
static void report_first_frame(const char *peer) {
    double times[STARTS];
    double peer_times[STARTS];
    for (int i = 0; i < STARTS; i++) {
        times[i] = launch_game(HAIRLINE_PROGRAM, "", 1).first_frame_ms;
        peer_times[i] = peer ? launch_game(peer, "", 1).first_frame_ms : 0;
    }
    printf("First frame: median %.0f ms", percentile(times, STARTS, 50));
    if (peer) {
        printf(", and HAIRLINE_PEER's %.0f ms", percentile(peer_times, STARTS, 50));
    }
    printf(" (goal: no later than release 1.0's)\n");
}

void report_startup(void) {
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    if (!has_display()) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        printf("There is no display, so the next figures leave out the window system.\n");
    }
    report_first_frame(SDL_getenv("HAIRLINE_PEER"));
    record_replay();
    double on_title = launch_game(HAIRLINE_PROGRAM, "", FRAMES).peak_kilobytes * 1024e-6;
    double in_replay =
        launch_game(HAIRLINE_PROGRAM, "--replay bench.replay", FRAMES).peak_kilobytes * 1024e-6;
    printf("Peak memory: %.1f MB on the title, %.1f MB watching a replay (goal: 48)\n", on_title,
           in_replay);
}
