#include "store/run_summary.h"

#include "store/calendar.h"

#include <SDL.h>

const char *run_mode_name(run_mode mode) {
    static const char *const names[MODE_COUNT] = {"endless", "daily", "practice"};
    return names[mode];
}

bool run_is_ranked(const run_summary *run) {
    return run->mode != MODE_PRACTICE && run->setup.first_sector == 0 && !run->assisted &&
           !run->replaced_art;
}

bool run_is_same(const run_summary *a, const run_summary *b) {
    return a->mode == b->mode && a->rules_version == b->rules_version &&
           a->setup.seed == b->setup.seed && a->played_at == b->played_at && a->score == b->score &&
           a->hash == b->hash;
}

void run_file_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]) {
    int second = (int)(run->played_at % (INT64_C(24) * 60 * 60));
    SDL_snprintf(name, RUN_FILE_NAME_SIZE, "%s-%u-%02d%02d%02d-%lld-%08x.hlr",
                 run_mode_name(run->mode), (unsigned)date_seed(date_from_time(run->played_at)),
                 second / 3600, second / 60 % 60, second % 60, (long long)run->score,
                 (unsigned)(run->hash & 0xFFFFFFFFU));
}
