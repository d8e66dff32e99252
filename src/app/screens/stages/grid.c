/* The trials, or the player's own stages, as thumbnails. */
#include "app/platform/process.h"
#include "app/play/career.h"
#include "app/play/trials.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "app/stage_finder.h"
#include "render/hud/medals.h"
#include "sprites/image.h"
#include "stages/overview.h"

/* A cell's id is its place on the page. */
enum { BACK = -10, OPEN, MORE, LEVEL, MANAGE };
enum {
    COLUMNS = 5,
    ROWS = 4,
    CELL_COUNT = COLUMNS * ROWS,
    CELL_WIDTH = 122,
    CELL_HEIGHT = 64,
    SHRINK = 7,
    THUMBNAIL_WIDTH = CELL_WIDTH - 6,
};

static const hl_box PAGE = {5, 4, 630, 330};

typedef struct cell {
    SDL_Surface *thumbnail; /* NULL until it is made, and if it cannot be */
    label trouble;
    map_plan plan;
    run_summary next; /* stands for its runs on the score tables */
    char name[GAME_NAME_SIZE];
    int versions;
} cell;

typedef struct grid {
    cell cells[CELL_COUNT];
    int count;
    int made;  /* the cells that have been loaded, one a frame */
    int first; /* among all the stages */
    bool is_own, has_more;
    bool is_managing; /* a tile then opens its versions */
} grid;

static void drop_cells(screen *self) {
    grid *state = self->state;
    for (int i = 0; i < state->count; i++) {
        SDL_FreeSurface(state->cells[i].thumbnail);
    }
    state->count = state->made = 0;
}

/* The stage at that place among them all. */
static void offer(grid *state, int place, const char *name, int versions) {
    state->has_more = place >= state->first + CELL_COUNT;
    if (place >= state->first && !state->has_more) {
        state->cells[state->count] = (cell){.versions = versions};
        SDL_strlcpy(state->cells[state->count++].name, name, GAME_NAME_SIZE);
    }
}

static void list_families(grid *state, const store *data) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    for (int i = 0, place = 0; i < kept.count; i = kept_list_family_end(&kept, i)) {
        offer(state, place++, kept.stages[i].name, kept_list_family_end(&kept, i) - i);
    }
    kept_list_clear(&kept);
}

static void list_stages(screen *self) {
    grid *state = self->state;
    drop_cells(self);
    state->has_more = false;
    if (state->is_own) {
        list_families(state, &self->app->data);
    }
    for (int place = 0; !state->is_own && catalog_of_kind(STAGE_TRIAL, place); place++) {
        offer(state, place, catalog_of_kind(STAGE_TRIAL, place)->name, 1);
    }
}

static void select_named(screen *self, const char *name) {
    const grid *state = self->state;
    for (int i = 0; i < state->count; i++) {
        self->selected = SDL_strcmp(state->cells[i].name, name) == 0 ? i : self->selected;
    }
}

/* A drawing that was changed has moved to the front, and the selection goes with it. */
static void list_again(screen *self) {
    grid *state = self->state;
    const bool is_on_tile = self->selected >= 0 && self->selected < state->count;
    const label selected = label_of("%s", is_on_tile ? state->cells[self->selected].name : "");
    list_stages(self);
    if (state->count == 0 && state->first > 0) {
        state->first = 0;
        list_stages(self);
    }
    state->is_managing = false;
    self->selected = self->selected < state->count ? self->selected : state->count - 1;
    select_named(self, selected.text);
}

static bool enter(screen *self, const void *argument) {
    grid *state = self->state;
    state->is_own = catalog_is_own(argument);
    store_refresh(&self->app->data);
    list_stages(self);
    self->selected = state->count > 0 ? 0 : OPEN;
    select_named(self, argument);
    return true;
}

static void load_cell(app *host, cell *self) {
    painted_stage *shown = stage_find_named(&host->data, self->name);
    if (!shown) {
        self->trouble = label_of("%s", SDL_GetError());
        return;
    }
    mode way = mode_of_painted(shown);
    /* A drawing and the stage that was won on it count as one. */
    self->versions -=
        stage_is_draft(self->name) &&
        SDL_strcmp(stage_describe_kept(&host->data, way.stage).family, self->name) == 0;
    self->next = mode_next_run(&way, host->choices, &host->pictures);
    self->plan = shown->text.plan;
    self->thumbnail = overview_create(shown, overview_find_sight(shown, THUMBNAIL_WIDTH * SHRINK),
                                      THUMBNAIL_WIDTH, SHRINK);
    painted_let_go(shown);
}

static bool is_moving(const screen *self) {
    const grid *state = self->state;
    return state->made < state->count;
}

static void advance(screen *self, int64_t microseconds) {
    grid *state = self->state;
    (void)microseconds;
    if (is_moving(self)) {
        load_cell(self->app, &state->cells[state->made++]);
        process_release_memory();
    }
}

static hl_box cell_box(int place) {
    return (hl_box){PAGE.x + 10 + place % COLUMNS * CELL_WIDTH,
                    PAGE.y + HEADING_HEIGHT + 2 + place / COLUMNS * CELL_HEIGHT, CELL_WIDTH - 2,
                    CELL_HEIGHT - 1};
}

static int add_button(const screen *self, menu *controls, int id, int right, const char *name) {
    return page_add_button(self, controls, id, (hl_point){right, PAGE.y}, name);
}

/* The one that a stage is flown on, unless it has its own. */
static const rules_choice *level_of(const screen *self) {
    const rules_choice *levels = catalog_of_kind(STAGE_OWN, 0)->rules->levels;
    const rules_choice *chosen = &levels[self->app->choices.level];
    return chosen->is_reward && !((const grid *)self->state)->is_own ? levels : chosen;
}

static void change_level(screen *self) {
    app *host = self->app;
    const rules_choice *before = level_of(self);
    do {
        host->choices.level = (host->choices.level + 1) % career_levels_open(&host->data);
    } while (level_of(self) == before);
    career_keep_choices(&host->data, &host->choices);
    list_stages(self);
}

static void lay_out(const screen *self, menu *controls) {
    const grid *state = self->state;
    for (int i = 0; i < state->count; i++) {
        hl_box box = cell_box(i);
        const map_plan *plan = &state->cells[i].plan;
        int room = box.w - 8 - (plan->has_medals ? MEDAL_ROW_WIDTH : 0);
        menu_add(controls, i, CONTROL_TILE, &box,
                 label_fitted(self->app->face, label_upper(plan->title).text, room).text);
    }
    int right = add_button(self, controls, BACK, PAGE.x + PAGE.w - 12, "BACK");
    if (state->has_more || state->first > 0) {
        right = add_button(self, controls, MORE, right, "MORE");
    }
    right = add_button(self, controls, LEVEL, right,
                       label_of("LEVEL: %s", label_upper(level_of(self)->name).text).text);
    if (state->is_own && state->count > 0) {
        right = add_button(self, controls, MANAGE, right,
                           state->is_managing ? "CANCEL" : "VERSIONS, REMOVE…");
    }
    if (state->is_own) {
        add_button(self, controls, OPEN, right, "OPEN A PICTURE…");
    }
}

static void choose(screen *self, int id, int step) {
    grid *state = self->state;
    (void)step;
    if (id == BACK) {
        screen_pop(self->app);
    } else if (id == OPEN) {
        screen_ask_for_file(self->app, FILE_PICTURE);
    } else if (id == MORE) {
        state->first = state->has_more ? state->first + CELL_COUNT : 0;
        list_stages(self);
    } else if (id == LEVEL) {
        change_level(self);
    } else if (id == MANAGE) {
        state->is_managing = !state->is_managing;
        self->selected = state->is_managing ? 0 : MANAGE;
    } else if (id >= 0 && state->is_managing) {
        screen_push(self->app, &SCREEN_VERSIONS, state->cells[id].name);
    } else if (id >= 0 && stage_is_draft(state->cells[id].name)) {
        screen_push(self->app, &SCREEN_DRAW, state->cells[id].name);
    } else if (id >= 0) {
        trials_fly(self->app, state->cells[id].name);
    }
}

static bool take_press(screen *self, const input_event *press) {
    grid *state = self->state;
    bool cancels = state->is_managing && press->intent == INTENT_BACK;
    state->is_managing &= !cancels;
    return cancels;
}

static void draw_cell(const screen *self, ui_context ui, int place) {
    const grid *state = self->state;
    const cell *shown = &state->cells[place];
    hl_box box = cell_box(place);
    if (shown->thumbnail) {
        canvas_image(ui.target, shown->thumbnail,
                     (hl_box){0, 0, shown->thumbnail->w, shown->thumbnail->h},
                     (hl_point){box.x + 2, box.y + 2}, 1);
    } else if (shown->trouble.text[0]) {
        widget_text_centered(ui, (hl_point){box_center(box).x, box.y + 22}, INK_ALARM,
                             "cannot be read");
    }
    if (place < state->made && shown->versions > 1) {
        const label count = label_of("%d versions", shown->versions);
        const int width = text_width(ui.face, count.text, 1) + 8;
        canvas_fill(ui.target, (hl_box){box.x + box.w - 2 - width, box.y + 2, width, 14},
                    INK_NIGHT);
        widget_text_right(ui, (hl_point){box.x + box.w - 6, box.y + 5}, INK_SKY, count.text);
    }
    if (shown->plan.has_medals) {
        medals_draw_row(ui.target,
                        (hl_point){box.x + box.w - 3 - MEDAL_ROW_WIDTH, box.y + box.h - 9},
                        career_medal(&self->app->data, shown->next.id.stage));
    }
}

static void draw_details(const screen *self, ui_context ui, const cell *shown) {
    const map_plan *plan = &shown->plan;
    const run_summary *best = scores_best(&self->app->data.tables, &shown->next);
    hl_point at = {PAGE.x + 14, PAGE.y + PAGE.h - 30};
    widget_text(ui, at, INK_TEXT,
                shown->trouble.text[0]        ? shown->trouble.text
                : stage_is_draft(shown->name) ? "A drawing of yours"
                : plan->about[0]              ? plan->about
                                              : shown->next.id.picture);
    if (best) {
        widget_text_right(
            ui, (hl_point){PAGE.x + PAGE.w - 14, at.y}, INK_GOLD,
            label_of("%s, %s", label_best(best).text, label_upper(best->id.level).text).text);
    }
    int earned = career_medal(&self->app->data, shown->next.id.stage);
    for (int rank = 1; plan->has_medals && rank <= MEDAL_COUNT; rank++) {
        medal_draw(ui.target, (hl_circle){{at.x + 4, at.y + 17}, 4}, rank, rank <= earned);
        at.x += 28 + widget_text(ui, (hl_point){at.x + 13, at.y + 14}, medal_color(rank),
                                 goal_demand(plan->goal, plan->medals[rank - 1]).text);
    }
}

static void draw(screen *self, ui_context ui) {
    const grid *state = self->state;
    const store *data = &self->app->data;
    page_draw(self, ui, PAGE,
              state->is_managing ? "WHICH ONE?"
              : state->is_own    ? "YOUR PICTURES"
                                 : "TRIALS");
    if (!state->is_own) {
        widget_text(ui, (hl_point){PAGE.x + 104, PAGE.y + 16}, INK_DIM,
                    career_next_ship(data).text);
    } else if (state->count <= COLUMNS) {
        text_draw_wrapped(ui.target, ui.face, (hl_point){PAGE.x + 150, PAGE.y + 160}, PAGE.w - 300,
                          (text_style){.color = INK_MINT},
                          "Any picture is a stage. Open a logo, a drawing or a photo of one, or "
                          "drop it on this window, "
                          "and fly through it.\n\nThose that you have flown are kept here.");
    }
    for (int i = 0; i < state->count; i++) {
        draw_cell(self, ui, i);
    }
    if (self->selected >= 0 && self->selected < state->made) {
        draw_details(self, ui, &state->cells[self->selected]);
    }
    const bool flies = self->selected >= 0 && !state->is_managing &&
                       !stage_is_draft(state->cells[self->selected].name);
    hints_draw(self->app, ui, flies ? "fly" : "select", "back");
}

const screen_kind SCREEN_GRID = {.state_size = sizeof(grid),
                                 .enter = enter,
                                 .leave = drop_cells,
                                 .uncover = list_again,
                                 .take_press = take_press,
                                 .lay_out = lay_out,
                                 .choose = choose,
                                 .advance = advance,
                                 .is_moving = is_moving,
                                 .draw = draw,
                                 .is_page = true};
