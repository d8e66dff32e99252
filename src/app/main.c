#include "app/headless.h"
#include "app/platform/browser.h"
#include "app/platform/loop.h"
#include "app/platform/process.h"
#include "base/error.h"
#include "base/file.h"
#include "sprites/asset.h"
#include "sprites/image.h"
#include "store/replays/replay_file.h"

#include <SDL.h>
#include <stdio.h>

enum { EXIT_WORKED, EXIT_FAILED, EXIT_MISUSED };

static void warn_of_unused(const char *path, void *context) {
    (void)context;
    fprintf(stderr, "hairline: %s replaces no built-in asset, and is not used\n", path);
}

/* Whether writing there would replace something other than a file of that kind. */
static bool holds_another(const char *path, bool (*is_of_kind)(const char *path)) {
    bytes first = {0};
    const bool holds = path && file_is_replaceable(path) &&
                       file_read(path, 0, &first) == READ_DAMAGED && !is_of_kind(path);
    SDL_free(first.data);
    return holds;
}

/* A slip of the hand must not cost a player a stage, the scores or an export. */
static bool check_outputs(const arguments *given) {
    if (holds_another(given->record, replay_is_at)) {
        return error_set("--record names the replay to write, and %s is not one", given->record);
    }
    if (holds_another(given->screenshot, image_is_at)) {
        return error_set("--screenshot names the picture to write, and %s is not one",
                         given->screenshot);
    }
    return !given->screenshot || !given->picture ||
           !file_is_same(given->screenshot, given->picture) ||
           error_set("--screenshot would replace %s, which is the stage", given->screenshot);
}

static bool perform(const arguments *given, int64_t started) {
    if (given->assets && !asset_check_folder(given->assets, warn_of_unused, NULL)) {
        return false;
    }
    switch (given->task) {
    case TASK_HELP:
        fputs(arguments_help(), stdout);
        return true;
    case TASK_VERSION:
        puts("hairline " HAIRLINE_VERSION);
        return true;
    case TASK_STAGES:
        headless_list_stages();
        return true;
    case TASK_HEADLESS:
        return headless_run(given);
    case TASK_VERIFY:
        return headless_verify(given);
    default:
        return loop_run(given, started);
    }
}

static bool flush_output(void) {
    if (fflush(stdout) != 0) {
        SDL_SetError("cannot write to standard output");
        return false;
    }
    return true;
}

static void report_failure(const char *advice) {
    const error_text cause = error_keep();
    fflush(stdout);
    fprintf(stderr, "hairline: %s\n%s", cause.text, advice);
    if (!process_is_heard()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Hairline cannot go on", cause.text, NULL);
    }
}

int main(int argc, char *argv[]) {
    int64_t started = process_microseconds();
    process_prepare();
    arguments given;
    if (!arguments_parse(&given, argc, (const char *const *)argv)) {
        report_failure("Try hairline --help.\n");
        return EXIT_MISUSED;
    }
#ifdef HAIRLINE_SITE
    given.browser = &WEB_PAGE;
#endif
    bool worked = check_outputs(&given) && perform(&given, started) && flush_output();
    if (!worked) {
        report_failure("");
    }
    SDL_Quit();
    return worked ? EXIT_WORKED : EXIT_FAILED;
}
