#include "game/voyage/bodies/pieces.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/grid.h"
#include "game/voyage/bodies/impulse.h"

enum {
    /* A piece that is slower than this towards the left is carried that way, so none lingers. */
    WIND_SPEED = 40,
    WIND_GAIN = 14, /* pixels a second, each second */
    FURTHEST_SHOVE = 8,
    SHOVES = 3,
    GRINDS = 6,
    GRIND_RADIUS = 5,
    AUDIBLE_SPEED = 25,
};

static bool has_left(const body *self) {
    hl_box box =
        box_about(body_center(self), self->hold == HOLD_LOOSE ? self->radius : self->full_radius);
    vector way = self->velocity;
    if (body_is_placed(self)) {
        return box.x + box.w < (self->lamp ? -self->lamp->range / 2 : 0);
    }
    return (box.x + box.w < 0 && way.x <= 0) || (box.x > FIELD_WIDTH && way.x > 0) ||
           (box.y + box.h < VOYAGE_TOP && way.y <= 0) || (box.y > FIELD_HEIGHT && way.y >= 0);
}

void pieces_move(voyage *game) {
    EACH_BODY(each, game) {
        if (each->hold == HOLD_LOOSE && each->velocity.x > -speed_of(WIND_SPEED)) {
            each->velocity.x -= speed_of(WIND_GAIN) / SECOND;
        }
        if (each->hold == HOLD_LOOSE) {
            each->velocity.y += speed_of(game->run.plan->gravity) / SECOND;
        }
        body_move(each);
        each->is_gone |= !body_is_of_boss(each) && has_left(each);
    }
}

static body *first_met(const voyage *game, const grid *settled, const body *self) {
    body_set nearby = grid_near(settled, self->bounds);
    for (int i = body_set_take(&nearby); i >= 0; i = body_set_take(&nearby)) {
        if (bodies_overlap(self, &game->bodies[i])) {
            return &game->bodies[i];
        }
    }
    return NULL;
}

static void record_contact(voyage *game, const hl_contact *contact, int32_t closing) {
    run_record *record = &game->run.record;
    record->contacts[record->next_contact++ % CONTACT_CAPACITY] =
        (contact_mark){game->run.tick, contact->pixel, contact->normal};
    if (closing >= speed_of(AUDIBLE_SPEED)) {
        voyage_tell(game, (game_event){.kind = EVENT_BOUNCE,
                                       .at = contact->pixel,
                                       .value = closing / speed_of(1),
                                       .toward = contact->normal});
    }
}

static void bounce(voyage *game, body *piece, body *other) {
    hl_contact contact;
    hl_point shove = {0, 0};
    hl_overlap_contact(piece->turned, body_at(piece), other->turned, body_at(other), &contact);
    hl_separation(piece->turned, body_at(piece), other->turned, body_at(other), FURTHEST_SHOVE,
                  &shove);
    vector normal = {contact.normal.x, contact.normal.y};
    record_contact(game, &contact, impulse_bounce(piece, other, contact.pixel, normal));
    body_shift(piece, shove);
}

static void grind(voyage *game, body *piece, const body *other) {
    hl_point pixel;
    hl_overlap_first(piece->turned, body_at(piece), other->turned, body_at(other), &pixel);
    fracture_strike(game, piece, blow_of_disc(pixel, GRIND_RADIUS, false));
}

static void settle(voyage *game, const grid *settled, body *piece) {
    for (int tries = 0; !piece->is_gone; tries++) {
        bool is_aground = game->has_ground && bodies_overlap(piece, voyage_ground(game));
        body *other = is_aground ? voyage_ground(game) : first_met(game, settled, piece);
        if (!other) {
            return;
        }
        if (is_aground && !other->material->is_hard) {
            voyage_tell(
                game,
                (game_event){.kind = EVENT_LANDED, .at = body_center(piece), .area = piece->mass});
            fracture_crumble(game, piece, false);
        } else if (tries < SHOVES) {
            bounce(game, piece, other);
        } else if (tries < SHOVES + GRINDS) {
            grind(game, piece, other);
        } else {
            fracture_crumble(game, piece, false);
        }
    }
}

void pieces_settle(voyage *game) {
    grid settled = {0};
    voyage_tidy_bodies(game);
    EACH_BODY(each, game) {
        if (each->material->bursts) {
            continue;
        }
        if (each->hold == HOLD_LOOSE) {
            settle(game, &settled, each);
        }
        if (!each->is_gone) {
            grid_add(&settled, (int)(each - game->bodies), each->bounds);
        }
    }
    EACH_BODY(comet, game) {
        if (comet->material->bursts && !(comet->script && comet->script->falls) &&
            boxes_meet(comet->bounds, VOYAGE_FIELD) && first_met(game, &settled, comet)) {
            fracture_crumble(game, comet, false);
        }
    }
    voyage_tidy_bodies(game);
}
