#include "render/debug/bite_loupe.h"

#include "base/box.h"
#include "base/vector.h"
#include "render/debug/cut_overlay.h"
#include "render/debug/loupe.h"
#include "render/debug/overlay.h"
#include "render/draw/theme.h"

enum { RECENT_TICKS = 2 * TICKS_PER_SECOND, INK_TAKEN = 0xB8402E };

_Static_assert((int)BITE_SIDE == (int)MAGNIFIER_SIDE, "a bite fills the glass");

bool bite_is_recent(const game_view *view) {
    const bite_view *bite = view->ship.bite;
    return bite && view->end == END_NONE && view->tick - bite->tick < RECENT_TICKS;
}

static uint32_t cell_color(int cell) {
    if (cell & BITE_HULL && cell & BITE_ROCK) {
        return INK_OVERLAP;
    }
    if (cell & BITE_HULL) {
        return cell & BITE_CORE ? INK_CORE : cell & BITE_KEPT ? INK_HULL : INK_TAKEN;
    }
    return cell & BITE_ROCK ? INK_MASK_RIM : INK_NIGHT;
}

static magnifier enlarged(const bite_view *bite, hl_point middle) {
    magnifier site = {.area = hl_box_grown((hl_box){middle.x, middle.y, 1, 1}, BITE_SIDE / 2)};
    for (int y = 0; y < BITE_SIDE; y++) {
        for (int x = 0; x < BITE_SIDE; x++) {
            site.pixels[y][x] = cell_color(bite->cells[y][x]);
        }
    }
    return site;
}

/* The disc that was taken from both, and the normal along which the ship was thrown. */
static void draw_marks(canvas *target, const bite_view *bite, hl_point glass, int zoom) {
    hl_box box = {glass.x, glass.y, BITE_SIDE * zoom, BITE_SIDE * zoom};
    canvas inside = canvas_clipped(target, box);
    hl_point middle = box_center(box);
    int radius = bite->radius * zoom + zoom / 2;
    vector way = {bite->normal.x * radius, bite->normal.y * radius};
    canvas_ring(&inside, (hl_circle){middle, radius}, INK_BITE, OPAQUE_INK);
    canvas_line(&inside, middle, point_add(middle, vector_pixel(way)), INK_NORMAL, 0);
}

void bite_loupe_draw(canvas *target, const font *face, const game_view *view) {
    const bite_view *bite = view->ship.bite;
    magnifier site = enlarged(bite, view_wound(view));
    crash_layout places = loupe_draw_glass(target, face, view, &site, "WHAT BIT YOU");
    draw_marks(target, bite, places.glass, LOUPE_ZOOM);
    hl_point at = {places.loupe.x + 7, places.glass.y + BITE_SIDE * LOUPE_ZOOM + 4};
    canvas_fill(target, (hl_box){at.x, at.y, 7, 7}, INK_TAKEN);
    text_print(target, face, (hl_point){at.x + 12, at.y}, (text_style){.color = INK_TEXT},
               bite->lost == 1 ? "%d pixel of hull lost" : "%d pixels of hull lost", bite->lost);
    text_print(target, face, (hl_point){at.x, at.y + TEXT_LINE_HEIGHT},
               (text_style){.color = INK_DIM}, "At %d px/s the radius is %d", bite->speed,
               bite->radius);
}

void bite_loupe_draw_inset(canvas *target, const font *face, const bite_view *bite, hl_box box) {
    int zoom = box.w / BITE_SIDE;
    magnifier site = enlarged(bite, bite->pixel);
    hl_point glass = {box.x + 3, box.y + 3};
    theme_panel(target, box);
    magnifier_draw(&site, target, glass, zoom);
    draw_marks(target, bite, glass, zoom);
    text_print(target, face, (hl_point){box.x + 5, glass.y + BITE_SIDE * zoom + 4},
               (text_style){.color = INK_TEXT}, "bite: %d px lost", bite->lost);
}
