#include "game/voyage/bodies/attachments.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/impulse.h"
#include "game/voyage/scoring.h"

enum { THROW_SPEED = 56, BURN_EVERY = 4, JOINT = 2 };

/* With a pixel to spare, since each was turned on its own. */
static bool are_joined(const body *a, const body *b) {
    if (!boxes_meet(hl_box_grown(a->bounds, JOINT), b->bounds)) {
        return false;
    }
    /* For so small a gap, trying each shift is quicker than hl_nearest(). */
    for (hl_point by = {0, -JOINT}; by.y <= JOINT; by.y++) {
        for (by.x = -JOINT; by.x <= JOINT; by.x++) {
            if (point_squared(by) <= JOINT * JOINT &&
                hl_overlaps(a->turned, point_add(body_at(a), by), b->turned, body_at(b))) {
                return true;
            }
        }
    }
    return false;
}

/* With `foreseeing`, seams that are burning are taken to be gone already. */
static void find_held(const voyage *game, bool foreseeing, bool held[BODY_SLOTS]) {
    const body *reached[BODY_SLOTS];
    int count = 0;
    EACH_BODY(each, game) {
        /* What holds a body that has not yet come into view may still be to come. */
        bool is_waiting = each->hold == HOLD_BOUND && each->script && each->bounds.x >= FIELD_WIDTH;
        held[each - game->bodies] = !each->is_gone && (body_is_anchor(each) || is_waiting);
        if (held[each - game->bodies]) {
            reached[count++] = each;
        }
    }
    for (int next = 0; next < count; next++) {
        for (int i = 0; i < game->body_count; i++) {
            const body *other = &game->bodies[i];
            if (other->hold == HOLD_BOUND && !other->is_gone &&
                !(foreseeing && other->fuse_ticks > 0) && !held[i] &&
                are_joined(reached[next], other)) {
                held[i] = true;
                reached[count++] = other;
            }
        }
    }
}

/* Away from a boss's hub, or else onwards: where the Cut has gone, or from a ship that rammed. */
static void throw_off(const voyage *game, body *part) {
    const cut_view *cut = &game->run.deeds.cut;
    hl_point hub = part->layer                   ? game->run.boss.at
                   : cut->tick == game->run.tick ? cut->from
                                                 : voyage_core(game);
    part->hold = HOLD_LOOSE;
    body_refresh(part);
    hl_point center = body_center(part);
    impulse_apply(part, center, vector_towards(point_subtract(center, hub)),
                  (int64_t)speed_of(THROW_SPEED) * part->mass);
}

void attachments_note_holds(voyage *game) {
    if (game->run.edition->sheds_only_when_struck) {
        bool held[BODY_SLOTS] = {false};
        find_held(game, false, held);
        EACH_BODY(each, game) {
            each->is_stranded =
                each->hold == HOLD_BOUND && !each->layer && !held[each - game->bodies];
        }
    }
}

static bool is_whole_fossil(const body *part) {
    return part->material->is_fossil && part->mass == hl_mask_count(part->shape->mask);
}

int attachments_shed(voyage *game, bool by_cut) {
    bool held[BODY_SLOTS] = {false};
    find_held(game, false, held);
    int area = 0;
    for (int i = 0; i < game->body_count; i++) {
        body *part = &game->bodies[i];
        if (part->hold == HOLD_BOUND && !part->is_gone && !held[i] && !part->is_stranded) {
            area += part->mass;
            if (is_whole_fossil(part) && (by_cut || !game->run.edition->ramming_spoils_fossils)) {
                scoring_fossil(game, body_center(part));
            }
            /* Painted coral may have no pixel in its bud, and so no mass to throw. */
            if (part->mass == 0 || part->material->snaps || part->material->is_fossil ||
                (part->layer && part->layer->shatters)) {
                fracture_crumble(game, part, true);
            } else {
                throw_off(game, part);
            }
        }
    }
    return area;
}

bool attachments_is_burning(const voyage *game) {
    EACH_BODY(seam, game) {
        if (seam->fuse_ticks > 0) {
            return true;
        }
    }
    return false;
}

int attachments_foresee(const voyage *game, const body *falling[BODY_SLOTS]) {
    if (!attachments_is_burning(game)) {
        return 0;
    }
    bool held[BODY_SLOTS] = {false};
    find_held(game, true, held);
    int count = 0;
    EACH_BODY(part, game) {
        if (part->hold == HOLD_BOUND && part->fuse_ticks == 0 && !held[part - game->bodies]) {
            falling[count++] = part;
        }
    }
    return count;
}

void attachments_light(voyage *game, body *seam, hl_point pixel) {
    assert(seam->material->burns);
    if (seam->fuse_ticks == 0) {
        seam->fuse_ticks = 1;
        seam->lit_at = body_from_screen(seam, pixel);
        voyage_tell(game, (game_event){.kind = EVENT_LIT, .at = pixel});
    }
}

/* The fire spreads from where it was lit, at the pace that leaves nothing after FUSE_TICKS. */
static void burn_on(voyage *game, body *seam) {
    int radius = radius_about(seam->mask, seam->lit_at) * seam->fuse_ticks / FUSE_TICKS;
    hl_mask *burnt = game->scratch[0];
    hl_mask_from_line_into(burnt, seam->lit_at, seam->lit_at,
                           int_min(2 * radius, BOSS_MAX_SIDE) + 1);
    if (hl_overlap_area(seam->mask, ORIGIN, burnt, ORIGIN) < seam->mass) {
        hl_mask_erase(seam->mask, ORIGIN, burnt, ORIGIN);
        body_refresh(seam);
    }
    voyage_tell(game, (game_event){.kind = EVENT_BURNING,
                                   .at = body_to_screen(seam, seam->lit_at),
                                   .value = radius});
}

void attachments_burn(voyage *game) {
    EACH_BODY(seam, game) {
        if (seam->fuse_ticks == 0 || seam->is_gone) {
            continue;
        }
        if (++seam->fuse_ticks == FUSE_TICKS) {
            seam->is_gone = true;
            scoring_break(game, attachments_shed(game, true), body_to_screen(seam, seam->lit_at));
        } else if (seam->fuse_ticks % BURN_EVERY == 0) {
            burn_on(game, seam);
        }
    }
}
