#include "render/debug/legend.h"

#include "base/box.h"
#include "render/debug/cut_overlay.h"
#include "render/debug/overlay.h"
#include "render/debug/trace_overlay.h"
#include "render/draw/theme.h"

enum {
    LEGEND_HEIGHT = 39,
    ROW_PITCH = 12,
    SEAT_ENTRY_X = 530,
    INSET_ZOOM = 4,
    INSET_GLASS = MAGNIFIER_SIDE * INSET_ZOOM,
};

typedef enum mark {
    MARK_MASK,
    MARK_FULL_BOX,
    MARK_TRIMMED_BOX,
    MARK_INTERSECTION,
    MARK_OVERLAP,
    MARK_NEAREST,
    MARK_SWEEP,
    MARK_COUNT
} mark;

hl_box legend_box(const game_view *view, bool on_top) {
    int height = LEGEND_HEIGHT + (view->ship.core ? ROW_PITCH : 0);
    return (hl_box){0, on_top ? view_field(view).y : FRAME_HEIGHT - height, FRAME_WIDTH, height};
}

hl_box legend_inset_box(const game_view *view, bool on_top) {
    hl_box legend = legend_box(view, on_top);
    int height = INSET_GLASS + 19;
    return (hl_box){3, on_top ? legend.y + legend.h + 3 : legend.y - height - 3, INSET_GLASS + 6,
                    height};
}

hl_box legend_room(const game_view *view, bool on_top) {
    hl_box room = view_field(view);
    int height = legend_box(view, on_top).h;
    return (hl_box){room.x, room.y + (on_top ? height : 0), room.w, room.h - height};
}

static hl_box around_ship(const game_view *view) {
    return hl_box_grown(figure_bounds(&view->ship.hull), 12);
}

static bool meets_ship(const game_view *view, bool on_top) {
    return hl_boxes_overlap(around_ship(view), legend_box(view, on_top)) ||
           hl_boxes_overlap(around_ship(view), legend_inset_box(view, on_top));
}

bool legend_is_in_the_way(const game_view *view, bool on_top) {
    return meets_ship(view, on_top) && !meets_ship(view, !on_top);
}

hl_box legend_place_inset(const game_view *view, bool on_top) {
    hl_box inset = legend_inset_box(view, on_top);
    hl_box ship = around_ship(view);
    inset.x = hl_boxes_overlap(inset, ship) ? ship.x + ship.w : inset.x;
    return inset;
}

static void draw_swatch(canvas *target, mark kind, hl_box box) {
    hl_point left = {box.x, box_center(box).y};
    hl_point right = {box.x + box.w - 1, left.y};
    switch (kind) {
    case MARK_MASK:
        canvas_fill(target, box, INK_MASK);
        canvas_outline(target, box, INK_MASK_RIM, 0);
        break;
    case MARK_FULL_BOX:
        canvas_outline(target, box, INK_FULL_BOX, 1);
        break;
    case MARK_TRIMMED_BOX:
        canvas_outline(target, box, INK_TRIMMED_BOX, 0);
        break;
    case MARK_INTERSECTION:
        overlay_draw_intersection(target, box);
        break;
    case MARK_OVERLAP:
        canvas_fill(target, box, INK_OVERLAP);
        break;
    case MARK_NEAREST:
        canvas_line(target, left, right, INK_NEAREST, 0);
        break;
    default:
        canvas_line(target, left, right, INK_SWEEP, 2);
        break;
    }
}

static void draw_entries(canvas *target, const font *face, hl_point at) {
    static const char *const NAMES[MARK_COUNT] = {
        "mask",           "full box",       "trimmed box",       "boxes meet",
        "pixels overlap", "nearest pixels", "sweep, 1/4 s ahead"};
    for (int kind = 0; kind < MARK_COUNT; kind++) {
        draw_swatch(target, (mark)kind, overlay_add_swatch(target, face, &at, NAMES[kind]));
    }
}

static void draw_counts(canvas *target, const font *face, const game_view *view, int nanoseconds,
                        hl_point at) {
    text_style plain = {.color = INK_TEXT};
    at.x += text_print(target, face, at, plain,
                       "Ship against rock, this tick: pairs %02d → box hits %d → pixel hits %d",
                       view->counts.pairs, view->counts.box_hits, view->counts.pixel_hits);
    if (nanoseconds > 0) {
        text_print(target, face, at, plain, "  ·  tick %d.%d µs", nanoseconds / 1000,
                   nanoseconds / 100 % 10);
    }
    text_print(target, face, (hl_point){FRAME_WIDTH - 6, at.y},
               (text_style){.color = INK_INTERSECTION, .align = ALIGN_RIGHT},
               "Boxes would have killed you %d×", view->box_deaths);
}

void legend_draw(canvas *target, const font *face, const game_view *view,
                 const scene_options *options, bool on_top) {
    hl_box box = legend_box(view, on_top);
    /* Thin enough that rock behind it can still be seen coming. */
    canvas_tint(target, box, INK_PANEL, 185);
    canvas_fill(target, (hl_box){0, on_top ? box.y + box.h - 1 : box.y, box.w, 1}, INK_BORDER);
    draw_entries(target, face, (hl_point){6, box.y + 4});
    if (view->ship.core) {
        box.y += ROW_PITCH;
        cut_overlay_draw_legend(target, face, (hl_point){6, box.y + 4});
        trace_overlay_draw_legend(target, face, (hl_point){300, box.y + 28});
    }
    if (view->ship.limit) {
        hl_point at = {SEAT_ENTRY_X, box.y + 4};
        canvas_fill(target, overlay_add_swatch(target, face, &at, "a chip will stick"),
                    INK_DEEP_MINT);
    }
    draw_counts(target, face, view, options->tick_nanoseconds, (hl_point){6, box.y + 16});
    text_draw(target, face, (hl_point){6, box.y + 28}, (text_style){.color = INK_DIM},
              options->debug_keys ? options->debug_keys : "");
}

void legend_draw_inset(canvas *target, const font *face, const magnifier *closest,
                       const approach *nearest, hl_box box) {
    hl_point glass = {box.x + 3, box.y + 3};
    hl_point caption = {box.x + 5, box.y + INSET_GLASS + 7};
    theme_panel(target, box);
    magnifier_draw(closest, target, glass, INSET_ZOOM);
    text_print(target, face, (hl_point){box.x + box.w - 5, caption.y},
               (text_style){.color = INK_DIM, .align = ALIGN_RIGHT}, "%d×", INSET_ZOOM);
    if (!nearest->rock) {
        text_draw(target, face, caption, (text_style){.color = INK_DIM}, "no rock near");
    } else if (nearest->gap.squared == 0) {
        text_draw(target, face, caption, (text_style){.color = INK_TEXT}, "overlap");
    } else {
        canvas inside =
            canvas_clipped(target, (hl_box){glass.x, glass.y, INSET_GLASS, INSET_GLASS});
        hl_box on_ship = magnifier_cell(closest, nearest->gap.on_a, glass, INSET_ZOOM);
        hl_box on_rock = magnifier_cell(closest, nearest->gap.on_b, glass, INSET_ZOOM);
        canvas_line(&inside, box_center(on_ship), box_center(on_rock), INK_NEAREST, 0);
        canvas_fill(&inside, on_ship, INK_NEAREST);
        canvas_fill(&inside, on_rock, INK_NEAREST);
        text_print(target, face, caption, (text_style){.color = INK_NEAREST}, "gap %d px",
                   int_sqrt(nearest->gap.squared) - 1);
    }
}
