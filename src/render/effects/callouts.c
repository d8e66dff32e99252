#include "render/effects/callouts.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum { SHORT_TICKS = 84, LONG_TICKS = 150, MARGIN = 2, SEARCH_STEP = 5, SEARCH_RINGS = 20 };

void callouts_add(callouts *self, hl_point at, uint32_t color, label text, label under) {
    self->items[self->next++ % CALLOUT_SLOTS] = (callout){text, under, color, vector_from_pixel(at),
                                                          under.text[0] ? LONG_TICKS : SHORT_TICKS};
}

void callouts_age(callouts *self, int speed) {
    for (callout *each = self->items; each < self->items + CALLOUT_SLOTS; each++) {
        if (each->ticks_left > 0) {
            each->ticks_left--;
            each->position.x -= speed * (SUBPIXELS / TICKS_PER_SECOND);
        }
    }
}

static int scale_of(const callout *self) {
    return self->under.text[0] ? 2 : 1;
}

static hl_box box_of(const callout *self, const font *face) {
    int width = int_max(text_width(face, self->text.text, scale_of(self)),
                        text_width(face, self->under.text, 1));
    int height =
        scale_of(self) * TEXT_CAPITAL_HEIGHT + (self->under.text[0] ? TEXT_LINE_HEIGHT : 0);
    hl_point middle = vector_pixel(self->position);
    return hl_box_grown((hl_box){middle.x - width / 2, middle.y - height / 2, width, height},
                        MARGIN);
}

typedef struct sky {
    hl_box whole;
    const figure_list *figures;
    hl_box taken[CALLOUT_SLOTS];
    int taken_count;
} sky;

static bool is_open(const sky *room, hl_box box) {
    hl_box inside = hl_box_intersection(box, room->whole);
    bool is_clear = inside.w == box.w && inside.h == box.h;
    for (int i = 0; is_clear && i < room->taken_count; i++) {
        is_clear = !hl_boxes_overlap(box, room->taken[i]);
    }
    for (int i = 0; is_clear && i < room->figures->count; i++) {
        const figure *solid = &room->figures->figures[i];
        is_clear = !hl_overlaps_box(solid->mask, solid->at, box);
    }
    return is_clear;
}

/* Up and down are tried first: the way ahead is where the player looks. */
static bool find_move(const sky *room, hl_box box, hl_point *move) {
    static const hl_point WAYS[] = {{0, -2},  {0, 2},  {-1, -2}, {-1, 2}, {1, -2}, {1, 2},
                                    {-2, -1}, {-2, 1}, {-2, 0},  {2, -1}, {2, 1},  {2, 0}};
    for (int ring = 0; ring <= SEARCH_RINGS; ring++) {
        for (size_t i = 0; i < (ring > 0 ? SDL_arraysize(WAYS) : 1); i++) {
            *move =
                (hl_point){WAYS[i].x * ring * SEARCH_STEP / 2, WAYS[i].y * ring * SEARCH_STEP / 2};
            if (is_open(room, hl_box_moved(box, *move))) {
                return true;
            }
        }
    }
    return false;
}

static void draw_in(const callout *self, canvas *target, const font *face, hl_box box) {
    int opacity = int_min(self->ticks_left * 10, OPAQUE_INK);
    text_style style = {color_mix(INK_BORDER, self->color, opacity), scale_of(self), ALIGN_CENTER,
                        true};
    hl_point at = {box_center(box).x, box.y + MARGIN};
    text_draw(target, face, at, style, self->text.text);
    at.y = box.y + box.h - MARGIN - TEXT_CAPITAL_HEIGHT;
    style = (text_style){color_mix(INK_BORDER, INK_GOLD, opacity), 1, ALIGN_CENTER, true};
    text_draw(target, face, at, style, self->under.text);
}

void callouts_draw(callouts *self, canvas *target, const font *face, const figure_list *figures) {
    sky room = {.whole = target->clip, .figures = figures};
    for (unsigned age = 0; age < CALLOUT_SLOTS; age++) {
        callout *each = &self->items[(self->next + age) % CALLOUT_SLOTS];
        hl_point move;
        if (each->ticks_left > 0 && find_move(&room, box_of(each, face), &move)) {
            each->position = vector_add(each->position, vector_from_pixel(move));
            room.taken[room.taken_count++] = box_of(each, face);
            draw_in(each, target, face, box_of(each, face));
        }
    }
}
