/* What you see is what hits. */
#include <stdlib.h>

#include "classic/studio.h"
#include "game/classic/random.h"
#include "render/draw/theme.h"
#include "render/figures/painter.h"
#include "support/test.h"

enum { UNPAINTED = 0x010203 };

static painter brushes;
static figure_list figures;

/* Draws the figure alone, and compares each pixel with the mask. */
static void assert_drawn_as(figure drawn, const hl_mask *mask) {
    hl_box bounds = hl_box_moved(hl_mask_bounds(mask), drawn.at);
    hl_box drawn_bounds = figure_bounds(&drawn);
    hl_box area = hl_box_intersection(hl_box_grown(drawn_bounds, 3), set.frame->clip);
    assert_memory_equal(&bounds, &drawn_bounds, sizeof bounds);
    canvas_fill(set.frame, area, UNPAINTED);
    painter_draw(&brushes, set.frame, &drawn, (paint_style){0});
    int wrong = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            wrong += (studio_pixel(x, y) != UNPAINTED) !=
                     hl_mask_get(mask, x - drawn.at.x, y - drawn.at.y);
        }
    }
    assert_int_equal(wrong, 0);
}

typedef struct tally {
    bool seen[SHAPE_COUNT][PICTURE_MAX_FRAMES][ANGLE_STEPS];
    int poses, cut, pieces, animated_and_cut;
} tally;

/* Each whole shape is checked at every angle and frame met, and what is cut every few ticks. */
static void check_figures(tally *met) {
    game_list_figures(set.game, &figures);
    for (const figure *next = figures.figures; next < figure_list_ship(&figures); next++) {
        if (!figure_is_hazard(next)) {
            continue;
        }
        hazard *rock = &set.world->hazards[(const hazard *)next->owner - set.world->hazards];
        int step = hazard_angle(rock) / (65536 / ANGLE_STEPS);
        bool *seen = &met->seen[rock->state.shape->index][hazard_frame(rock)][step];
        if (!*seen || set.world->run.tick % (rock->state.cut ? 8 : 240) == 0) {
            assert_drawn_as(*next, studio_mask(rock));
            met->poses += !*seen;
            met->cut += rock->state.cut;
            met->pieces += rock >= set.world->hazards + SPAWNED_SLOTS;
            met->animated_and_cut += rock->state.cut && rock->state.shape->rule->frames > 1;
            *seen = figure_bounds(next).x + figure_bounds(next).w <= FIELD_WIDTH;
        }
    }
    assert_drawn_as(*figure_list_ship(&figures), world_ship_mask(set.world));
}

static command autopilot_with_pulse(void) {
    command next = pilot_command(set.flying, set.game);
    next.fire = world_pulses_held(set.world) > 0 && set.world->run.closest.gap != NO_GAP;
    return next;
}

TEST(each_figure_is_drawn_as_its_mask_over_a_whole_run) {
    static tally met;
    painter_init(&brushes);
    studio_start((game_setup){.seed = 1});
    while (!set.world->run.crashed && set.world->run.tick < 150 * TICKS_PER_SECOND) {
        studio_tick(autopilot_with_pulse());
        check_figures(&met);
    }
    assert_true(met.poses > 4000);
    assert_true(met.cut > 0 && met.pieces > 0 && met.animated_and_cut > 0);
    figure_list_release(&figures);
}

/* The whole frame against the same frame without its hazards: neither sparks, words nor the HUD
 * hide a solid pixel, and a hazard paints none that is not. */
static void assert_frame_shows_the_rock(game_state *emptied, canvas *bare, canvas *alone) {
    static coverage rock;
    scene_options view = {.hud = true};
    studio_draw(view);
    game_copy(emptied, set.game);
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        ((world *)game_world(emptied))->hazards[i].state.gone = true;
    }
    scene_draw(set.scene, bare, emptied, &view);
    game_list_figures(set.game, &figures);
    canvas_fill(alone, alone->clip, UNPAINTED);
    for (int i = 0; i < figures.count; i++) {
        painter_draw(&brushes, alone, &figures.figures[i], (paint_style){0});
    }
    studio_count_rock(rock);
    int wrong = 0;
    for (int i = FIELD_TOP * FRAME_WIDTH; i < FRAME_HEIGHT * FRAME_WIDTH; i++) {
        bool solid = rock[i / FRAME_WIDTH][i % FRAME_WIDTH] ||
                     studio_ship_covers(i % FRAME_WIDTH, i / FRAME_WIDTH);
        wrong += set.frame->pixels[i] != (solid ? alone : bare)->pixels[i];
        wrong += solid && alone->pixels[i] == UNPAINTED;
    }
    assert_int_equal(wrong, 0);
}

TEST(the_frame_shows_all_rock_and_nothing_else_as_rock) {
    game_state *emptied = game_create(art_kit(set.pictures));
    canvas *bare = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    canvas *alone = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    studio_start((game_setup){.seed = 2});
    /* Before the first comet, whose glow comes and goes with it. */
    while (set.world->run.tick < 50 * TICKS_PER_SECOND) {
        studio_tick(autopilot_with_pulse());
        assert_false(set.world->run.crashed);
        if (set.world->run.tick % 97 == 0 && ship_at(&set.world->run.ship).x < 380) {
            assert_frame_shows_the_rock(emptied, bare, alone);
        }
    }
    figure_list_release(&figures);
    canvas_destroy(alone);
    canvas_destroy(bare);
    game_destroy(emptied);
}

static bool pixels_meet(hl_point ship_corner, const hl_mask *mask, hl_point at) {
    const hl_mask *hull = world_ship_mask(set.world);
    hl_point size = hl_mask_size(hull);
    for (int i = 0; i < size.x * size.y; i++) {
        int x = i % size.x;
        int y = i / size.x;
        if (hl_mask_get(hull, x, y) &&
            hl_mask_get(mask, ship_corner.x + x - at.x, ship_corner.y + y - at.y)) {
            return true;
        }
    }
    return false;
}

static bool path_meets(hl_point from, hl_point to, const hl_mask *mask, hl_point at) {
    int dx = abs(to.x - from.x);
    int dy = abs(to.y - from.y);
    for (int i = 0, j = 0; !pixels_meet(from, mask, at);) {
        if (i == dx && j == dy) {
            return false;
        }
        if (j == dy || (i < dx && (2 * i + 1) * dy <= (2 * j + 1) * dx)) {
            from.x += to.x > from.x ? 1 : -1;
            i++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            j++;
        }
    }
    return true;
}

/* `ghost` plays the tick too, and so shows where everything goes if nothing stops it. */
static bool oracle_expects_a_hit(world *ghost, command input) {
    world_copy(ghost, set.world);
    input.ghost = true;
    world_tick(ghost, input);
    hl_point from = ship_at(&set.world->run.ship);
    hl_point to = ship_at(&ghost->run.ship);
    bool hit = false;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hazard *now = &ghost->hazards[i];
        if (hazard_is_solid(now) && abs(hazard_at(now).x - to.x) < 280) {
            hl_point moved = point_subtract(
                hazard_at(now),
                vector_pixel((vector){now->state.position.x - now->state.velocity.x,
                                      now->state.position.y - now->state.velocity.y}));
            const hl_mask *mask = hazard_turn(now, ghost->scratch[0]);
            hl_box near = hl_box_grown(hl_box_moved(hl_mask_bounds(mask), hazard_at(now)), 30);
            hit |= hl_boxes_overlap(near, (hl_box){to.x, to.y, 1, 1}) &&
                   path_meets(point_add(from, moved), to, mask, hazard_at(now));
        }
    }
    return hit;
}

static void assert_last_frame_shows_the_overlap(void) {
    static coverage rock;
    studio_draw((scene_options){.hud = true});
    studio_count_rock(rock);
    int marked = 0;
    for (int y = 0; y < FRAME_HEIGHT; y++) {
        for (int x = 0; x < FRAME_WIDTH; x++) {
            bool is_marked = studio_pixel(x, y) == INK_OVERLAP;
            if (is_marked || rock[y][x]) {
                assert_int_equal(is_marked, rock[y][x] && studio_ship_covers(x, y));
            }
            marked += is_marked;
        }
    }
    assert_true(marked > 0);
    assert_int_equal(studio_pixel(set.world->run.crash.pixel.x, set.world->run.crash.pixel.y),
                     INK_OVERLAP);
}

/* The autopilot skims for a while, and then the hand freezes on its last command. */
TEST(a_run_ends_exactly_when_the_oracle_says_so) {
    world *ghost = world_create(set.world->shapes);
    for (uint64_t seed = 0; seed < 24; seed++) {
        uint64_t stream = seed;
        int piloted = random_between(&stream, 100, 900);
        command input = {0};
        studio_start((game_setup){.seed = seed, .start = (int)(seed % 8)});
        set.world->run.charge = 2 * PULSE_COST;
        while (!set.world->run.crashed) {
            input = set.world->run.tick < piloted ? autopilot_with_pulse() : input;
            set.world->run.shielded = false;
            bool expected = oracle_expects_a_hit(ghost, input);
            studio_tick(input);
            assert_int_equal(set.world->run.crashed, expected);
        }
        assert_last_frame_shows_the_overlap();
    }
    world_destroy(ghost);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_figure_is_drawn_as_its_mask_over_a_whole_run),
        cmocka_unit_test(the_frame_shows_all_rock_and_nothing_else_as_rock),
        cmocka_unit_test(a_run_ends_exactly_when_the_oracle_says_so),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
