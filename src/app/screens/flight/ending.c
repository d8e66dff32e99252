/* After the Voyage: what was done in each world, the ship with its scars, and the best cut. */
#include "app/play/career.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"
#include "render/figures/portrait.h"
#include "sprites/asset.h"

enum {
    GRACE_MS = 1200,
    LINE_MS = 450,
    OPENING_MS = 1500,
    LINE_PITCH = 17,
    SHIP_ZOOM = 5,
    GO_ON = 0
};

static const hl_box TALLY = {20, 86, 232, 204};
static const hl_box SHIP = {260, 86, 160, 204};
static const hl_box CUT = {428, 86, 192, 204};

typedef struct ending {
    SDL_Surface *sky; /* NULL if there was no memory for it */
} ending;

static bool enter(screen *self, const void *argument) {
    SDL_Surface *image = asset_load_image("ending_sky", NULL, NULL);
    (void)argument;
    ((ending *)self->state)->sky =
        image ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(image);
    return true;
}

static void leave(screen *self) {
    SDL_FreeSurface(((ending *)self->state)->sky);
}

static hl_box button_box(const screen *self) {
    return (hl_box){SHIP.x, SHIP.y + SHIP.h + 12, SHIP.w, page_row_height(self->app)};
}

static void lay_out(const screen *self, menu *controls) {
    hl_box cell = button_box(self);
    if (screen_milliseconds_open(self) >= GRACE_MS) {
        menu_add(controls, GO_ON, CONTROL_CELL, &cell, "GO ON");
    }
}

static void choose(screen *self, int id, int step) {
    (void)step;
    if (id == GO_ON) {
        screen_pop(self->app);
    }
}

/* Hands go on flying for a moment. */
static bool take_press(screen *self, const input_event *press) {
    (void)press;
    return screen_milliseconds_open(self) < GRACE_MS;
}

static bool is_moving(const screen *self) {
    return !self->app->unfocused;
}

static audio_scene sound(const screen *self) {
    (void)self;
    return AUDIO_ENDING;
}

static void draw_line(ui_context ui, int line, world_result shown, uint32_t color) {
    hl_box row = {TALLY.x + 12, TALLY.y + HEADING_HEIGHT + 4 + line * LINE_PITCH, TALLY.w - 44, 13};
    widget_fact(ui, row, shown.title, shown.name ? label_count(shown.score).text : "-", color);
    if (shown.name) {
        widget_text(ui, (hl_point){row.x + row.w + 12, row.y}, INK_GOLD,
                    label_of("%c", shown.grade).text);
    }
}

/* The worlds before the one where this run began are as they were last won. */
static void draw_tally(const screen *self, ui_context ui, const game_view *view) {
    const tally_view *tally = &view->tally;
    int worlds = view->world.number.whole;
    int lines = screen_milliseconds_open(self) / LINE_MS;
    world_result all = {"all", "In all", 0, (char)(tally->worlds[0].name ? tally->grade : ' ')};
    widget_page(ui, TALLY, "THE TALLY");
    for (int i = 0; i < worlds && i < lines; i++) {
        bool is_own = tally->worlds[i].name != NULL;
        world_result shown = is_own ? tally->worlds[i] : career_last_result(&self->app->data, i);
        draw_line(ui, i, shown, is_own ? INK_TEXT : INK_DIM);
        all.score += SDL_min(shown.score, INT64_MAX / MOST_WORLDS);
    }
    if (lines > worlds) {
        draw_line(ui, worlds, all, INK_GOLD);
        text_draw_wrapped(
            ui.target, ui.face, (hl_point){TALLY.x + 12, TALLY.y + TALLY.h - 52}, TALLY.w - 24,
            (text_style){.color = INK_SKY},
            label_of("%s%s: %d splits, %d of them clean, %d gems, and a multiplier of ×%d.",
                     tally->worlds[0].name ? "Unbroken, in " : "The last stretch, ",
                     label_time(view->tick).text, tally->splits, tally->clean_splits, tally->gems,
                     tally->best_multiplier)
                .text);
    }
}

static void draw_caption(ui_context ui, hl_box panel, label first, label second) {
    hl_point at = {box_center(panel).x, panel.y + panel.h - 28};
    widget_text_centered(ui, at, INK_TEXT, first.text);
    widget_text_centered(ui, (hl_point){at.x, at.y + 12}, INK_DIM, second.text);
}

static void draw_ship(ui_context ui, const game_view *view) {
    const ship_view *ship = &view->ship;
    int bites = view->tally.bites;
    int percent = (int)(100 * hl_mask_count(ship->scars) / hl_mask_count(ship->whole));
    widget_page(ui, SHIP, "YOUR SHIP");
    canvas_glow(ui.target, (hl_circle){box_center(SHIP), 66}, INK_SKY, 50);
    portrait_draw_ship(ui.target, &ship->hull, ship->scars, box_center(SHIP), SHIP_ZOOM);
    draw_caption(ui, SHIP,
                 bites == 0 ? label_of("Not a scratch")
                            : label_of("%d bite%s", bites, bites > 1 ? "s" : ""),
                 bites == 0 ? (label){""} : label_of("%d%% of it is patches", percent));
}

static void draw_cut(const screen *self, ui_context ui, const best_cut_view *best) {
    widget_page(ui, CUT, "BEST CUT");
    if (best->area == 0) {
        draw_caption(ui, CUT, label_of("No rock was split"), (label){""});
        return;
    }
    hl_box glass = {CUT.x + 2, CUT.y + HEADING_HEIGHT - 4, CUT.w - 4, CUT.h - HEADING_HEIGHT - 28};
    canvas inside = canvas_clipped(ui.target, glass);
    int opening =
        8 * int_clamp(screen_milliseconds_open(self) - OPENING_MS, 0, OPENING_MS) / OPENING_MS;
    portrait_draw_cut(scene_painter(self->app->scene), &inside, best, box_center(glass), opening);
    draw_caption(ui, CUT, label_of("%d | %d", best->share, 100 - best->share),
                 label_of("%s, %s pixels", best->world, label_count(best->area).text));
}

static void draw(screen *self, ui_context ui) {
    const SDL_Surface *sky = ((ending *)self->state)->sky;
    game_view view = game_view_of(session_under(self)->game);
    canvas_fill(ui.target, ui.target->clip, INK_NIGHT);
    if (sky) {
        canvas_image(ui.target, sky, ui.target->clip, (hl_point){0, 0}, 1);
    }
    text_style heading = {INK_WHITE, 4, ALIGN_CENTER, true};
    text_draw(ui.target, ui.face, (hl_point){FRAME_WIDTH / 2, 22}, heading, "YOU GOT OUT");
    text_draw(ui.target, ui.face, (hl_point){FRAME_WIDTH / 2, 62},
              (text_style){INK_MINT, 1, ALIGN_CENTER, true},
              "The Core has fallen in behind you. Ahead there is only sky.");
    draw_tally(self, ui, &view);
    draw_ship(ui, &view);
    draw_cut(self, ui, &view.best_cut);
    if (screen_milliseconds_open(self) >= GRACE_MS) {
        canvas_fill(ui.target, button_box(self), INK_PANEL);
    }
    screen_draw_menu(self, ui);
}

const screen_kind SCREEN_ENDING = {.state_size = sizeof(ending),
                                   .enter = enter,
                                   .leave = leave,
                                   .take_press = take_press,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .is_moving = is_moving,
                                   .sound = sound,
                                   .draw = draw};
