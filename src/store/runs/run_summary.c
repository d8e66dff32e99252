#include "store/runs/run_summary.h"

#include "base/number.h"
#include "store/calendar.h"

#include <SDL.h>

bool run_is_ranked(const run_summary *run) {
    return run->ranking != RANKING_NONE && run->id.start == 0 && !run->assisted &&
           !run->replaced_art;
}

race_result run_race_result(const run_summary *run) {
    return (race_result){run->end == END_WON, run->score};
}

int race_order(race_result a, race_result b) {
    return a.has_finished != b.has_finished ? a.has_finished - b.has_finished
                                            : (a.score > b.score) - (a.score < b.score);
}

int run_race_order(const run_summary *answer) {
    return race_order(run_race_result(answer), answer->answered.result);
}

bool run_has_won_race(const run_summary *answer) {
    return run_is_answer(answer) && run_race_order(answer) > 0 && !answer->assisted &&
           !answer->answered.assisted;
}

bool run_is_same(const run_summary *a, const run_summary *b) {
    return a->ranking == b->ranking && a->id.rules == b->id.rules &&
           SDL_strcmp(a->id.stage, b->id.stage) == 0 && a->id.seed == b->id.seed &&
           a->played_at == b->played_at && a->score == b->score && a->hash == b->hash;
}

/* Classic's files are named as its first release named them. */
static const char *run_kind_name(const run_summary *run) {
    static const char *const IN_CLASSIC[RANKING_COUNT] = {"endless", "daily", "practice"};
    return run_id_is_classic(&run->id) ? IN_CLASSIC[run->ranking] : run->id.stage;
}

void run_file_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]) {
    int second = (int)(run->played_at % (INT64_C(24) * 60 * 60));
    SDL_snprintf(name, RUN_FILE_NAME_SIZE, "%s-%u-%02d%02d%02d-%lld-%08x.hlr", run_kind_name(run),
                 (unsigned)date_seed(date_from_time(run->played_at)), second / 3600,
                 second / 60 % 60, second % 60, (long long)run->score,
                 (unsigned)(run->hash & 0xFFFFFFFFU));
}

void run_kept_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]) {
    char usual[RUN_FILE_NAME_SIZE];
    run_file_name(run, usual);
    SDL_snprintf(name, RUN_FILE_NAME_SIZE, "kept-%s", usual);
}

int64_t run_time_in_name(const char *name) {
    for (const char *at = SDL_strchr(name, '-'); at; at = SDL_strchr(at + 1, '-')) {
        uint64_t day = 0;
        uint64_t second = 0;
        if (SDL_strlen(at) > 16 && at[9] == '-' && at[16] == '-' &&
            number_parse(at + 1, 8, 10, UINT64_MAX, &day) &&
            number_parse(at + 10, 6, 10, UINT64_MAX, &second)) {
            return (int64_t)(day * 1000000 + second);
        }
    }
    return 0;
}

const char *run_end_name(game_end end) {
    static const char *const NAMES[] = {
        [END_NONE] = "alive", [END_CRASHED] = "crashed", [END_WON] = "won"};
    return NAMES[end];
}
