#include "store/scores.h"

#include <SDL.h>

void scores_clear(scores *self) {
    SDL_free(self->runs);
    *self = (scores){0};
}

/* Of two equal scores the earlier stays ahead. */
static bool comes_before(const run_summary *a, const run_summary *b) {
    if (a->rules_version != b->rules_version) {
        return a->rules_version < b->rules_version;
    }
    if (a->mode != b->mode) {
        return a->mode < b->mode;
    }
    if (a->mode == MODE_DAILY && a->setup.seed != b->setup.seed) {
        return a->setup.seed > b->setup.seed;
    }
    return a->score != b->score ? a->score > b->score : a->played_at < b->played_at;
}

/* Whether two runs compete for the same places. */
static bool are_rivals(const run_summary *a, const run_summary *b) {
    return a->rules_version == b->rules_version && a->mode == b->mode &&
           (a->mode != MODE_DAILY || a->setup.seed == b->setup.seed);
}

static bool insert(scores *self, int at, const run_summary *run) {
    /* Room doubles whenever the count reaches a power of two. */
    if ((self->count & (self->count - 1)) == 0) {
        size_t room = 2 * (size_t)self->count + 1;
        run_summary *runs = SDL_realloc(self->runs, room * sizeof *runs);
        if (!runs) {
            SDL_OutOfMemory();
            return false;
        }
        self->runs = runs;
    }
    SDL_memmove(self->runs + at + 1, self->runs + at, (size_t)(self->count - at) * sizeof *run);
    self->runs[at] = *run;
    self->count++;
    return true;
}

/* Where the run would stand. */
static int position_of(const scores *self, const run_summary *run) {
    int low = 0;
    for (int high = self->count; low < high;) {
        int middle = (low + high) / 2;
        if (comes_before(run, &self->runs[middle])) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

static int first_rival(const scores *self, const run_summary *run) {
    int first = position_of(self, run);
    while (first > 0 && are_rivals(&self->runs[first - 1], run)) {
        first--;
    }
    return first;
}

bool scores_add(scores *self, const run_summary *run) {
    if (!run_is_ranked(run) || run->score <= 0) {
        return true;
    }
    int first = first_rival(self, run);
    int end = first;
    for (; end < self->count && are_rivals(&self->runs[end], run); end++) {
        if (run_is_same(&self->runs[end], run)) {
            return true;
        }
    }
    int at = position_of(self, run);
    if (end - first < (run->mode == MODE_DAILY ? 1 : ENDLESS_PLACES)) {
        return insert(self, at, run);
    }
    if (at < end) {
        SDL_memmove(self->runs + at + 1, self->runs + at, (size_t)(end - 1 - at) * sizeof *run);
        self->runs[at] = *run;
    }
    return true;
}

score_table scores_table(const scores *self, int rules_version, run_mode mode) {
    score_table table = {0};
    for (int i = 0; i < self->count; i++) {
        if (self->runs[i].rules_version == rules_version && self->runs[i].mode == mode) {
            table.runs = table.runs ? table.runs : &self->runs[i];
            table.count++;
        }
    }
    return table;
}

int scores_place(const scores *self, const run_summary *run) {
    int first = first_rival(self, run);
    for (int i = first; i < self->count && are_rivals(&self->runs[i], run); i++) {
        if (run_is_same(&self->runs[i], run)) {
            return i - first + 1;
        }
    }
    return 0;
}

const run_summary *scores_best(const scores *self, const run_summary *run) {
    int first = first_rival(self, run);
    return first < self->count && are_rivals(&self->runs[first], run) ? &self->runs[first] : NULL;
}

bool scores_last_place(const scores *self, const run_summary *run, run_summary *last) {
    int first = first_rival(self, run);
    int end = first;
    for (; end < self->count && are_rivals(&self->runs[end], run); end++) {
        *last = self->runs[end];
    }
    return end > first;
}
