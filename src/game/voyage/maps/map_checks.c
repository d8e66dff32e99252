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
            self->made->is_crowded = true;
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

static const char *bite_mistake(const map_plan *plan) {
    if (plan->level != PLAYERS_CHOICE && LEVEL_PLANS[plan->level].is_glass) {
        return "its lesson needs a bite, and on the level glass any touch ends the run";
    }
    return plan->hull < SLIGHTEST_HULL ? "its lesson needs a bite, and a hull under 12 may be all "
                                         "core, which cannot take one"
           : plan->level == PLAYERS_CHOICE
               ? "its lesson needs a bite, which ends a run on glass; set level to normal or calm"
               : NULL;
}

/* NULL if it can be done. */
static const char *lesson_mistake(const stage_map *made) {
    const map_plan *plan = &made->plan;
    const hl_box screen = {0, VOYAGE_TOP, FIELD_WIDTH, MAP_HEIGHT};
    if (drill_wants_cut(plan->drill) && plan->cuts == 0) {
        return "its lesson needs a Cut, and cuts is 0";
    }
    if (plan->drill != DRILL_SKIM && plan->drill != DRILL_CUT && plan->drill != DRILL_HULL) {
        return NULL;
    }
    if (!has_rock(made, screen)) {
        return "its lesson needs rock in the first 640 columns";
    }
    if (plan->drill == DRILL_CUT && !has_rock_to_cut(made, screen)) {
        return "its lesson needs rock to cut, and in the first 640 columns a Cut meets only metal";
    }
    return plan->drill == DRILL_HULL ? bite_mistake(plan) : NULL;
}

/* ---- Metal that bars the way ---------------------------------------------------------------- */

/* The core is 3 pixels square, so its middle stays a pixel away. */
static void keep_core_from(hl_mask *open, const hl_mask *metal, hl_point corner) {
    for (int i = 0; i < 9; i++) {
        hl_mask_erase(open, ORIGIN, metal, point_add(corner, (hl_point){i % 3 - 1, i / 3 - 1}));
    }
}

/* Where the core can get to if all gives way but metal that no strut holds. NULL without memory. */
static hl_mask *reach_of_core(const stage_map *made) {
    const hl_box field = {0, VOYAGE_TOP + 1, made->finish, MAP_HEIGHT - 2};
    hl_mask *open = hl_mask_create(made->finish, FIELD_HEIGHT);
    if (!open || !hl_mask_fill(open, field, true)) {
        hl_mask_destroy(open);
        return NULL;
    }
    if (has_metal_ground(made)) {
        keep_core_from(open, made->ground, ORIGIN);
    }
    EACH_PART(part, made) {
        if (part->pigment == PIGMENT_METAL && part->hold != HOLD_BOUND) {
            keep_core_from(open, part->mask, part->corner);
        }
    }
    hl_mask *reached = hl_mask_part_at(open, made->start, HL_CONNECT_8,
                                       (hl_box){-1, -1, made->finish + 2, FIELD_HEIGHT + 2});
    hl_mask_destroy(open);
    return reached;
}

static void check_way(const map_builder *self) {
    const stage_map *made = self->made;
    const bool has_metal = self->counts[PIGMENT_METAL] > 0 || has_metal_ground(made);
    hl_mask *reached = has_metal ? reach_of_core(made) : NULL;
    const hl_box bounds = reached ? hl_mask_bounds(reached) : (hl_box){0};
    hl_point furthest = {bounds.x + bounds.w - 1, bounds.y + bounds.h / 2};
    if (bounds.w > 0 && furthest.x < made->finish) {
        /* Up and down from the middle row, to one that gets so far. */
        for (int i = 1; !hl_mask_get(reached, furthest.x, furthest.y); i++) {
            furthest.y += i % 2 ? i : -i;
        }
        builder_note(self, point_add(furthest, REACHED_AT),
                     "metal leaves no way past here, and a Cut does not go through it");
    }
    hl_mask_destroy(reached);
}

/* ---- A medal that no flying earns ----------------------------------------------------------- */

static int count_painted(const stage_map *made, pigment paint) {
    int count = 0;
    EACH_PART(part, made) {
        count += (part->pigment == paint) + (paint == PIGMENT_GEM ? part->gem_count : 0);
    }
    return count;
}

/* NULL unless it is sure. A plain picture's rocks are given their gems in flight. */
static const char *medal_mistake(const stage_map *made) {
    const goal_kind goal = made->plan.goal;
    int asked = 0;
    for (int i = 0; made->plan.has_medals && i < MEDAL_COUNT; i++) {
        asked = int_max(asked, made->plan.medals[i]);
    }
    if (goal == GOAL_GEMS && !made->outline && asked > count_painted(made, PIGMENT_GEM)) {
        return "a medal asks for more gems than the map has";
    }
    if (goal == GOAL_FOSSILS && asked > count_painted(made, PIGMENT_FOSSIL)) {
        return "a medal asks for more fossils than the map has";
    }
    if (goal == GOAL_SHARE && asked > 50) {
        return "a medal asks for over 50 per cent, and the smaller piece is at most half";
    }
    return goal == GOAL_HULL && asked > 100 ? "a medal asks for over 100 per cent of the hull"
                                            : NULL;
}

static void note_whole(const map_critic *critic, const char *mistake) {
    if (mistake) {
        critic->note(critic->context, MAP_AS_A_WHOLE, mistake);
    }
}

void builder_check(const map_builder *self) {
    const map_critic *critic = &self->source->critic;
    check_crowds(self);
    if (critic->note) {
        const char *lesson = lesson_mistake(self->made);
        note_whole(critic, lesson);
        /* The field does not move until its lesson is done, and one wall may be behind both. */
        if (!lesson) {
            check_way(self);
        }
        note_whole(critic, medal_mistake(self->made));
    }
}
