#include "render/hud/deep_signs.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum {
    SIGN_WIDTH = 236,
    SIGN_LEAD = 330, /* a sign waits at the right edge from when its fork is this far beyond it */
    SIGN_ZOOM = 4,
    EMBLEM_PITCH = EMBLEM_SIDE + 2,
    LIST_PITCH = 22,
    LIST_WIDTH = 264,
    DASH = 6,
};

label label_metres(int64_t metres) {
    return label_of("%s m", label_count(metres).text);
}

static void draw_emblem(canvas *target, const char *emblem, hl_point at, int zoom, uint32_t color) {
    for (int y = 0; y < EMBLEM_SIDE; y++) {
        for (int x = 0; x < EMBLEM_SIDE; x++) {
            if (emblem[y * (EMBLEM_SIDE + 1) + x] == '#') {
                canvas_fill(target, (hl_box){at.x + zoom * x, at.y + zoom * y, zoom, zoom}, color);
            }
        }
    }
}

static uint32_t twist_ink(const twist_theme *twist) {
    return twist->is_boon ? INK_MINT : INK_FLAME;
}

/* ---- In the field --------------------------------------------------------------------------- */

typedef struct sign_line {
    const char *emblem, *name, *about;
    uint32_t ink;
} sign_line;

/* Its emblem is dim and has no outline, so that it is not taken for something solid. */
static void draw_line(canvas *target, const font *face, hl_point at, sign_line line) {
    int words_x = at.x + (EMBLEM_SIDE + 2) * SIGN_ZOOM;
    draw_emblem(target, line.emblem, at, SIGN_ZOOM, color_mix(line.ink, INK_NIGHT, 50));
    text_draw(target, face, (hl_point){words_x, at.y}, (text_style){line.ink, 2, ALIGN_LEFT, true},
              label_upper(line.name).text);
    text_draw(target, face, (hl_point){words_x, at.y + 20},
              (text_style){INK_TEXT, 1, ALIGN_LEFT, true}, line.about);
}

static void draw_way(canvas *target, const font *face, hl_point middle, const way_view *way) {
    const world_theme *world = way->world;
    hl_point at = {middle.x, middle.y - (way->twist ? 34 : 14)};
    draw_line(target, face, at,
              way->boss ? (sign_line){world->emblem, way->boss, "One phase of a boss", INK_ALARM}
                        : (sign_line){world->emblem, world->title, "", INK_SKY});
    if (way->twist) {
        draw_line(target, face, (hl_point){at.x, at.y + 40},
                  (sign_line){way->twist->emblem, way->twist->title, way->twist->about,
                              twist_ink(way->twist)});
    }
}

static void draw_dashes(canvas *target, int x, uint32_t color, int opacity) {
    for (int y = 0; y < FRAME_HEIGHT; y += 2 * DASH) {
        canvas_tint(target, (hl_box){x, y, 2, DASH}, color, opacity);
    }
}

/* The way that the ship is in line for is lit. */
static void draw_fork(canvas *target, const font *face, const game_view *view) {
    const int middle = box_center(view_field(view)).y;
    const int rows[] = {target->clip.y, middle, target->clip.y + target->clip.h};
    const int x = int_min(view->deep.fork_x, FRAME_WIDTH - SIGN_WIDTH - 8);
    draw_dashes(target, view->deep.fork_x, INK_SKY, 230);
    for (int i = 0; i < 2; i++) {
        hl_box way = {x, rows[i], FRAME_WIDTH - x, rows[i + 1] - rows[i]};
        bool is_lined_up = (view->ship.hull.center.y >= middle) == i;
        canvas_tint(target, way, INK_NIGHT, 110);
        canvas_tint(target, way, INK_SKY, is_lined_up ? 26 : 0);
        draw_way(target, face, (hl_point){x + 10, box_center(way).y}, &view->deep.ways[i]);
    }
}

/* It passes the place where the ship starts just as the run becomes the best. */
static void draw_best(canvas *target, const font *face, const game_view *view,
                      const scene_options *options) {
    const int64_t best = options->best_score;
    int64_t ahead = SDL_min(best, INT32_MAX) * PIXELS_PER_METRE - view->field.scrolled;
    if (best > 0 && ahead > -FRAME_WIDTH && ahead < FRAME_WIDTH) {
        int x = view->field.home.x + (int)ahead;
        draw_dashes(target, x, INK_GOLD, 190);
        for (int side = -1; side <= 1; side += 2) {
            text_print(target, face, (hl_point){x + 8, view->field.home.y + 40 * side},
                       (text_style){INK_GOLD, 1, ALIGN_LEFT, true}, "%s %s",
                       scene_best_name(options), label_metres(best).text);
        }
    }
}

bool deep_signs_show_fork(const game_view *view) {
    return view->deep.has_fork && view->deep.fork_x < FRAME_WIDTH + SIGN_LEAD &&
           view->end == END_NONE;
}

void deep_signs_draw(canvas *target, const font *face, const game_view *view,
                     const scene_options *options) {
    if (deep_signs_show_fork(view)) {
        draw_fork(target, face, view);
    }
    draw_best(target, face, view, options);
}

/* ---- The twists that are on ----------------------------------------------------------------- */

/* With a dot under it for each time but the first. */
void deep_signs_draw_twists(canvas *target, hl_point at, const deep_view *deep) {
    for (int i = 0; i < deep->twist_count; i++) {
        const twist_theme *twist = deep->twists[i].theme;
        hl_point place = {at.x + i % (TWIST_COUNT / 2) * EMBLEM_PITCH,
                          at.y + i / (TWIST_COUNT / 2) * 15};
        draw_emblem(target, twist->emblem, place, 1, twist_ink(twist));
        for (int more = 1; more < deep->twists[i].times; more++) {
            canvas_fill(target, (hl_box){place.x + 4 * (more - 1), place.y + EMBLEM_SIDE + 2, 3, 2},
                        INK_WHITE);
        }
    }
}

hl_point deep_signs_list_size(const deep_view *deep) {
    return (hl_point){LIST_WIDTH, deep->twist_count * LIST_PITCH};
}

void deep_signs_list_twists(canvas *target, const font *face, hl_point at, const deep_view *deep) {
    for (int i = 0; i < deep->twist_count; i++, at.y += LIST_PITCH) {
        const twist_theme *twist = deep->twists[i].theme;
        label times =
            deep->twists[i].times > 1 ? label_of("×%d", deep->twists[i].times) : (label){""};
        draw_emblem(target, twist->emblem, at, 1, twist_ink(twist));
        const hl_point words = {at.x + EMBLEM_PITCH + 3, at.y};
        text_print(target, face, words, (text_style){.color = twist_ink(twist)}, "%s %s",
                   label_upper(twist->title).text, times.text);
        text_draw(target, face, (hl_point){words.x, words.y + LIST_PITCH / 2},
                  (text_style){.color = INK_TEXT}, twist->about);
    }
}
