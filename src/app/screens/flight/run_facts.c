#include "app/screens/flight/run_facts.h"

#include "app/screens/run_labels.h"
#include "render/figures/portrait.h"
#include "render/hud/medals.h"

enum { FACT_HEIGHT = 13, MARGIN = 14, GRADE_SCALE = 7, PORTRAIT_ZOOM = 2 };

typedef struct fact {
    const char *name;
    label value;
    uint32_t color;
} fact;

/* Returns the y below them. */
static int draw_all(ui_context ui, const fact *facts, size_t count, hl_point at, int width) {
    for (size_t i = 0; i < count; i++, at.y += FACT_HEIGHT) {
        widget_fact(ui, (hl_box){at.x, at.y, width, FACT_HEIGHT}, facts[i].name,
                    facts[i].value.text, facts[i].color);
    }
    return at.y;
}

label run_facts_best(const session *run) {
    const bool has_best = run->best_before > 0 || run->place > 0 || run->mode.rival;
    return has_best ? label_count(run->place == 1 ? run->recording.run.score : run->best_before)
                    : label_of("-");
}

static fact best_fact(const session *run) {
    return (fact){run->mode.rival ? run->mode.rival->sender : "Best", run_facts_best(run),
                  INK_GOLD};
}

static fact seed_fact(const run_summary *run) {
    return (fact){run->chosen_seed ? "Chosen seed" : "Seed",
                  label_of("%llu", (unsigned long long)run->id.seed), INK_DIM};
}

static fact boxes_fact(const game_view *view) {
    return (fact){"Boxes would have killed you", label_of("%d×", view->box_deaths), INK_ALARM};
}

/* A medal is most of such a score, which would else be a riddle. */
static fact fact_of_map(const game_view *view) {
    int64_t points = (int64_t)view->trial.medal * view->trial.medal_points;
    return view->end == END_WON && points > 0
               ? (fact){"For the medal", label_of("+%s", label_count(points).text), INK_GOLD}
               : (fact){"Closest shave", label_gap(view->closest_shave), INK_MINT};
}

static label aim_after_win(const tally_view *tally) {
    if (tally->next_grade) {
        return label_of("grade %c, at %s points. A clean cut pays double.", tally->next_grade,
                        label_count(tally->next_grade_score).text);
    }
    return tally->bites > 0 ? label_of("win without a bite.")
                            : label_of("a multiplier above ×%d.", tally->best_multiplier);
}

static label aim_in_map(const game_view *view, int medal_held) {
    const trial_view *trial = &view->trial;
    const meter *flown = &view->world.progress;
    if (view->end != END_WON) {
        return label_of("reach the finish. You got %d%% of the way.",
                        100 * flown->part / flown->whole);
    }
    if (view->ghosted) {
        return label_of("fly it without the ghost key.");
    }
    int medal = int_max(trial->medal, medal_held);
    if (!trial->plan->has_medals || medal == MEDAL_COUNT) {
        return label_of("race the ghost for a higher score.");
    }
    return label_of("%s, for %s.", medal_name(medal + 1),
                    goal_demand(trial->plan->goal, trial->plan->medals[medal]).text);
}

label run_facts_next_aim(const game_view *view, int medal_held) {
    const world_view *world = &view->world;
    if (view->trial.plan) {
        return aim_in_map(view, medal_held);
    }
    if (view->end == END_WON) {
        return aim_after_win(&view->tally);
    }
    if (world->boss_hint) {
        return label_of("beat phase %d of %d. %s.", world->phase.part, world->phase.whole,
                        world->boss_hint);
    }
    if (world->is_escaping) {
        return label_of("get out. You got %d%% of the way.",
                        100 * world->progress.part / world->progress.whole);
    }
    if (view->tally.splits == 0 && world->number.part == 1) {
        return label_of("line up a rock, and cut it in two.");
    }
    return label_of("reach the boss. You got %d%% of the way through %s.",
                    100 * world->progress.part / world->progress.whole, world->title);
}

static void draw_for_world(ui_context ui, const session *run, const game_view *view, hl_point at,
                           int width) {
    const tally_view *tally = &view->tally;
    const fact cuts = {"Splits", label_of("%d, %d clean", tally->splits, tally->clean_splits),
                       INK_MINT};
    const fact facts[] = {best_fact(run),
                          {"Time", label_time(view->tick), INK_TEXT},
                          view->end == END_WON ? boxes_fact(view) : cuts,
                          view->trial.plan ? fact_of_map(view) : seed_fact(&run->recording.run)};
    at.y = draw_all(ui, facts, SDL_arraysize(facts), at, width) + 3;
    text_draw_wrapped(ui.target, ui.face, at, width, (text_style){.color = INK_SKY},
                      label_of("Next: %s", run_facts_next_aim(view, run->medal_held).text).text);
}

static void draw_portrait(ui_context ui, const figure *hull, hl_point middle, const char *name) {
    portrait_draw_ship(ui.target, hull, NULL, middle, PORTRAIT_ZOOM);
    middle.y += PORTRAIT_ZOOM * GROWN_HULL_HEIGHT / 2 + 4;
    widget_text_centered(ui, middle, INK_DIM,
                         label_of("%s, %d px", name, (int)hl_mask_count(hull->mask)).text);
}

static void draw_for_deep(ui_context ui, const session *run, const game_view *view, hl_point at,
                          int width) {
    hl_point middle = {at.x + width / 4 - 3, at.y - 8 + PORTRAIT_ZOOM * GROWN_HULL_HEIGHT / 2};
    draw_portrait(ui, &view->deep.largest, middle, "Largest");
    draw_portrait(ui, &view->ship.hull, (hl_point){middle.x + width / 2 + 6, middle.y},
                  "At the end");
    widget_text_centered(ui, (hl_point){at.x + width / 2, middle.y + 48}, INK_SKY,
                         label_of("Leg %d · %s · seed %llu", view->world.number.part,
                                  label_time(view->tick).text,
                                  (unsigned long long)run->recording.run.id.seed)
                             .text);
}

void run_facts_draw(ui_context ui, const session *run, hl_point at, int width) {
    game_view view = game_view_of(run->game);
    if (view.world.is_endless) {
        draw_for_deep(ui, run, &view, at, width);
        return;
    }
    if (view_is_in_world(&view)) {
        draw_for_world(ui, run, &view, at, width);
        return;
    }
    bool has_sectors = view.field.sector_ticks.whole > 0;
    const fact facts[] = {
        best_fact(run),
        {"Time", label_time(view.tick), INK_TEXT},
        {"Sector", has_sectors ? label_of("%d", view.field.sector + 1) : label_of("-"), INK_TEXT},
        {"Closest shave", label_gap(view.closest_shave), INK_MINT},
        boxes_fact(&view),
        seed_fact(&run->recording.run),
    };
    draw_all(ui, facts, SDL_arraysize(facts), at, width);
}

static void draw_medals(ui_context ui, const trial_view *trial, hl_box box) {
    const map_plan *plan = trial->plan;
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 46};
    widget_page(ui, box,
                trial->medal > 0 ? label_upper(medal_name(trial->medal)).text : "NO MEDAL");
    if (trial->medal > 0) {
        canvas_glow(ui.target, (hl_circle){at, 48}, medal_color(trial->medal), 90);
    }
    medal_draw(ui.target, (hl_circle){at, 30}, int_max(trial->medal, 1), trial->medal > 0);
    label result = goal_figure(plan->goal, trial->result);
    int scale = text_width(ui.face, result.text, 2) <= 44 ? 2 : 1;
    text_draw(ui.target, ui.face, (hl_point){at.x + 1, at.y - scale * TEXT_CAPITAL_HEIGHT / 2},
              (text_style){trial->medal > 0 ? INK_NIGHT : INK_TEXT, scale, ALIGN_CENTER, false},
              result.text);
    widget_text_centered(ui, (hl_point){at.x, at.y + 42}, INK_TEXT,
                         label_upper(goal_title(plan->goal)).text);
    at = (hl_point){box.x + MARGIN, at.y + 76};
    for (int rank = MEDAL_COUNT; rank >= 1; rank--, at.y += 28) {
        medal_draw(ui.target, (hl_circle){{at.x + 9, at.y + 8}, 9}, rank, rank <= trial->medal);
        widget_text(ui, (hl_point){at.x + 26, at.y}, medal_color(rank),
                    label_upper(medal_name(rank)).text);
        widget_text(ui, (hl_point){at.x + 26, at.y + 11}, INK_DIM,
                    goal_demand(plan->goal, plan->medals[rank - 1]).text);
    }
}

void run_facts_draw_tally(ui_context ui, const session *run, hl_box box) {
    game_view view = game_view_of(run->game);
    if (view.trial.plan) {
        draw_medals(ui, &view.trial, box);
        return;
    }
    const tally_view *tally = &view.tally;
    const fact facts[] = {
        {"Splits", label_count(tally->splits), INK_TEXT},
        {"Clean splits", label_count(tally->clean_splits), INK_TEXT},
        {"Gems", label_count(tally->gems), INK_TEXT},
        {"Best multiplier", label_of("×%d", tally->best_multiplier), INK_MINT},
        {"Closest shave", label_gap(view.closest_shave), INK_MINT},
        {"Bites", label_count(tally->bites), tally->bites > 0 ? INK_ALARM : INK_MINT},
        {"Hull bonus", label_of("+%s", label_count(tally->hull_bonus).text), INK_GOLD},
        {"Speed bonus", label_of("+%s", label_count(tally->speed_bonus).text), INK_GOLD},
    };
    hl_point middle = {box_center(box).x, box.y + HEADING_HEIGHT + 46};
    widget_page(ui, box, "GRADE");
    canvas_glow(ui.target, (hl_circle){middle, 48}, INK_GOLD, 70);
    text_print(ui.target, ui.face,
               (hl_point){middle.x, middle.y - GRADE_SCALE * TEXT_CAPITAL_HEIGHT / 2},
               (text_style){.color = INK_GOLD, .scale = GRADE_SCALE, .align = ALIGN_CENTER}, "%c",
               tally->grade);
    /* In a stage of several worlds each has had its own bonuses. */
    size_t count = SDL_arraysize(facts) - (view.world.number.whole > 1 ? 2 : 0);
    draw_all(ui, facts, count, (hl_point){box.x + MARGIN, middle.y + 52}, box.w - 2 * MARGIN);
}
