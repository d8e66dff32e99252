/* The map that a drawing makes. */
#include "base/box.h"
#include "base/error.h"
#include "game/catalog.h"
#include "sprites/surface.h"
#include "stages/drawing/drawing.h"
#include "stages/legend.h"

const int BRUSH_WIDTHS[BRUSH_COUNT] = {13, 29, 61};

enum { MARK_WIDTH = 3, START_ROOM = 25, RIGHTMOST_START = 476, RUN_OUT = 200, NARROWEST = 1000 };

static const hl_point USUAL_START = {120, MAP_HEIGHT / 2};

#define EACH_STROKE(name, self)                                                                   \
    for (const stroke *(name) = (self)->strokes; (name) < (self)->strokes + (self)->stroke_count; \
         (name)++)

int drawing_width(const drawing *self) {
    int width = NARROWEST;
    EACH_STROKE(each, self) {
        for (int i = 0; i < each->count && each->paint != PIGMENT_OPEN; i++) {
            width = int_max(width, self->points[each->first + i].x + RUN_OUT);
        }
    }
    return width;
}

typedef struct easel {
    SDL_Surface *map;
    hl_mask *line;
    bool has_failed;
} easel;

static void paint_line(easel *self, hl_point from, hl_point to, int width, pigment paint) {
    enum { SIDE = LONGEST_STEP + 64 };
    uint8_t solid[SIDE][SIDE];
    self->has_failed |= !hl_mask_from_line_into(self->line, from, to, width);
    const hl_box area =
        hl_box_intersection(hl_mask_bounds(self->line), (hl_box){0, 0, self->map->w, self->map->h});
    hl_mask_to_bytes(self->line, area, solid[0], SIDE);
    for (int y = 0; y < area.h; y++) {
        uint32_t *row = image_row(self->map, area.y + y) + area.x;
        for (int x = 0; x < area.w; x++) {
            row[x] = solid[y][x] ? 0xFF000000U | LEGEND[paint].paint : row[x];
        }
    }
}

/* The last start counts. It is painted last, with the room that it needs. */
static void paint_strokes(easel *self, const drawing *shown) {
    hl_point start = USUAL_START;
    EACH_STROKE(each, shown) {
        const hl_point *points = &shown->points[each->first];
        int width = each->paint >= PIGMENT_START ? MARK_WIDTH : BRUSH_WIDTHS[each->brush];
        start = each->paint == PIGMENT_START ? *points : start;
        for (int i = 0; i < int_max(each->count - 1, 1) && each->paint != PIGMENT_START; i++) {
            paint_line(self, points[i], points[i + (each->count > 1)], width, each->paint);
        }
    }
    start = (hl_point){int_clamp(start.x, START_ROOM, RIGHTMOST_START),
                       int_clamp(start.y, START_ROOM, MAP_HEIGHT - 1 - START_ROOM)};
    paint_line(self, start, start, 2 * START_ROOM + 1, PIGMENT_OPEN);
    paint_line(self, start, start, MARK_WIDTH, PIGMENT_START);
}

painted_stage *drawing_make_stage(const drawing *self, const char *family) {
    easel work = {image_create(drawing_width(self), MAP_HEIGHT), hl_mask_create(0, 0), false};
    stage_text text = stage_text_default();
    text.plan = self->plan;
    text.form = FORM_MAP;
    SDL_strlcpy(text.source, "drawing", sizeof text.source);
    SDL_strlcpy(text.family, family, sizeof text.family);
    painted_stage *made = NULL;
    if (work.map && work.line) {
        SDL_FillRect(work.map, NULL, 0xFF000000U | LEGEND[PIGMENT_OPEN].paint);
        paint_strokes(&work, self);
    }
    const bytes strokes = drawing_pack(self, false);
    if (work.map && work.line && !work.has_failed && strokes.data) {
        made = painted_create(catalog_of_kind(STAGE_OWN, 0), work.map, &text, NULL);
    } else {
        error_out_of_memory();
    }
    if (made) {
        made->strokes = strokes;
    } else {
        SDL_free(strokes.data);
    }
    SDL_FreeSurface(work.map);
    hl_mask_destroy(work.line);
    return made;
}

painted_stage *drawing_unpack_stage(bytes file, const char *family) {
    drawing *strokes = drawing_unpack(file);
    painted_stage *made = strokes ? drawing_make_stage(strokes, family) : NULL;
    SDL_free(strokes);
    return made;
}
