/* Mistakes in a finished map. They are only named: nothing here decides a run. */
#include "game/voyage/maps/map_builder.h"

#include "game/voyage/choices.h"
#include "game/voyage/field/spawner.h"

enum {
    MOST_BODIES = 120,   /* the other slots are for pieces */
    SLIGHTEST_HULL = 12, /* per cent; with less, the Needle is all core */
};

/* ---- Crowds --------------------------------------------------------------------------------- */

static int bodies_in(const map_part *part) {
    return part->pigment != PIGMENT_GEM && part->pigment != PIGMENT_REPAIR;
}

static int items_in(const map_part *part) {
    return part->gem_count + !bodies_in(part);
}

static int lamps_in(const map_part *part) {
    return part->pigment == PIGMENT_LAMP;
}

/* Names the first place where there is too much of something. */
static void check_crowd(const map_builder *self, int (*count_in)(const map_part *), int most,
                        const char *mistake) {
    const map_part *oldest = self->made->parts;
    int count = 0;
    EACH_PART(part, self->made) {
        for (; part->enters - oldest->enters >= CROWD_SPAN; oldest++) {
            count -= count_in(oldest);
        }
        count += count_in(part);
        if (count > most) {
            builder_note(self, point_add(part->corner, part->shape.middle), mistake);
            return;
        }
    }
}

static void check_crowds(const map_builder *self) {
    check_crowd(self, bodies_in, MOST_BODIES,
                "there are over 120 bodies in 1,200 columns; some may be left out");
    check_crowd(self, items_in, ITEM_SLOTS,
                "there are over 48 gems and repairs in 1,200 columns; some may be left out");
    check_crowd(self, lamps_in, BEAM_CAPACITY,
                "there are over 12 lamps in 1,200 columns; some may stay dark");
}

/* ---- A lesson that the field would wait for for ever ---------------------------------------- */

static bool is_metal(const map_part *part) {
    return part->pigment == PIGMENT_METAL || part->pigment == PIGMENT_ROTOR;
}

static bool has_metal_ground(const stage_map *made) {
    const material *ground = map_world(made)->ground.material;
    return !made->outline && ground && ground->is_hard;
}

/* A part is found only if there is a margin around it. */
static const hl_point REACHED_AT = {-1, -1};

/* What of the area can be reached from the start with no metal in the way. NULL without memory. */
static hl_mask *within_metal(const stage_map *made, hl_box screen) {
    hl_mask *open = hl_mask_create(FIELD_WIDTH, FIELD_HEIGHT);
    if (!open || !hl_mask_fill(open, screen, true)) {
        hl_mask_destroy(open);
        return NULL;
    }
    if (has_metal_ground(made)) {
        hl_mask_erase(open, ORIGIN, made->ground, ORIGIN);
    }
    EACH_PART(part, made) {
        if (part->pigment == PIGMENT_METAL) {
            hl_mask_erase(open, ORIGIN, part->mask, part->corner);
        }
    }
    hl_mask *reached = hl_mask_part_at(open, made->start, HL_CONNECT_4,
                                       (hl_box){-1, -1, FIELD_WIDTH + 2, FIELD_HEIGHT + 2});
    hl_mask_destroy(open);
    return reached;
}

static bool has_rock_to_cut(const stage_map *made, hl_box screen) {
    hl_mask *reached = within_metal(made, screen);
    bool found =
        !reached || hl_overlaps(reached, REACHED_AT, made->ground, (hl_point){made->lead, 0});
    EACH_PART(part, made) {
        found = found || (part->mask && !is_metal(part) &&
                          hl_overlaps(reached, REACHED_AT, part->mask, part->corner));
    }
    hl_mask_destroy(reached);
    return found;
}

static bool has_rock(const stage_map *made, hl_box screen) {
    bool found = hl_overlaps_box(made->ground, (hl_point){made->lead, 0}, screen);
    EACH_PART(part, made) {
        found |= part->mask && hl_overlaps_box(part->mask, part->corner, screen);
    }
    return found;
}

/* NULL if it can be done. */
static const char *lesson_mistake(const stage_map *made) {
    const map_plan *plan = &made->plan;
    const hl_box screen = {0, VOYAGE_TOP, FIELD_WIDTH, MAP_HEIGHT};
    if (plan->drill != DRILL_SKIM && !drill_wants_cut(plan->drill) && plan->drill != DRILL_HULL) {
        return NULL;
    }
    if (!has_rock(made, screen)) {
        return "its lesson needs rock in the first 640 columns";
    }
    if (drill_wants_cut(plan->drill)) {
        return plan->cuts == 0                 ? "its lesson needs a Cut, and cuts is 0"
               : has_rock_to_cut(made, screen) ? NULL
                                               : "its lesson needs rock to cut, and in the first "
                                                 "640 columns a Cut meets only metal";
    }
    if (plan->drill == DRILL_HULL && plan->level != PLAYERS_CHOICE &&
        LEVEL_PLANS[plan->level].is_glass) {
        return "its lesson needs a bite, and on the level glass any touch ends the run";
    }
    return plan->drill == DRILL_HULL && plan->hull < SLIGHTEST_HULL
               ? "its lesson needs a bite, and a hull under 12 may be all core, which cannot take "
                 "one"
               : NULL;
}

void builder_check(const map_builder *self) {
    const map_critic *critic = &self->source->critic;
    const char *mistake = critic->note ? lesson_mistake(self->made) : NULL;
    check_crowds(self);
    if (mistake) {
        critic->note(critic->context, MAP_AS_A_WHOLE, mistake);
    }
}
