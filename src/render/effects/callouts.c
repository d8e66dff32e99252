#include "render/effects/callouts.h"

#include "base/box.h"
#include "render/draw/theme.h"

enum { SHORT_TICKS = 84, LONG_TICKS = 150, MERGING_TICKS = 60 };
enum { MARGIN = 2, SHIP_ROOM = 18, PIECE_ROOM = 8, SEARCH_STEP = 6, SEARCH_RINGS = 24 };

static int ticks_left(const callout *self) {
    return self->count == 0 ? 0 : (self->under.text[0] ? LONG_TICKS : SHORT_TICKS) - self->ticks;
}

static callout *find_recent(callouts *self, callout_topic topic) {
    for (callout *each = self->items; each < self->items + CALLOUT_SLOTS; each++) {
        if (each->count > 0 && each->topic == topic && each->ticks < MERGING_TICKS) {
            return each;
        }
    }
    return NULL;
}

callout *callouts_add(callouts *self, callout_topic topic, hl_point at, int points) {
    callout *found = find_recent(self, topic);
    if (!found) {
        found = &self->items[self->next++ % CALLOUT_SLOTS];
        *found = (callout){.topic = topic};
    }
    found->position = vector_from_pixel(at);
    found->count++;
    found->points += points;
    found->ticks = 0;
    return found;
}

void callouts_age(callouts *self, int speed) {
    for (callout *each = self->items; each < self->items + CALLOUT_SLOTS; each++) {
        if (ticks_left(each) > 0) {
            each->ticks++;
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
    hl_box taken[CALLOUT_SLOTS + 1];
    int taken_count;
} sky;

static int room_for(const figure *solid) {
    return solid->kind == FIGURE_SHIP           ? SHIP_ROOM
           : solid->is_loose && solid->heat > 0 ? PIECE_ROOM
                                                : 0;
}

static bool is_open(const sky *room, hl_box box) {
    hl_box inside = hl_box_intersection(box, room->whole);
    bool is_clear = inside.w == box.w && inside.h == box.h;
    for (int i = 0; is_clear && i < room->taken_count; i++) {
        is_clear = !hl_boxes_overlap(box, room->taken[i]);
    }
    for (int i = 0; is_clear && i < room->figures->count; i++) {
        const figure *solid = &room->figures->figures[i];
        is_clear = !hl_overlaps_box(solid->mask, solid->at, hl_box_grown(box, room_for(solid)));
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
    int opacity = int_min(ticks_left(self) * 10, OPAQUE_INK);
    text_style style = {color_mix(INK_BORDER, self->color, opacity), scale_of(self), ALIGN_CENTER,
                        true};
    hl_point at = {box_center(box).x, box.y + MARGIN};
    text_draw(target, face, at, style, self->text.text);
    at.y = box.y + box.h - MARGIN - TEXT_CAPITAL_HEIGHT;
    style = (text_style){color_mix(INK_BORDER, INK_GOLD, opacity), 1, ALIGN_CENTER, true};
    text_draw(target, face, at, style, self->under.text);
}

void callouts_draw(callouts *self, canvas *target, const font *face, const figure_list *figures,
                   hl_box taken) {
    sky room = {target->clip, figures, {taken}, 1};
    for (unsigned age = 0; age < CALLOUT_SLOTS; age++) {
        callout *each = &self->items[(self->next + age) % CALLOUT_SLOTS];
        hl_point move;
        if (ticks_left(each) > 0 && find_move(&room, box_of(each, face), &move)) {
            each->position = vector_add(each->position, vector_from_pixel(move));
            room.taken[room.taken_count++] = box_of(each, face);
            draw_in(each, target, face, box_of(each, face));
        }
    }
}
