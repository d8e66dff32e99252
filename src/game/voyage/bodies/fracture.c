#include "game/voyage/bodies/fracture.h"

#include "game/voyage/bodies/impulse.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/field/ground.h"

/* How fast a crack opens, in pixels a second: after half a second the ship fits through. */
enum { OPENING_SPEED = 60 };

/* A part holds the root if it comes this near to it. */
enum { ROOT_REACH = 16 };

/* The blow in the body's own frame. It lasts until the scratch masks are next used. */
static const hl_mask *tool_mask(voyage *game, const body *struck, blow tool) {
    hl_mask_from_line_into(game->scratch[0], body_from_screen(struck, tool.from),
                           body_from_screen(struck, tool.to), tool.thickness);
    return game->scratch[0];
}

bool fracture_reaches(voyage *game, const body *struck, blow tool) {
    int radius = tool.thickness / 2 + 2;
    hl_box swept = box_around(box_about(tool.from, radius), box_about(tool.to, radius));
    return !struck->is_gone && boxes_meet(swept, struck->bounds) &&
           hl_overlaps(struck->mask, ORIGIN, tool_mask(game, struck, tool), ORIGIN);
}

/* A face that a Cut made pays anew. Any other has nothing to pay, so ramming earns nothing. */
static void mark_faces(body *self, const hl_mask *tool, bool is_cut) {
    for (int i = 0; is_cut && self->fresh_ticks == 0 && i < self->cells.x * self->cells.y; i++) {
        self->edges[i].face = self->edges[i].face == FACE_FRESH ? FACE_CARVED : self->edges[i].face;
    }
    hl_box area =
        hl_box_intersection(hl_box_grown(hl_mask_bounds(tool), 2), hl_mask_bounds(self->mask));
    for (int y = area.y - area.y % EDGE_CELL; y < area.y + area.h; y += EDGE_CELL) {
        for (int x = area.x - area.x % EDGE_CELL; x < area.x + area.w; x += EDGE_CELL) {
            if (hl_overlaps_box(tool, ORIGIN,
                                hl_box_grown((hl_box){x, y, EDGE_CELL, EDGE_CELL}, 2))) {
                *body_edge(self, (hl_point){x, y}) =
                    is_cut ? (edge_cell){0, FACE_FRESH} : (edge_cell){ZONE_COUNT, FACE_CARVED};
            }
        }
    }
    self->fresh_ticks = is_cut ? FRESH_TICKS : self->fresh_ticks;
}

static void tell_of_dust(voyage *game, const body *from, const hl_mask *crumb) {
    hl_point middle = body_to_screen(from, box_center(hl_mask_bounds(crumb)));
    voyage_tell(game,
                (game_event){.kind = EVENT_DUST, .at = middle, .value = (int)hl_mask_count(crumb)});
}

static bool is_crumb(const hl_mask *part, hl_mask *scratch) {
    if (hl_mask_count(part) < CRUMB_PIXELS) {
        return true;
    }
    hl_mask_copy_into(scratch, part);
    hl_mask_shrink(scratch, CRUMB_DEPTH);
    return hl_mask_count(scratch) == 0;
}

/* With no slot left for it, it turns to dust. Returns the area that was kept. */
static int add_part(voyage *game, const body *whole, const hl_mask *part) {
    body *added = voyage_add_body(game);
    if (!added) {
        tell_of_dust(game, whole, part);
        return 0;
    }
    int id = added->id;
    body_copy(added, whole);
    added->id = id;
    added->met = whole->met == MET_NOTHING ? MET_NOTHING : MET_SETTLED;
    hl_mask_copy_into(added->mask, part);
    return (int)hl_mask_count(part);
}

/* The masks of the new bodies are theirs, but none has been refreshed. */
static damage take_apart(voyage *game, body *whole) {
    hl_mask *part = game->scratch[0];
    hl_mask *largest = game->scratch[1];
    damage done = {0};
    while (hl_mask_count(whole->mask) > 0) {
        hl_mask_take_part_into(part, whole->mask, HL_CONNECT_4);
        if (is_crumb(part, game->scratch[2])) {
            tell_of_dust(game, whole, part);
            continue;
        }
        bool has_rival = done.larger > 0;
        if (hl_mask_count(part) > done.larger) {
            hl_mask *beaten = largest;
            largest = part;
            part = beaten;
            done.larger = (int)hl_mask_count(largest);
        }
        if (has_rival) {
            done.smaller = int_max(done.smaller, add_part(game, whole, part));
        }
    }
    whole->is_gone = done.larger == 0;
    if (!whole->is_gone) {
        hl_mask_copy_into(whole->mask, largest);
    }
    return done;
}

damage fracture_divide(voyage *game, body *whole) {
    int first_new = game->body_count;
    damage done = take_apart(game, whole);
    body_refresh(whole);
    for (int i = first_new; i < game->body_count; i++) {
        body_refresh(&game->bodies[i]);
    }
    return done;
}

/* The lighter piece takes more of the speed, so that momentum is kept. The push is off centre,
 * towards where the blow ended: the crack opens widest on the side of the ship. */
static void fly_apart(const voyage *game, body *piece, blow tool, int all_mass) {
    assert(all_mass > 0 && !piece->is_gone);
    piece->hold = HOLD_LOOSE;
    body_refresh(piece);
    hl_point center = body_center(piece);
    vector away =
        vector_towards(point_subtract(center, nearest_on_line(tool.from, tool.to, center)));
    vector along = vector_towards(point_subtract(tool.to, tool.from));
    hl_point pushed = point_add(center, vector_rounded(vector_scaled(along, piece->radius, 7)));
    int opening = OPENING_SPEED * (100 + game->run.twist.scatter) / 100;
    int64_t speed = (int64_t)speed_of(opening) * (all_mass - piece->mass) / all_mass;
    impulse_apply(piece, pushed, away, speed * piece->mass);
}

/* Of an anchor the largest part stays, and of a root the part that holds it. */
static bool stays(const body *part, const body *largest) {
    return part->hold == HOLD_BOUND || (part->hold == HOLD_ANCHOR && part == largest) ||
           (part->hold == HOLD_ROOT &&
            hl_overlaps_circle(part->mask, ORIGIN, (hl_circle){part->pivot, ROOT_REACH}));
}

static void scatter(voyage *game, body *largest, int first_new, blow tool) {
    int all_mass = largest->mass;
    for (int i = first_new; i < game->body_count; i++) {
        all_mass += game->bodies[i].mass;
    }
    bool has_stayed = false;
    for (int i = first_new - 1; i < game->body_count; i++) {
        body *part = i < first_new ? largest : &game->bodies[i];
        if (stays(part, largest) && (!has_stayed || part->hold == HOLD_BOUND)) {
            has_stayed = true;
        } else if (part->layer && part->layer->shatters) {
            fracture_crumble(game, part, tool.is_cut);
        } else {
            fly_apart(game, part, tool, all_mass);
        }
    }
}

/* Returns the area of the largest island that became a piece. */
static int loosen_islands(voyage *game, blow tool) {
    const body *face = voyage_ground(game);
    hl_mask *rim = game->scratch[0];
    hl_mask *island = game->scratch[1];
    hl_point corner;
    int largest = 0;
    hl_mask_grow(rim, 1);
    while (ground_take_island(game, rim, island, &corner)) {
        body *piece = is_crumb(island, game->scratch[2]) ? NULL : voyage_add_body(game);
        if (piece) {
            body_begin_island(piece, face, island, corner);
            fly_apart(game, piece, tool, 2 * piece->mass);
            largest = int_max(largest, piece->mass);
        } else {
            hl_point middle = point_add(corner, box_center(hl_mask_bounds(island)));
            voyage_tell(game, (game_event){.kind = EVENT_DUST,
                                           .at = body_to_screen(face, middle),
                                           .value = (int)hl_mask_count(island)});
        }
    }
    return largest;
}

damage fracture_strike(voyage *game, body *struck, blow tool) {
    assert(!struck->is_gone && tool.thickness > 0);
    int first_new = game->body_count;
    const hl_mask *taken = tool_mask(game, struck, tool);
    int lost = (int)hl_overlap_area(struck->mask, ORIGIN, taken, ORIGIN);
    mark_faces(struck, taken, tool.is_cut);
    if (struck->hold == HOLD_GROUND) {
        ground_erase(game, taken);
        return (damage){.lost = lost, .smaller = loosen_islands(game, tool)};
    }
    hl_mask_erase(struck->mask, ORIGIN, taken, ORIGIN);
    damage done = fracture_divide(game, struck);
    done.lost = lost;
    items_after_carving(game, struck, first_new, tool.is_cut);
    for (int i = first_new; i < game->body_count; i++) {
        struck->has_split = game->bodies[i].has_split = struck->has_split || tool.is_cut;
    }
    if (done.smaller > 0 || (struck->hold == HOLD_ROOT && !struck->is_gone)) {
        scatter(game, struck, first_new, tool);
    }
    return done;
}

void fracture_crumble(voyage *game, body *self, bool by_cut) {
    assert(self->hold != HOLD_GROUND);
    tell_of_dust(game, self, self->mask);
    self->is_gone = true;
    items_after_carving(game, self, game->body_count, by_cut);
}

void fracture_crumble_all(voyage *game) {
    EACH_BODY(each, game) {
        if (!each->is_gone) {
            fracture_crumble(game, each, true);
        }
    }
}
