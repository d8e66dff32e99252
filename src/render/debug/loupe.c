#include "render/debug/loupe.h"

#include "base/box.h"
#include "base/random.h"
#include "base/vector.h"
#include "render/draw/label.h"
#include "render/draw/theme.h"

enum {
    GLASS = MAGNIFIER_SIDE * LOUPE_ZOOM,
    LOUPE_WIDTH = GLASS + 8,
    LOUPE_HEIGHT = GLASS + 46,
    RESULTS_WIDTH = 216,
    RESULTS_HEIGHT = 250,
    MARGIN = 10,
    CLEARANCE = 22, /* between the crash and a panel */
    IMPACT_MS = 500,
};

crash_layout loupe_layout(const game_view *view, hl_box room) {
    int x = view->end != END_CRASHED && view->ship.bite ? view_wound(view).x : view->crash_pixel.x;
    int left = x - CLEARANCE - MARGIN;
    int right = FRAME_WIDTH - MARGIN - x - CLEARANCE;
    int both = LOUPE_WIDTH + MARGIN + RESULTS_WIDTH;
    int results_x =
        right >= RESULTS_WIDTH && left < both ? FRAME_WIDTH - MARGIN - RESULTS_WIDTH : MARGIN;
    int loupe_x;
    if (right >= both) {
        loupe_x = results_x - MARGIN - LOUPE_WIDTH;
    } else if (left >= both) {
        loupe_x = results_x + RESULTS_WIDTH + MARGIN;
    } else {
        loupe_x = results_x == MARGIN ? FRAME_WIDTH - MARGIN - LOUPE_WIDTH : MARGIN;
    }
    int top = box_center(field_box()).y - RESULTS_HEIGHT / 2;
    if (top < room.y || top + RESULTS_HEIGHT > room.y + room.h) {
        top = box_center(room).y - RESULTS_HEIGHT / 2;
    }
    return (crash_layout){{loupe_x, top, LOUPE_WIDTH, LOUPE_HEIGHT},
                          {results_x, top, RESULTS_WIDTH, RESULTS_HEIGHT},
                          {loupe_x + 4, top + 18}};
}

void loupe_draw_impact(canvas *target, const game_view *view, int crash_ms) {
    if (crash_ms >= IMPACT_MS) {
        return;
    }
    hl_point center = view->crash_pixel;
    int left = OPAQUE_INK * (IMPACT_MS - crash_ms) / IMPACT_MS;
    int radius = 90 - 76 * left * left / (OPAQUE_INK * OPAQUE_INK);
    canvas_glow(target, (hl_circle){center, 44}, INK_ALARM, left * 2 / 3);
    canvas_ring(target, (hl_circle){center, radius}, INK_ALARM, left);
    uint64_t stream = (uint64_t)view->tick;
    for (int i = 0; i < 40; i++) {
        vector way = {random_between(&stream, -SUBPIXELS, SUBPIXELS), 0};
        way.y = random_between(&stream, -SUBPIXELS, SUBPIXELS);
        for (int flown = radius * 5 / 6; flown <= radius; flown++) {
            hl_point at = point_add(center, vector_pixel((vector){way.x * flown, way.y * flown}));
            canvas_blend(target, at.x, at.y, INK_GOLD, left);
        }
    }
}

void loupe_dim_field(canvas *target, const magnifier *site) {
    enum { DIMMING = 110 };
    hl_box kept = site->area;
    int right = kept.x + kept.w;
    int bottom = kept.y + kept.h;
    canvas_tint(target, (hl_box){0, 0, FRAME_WIDTH, kept.y}, INK_NIGHT, DIMMING);
    canvas_tint(target, (hl_box){0, bottom, FRAME_WIDTH, FRAME_HEIGHT}, INK_NIGHT, DIMMING);
    canvas_tint(target, (hl_box){0, kept.y, kept.x, kept.h}, INK_NIGHT, DIMMING);
    canvas_tint(target, (hl_box){right, kept.y, FRAME_WIDTH, kept.h}, INK_NIGHT, DIMMING);
}

static void draw_leads(canvas *target, hl_box site, hl_box panel) {
    bool rightwards = panel.x > site.x;
    int from_x = rightwards ? site.x + site.w - 1 : site.x;
    int to_x = rightwards ? panel.x : panel.x + panel.w - 1;
    canvas_outline(target, site, INK_TEXT, 0);
    canvas_line(target, (hl_point){from_x, site.y}, (hl_point){to_x, panel.y}, INK_DIM, 2);
    canvas_line(target, (hl_point){from_x, site.y + site.h - 1},
                (hl_point){to_x, panel.y + panel.h - 1}, INK_DIM, 2);
}

static void draw_caption(canvas *target, const font *face, hl_box panel, label words) {
    hl_point at = {panel.x + 7, panel.y + GLASS + 29};
    canvas_fill(target, (hl_box){at.x, at.y, 7, 7}, INK_OVERLAP);
    text_draw(target, face, (hl_point){at.x + 12, at.y}, (text_style){.color = INK_TEXT},
              words.text);
}

/* Of the pixels that are both hull and rock, `fatal` belong to the `part` that ends a run. */
static label caption_of(int all, int fatal, const char *part, const char *cause) {
    if (fatal < all) {
        return label_of("%d pixels hit, %d of them %s", all, fatal, part);
    }
    return label_of(fatal == 1 ? "%d pixel is both %s and %s" : "%d pixels are both %s and %s",
                    fatal, part, cause);
}

crash_layout loupe_draw_glass(canvas *target, const font *face, const game_view *view,
                              const magnifier *site, const char *heading) {
    crash_layout places = loupe_layout(view, target->clip);
    hl_box panel = places.loupe;
    draw_leads(target, hl_box_grown(site->area, 1), panel);
    theme_panel(target, panel);
    text_draw(target, face, (hl_point){panel.x + 7, panel.y + 6}, (text_style){.color = INK_ALARM},
              heading);
    text_print(target, face, (hl_point){panel.x + panel.w - 7, panel.y + 6},
               (text_style){.color = INK_DIM, .align = ALIGN_RIGHT}, "%d×", LOUPE_ZOOM);
    magnifier_draw(site, target, places.glass, LOUPE_ZOOM);
    return places;
}

/* The pixels that are both core and rock. */
static int64_t core_overlap(const game_view *view, const figure_list *figures) {
    int64_t area = 0;
    for (const figure *rock = figures->figures; rock < figures->figures + figures->count; rock++) {
        if (figure_is_hazard(rock)) {
            area += hl_overlap_area(view->ship.core, view->ship.hull.at, rock->mask, rock->at);
        }
    }
    return area;
}

static const char *what_hit(const game_view *view, const figure_list *figures) {
    for (const figure *each = figures->figures; each < figures->figures + figures->count; each++) {
        if (each->is_hard && hl_overlaps_point(each->mask, each->at, view->crash_pixel)) {
            return "iron";
        }
    }
    return view->is_burnt ? "light" : "rock";
}

void loupe_draw(canvas *target, const font *face, const game_view *view, const magnifier *site,
                const figure_list *figures, int64_t overlap_area) {
    const ship_view *ship = &view->ship;
    bool by_core = ship->core && !view->is_glass;
    const char *cause = what_hit(view, figures);
    label heading = label_upper(label_of("%s reached the core", cause).text);
    crash_layout places =
        loupe_draw_glass(target, face, view, site, by_core ? heading.text : "WHAT HIT YOU");
    hl_box first = magnifier_cell(site, view->crash_pixel, places.glass, LOUPE_ZOOM);
    if (by_core) {
        hl_point corner = point_subtract(ship->hull.center, (hl_point){1, 1});
        hl_box cell = magnifier_cell(site, corner, places.glass, LOUPE_ZOOM);
        canvas_outline(target, (hl_box){cell.x - 1, cell.y - 1, 3 * cell.w + 1, 3 * cell.h + 1},
                       INK_GOLD, 0);
    }
    canvas_ring(target, (hl_circle){{first.x + 3, first.y + 3}, 14}, INK_NIGHT, OPAQUE_INK);
    canvas_ring(target, (hl_circle){{first.x + 3, first.y + 3}, 13}, INK_WHITE, OPAQUE_INK);
    int64_t fatal = by_core ? core_overlap(view, figures) : overlap_area;
    draw_caption(target, face, places.loupe,
                 caption_of((int)overlap_area, (int)fatal, by_core ? "core" : "ship", cause));
}
