/* One of the player's own stages: flying any version of it, drawing on one, and removing it. */
#include "app/play/sketchbook.h"
#include "app/play/trials.h"
#include "app/screens/hints.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "base/error.h"
#include "base/integer.h"
#include "render/draw/theme.h"
#include "stages/kept.h"
#include "stages/overview.h"

enum { FLY, VERSION, ASK, BACK, KEEP, REMOVE_ONE, REMOVE_ALL, DRAW };
enum { PAGE_WIDTH = 440, SHRINK = 4, SIGHT_WIDTH = PAGE_WIDTH - 28, SIGHT_ROOM = 92 };

typedef struct versions {
    kept_list all;
    int first, end, shown; /* places in that */
    int twin;              /* of the stage that was won on the drawing as it is now, or -1 */
    SDL_Surface *sight;    /* NULL if the version cannot be read */
    bool is_asking;
} versions;

static void show(screen *self, int place) {
    versions *state = self->state;
    painted_stage *shown = stage_load_kept(&self->app->data, state->all.stages[place].name);
    SDL_FreeSurface(state->sight);
    state->sight = shown ? overview_create(shown, 0, SIGHT_WIDTH, SHRINK) : NULL;
    state->shown = place;
    painted_let_go(shown);
}

/* To the player, a drawing and the stage that was won on it are one. That stage stands for both,
 * and so has the number that its scores have. */
static int find_twin(const screen *self) {
    const versions *state = self->state;
    const kept_stage *stages = state->all.stages;
    const char *name = stages[state->first].name;
    painted_stage *drawn = stage_is_draft(name) ? stage_load_kept(&self->app->data, name) : NULL;
    int twin = -1;
    for (int i = state->first + 1; drawn && i < state->end; i++) {
        twin = SDL_strcmp(stages[i].name, painted_name(drawn)) == 0 ? i : twin;
    }
    painted_let_go(drawn);
    return twin;
}

static int count_listed(const versions *state) {
    return state->end - state->first - (state->twin >= 0);
}

/* The place of what the buttons act on. */
static int acted_on(const versions *state) {
    return state->shown == state->twin ? state->first : state->shown;
}

static bool enter(screen *self, const void *name) {
    versions *state = self->state;
    kept_list_read(&state->all, &self->app->data);
    for (int place = 0; place < state->all.count;
         place = kept_list_family_end(&state->all, place)) {
        if (SDL_strcmp(state->all.stages[place].name, name) == 0) {
            state->first = place;
            state->end = kept_list_family_end(&state->all, place);
            state->twin = find_twin(self);
            show(self, int_max(place, state->twin));
            return true;
        }
    }
    return error_set("That stage is no longer there.");
}

static void leave(screen *self) {
    versions *state = self->state;
    kept_list_clear(&state->all);
    SDL_FreeSurface(state->sight);
}

static hl_box page_box(const app *host) {
    return page_centered(PAGE_WIDTH, SIGHT_ROOM + (BACK + 1) * page_row_height(host));
}

/* NO covers the rows of REMOVE and BACK, so that no click that was meant for those removes
 * anything. */
static void lay_out_question(const versions *state, menu *controls, hl_box row) {
    const int count = count_listed(state);
    hl_box no = {row.x, row.y + (count > 1 ? 2 : 1) * row.h, row.w, 2 * row.h};
    menu_add(controls, KEEP, CONTROL_ROW, &no, "NO, KEEP IT");
    if (count == 1) {
        no.h = row.h;
        menu_add(controls, REMOVE_ALL, CONTROL_ROW, &no, "YES, FOR GOOD")->is_final = true;
        return;
    }
    hl_box one = {row.x, row.y + row.h, row.w / 2, row.h};
    hl_box all = hl_box_moved(one, (hl_point){one.w, 0});
    menu_add(controls, REMOVE_ONE, CONTROL_ROW, &one,
             stage_is_draft(state->all.stages[acted_on(state)].name) ? "YES, ONLY THE DRAWING"
                                                                     : "YES, ONLY THIS VERSION")
        ->is_final = true;
    menu_add(controls, REMOVE_ALL, CONTROL_ROW, &all, label_of("YES, ALL %d VERSIONS", count).text)
        ->is_final = true;
}

static void lay_out(const screen *self, menu *controls) {
    const versions *state = self->state;
    hl_box row =
        hl_box_moved(page_first_row(self->app, page_box(self->app)), (hl_point){0, SIGHT_ROOM});
    if (state->is_asking) {
        lay_out_question(state, controls, row);
        return;
    }
    const kept_stage *shown = &state->all.stages[acted_on(state)];
    control *fly = menu_add(controls, FLY, CONTROL_ROW, &row, "FLY");
    if (stage_is_version_of_draft(shown)) {
        fly->box.w /= 2;
        hl_box beside = hl_box_moved(fly->box, (hl_point){fly->box.w, 0});
        menu_add(controls, DRAW, CONTROL_ROW, &beside, "DRAW ON A COPY");
    }
    if (count_listed(state) > 1) {
        menu_add(controls, VERSION, CONTROL_CHOICE, &row, "VERSION")->value =
            label_of("%d OF %d", state->end - state->shown, count_listed(state));
    }
    menu_add(controls, ASK, CONTROL_ROW, &row, "REMOVE…");
    menu_add(controls, BACK, CONTROL_ROW, &row, "BACK");
}

static void remove_versions(screen *self, int first, int end) {
    const versions *state = self->state;
    store_refresh(&self->app->data);
    for (int place = first; place < end; place++) {
        const kept_stage *shown = &state->all.stages[place];
        if (stage_describe_kept(&self->app->data, shown->name).flown_at != shown->flown_at) {
            app_tell(self->app, "It has just been used in another window, so it was not removed.",
                     true);
            screen_pop(self->app);
            return;
        }
    }
    kept_list_remove(&state->all, first, end, &self->app->data);
    store_save(&self->app->data);
    app_tell(self->app, "Removed. Any export or screenshot that you made before still holds it.",
             false);
    screen_pop(self->app);
}

static void draw_on(app *host, const kept_stage *version) {
    if (sketchbook_open_version(host, version)) {
        sketchbook_return(host);
    } else {
        app_report(host, SDL_GetError());
    }
}

static void choose(screen *self, int id, int step) {
    versions *state = self->state;
    if (id == FLY) {
        trials_fly(self->app, state->all.stages[acted_on(state)].name);
    } else if (id == DRAW) {
        draw_on(self->app, &state->all.stages[acted_on(state)]);
    } else if (id == VERSION) {
        const int top = state->end - count_listed(state);
        show(self, top + int_wrap(state->shown - top + (step < 0 ? 1 : -1), count_listed(state)));
    } else if (id == ASK || id == KEEP) {
        state->is_asking = id == ASK;
        self->selected = id == ASK ? KEEP : ASK;
    } else if (id == REMOVE_ONE) {
        remove_versions(self, acted_on(state), acted_on(state) + 1);
    } else if (id == REMOVE_ALL) {
        remove_versions(self, state->first, state->end);
    } else if (id == BACK) {
        screen_pop(self->app);
    }
}

/* Of the versions from `first` up to `end`. */
static label count_scores(const screen *self, int first, int end) {
    const versions *state = self->state;
    const scores *tables = &self->app->data.tables;
    int count = 0;
    for (int place = first; place < end; place++) {
        for (int i = 0; i < tables->count; i++) {
            count += SDL_strcmp(tables->runs[i].id.stage, state->all.stages[place].name) == 0;
        }
    }
    return label_of("%d score%s", count, count == 1 ? "" : "s");
}

static label describe(const screen *self) {
    const versions *state = self->state;
    const kept_stage *shown = &state->all.stages[acted_on(state)];
    return label_of("%s · %s %s", count_scores(self, state->shown, state->shown + 1).text,
                    stage_is_draft(shown->name) ? "drawn" : "used",
                    label_day_of(shown->flown_at).text);
}

static label question(const screen *self) {
    const versions *state = self->state;
    const label all = count_scores(self, state->first, state->end);
    return label_of("Remove it, with its scores, medals and replays?%s",
                    count_listed(state) > 1 ? label_of(" Its versions hold %s.", all.text).text
                                            : "");
}

static void draw(screen *self, ui_context ui) {
    const versions *state = self->state;
    hl_box box = page_box(self->app);
    hl_point at = {box.x + 14, box.y + HEADING_HEIGHT + 4};
    const kept_stage *shown = &state->all.stages[acted_on(state)];
    page_draw(self, ui, box, shown->title[0] ? label_upper(shown->title).text : "DAMAGED");
    widget_text_right(ui, (hl_point){box.x + box.w - 14, box.y + 17}, INK_DIM, describe(self).text);
    if (state->sight) {
        canvas_image(ui.target, state->sight, (hl_box){0, 0, state->sight->w, state->sight->h}, at,
                     1);
    } else {
        widget_text(ui, at, INK_ALARM, "This version cannot be read.");
    }
    if (state->is_asking) {
        widget_text(ui, (hl_point){at.x, at.y + SIGHT_ROOM}, INK_FLAME, question(self).text);
    }
    hints_draw(self->app, ui, "select", "back");
}

const screen_kind SCREEN_VERSIONS = {.state_size = sizeof(versions),
                                     .enter = enter,
                                     .leave = leave,
                                     .lay_out = lay_out,
                                     .choose = choose,
                                     .draw = draw,
                                     .is_page = true};
