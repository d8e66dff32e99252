/* Each patch of paint becomes a body, unless it is too large or too slight for one: that is ground.
 * What touches the ground is rooted there, and what touches only a strut hangs on it. */
#include "game/voyage/maps/map_builder.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/field/ground.h"

enum {
    SPECK = 12,      /* pixels */
    LAMP_REACH = 14, /* to the strut that holds it */
    CROWD = 60,      /* bodies of a plain picture in CROWD_SPAN columns */
};

static const figure_surface SURFACES[PIGMENT_COUNT] = {
    [PIGMENT_ROCK] = SURFACE_SANDSTONE, [PIGMENT_ICE] = SURFACE_ICE,
    [PIGMENT_METAL] = SURFACE_HULK,     [PIGMENT_STRUT] = SURFACE_GIRDER,
    [PIGMENT_CORAL] = SURFACE_ROSE,     [PIGMENT_FOSSIL] = SURFACE_BRASS,
    [PIGMENT_TUMBLER] = SURFACE_SLATE,  [PIGMENT_ROTOR] = SURFACE_HULK,
    [PIGMENT_FALLER] = SURFACE_RUST};

static bool turns(const map_part *self) {
    return self->pigment == PIGMENT_TUMBLER || self->pigment == PIGMENT_ROTOR;
}

static hl_point ground_at(const stage_map *self) {
    return (hl_point){self->lead, 0};
}

/* ---- Bodies --------------------------------------------------------------------------------- */

static bool is_crowded(const stage_map *made, hl_point corner) {
    return made->part_count >= CROWD &&
           corner.x - made->parts[made->part_count - CROWD].corner.x < CROWD_SPAN;
}

/* A logo's letters are bodies. A drawing's thin lines would turn to dust whole. */
static bool suits_a_picture(map_builder *self, const hl_part *patch, hl_point corner) {
    return !is_crowded(self->made, corner) && patch->count >= CRUMB_PIXELS &&
           hl_mask_shrink(self->scratch, CRUMB_DEPTH + 1) &&
           hl_mask_count(self->scratch) > patch->count / 5;
}

static bool add_body(map_builder *self, pigment kind, const hl_part *patch) {
    hl_box area = hl_box_grown(patch->bounds, 1);
    hl_point corner = map_on_screen(self->made, (hl_point){area.x, area.y});
    hl_point first = map_on_screen(self->made, patch->first);
    hl_point middle = {area.w / 2, area.h / 2};
    bool fits = area.w <= 2 * WIDEST_PART;
    if (fits &&
        !hl_mask_part_at_into(self->scratch, self->layer, patch->first, HL_CONNECT_4, area)) {
        return false;
    }
    if (!fits || radius_about(self->scratch, middle) > WIDEST_PART) {
        builder_note(self, first, "this patch is more than 380 pixels across; using it as ground");
        return true;
    }
    if (!self->source->is_map && !suits_a_picture(self, patch, corner)) {
        return true;
    }
    hl_mask *mask = hl_mask_part_at(self->layer, patch->first, HL_CONNECT_4, area);
    hl_mask_erase(self->layer, ORIGIN, mask, (hl_point){area.x, area.y});
    if (mask && patch->count < SPECK) {
        builder_note(self, first, MAP_NOTE_OF_SPECK);
        hl_mask_destroy(mask);
        return true;
    }
    map_part *added = mask ? map_add_part(self->made, kind, corner) : NULL;
    if (!added) {
        hl_mask_destroy(mask);
        return false;
    }
    added->mask = mask;
    added->shape = (shape){.mask = mask,
                           .surface = SURFACES[kind],
                           .size = {area.w, area.h},
                           .middle = middle,
                           .hash = hl_mask_hash(mask)};
    return true;
}

static bool take_bodies(map_builder *self, pigment kind) {
    bool taken = builder_take_layer(self, kind, HL_CONNECT_4);
    for (int i = 0; taken && kind != PIGMENT_GROUND && i < self->patch_count; i++) {
        taken = add_body(self, kind, &self->patches[i]);
    }
    return taken &&
           hl_mask_draw(self->made->ground, ORIGIN, self->layer, (hl_point){0, VOYAGE_TOP});
}

/* Ground that reaches the top or the bottom goes on out of sight, and so cannot come loose. */
static bool extend_ground(hl_mask *ground, int width) {
    bool extended = true;
    for (int x = 0; extended && x < width; x++) {
        extended = hl_mask_fill(ground, (hl_box){x, 0, 1, VOYAGE_TOP},
                                hl_mask_get(ground, x, VOYAGE_TOP)) &&
                   hl_mask_fill(ground, (hl_box){x, FIELD_HEIGHT, 1, GROUND_HEIGHT - FIELD_HEIGHT},
                                hl_mask_get(ground, x, FIELD_HEIGHT - 1));
    }
    return extended;
}

/* ---- What holds them ------------------------------------------------------------------------ */

static bool touches(const map_part *self, const map_part *other) {
    return self->mask ? hl_nearest(self->mask, self->corner, other->mask, other->corner, 1, NULL)
                      : hl_overlaps_circle(other->mask, other->corner,
                                           (hl_circle){self->corner, LAMP_REACH});
}

static bool touches_any(const stage_map *made, const map_part *self, pigment kind) {
    EACH_PART(other, made) {
        if (other->pigment == kind && other != self &&
            abs(other->corner.x - self->corner.x) <= 2 * WIDEST_PART + LAMP_REACH &&
            touches(self, other)) {
            return true;
        }
    }
    return false;
}

static bool find_root(map_builder *self, map_part *part) {
    hl_contact contact;
    bool is_rooted = hl_mask_copy_into(self->scratch, part->mask) &&
                     hl_mask_grow(self->scratch, 1) &&
                     hl_overlap_contact(self->scratch, part->corner, self->made->ground,
                                        ground_at(self->made), &contact);
    part->shape.root = is_rooted ? point_subtract(contact.pixel, part->corner) : ORIGIN;
    return is_rooted;
}

static body_hold hold_of(map_builder *self, map_part *part) {
    const stage_map *made = self->made;
    if (turns(part) || part->pigment == PIGMENT_FALLER || !self->source->is_map) {
        return HOLD_PATH;
    }
    if (part->pigment == PIGMENT_FOSSIL) {
        return HOLD_BOUND;
    }
    if (part->mask && find_root(self, part)) {
        return HOLD_ROOT;
    }
    if (part->pigment == PIGMENT_STRUT || (part->mask && touches_any(made, part, PIGMENT_FOSSIL))) {
        return HOLD_ANCHOR;
    }
    return touches_any(made, part, PIGMENT_STRUT) ? HOLD_BOUND : HOLD_PATH;
}

static hl_point nearest_solid(map_builder *self, const hl_mask *mask, hl_point pixel) {
    hl_gap gap = {.on_b = pixel};
    if (hl_mask_from_circle_into(self->scratch, 0)) {
        hl_nearest(self->scratch, pixel, mask, ORIGIN, 2 * WIDEST_PART, &gap);
    }
    return gap.on_b;
}

/* Something that turns does so about its centre of mass, and free coral grows from near there. */
static void find_pivot(map_builder *self, map_part *part) {
    shape *outline = &part->shape;
    hl_point pivot = outline->root;
    if (part->hold != HOLD_ROOT) {
        hl_mask_centroid(part->mask, &pivot);
        pivot = part->pigment == PIGMENT_CORAL ? nearest_solid(self, part->mask, pivot) : pivot;
    }
    bool needs_pivot = turns(part) || part->pigment == PIGMENT_CORAL;
    if (needs_pivot && radius_about(part->mask, pivot) > WIDEST_PART) {
        builder_note(self, point_add(part->corner, pivot),
                     "this reaches over 190 pixels from where it turns or grows; using it as rock");
        part->pigment = PIGMENT_ROCK;
    } else if (needs_pivot && part->hold != HOLD_ROOT) {
        outline->middle = pivot;
    }
    outline->radius = radius_about(part->mask, outline->middle);
}

static void check_fossil(map_builder *self, const map_part *fossil) {
    const stage_map *made = self->made;
    if (!touches_any(made, fossil, PIGMENT_ROCK) && !touches_any(made, fossil, PIGMENT_ICE) &&
        !touches_any(made, fossil, PIGMENT_STRUT)) {
        builder_note(self, point_add(fossil->corner, fossil->shape.middle),
                     "no rock, ice or strut holds this fossil, so no Cut can free it");
    }
}

/* ---- Gems ----------------------------------------------------------------------------------- */

/* NULL if it lies in none. */
static map_part *body_under(const stage_map *made, hl_point pixel) {
    EACH_PART(part, made) {
        if (part->mask && hl_overlaps_point(part->mask, part->corner, pixel)) {
            return part;
        }
    }
    return NULL;
}

/* A gem that has been sealed or left out is no longer a part of its own. */
static void seal(map_builder *self, map_part *gem) {
    map_part *host = body_under(self->made, gem->corner);
    if (!host && !hl_overlaps_point(self->made->ground, ground_at(self->made), gem->corner)) {
        return;
    }
    gem->pigment = PIGMENT_OPEN;
    hl_point inside = host ? point_subtract(gem->corner, host->corner) : ORIGIN;
    if (!host || (host->pigment != PIGMENT_ROCK && host->pigment != PIGMENT_ICE &&
                  host->pigment != PIGMENT_TUMBLER)) {
        builder_note(self, gem->corner, "only rock, ice and tumblers hold gems; leaving it out");
    } else if (!items_would_be_sealed(host->mask, inside)) {
        builder_note(self, gem->corner, "a gem must lie 8 pixels deep; leaving it out");
    } else if (host->gem_count == MOST_SEALED) {
        builder_note(self, gem->corner, "one body holds at most 8 gems; leaving it out");
    } else {
        host->gems[host->gem_count++] = inside;
    }
}

bool builder_add_bodies(map_builder *self) {
    stage_map *made = self->made;
    made->ground = hl_mask_create(self->source->width, GROUND_HEIGHT);
    bool taken = made->ground != NULL;
    for (int kind = PIGMENT_GROUND; taken && kind < PIGMENT_START; kind++) {
        taken = take_bodies(self, (pigment)kind);
    }
    if (!taken || !extend_ground(made->ground, self->source->width)) {
        return false;
    }
    EACH_PART(part, made) {
        if (part->mask || part->pigment == PIGMENT_LAMP) {
            part->hold = hold_of(self, part);
        }
        if (part->mask) {
            find_pivot(self, part);
        }
        if (part->pigment == PIGMENT_FOSSIL) {
            check_fossil(self, part);
        } else if (part->pigment == PIGMENT_GEM) {
            seal(self, part);
        }
    }
    return true;
}
