#include "render/painter.h"

#include "base/box.h"
#include "render/theme.h"

#include <string.h>

enum { BEAM_OPACITY = 140, BEAM_SHIMMER = 22 };

void painter_init(painter *self) {
    normal_table_init(&self->normals);
}

/* Fills `solid` for the part of the figure that shows, and returns that part. */
static hl_box painter_unpack(painter *self, const canvas *target, const figure *drawn) {
    hl_box seen = hl_box_intersection(figure_bounds(drawn), target->clip);
    hl_box in_mask = hl_box_moved(seen, (hl_point){-drawn->at.x, -drawn->at.y});
    hl_mask_to_bytes(drawn->mask, hl_box_grown(in_mask, 1), &self->solid[0][0],
                     sizeof self->solid[0]);
    return seen;
}

static bool is_solid(const painter *self, int x, int y) {
    return self->solid[y + 1][x + 1];
}

static bool is_rim(const painter *self, int x, int y) {
    return !(self->solid[y][x + 1] & self->solid[y + 2][x + 1] & self->solid[y + 1][x] &
             self->solid[y + 1][x + 2]);
}

static void bleed_edge(const painter *self, uint32_t *pixel, int pitch, hl_box seen, hl_point at,
                       uint32_t ink) {
    static const hl_point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (size_t i = 0; i < SDL_arraysize(SIDES); i++) {
        hl_point next = point_add(at, SIDES[i]);
        if (next.x >= 0 && next.y >= 0 && next.x < seen.w && next.y < seen.h &&
            is_solid(self, next.x, next.y) && !is_rim(self, next.x, next.y)) {
            pixel[SIDES[i].y * pitch + SIDES[i].x] = ink;
        }
    }
}

/* Eight pixels of a row, from `x` on. */
static uint64_t eight_at(const painter *self, int x, int y) {
    uint64_t eight = 0;
    memcpy(&eight, &self->solid[y + 1][x + 1], sizeof eight);
    return eight;
}

/* The first solid pixel of a row from `x` on, or `end`. */
static int next_solid(const painter *self, int x, int y, int end) {
    while (x + 8 <= end && eight_at(self, x, y) == 0) {
        x += 8;
    }
    while (x < end && !is_solid(self, x, y)) {
        x++;
    }
    return x;
}

static int next_clear(const painter *self, int x, int y, int end) {
    const uint8_t *row = &self->solid[y + 1][1];
    const uint8_t *clear = memchr(row + x, 0, (size_t)(end - x));
    return clear ? (int)(clear - row) : end;
}

/* Where a row's rim pixels are. */
typedef struct rim_list {
    int16_t columns[FRAME_WIDTH];
    int count;
} rim_list;

static void find_rim(const painter *self, int y, int end, rim_list *rim) {
    rim->count = 0;
    for (int first = 0; first < end; first += 8) {
        uint64_t surrounded = eight_at(self, first, y - 1) & eight_at(self, first, y + 1) &
                              eight_at(self, first - 1, y) & eight_at(self, first + 1, y);
        bool has_rim = (eight_at(self, first, y) & ~surrounded) != 0;
        for (int x = first; has_rim && x < int_min(first + 8, end); x++) {
            rim->columns[rim->count] = (int16_t)x;
            rim->count += is_solid(self, x, y) & is_rim(self, x, y);
        }
    }
}

static void paint_row(const painter *self, uint32_t *row, const brush *paint, hl_box seen, int y,
                      const rim_list *rim) {
    const hl_point first = point_subtract((hl_point){seen.x, seen.y + y}, paint->drawn->at);
    for (int x = next_solid(self, 0, y, seen.w); x < seen.w; x = next_solid(self, x, y, seen.w)) {
        int end = next_clear(self, x, y, seen.w);
        brush_paint_run(paint, row + x, (hl_point){first.x + x, first.y}, end - x);
        x = end;
    }
    for (int i = 0; i < rim->count; i++) {
        row[rim->columns[i]] =
            brush_turned_color(paint, (hl_point){first.x + rim->columns[i], first.y}, true);
    }
}

static void paint_rim(const painter *self, canvas *target, const brush *paint, hl_box seen, int y,
                      const rim_list *rim) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, paint->drawn->at);
    uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
    for (int i = 0; i < rim->count; i++) {
        int x = rim->columns[i];
        edge_inks inks =
            brush_edge(paint, hl_sample(&paint->drawn->sampler, corner.x + x, corner.y + y));
        row[x] = inks.rim ? inks.rim : row[x];
        if (inks.inside) {
            bleed_edge(self, &row[x], target->w, seen, (hl_point){x, y}, inks.inside);
        }
    }
}

static void paint_flare(uint32_t *row, const uint8_t *solid, int count, int heat) {
    for (int x = 0; x < count; x++) {
        row[x] = solid[x] ? color_mix(row[x], 0xD8F6FF, heat * 3 / 4) : row[x];
    }
}

/* A rim bleeds into the row below, and so is painted a row behind. */
static void paint_body(const painter *self, canvas *target, const brush *paint, hl_box seen) {
    const figure *drawn = paint->drawn;
    rim_list rims[2];
    for (int y = 0; y <= seen.h; y++) {
        if (y < seen.h) {
            uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
            find_rim(self, y, seen.w, &rims[y % 2]);
            paint_row(self, row, paint, seen, y, &rims[y % 2]);
            if (drawn->kind == FIGURE_SHIP && drawn->heat > 0) {
                paint_flare(row, &self->solid[y + 1][1], seen.w, drawn->heat);
            }
        }
        if (y > 0 && (figure_is_hazard(drawn) || drawn->edge_at)) {
            paint_rim(self, target, paint, seen, y - 1, &rims[(y - 1) % 2]);
        }
    }
}

/* The rock's own colour shows in it, and a dark line sets it off. */
static void paint_sealed(const painter *self, canvas *target, const brush *paint, hl_box seen) {
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, paint->drawn->at);
    for (int y = 0; y < seen.h; y++) {
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y)) {
                uint32_t color =
                    brush_color(paint, (hl_point){corner.x + x, corner.y + y}, 0, false);
                canvas_blend(target, seen.x + x, seen.y + y,
                             is_rim(self, x, y) ? color_mix(color, 0x7A3410, 200) : color,
                             190 + brush_glimmer(paint) / 4);
            }
        }
    }
}

/* Light that the sky shows through, with a hard edge. */
static void paint_beam(const painter *self, canvas *target, hl_box seen, paint_style style) {
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        int opacity = BEAM_OPACITY + ((seen.y + y + style.tick / 4) % 4 < 2) * BEAM_SHIMMER;
        for (int x = next_solid(self, 0, y, seen.w); x < seen.w;
             x = next_solid(self, x, y, seen.w)) {
            for (; x < seen.w && is_solid(self, x, y); x++) {
                row[x] = is_rim(self, x, y) ? 0xFFF4D0 : color_mix(row[x], INK_BEAM, opacity);
            }
        }
    }
}

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style) {
    brush paint;
    if (drawn->kind == FIGURE_BEAM) {
        paint_beam(self, target, painter_unpack(self, target, drawn), style);
        return;
    }
    brush_init(&paint, &self->normals, drawn, style);
    if (drawn->kind == FIGURE_GROUND) {
        ground_painter_draw(&self->ground, target, &paint);
        return;
    }
    hl_box seen = painter_unpack(self, target, drawn);
    (drawn->is_sealed ? paint_sealed : paint_body)(self, target, &paint, seen);
}

void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim) {
    hl_box seen = painter_unpack(self, target, drawn);
    for (int y = 0; y < seen.h; y++) {
        uint32_t *row = target->pixels + (seen.y + y) * target->w + seen.x;
        for (int x = 0; x < seen.w; x++) {
            if (is_solid(self, x, y)) {
                row[x] = is_rim(self, x, y) ? rim : inside;
            }
        }
    }
}

void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity) {
    hl_box seen = painter_unpack(self, target, drawn);
    rim_list rim;
    for (int y = 0; y < seen.h; y++) {
        find_rim(self, y, seen.w, &rim);
        for (int i = 0; i < rim.count; i++) {
            canvas_blend(target, seen.x + rim.columns[i], seen.y + y, color, opacity);
        }
    }
}

void painter_draw_limit(painter *self, canvas *target, const figure *drawn, int opacity) {
    hl_box seen = painter_unpack(self, target, &(figure){.mask = drawn->limit, .at = drawn->at});
    hl_point corner = point_subtract((hl_point){seen.x, seen.y}, drawn->at);
    rim_list rim;
    for (int y = 0; y < seen.h; y++) {
        find_rim(self, y, seen.w, &rim);
        for (int i = 0; i < rim.count; i++) {
            hl_point pixel = {corner.x + rim.columns[i], corner.y + y};
            if ((pixel.x + pixel.y) % 2 == 0 && !hl_mask_get(drawn->mask, pixel.x, pixel.y)) {
                canvas_blend(target, seen.x + rim.columns[i], seen.y + y, INK_BUD, opacity);
            }
        }
    }
}
