#include "game/voyage/maps/map_builder.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/scoring.h"

_Static_assert(MAP_HEIGHT == FIELD_HEIGHT - VOYAGE_TOP, "a picture is as high as the field");

enum {
    PICTURE_LEAD = 440,
    PICTURE_RUN_OUT = 120,
    SHORTEST_FINISH = FIELD_WIDTH,
};

/* ---- In order ------------------------------------------------------------------------------- */

/* A total order, so that every qsort gives the same. */
static int compare_parts(const void *first, const void *second) {
    const map_part *a = first;
    const map_part *b = second;
    const int orders[] = {a->enters - b->enters, a->corner.y - b->corner.y,
                          (int)a->pigment - (int)b->pigment};
    for (size_t i = 0; i < sizeof orders / sizeof orders[0]; i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return (a->shape.hash > b->shape.hash) - (a->shape.hash < b->shape.hash);
}

static void put_in_order(stage_map *self) {
    int kept = 0;
    EACH_PART(part, self) {
        int left = part->corner.x + (part->mask ? part->shape.middle.x - part->shape.radius : 0);
        part->enters = left - (part->pigment == PIGMENT_COMET ? COMET_COLUMN : ENTRY_X);
        self->parts[kept] = *part;
        kept += part->pigment != PIGMENT_OPEN;
    }
    self->part_count = kept;
    if (kept > 0) {
        qsort(self->parts, (size_t)kept, sizeof *self->parts, compare_parts);
    }
}

/* ---- Pictures and hashes -------------------------------------------------------------------- */

/* A plain picture's ground is drawn as one tile, which begins where the picture does. */
static void link_pictures(stage_map *self) {
    EACH_PART(part, self) {
        part->shown.frames[0] = part->mask;
        part->shape.picture = self->outline ? &self->own_colors : &part->shown;
        part->shape.origin = self->outline ? map_in_picture(self, part->corner) : ORIGIN;
    }
    if (self->outline) {
        hl_point size = hl_mask_size(self->outline);
        self->own_colors.frames[0] = self->outline;
        self->own_ground =
            (shape){.picture = &self->own_colors,
                    .origin = {int_wrap(-self->lead, size.x), int_wrap(-VOYAGE_TOP, size.y)}};
    }
}

static uint64_t hash_of(const stage_map *self) {
    const map_plan *plan = &self->plan;
    uint64_t hash = hl_mask_hash(self->ground);
    HASH_ALL(&hash, self->lead, self->finish, self->start.x, self->start.y, map_world(self)->code,
             plan->goal, plan->drill, plan->lamps, plan->speed, plan->spin, plan->cuts, plan->hull,
             plan->ship, plan->level);
    for (int i = 0; plan->has_medals && i < MEDAL_COUNT; i++) {
        HASH_ALL(&hash, plan->medals[i]);
    }
    EACH_PART(part, self) {
        hash_add(&hash, part->shape.hash);
        HASH_ALL(&hash, part->pigment, part->corner.x, part->corner.y, part->gem_count);
        for (int i = 0; i < part->gem_count; i++) {
            HASH_ALL(&hash, part->gems[i].x, part->gems[i].y);
        }
    }
    return hash;
}

static void spell_name(char name[GAME_NAME_SIZE], uint64_t hash) {
    const size_t prefix = sizeof OWN_PREFIX - 1;
    memcpy(name, OWN_PREFIX, prefix);
    for (int i = 0; i < 16; i++) {
        name[prefix + (size_t)i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
    }
    name[prefix + 16] = '\0';
}

static void give_names(stage_map *self, const char *file_name, uint64_t colors) {
    spell_name(self->name, self->hash ^ colors);
    assert(strlen(file_name) < sizeof self->file_name);
    memcpy(self->file_name, file_name, strlen(file_name) + 1);
}

/* ---- Making one ----------------------------------------------------------------------------- */

static bool build(map_builder *self) {
    const map_source *source = self->source;
    stage_map *made = self->made;
    for (int i = 0; i < source->width * MAP_HEIGHT; i++) {
        assert(source->pigments[i] < PIGMENT_COUNT);
        self->counts[source->pigments[i]]++;
    }
    if (!source->is_map) {
        made->outline =
            hl_mask_from_bytes(source->pigments, source->width, MAP_HEIGHT, source->width, 0);
    }
    if (!(source->is_map ? builder_add_marks(self) : made->outline != NULL) ||
        !builder_add_bodies(self)) {
        return false;
    }
    put_in_order(made);
    builder_check(self);
    link_pictures(made);
    made->hash = hash_of(made);
    if (source->file_name) {
        give_names(made, source->file_name, source->colors);
    }
    return true;
}

static stage_map *begin(const map_source *source) {
    stage_map *self = malloc(sizeof *self);
    if (self) {
        int end = source->width + (source->is_map ? 0 : PICTURE_LEAD + PICTURE_RUN_OUT);
        *self = (stage_map){.plan = *source->plan,
                            .twist.fewer_cuts = MOST_CUTS - source->plan->cuts,
                            .lead = source->is_map ? 0 : PICTURE_LEAD,
                            .finish = int_max(end, SHORTEST_FINISH),
                            .start = SHIP_HOME};
    }
    return self;
}

stage_map *map_create(const map_source *source, const char **cause) {
    assert(source->width > 0 && source->width <= MAP_MAX_WIDTH);
    map_builder work = {.source = source,
                        .made = begin(source),
                        .bytes = malloc((size_t)source->width * MAP_HEIGHT),
                        .layer = hl_mask_create(0, 0),
                        .patches = malloc(MAP_MAX_PARTS * sizeof(hl_part)),
                        .scratch = hl_mask_create(0, 0)};
    if (!work.made || !work.bytes || !work.layer || !work.patches || !work.scratch ||
        !build(&work)) {
        *cause = work.refusal ? work.refusal : "out of memory";
        map_destroy(work.made);
        work.made = NULL;
    }
    free(work.bytes);
    free(work.patches);
    hl_mask_destroy(work.layer);
    hl_mask_destroy(work.scratch);
    return work.made;
}

void map_destroy(stage_map *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < self->part_count; i++) {
        hl_mask_destroy(self->parts[i].mask);
    }
    hl_mask_destroy(self->ground);
    hl_mask_destroy(self->outline);
    free(self->parts);
    free(self);
}

const world_theme *map_theme(const stage_map *self) {
    return &map_world(self)->theme;
}

bool map_is_crowded(const stage_map *self) {
    return self->is_crowded;
}

uint64_t map_hash(const stage_map *self) {
    return self->hash;
}

const char *map_name(const stage_map *self) {
    return self->name;
}

bool map_is_named(const stage_map *self, const char *name) {
    char plain[GAME_NAME_SIZE];
    spell_name(plain, self->hash);
    return strcmp(name, plain) == 0 || strcmp(name, self->name) == 0;
}

const char *map_file_name(const stage_map *self) {
    return self->file_name;
}

picture *map_picture_at(stage_map *self, int index, figure_surface *surface) {
    *surface = SURFACE_PLAIN;
    if (self->outline || index >= self->part_count) {
        return self->outline && index == 0 ? &self->own_colors : NULL;
    }
    *surface = self->parts[index].shape.surface;
    return &self->parts[index].shown;
}
