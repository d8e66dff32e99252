#include "app/play/sketchbook.h"

#include "app/screens/screens.h"
#include "base/array.h"
#include "base/error.h"

#include <time.h>

/* ---- Saving --------------------------------------------------------------------------------- */

static void name_anew(char name[GAME_NAME_SIZE]) {
    uint64_t unique = SDL_GetPerformanceCounter() * 0x9E3779B97F4A7C15U ^ (uint64_t)time(NULL);
    SDL_snprintf(name, GAME_NAME_SIZE, DRAFT_PREFIX "%016llx", (unsigned long long)unique);
}

/* Another copy of the game may have drawn on it meanwhile, or an import brought a later one. */
static bool is_outdated(const app *host) {
    const bytes stored = stage_read_strokes(&host->data, host->sketch->name);
    const bool differs = stored.data && !bytes_are_same(stored, host->sketch->saved);
    SDL_free(stored.data);
    return differs;
}

static void avoid_overwriting(app *host) {
    if (is_outdated(host)) {
        name_anew(host->sketch->name);
        app_tell(host, "Another window drew on this too. Both are under Modes, in Your pictures.",
                 false);
    }
}

static void save(app *host) {
    sketchbook *self = host->sketch;
    SDL_free(self->saved.data);
    self->saved = drawing_pack(self->page, true);
    stage_keep_draft(&host->data, self->name, self->page, (int64_t)time(NULL));
    store_save(&host->data);
}

/* Takes over the stage, which is of the page as it now is. */
static void adopt(app *host, painted_stage *made) {
    painted_let_go(host->sketch->stage);
    host->sketch->stage = made;
    save(host);
}

/* A change that is taken back gives back the medals, of the best version that fits. That may be
 * another drawing's, which this one was split from. */
static void recall_medals(drawing *page, const store *data) {
    kept_list kept = {0};
    if (!page->plan.has_medals) {
        kept_list_read(&kept, data);
    }
    for (int i = 0; i < kept.count; i++) {
        const kept_stage *each = &kept.stages[i];
        drawing *won =
            stage_is_version_of_draft(each) ? stage_read_drawing(data, each->name) : NULL;
        if (won) {
            drawing_take_medals(page, won);
        }
        SDL_free(won);
    }
    kept_list_clear(&kept);
}

static painted_stage *make_stage(app *host) {
    avoid_overwriting(host);
    painted_stage *made = drawing_make_stage(host->sketch->page, host->sketch->name);
    if (!made) {
        error_about("Cannot draw that");
        app_tell(host, SDL_GetError(), true);
    }
    return made;
}

/* ---- Opening -------------------------------------------------------------------------------- */

/* A floor, a rock to cut and a gem, so that FLY shows what it is all for. */
static drawing *create_starter(void) {
    static const struct {
        stroke style;
        hl_point points[6];
    } STROKES[] = {
        {{PIGMENT_GROUND, 2, .count = 6},
         {{0, 326}, {200, 320}, {340, 300}, {460, 326}, {640, 316}, {780, 326}}},
        {{PIGMENT_ROCK, 2, .count = 3}, {{400, 130}, {416, 156}, {404, 176}}},
        {{PIGMENT_GEM, 0, .count = 1}, {{540, 100}}},
    };
    drawing *made = drawing_create();
    for (size_t i = 0; made && i < SDL_arraysize(STROKES); i++) {
        drawing_add(made, STROKES[i].style, STROKES[i].points, STROKES[i].style.count);
    }
    if (made) {
        SDL_strlcpy(made->plan.title, FIRST_TITLE, sizeof made->plan.title);
    }
    return made;
}

static void name_latest(sketchbook *self, const store *data) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    for (int i = kept.count - 1; i >= 0; i--) {
        if (stage_is_draft(kept.stages[i].name) && kept.stages[i].title[0]) {
            SDL_strlcpy(self->name, kept.stages[i].name, sizeof self->name);
        }
    }
    kept_list_clear(&kept);
}

static bool load(sketchbook *self, const store *data, const char *name) {
    if (name) {
        SDL_strlcpy(self->name, name, sizeof self->name);
    } else {
        name_latest(self, data);
    }
    if (self->name[0]) {
        self->saved = stage_read_strokes(data, self->name);
        self->page = self->saved.data ? drawing_unpack(self->saved) : NULL;
    } else {
        name_anew(self->name);
        self->page = create_starter();
    }
    self->stage = self->page ? drawing_make_stage(self->page, self->name) : NULL;
    return self->stage || error_about("Cannot open the drawing");
}

bool sketchbook_is_open(const app *host, const char *name) {
    return host->sketch && name && SDL_strcmp(name, host->sketch->name) == 0 && !is_outdated(host);
}

bool sketchbook_open(app *host, const char *name) {
    sketchbook *opened = SDL_calloc(1, sizeof *opened);
    if (!opened || !load(opened, &host->data, name)) {
        sketchbook_destroy(opened);
        return opened ? false : error_out_of_memory();
    }
    sketchbook_destroy(host->sketch);
    host->sketch = opened;
    return true;
}

bool sketchbook_open_version(app *host, const kept_stage *version) {
    char name[GAME_NAME_SIZE];
    SDL_strlcpy(name, version->family, sizeof name);
    const bytes present = stage_read_strokes(&host->data, name);
    if (present.data) {
        name_anew(name);
    }
    SDL_free(present.data);
    drawing *page = stage_read_drawing(&host->data, version->name);
    if (!page) {
        return error_about("Cannot open the drawing");
    }
    stage_keep_draft(&host->data, name, page, (int64_t)time(NULL));
    SDL_free(page);
    store_save(&host->data);
    return sketchbook_open(host, name);
}

void sketchbook_destroy(sketchbook *self) {
    if (self) {
        painted_let_go(self->stage);
        SDL_free(self->page);
        SDL_free(self->saved.data);
        SDL_free(self);
    }
}

/* ---- Changing ------------------------------------------------------------------------------- */

/* What the map has to say of the latest stroke, without the pixel that it begins with. */
static const char *fresh_note(const stage_notes *before, const stage_notes *after) {
    for (const stage_note *each = after->notes; each < after->notes + after->count; each++) {
        bool is_old = !each->has_pixel || SDL_strstr(each->text, MAP_NOTE_OF_SPECK);
        for (int i = 0; i < before->count && !is_old; i++) {
            is_old = SDL_strcmp(before->notes[i].text, each->text) == 0;
        }
        if (!is_old) {
            return SDL_strchr(each->text, ':') + 2;
        }
    }
    return NULL;
}

/* Of those strokes, where a word counts as one. */
static int count_steps(const drawing *page, int first, int count) {
    int steps = 0;
    for (int i = first; i < first + count; i++) {
        steps += !page->strokes[i].goes_on;
    }
    return steps;
}

static bool is_much_undone(const drawing *page) {
    enum { FEW_STEPS = 3 };
    return count_steps(page, page->stroke_count, page->undone) >
           int_max(count_steps(page, 0, page->stroke_count) / 2, FEW_STEPS);
}

/* A new stroke ends all redoing. If that would lose much, the drawing stays whole, with its name
 * and so its versions, and `made` begins another. */
static void keep_what_was_undone(app *host, painted_stage *made) {
    sketchbook *self = host->sketch;
    drawing *before = self->saved.data ? drawing_unpack(self->saved) : NULL;
    if (before && is_much_undone(before)) {
        drawing_set_count(before, before->stroke_count + before->undone);
        before->plan.has_medals = false;
        recall_medals(before, &host->data);
        stage_keep_draft(&host->data, self->name, before, (int64_t)time(NULL));
        name_anew(self->name);
        SDL_strlcpy(made->text.family, self->name, sizeof made->text.family);
        app_tell(host, "The drawing that you undid is kept under Modes, in Your pictures.", false);
    }
    SDL_free(before);
}

void sketchbook_take_strokes(app *host, int before) {
    sketchbook *self = host->sketch;
    const map_plan plan = self->page->plan;
    const bool is_mark = self->page->strokes[before].paint >= PIGMENT_START;
    self->page->plan.has_medals = false;
    painted_stage *made = make_stage(host);
    const char *note = made ? fresh_note(&self->stage->notes, &made->notes) : NULL;
    if (made && map_is_crowded(made->map)) {
        app_tell(host, "There is no room for more here. Erase something, or draw further on.",
                 true);
    } else if (note) {
        app_tell(host, label_of("%c%s.", SDL_toupper(note[0]), note + 1).text, false);
    }
    if (made && !map_is_crowded(made->map) && !(note && is_mark)) {
        keep_what_was_undone(host, made);
        adopt(host, made);
        return;
    }
    painted_let_go(made);
    drawing_cut_to(self->page, before);
    self->page->plan = plan;
}

void sketchbook_undo(app *host, int way) {
    sketchbook *self = host->sketch;
    const map_plan plan = self->page->plan;
    const int before = self->page->stroke_count;
    const int most = before + self->page->undone;
    int count = before + way;
    while (count > 0 && count < most && self->page->strokes[count].goes_on) {
        count += way;
    }
    if (count < 0 || count > most) {
        return;
    }
    drawing_set_count(self->page, count);
    self->page->plan.has_medals = false;
    recall_medals(self->page, &host->data);
    painted_stage *made = make_stage(host);
    if (made) {
        adopt(host, made);
    } else {
        drawing_set_count(self->page, before);
        self->page->plan = plan;
    }
}

static void change_plan(app *host, map_plan plan) {
    const map_plan before = host->sketch->page->plan;
    host->sketch->page->plan = plan;
    recall_medals(host->sketch->page, &host->data);
    painted_stage *made = make_stage(host);
    if (made) {
        adopt(host, made);
    } else {
        host->sketch->page->plan = before;
    }
}

/* The stages that were won on it give their titles to its scores and challenges. */
static void rename_versions(const sketchbook *self, store *data) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    for (int i = 0; i < kept.count; i++) {
        const kept_stage *each = &kept.stages[i];
        if (stage_is_version_of_draft(each) && SDL_strcmp(each->family, self->name) == 0) {
            stage_retitle(data, data, each->name, self->page->plan.title);
        }
    }
    kept_list_clear(&kept);
    store_save(data);
}

void sketchbook_set_plan(app *host, map_plan plan) {
    const map_plan before = host->sketch->page->plan;
    change_plan(host, drawing_replanned(host->sketch->page, plan));
    if (SDL_strcmp(host->sketch->page->plan.title, before.title) != 0) {
        rename_versions(host->sketch, &host->data);
    }
}

/* ---- Flying --------------------------------------------------------------------------------- */

void sketchbook_fly(app *host) {
    mode way = mode_of_painted(host->sketch->stage);
    way.is_draft = true;
    way.start = host->sketch->scroll / MAP_SECTOR_WIDTH;
    screen_switch(host, &SCREEN_PLAY, &way);
}

void sketchbook_return(app *host) {
    if (screen_switch(host, &SCREEN_TITLE, NULL)) {
        screen_push(host, &SCREEN_DRAW, host->sketch->name);
    }
}

/* Gold is what the author did. */
static void set_medals(map_plan *plan, int result) {
    static const int SPARED[MEDAL_COUNT] = {3, 1, 0};
    plan->has_medals = true;
    result = int_min(result, MOST_FOR_A_MEDAL - SPARED[0]);
    for (int i = 0; i < MEDAL_COUNT; i++) {
        plan->medals[i] = goal_wants_fewer(plan->goal)
                              ? result + SPARED[i]
                              : (int)(((int64_t)result * (i + 1) + MEDAL_COUNT - 1) / MEDAL_COUNT);
    }
}

void sketchbook_finish(app *host, session *run) {
    sketchbook *self = host->sketch;
    map_plan plan = self->page->plan;
    const int result = game_view_of(run->game).trial.result;
    const int gold = plan.medals[MEDAL_COUNT - 1];
    if (!plan.has_medals || (goal_wants_fewer(plan.goal) ? result < gold : result > gold)) {
        set_medals(&plan, result);
        change_plan(host, plan);
    }
    if (run->mode.painted == self->stage || session_move_to(run, self->stage)) {
        stage_keep(self->stage, &host->data, false, (int64_t)time(NULL));
        avoid_overwriting(host);
        SDL_strlcpy(self->stage->text.family, self->name, sizeof self->stage->text.family);
        save(host);
    }
}
