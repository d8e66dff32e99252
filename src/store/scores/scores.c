#include "store/scores/scores.h"

#include "base/array.h"
#include "game/catalog.h"
#include "store/runs/run_line.h"
#include "store/scores/checked_lines.h"

#include <SDL.h>

void scores_clear(scores *self) {
    SDL_free(self->runs);
    *self = (scores){0};
}

/* Format 1 leaves out Classic's, which is the same for every ranked run. */
static uint64_t table_fingerprint(const run_summary *run) {
    return run_id_is_classic(&run->id) ? 0 : run->id.fingerprint;
}

int scores_compare_tables(const run_summary *a, const run_summary *b) {
    const int orders[] = {ORDER(a->id.rules, b->id.rules),
                          SDL_strcmp(a->id.stage, b->id.stage),
                          ORDER(a->id.revision, b->id.revision),
                          SDL_strcmp(a->id.level, b->id.level),
                          ORDER(table_fingerprint(a), table_fingerprint(b)),
                          ORDER(a->ranking, b->ranking)};
    size_t first = 0;
    while (first + 1 < SDL_arraysize(orders) && orders[first] == 0) {
        first++;
    }
    return orders[first];
}

/* 0 if the two compete for the same places. */
static int compare_contests(const run_summary *a, const run_summary *b) {
    int order = scores_compare_tables(a, b);
    return order == 0 && a->ranking == RANKING_DAILY ? ORDER(b->id.seed, a->id.seed) : order;
}

/* Of two equal scores the earlier stays ahead. */
static bool beats(const run_summary *a, const run_summary *b) {
    return a->score != b->score ? a->score > b->score : a->played_at < b->played_at;
}

static bool insert(scores *self, int at, const run_summary *run) {
    run_summary *runs = array_insert(self->runs, &self->count, at, run, sizeof *run);
    self->runs = runs ? runs : self->runs;
    return runs != NULL;
}

/* Places in the list: from `first` up to `end`. */
typedef struct stretch {
    int first, end;
} stretch;

/* The runs that `compare` finds equal to `run`, or the place where they would be. */
static stretch find(const scores *self, const run_summary *run,
                    int (*compare)(const run_summary *, const run_summary *)) {
    stretch found = {0, self->count};
    while (found.first < found.end) {
        int middle = (found.first + found.end) / 2;
        if (compare(run, &self->runs[middle]) <= 0) {
            found.end = middle;
        } else {
            found.first = middle + 1;
        }
    }
    while (found.end < self->count && compare(run, &self->runs[found.end]) == 0) {
        found.end++;
    }
    return found;
}

/* The last, unless that is the only win on a player's own stage, which is needed to send it. */
static int place_to_give_up(const scores *self, stretch rivals) {
    const int last = rivals.end - 1;
    int win = rivals.first;
    while (win <= last && self->runs[win].end != END_WON) {
        win++;
    }
    return win == last && catalog_is_own(self->runs[last].id.stage) ? last - 1 : last;
}

bool scores_add(scores *self, const run_summary *run) {
    /* A stage can be won with no points, and its author needs that run to send it. */
    const bool has_merit = run->score > 0 || run->end == END_WON;
    if (!run_is_ranked(run) || !has_merit || scores_place(self, run) > 0) {
        return true;
    }
    stretch rivals = find(self, run, compare_contests);
    int at = rivals.first;
    while (at < rivals.end && !beats(run, &self->runs[at])) {
        at++;
    }
    if (!insert(self, at, run)) {
        return false;
    }
    if (++rivals.end - rivals.first > (run->ranking == RANKING_DAILY ? 1 : TOP_PLACES)) {
        const int out = place_to_give_up(self, rivals);
        self->count--;
        SDL_memmove(self->runs + out, self->runs + out + 1,
                    (size_t)(self->count - out) * sizeof *run);
    }
    return true;
}

/* Both are in order, so each run is added at the end of a third, and none is moved far. */
bool scores_merge(scores *self, const scores *other) {
    scores merged = {.classic_sector = SDL_max(self->classic_sector, other->classic_sector)};
    for (int mine = 0, theirs = 0; mine < self->count || theirs < other->count;) {
        bool takes_mine =
            theirs == other->count ||
            (mine < self->count && compare_contests(&self->runs[mine], &other->runs[theirs]) <= 0);
        if (!scores_add(&merged, takes_mine ? &self->runs[mine++] : &other->runs[theirs++])) {
            scores_clear(&merged);
            return false;
        }
    }
    scores_clear(self);
    *self = merged;
    return true;
}

void scores_drop(scores *self, bool (*is_dropped)(const void *context, const run_summary *run),
                 const void *context) {
    int kept = 0;
    for (int i = 0; i < self->count; i++) {
        if (!is_dropped(context, &self->runs[i])) {
            self->runs[kept++] = self->runs[i];
        }
    }
    self->count = kept;
}

static int compare_stages(const run_summary *a, const run_summary *b) {
    int order = ORDER(a->id.rules, b->id.rules);
    return order ? order : SDL_strcmp(a->id.stage, b->id.stage);
}

static score_table table_of(const scores *self, stretch found) {
    int count = found.end - found.first;
    return (score_table){count > 0 ? &self->runs[found.first] : NULL, count};
}

score_table scores_of_stage(const scores *self, int rules, const char *name) {
    run_summary like = {.id.rules = rules};
    SDL_strlcpy(like.id.stage, name, sizeof like.id.stage);
    return table_of(self, find(self, &like, compare_stages));
}

score_table scores_table(const scores *self, const run_summary *run) {
    return table_of(self, find(self, run, scores_compare_tables));
}

int scores_place(const scores *self, const run_summary *run) {
    stretch rivals = find(self, run, compare_contests);
    for (int i = rivals.first; i < rivals.end; i++) {
        if (run_is_same(&self->runs[i], run)) {
            return i - rivals.first + 1;
        }
    }
    return 0;
}

const run_summary *scores_best(const scores *self, const run_summary *run) {
    stretch rivals = find(self, run, compare_contests);
    return rivals.first < rivals.end ? &self->runs[rivals.first] : NULL;
}

_Static_assert(RUN_LINE_SIZE + sizeof " crc=01234567\n" <= CHECKED_LINE_SIZE, "every run fits");

static bool take_totals(void *context, span rest) {
    scores *self = context;
    uint64_t sector = 0;
    bool sound = checked_lines_take_number(&rest, "sector", catalog_classic()->last_start, &sector);
    self->classic_sector = SDL_max(self->classic_sector, (int)sector);
    return sound;
}

static read_status take_run(void *context, span line) {
    run_summary run;
    read_status status = run_line_parse(line, &run);
    return status != READ_OK || scores_add(context, &run) ? status : READ_FAILED;
}

static const checked_lines_kind SCORES = {"scores",    "runs",  SCORES_FORMAT, SCORES_MAX_FILE_SIZE,
                                          take_totals, take_run};

read_status scores_parse(scores *self, const uint8_t *data, size_t size) {
    return checked_lines_parse(&SCORES, data, size, self);
}

bytes scores_encode(const scores *self) {
    char sector[24];
    SDL_snprintf(sector, sizeof sector, " sector=%d", self->classic_sector);
    checked_lines_writer file = checked_lines_begin(&SCORES, SCORES_FORMAT, self->count, sector);
    for (int i = 0; i < self->count; i++) {
        checked_lines_add(&file, run_line_print(&self->runs[i]).text);
    }
    return checked_lines_finish(&file);
}
