#include "app/screens/records/score_pages.h"

#include "base/array.h"
#include "base/error.h"
#include "game/catalog.h"
#include "stages/kept.h"

static void mark_versions(score_row *rows, const store *data) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    for (int first = 0, end; first < kept.count; first = end) {
        end = kept_list_family_end(&kept, first);
        const bool has_many = end - first - stage_is_draft(kept.stages[first].name) > 1;
        for (int place = first; place < end; place++) {
            for (int rules = catalog_classic()->rules->number + 1; catalog_rules(rules); rules++) {
                score_table found = scores_of_stage(&data->tables, rules, kept.stages[place].name);
                for (int i = 0; i < found.count; i++) {
                    score_row *row = &rows[found.runs + i - data->tables.runs];
                    row->family = first + 1;
                    row->version = has_many ? end - place : 0;
                }
            }
        }
    }
    kept_list_clear(&kept);
}

/* 0 for two of one page. The newest edition comes first. */
static int compare_pages(const score_row *a, const score_row *b) {
    int order = ORDER(b->run.id.rules, a->run.id.rules);
    order = order ? order : ORDER(a->family, b->family);
    return order       ? order
           : a->family ? SDL_strcmp(b->run.id.level, a->run.id.level)
                       : scores_compare_tables(&a->run, &b->run);
}

static int SDLCALL compare_rows(const void *first, const void *second) {
    const score_row *a = first;
    const score_row *b = second;
    int order = compare_pages(a, b);
    order = order ? order : ORDER(b->version, a->version);
    return order ? order : ORDER(a->place, b->place);
}

static void list_rows(score_row *rows, const store *data) {
    const scores *tables = &data->tables;
    for (int i = 0; i < tables->count; i++) {
        bool goes_on = i > 0 && scores_compare_tables(&tables->runs[i - 1], &tables->runs[i]) == 0;
        rows[i] = (score_row){tables->runs[i], .place = goes_on ? rows[i - 1].place + 1 : 1};
    }
    mark_versions(rows, data);
    SDL_qsort(rows, (size_t)tables->count, sizeof *rows, compare_rows);
}

/* Among the first `count`; `count` if there is none. */
static int find_among(const score_pages *self, int count, const run_summary *run) {
    int place = 0;
    while (place < count && scores_compare_tables(&self->pages[place].like, run) != 0) {
        place++;
    }
    return place;
}

/* After an update the first page is empty, and the old scores must not seem lost. */
static void point_to_other_tables(score_pages *self, int of_modes) {
    for (score_page *mode_page = self->pages; mode_page < self->pages + of_modes; mode_page++) {
        for (int other = of_modes; other < self->count; other++) {
            if (SDL_strcmp(self->pages[other].like.id.stage, mode_page->like.id.stage) == 0) {
                mode_page->if_empty = "None here yet. Other editions and levels have later pages →";
            }
        }
    }
}

bool score_pages_read(score_pages *self, app *host) {
    const int run_count = host->data.tables.count;
    score_pages_clear(self);
    self->rows = SDL_calloc((size_t)run_count + 1, sizeof *self->rows);
    self->pages = SDL_calloc((size_t)run_count + MODE_COUNT, sizeof *self->pages);
    if (!self->rows || !self->pages) {
        return error_out_of_memory();
    }
    for (const mode *each = MODES; each < MODES + MODE_COUNT; each++) {
        if (each->ranking != RANKING_NONE) {
            self->pages[self->count++] =
                (score_page){mode_next_run(each, host->choices, &host->pictures),
                             .if_empty = each->if_no_scores};
        }
    }
    const int of_modes = self->count;
    list_rows(self->rows, &host->data);
    score_page *page = NULL;
    for (int i = 0; i < run_count; i++) {
        if (i == 0 || compare_pages(&self->rows[i - 1], &self->rows[i]) != 0) {
            int place = find_among(self, of_modes, &self->rows[i].run);
            page = &self->pages[place < of_modes ? place : self->count++];
            *page = (score_page){self->rows[i].run, "", .first = i};
        }
        page->count++;
    }
    point_to_other_tables(self, of_modes);
    return true;
}

void score_pages_clear(score_pages *self) {
    SDL_free(self->rows);
    SDL_free(self->pages);
    *self = (score_pages){0};
}

int score_pages_find(const score_pages *self, const run_summary *run) {
    for (int place = 0; place < self->count; place++) {
        const score_page *page = &self->pages[place];
        for (int i = page->first; i < page->first + page->count; i++) {
            if (scores_compare_tables(&self->rows[i].run, run) == 0) {
                return place;
            }
        }
    }
    return find_among(self, self->count, run) % self->count;
}
