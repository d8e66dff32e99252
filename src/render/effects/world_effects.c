#include "render/effects/world_effects.h"

#include "base/box.h"
#include "base/random.h"
#include "render/draw/theme.h"

enum { FLASH_TICKS = 36, INK_DUST = 0xC8A88C, HAIRLINE_GAP = 0, RAZOR_GAP = 1 };

static const label NOTHING = {""};

/* One event, and all that showing it needs. */
typedef struct moment {
    world_effects *self;
    effects *pool;
    const game_view *view;
    const game_event *what;
    int wind;
} moment;

static void shake(const moment *now, int ticks) {
    now->pool->shake_ticks = int_max(now->pool->shake_ticks, ticks);
}

static uint32_t dust_ink(const moment *now) {
    return now->view->world.theme->dust;
}

static callout *mention(const moment *now, callout_topic topic) {
    return callouts_add(&now->self->words, topic, now->what->at, now->what->value);
}

static void say(callout *said, uint32_t color, label text, label under) {
    said->color = color;
    said->text = text;
    said->under = under;
}

static label points_of(const callout *said) {
    return said->points > 0 ? label_of("+%s", label_count(said->points).text) : NOTHING;
}

/* `count` sparks that leave along a direction of any length, within about 30 degrees of it. */
static void spray(const moment *now, hl_point direction, int count, int speed, uint32_t color) {
    for (int i = 0; i < count; i++) {
        int32_t own = effects_speed(random_between(&now->pool->random, speed / 3, speed));
        vector along = vector_with_length((vector){direction.x, direction.y}, own);
        vector velocity = vector_add(along, effects_random_vector(now->pool, own / 2));
        velocity.x += effects_speed(now->wind);
        effects_add_spark(now->pool, vector_from_pixel(now->what->at), velocity, color,
                          random_between(&now->pool->random, 24, 56));
    }
}

static hl_point between(hl_point from, hl_point to, int part, int whole) {
    return (hl_point){from.x + (to.x - from.x) * part / whole,
                      from.y + (to.y - from.y) * part / whole};
}

static void show_cut(const moment *now) {
    const cut_view *cut = now->view->ship.cut;
    now->self->flashes[now->self->next_flash++ % FLASH_SLOTS] =
        (flash){cut->from, cut->to, now->view->field.speed, FLASH_TICKS};
    for (int i = 0; i < 24; i++) {
        effects_add_sparks(now->pool, between(cut->from, cut->to, i, 24),
                           (burst){1, 2, 36, now->wind, 70, INK_SKY});
    }
    effects_add_ring(now->pool, cut->from, 12, INK_SKY, 20);
    effects_add_ring(now->pool, cut->landing.at, 22, INK_WHITE, 26);
    shake(now, 6);
}

/* Dust lies all along the kerf, and sparks burst from both its ends. */
static void show_kerf(const moment *now) {
    const game_event *what = now->what;
    int count = int_clamp(what->area / 3, 4, 90);
    for (int i = 0; i < count; i++) {
        effects_add_sparks(now->pool, between(what->at, what->toward, i, count),
                           (burst){1, 2, 34, now->wind, 200, i % 3 ? dust_ink(now) : INK_GOLD});
    }
    game_event way_out = {.at = what->toward};
    moment leaving = *now;
    leaving.what = &way_out;
    spray(now, point_subtract(what->at, what->toward), 12, 150, INK_GOLD);
    spray(&leaving, point_subtract(what->toward, what->at), 26, 300, INK_GOLD);
}

static void show_slice(const moment *now) {
    const game_event *what = now->what;
    bool is_clean = what->kind == EVENT_CLEAN_SLICE;
    label halves = label_of("%d | %d", what->share, 100 - what->share);
    callout *said = mention(now, TOPIC_SPLIT);
    label points = points_of(said);
    if (is_clean) {
        say(said, INK_WHITE, halves, label_of("CLEAN %s", points.text));
        effects_add_ring(now->pool, what->at, 30 + int_sqrt(what->area), INK_GOLD, 44);
    } else if (said->count == 1) {
        say(said, INK_TEXT, label_of("%s  %s", what->share ? halves.text : "SEVERED", points.text),
            NOTHING);
    }
    if (said->count > 1) {
        say(said, INK_WHITE, label_of("%d SPLITS", said->count), points);
    }
    shake(now, int_min(6 + int_sqrt(what->area) / 3, 24));
}

static void show_skim(const moment *now) {
    const closest_rock *closest = &now->view->closest;
    if (closest->gap != NO_GAP && closest->gap <= 4) {
        hl_point normal = point_subtract(closest->on_ship, closest->on_rock);
        spray(now, normal, closest->gap <= RAZOR_GAP ? 3 : 1, 150, effects_gap_ink(closest->gap));
    } else {
        effects_add_sparks(now->pool, now->what->at,
                           (burst){1, 2, 40, now->wind, 50, INK_DEEP_MINT});
    }
}

static void show_shave(const moment *now) {
    int gap = now->what->value;
    const char *praise = gap == HAIRLINE_GAP ? "HAIRLINE!" : gap == RAZOR_GAP ? "RAZOR" : "CLOSE";
    say(mention(now, TOPIC_SHAVE), effects_gap_ink(gap), label_of("%s", praise), NOTHING);
}

static void show_bite(const moment *now) {
    spray(now, now->what->toward, 30, 260, INK_FLAME);
    effects_add_ring(now->pool, now->what->at, 4 * now->what->value, INK_ALARM, 30);
    shake(now, 26);
}

static void show_blast(const moment *now, int radius, uint32_t color) {
    effects_add_ring(now->pool, now->what->at, radius, color, 30);
    effects_add_ring(now->pool, now->what->at, radius * 3 / 2, color, 44);
    effects_add_sparks(now->pool, now->what->at, (burst){radius, 6, 240, 0, 60, color});
    shake(now, 22);
}

static void show_pickup(const moment *now, uint32_t color) {
    effects_add_ring(now->pool, now->what->at, 16, color, 28);
    effects_add_sparks(now->pool, now->what->at, (burst){14, 3, 110, -30, 50, color});
}

static void show_gem(const moment *now) {
    callout *said = mention(now, TOPIC_GEM);
    show_pickup(now, INK_GOLD);
    say(said, INK_GOLD, points_of(said), NOTHING);
}

static void show_chip(const moment *now) {
    callout *said = callouts_add(&now->self->words, TOPIC_CHIP, now->what->at, now->what->area);
    show_pickup(now, INK_MINT);
    say(said, INK_MINT, label_of("HULL %s", points_of(said).text), NOTHING);
}

static void show_break(const moment *now) {
    callout *said = mention(now, TOPIC_BREAK);
    show_blast(now, 48, INK_FLAME);
    say(said, INK_WHITE, label_of("BROKEN"), points_of(said));
}

static void show_dust(const moment *now, int pixels, uint32_t color) {
    burst cloud = {
        int_min(3 + pixels / 4, 110), 2 + int_sqrt(pixels) / 2, 60, now->wind, 110, color};
    effects_add_sparks(now->pool, now->what->at, cloud);
}

static void show_ship_event(const moment *now) {
    switch (now->what->kind) {
    case EVENT_SKIM:
        show_skim(now);
        break;
    case EVENT_PASS:
        show_shave(now);
        break;
    case EVENT_CUT:
        show_cut(now);
        break;
    case EVENT_PULSE_EMPTY:
        say(mention(now, TOPIC_NO_CHARGE), INK_DIM,
            label_of("%s", now->what->value > 0 ? "SKIM TO CHARGE" : "NO CUT IN THIS STAGE"),
            NOTHING);
        break;
    case EVENT_CHARGED:
        effects_add_ring(now->pool, now->what->at, 20, INK_SKY, 28);
        break;
    case EVENT_BITE:
        show_bite(now);
        break;
    case EVENT_GEM:
        show_gem(now);
        break;
    case EVENT_CHIP:
        show_chip(now);
        break;
    case EVENT_CHIP_SPENT:
        show_pickup(now, INK_SKY);
        say(mention(now, TOPIC_REPAIR), INK_SKY, label_of("NO ROOM: CHARGE"), NOTHING);
        break;
    case EVENT_REPAIR:
        show_pickup(now, INK_MINT);
        say(mention(now, TOPIC_REPAIR), INK_MINT, label_of("REPAIR"), NOTHING);
        break;
    default:
        break;
    }
}

static void show_rock_event(const moment *now) {
    const game_event *what = now->what;
    switch (what->kind) {
    case EVENT_KERF:
        show_kerf(now);
        break;
    case EVENT_SLICE:
    case EVENT_CLEAN_SLICE:
        show_slice(now);
        break;
    case EVENT_CHAMBER:
        show_blast(now, what->value, INK_SKY);
        break;
    case EVENT_GEM_FREED:
        show_pickup(now, INK_GOLD);
        break;
    case EVENT_CARVE:
    case EVENT_DUST:
        show_dust(now, what->value, what->kind == EVENT_CARVE ? INK_FLAME : dust_ink(now));
        break;
    case EVENT_BOUNCE:
        effects_add_sparks(
            now->pool, what->at,
            (burst){int_min(what->value / 8, 12), 2, 70, now->wind, 60, dust_ink(now)});
        break;
    default:
        break;
    }
}

static void show_boss_event(const moment *now) {
    const game_event *what = now->what;
    switch (what->kind) {
    case EVENT_CLANG:
        spray(now, point_subtract(now->view->ship.cut->from, what->at), 24, 280, INK_WHITE);
        break;
    case EVENT_BURNING:
        effects_add_sparks(now->pool, what->at,
                           (burst){10, what->value + 4, 190, 0, 70, INK_FLAME});
        shake(now, 5);
        break;
    case EVENT_BREAK:
        show_break(now);
        break;
    case EVENT_BOSS_PHASE:
        shake(now, 40);
        break;
    case EVENT_BOSS_OPEN:
        effects_add_ring(now->pool, what->at, 76, INK_FLAME, 50);
        break;
    case EVENT_BOSS_FALL:
        show_blast(now, 120, INK_GOLD);
        effects_add_sparks(now->pool, what->at, (burst){320, 30, 330, 0, 260, INK_ALARM});
        say(mention(now, TOPIC_FALL), INK_WHITE, label_upper(now->view->world.boss),
            label_of("HAS FALLEN"));
        break;
    default:
        break;
    }
}

/* What the worlds after the Belt add. */
static void show_world_event(const moment *now) {
    const game_event *what = now->what;
    switch (what->kind) {
    case EVENT_CRACK:
        effects_add_sparks(now->pool, what->toward, (burst){3, 3, 60, now->wind, 70, INK_WHITE});
        break;
    case EVENT_SHARD:
        effects_add_ring(now->pool, what->at, 8 + int_sqrt(what->area) / 2, INK_SKY, 24);
        break;
    case EVENT_LOOSENED:
        show_dust(now, 60, dust_ink(now));
        break;
    case EVENT_LANDED:
        effects_add_sparks(now->pool, what->at, (burst){24, 10, 130, now->wind, 70, dust_ink(now)});
        shake(now, int_min(what->area / 200, 10));
        break;
    case EVENT_GROUND_AWAY:
    case EVENT_SCORCH:
        effects_add_sparks(now->pool, what->at, (burst){2, 3, 120, 0, 50, INK_FLAME});
        break;
    case EVENT_CHEW:
        effects_add_sparks(
            now->pool, what->at,
            (burst){int_min(what->area / 12, 10), 30, 90, now->wind, 90, dust_ink(now)});
        break;
    case EVENT_WORLD_WON:
        effects_add_ring(now->pool, what->at, 60, INK_MINT, 60);
        break;
    default:
        break;
    }
}

static void add_exhaust(effects *pool, const game_view *view) {
    hl_point stern = {figure_bounds(&view->ship.hull).x - 2, view->ship.hull.center.y};
    uint32_t color = view->multiplier.value > 4 ? INK_GOLD : INK_FLAME;
    if (view->tick % 2 == 0) {
        effects_add_sparks(pool, stern, (burst){1, 1, 16, -view->field.speed - 60, 44, color});
    }
}

void world_effects_observe(world_effects *self, effects *pool, const game_view *view) {
    for (flash *each = self->flashes; each < self->flashes + FLASH_SLOTS; each++) {
        each->ticks_left -= each->ticks_left > 0;
    }
    pool->spark_slots = SPARK_SLOTS;
    callouts_age(&self->words, view->field.speed);
    hull_debris_observe(&self->hull, pool, view);
    add_exhaust(pool, view);
    pool->shake_ticks =
        int_max(pool->shake_ticks, view->world.is_escaping ? 1 + view->tick % 8 : 0);
    for (int i = 0; i < view->events->count; i++) {
        moment now = {self, pool, view, &view->events->items[i], -view->field.speed};
        show_ship_event(&now);
        show_rock_event(&now);
        show_boss_event(&now);
        show_world_event(&now);
    }
}

/* A lens of light that is widest at first, and then closes to a hairline from its tail. */
static void draw_flash(const flash *self, canvas *target) {
    int left = self->ticks_left * OPAQUE_INK / FLASH_TICKS;
    hl_point drift = {-self->speed * (FLASH_TICKS - self->ticks_left) / TICKS_PER_SECOND, 0};
    hl_point line = point_subtract(self->to, self->from);
    bool is_steep = SDL_abs(line.y) > SDL_abs(line.x);
    int steps = int_max(int_max(SDL_abs(line.x), SDL_abs(line.y)), 1);
    for (int step = 0; step <= steps; step++) {
        hl_point at = point_add(between(self->from, self->to, step, steps), drift);
        int strength = int_clamp(2 * left - OPAQUE_INK * (steps - step) / steps, 0, OPAQUE_INK);
        int half = left * left / 4096 * step * (steps - step) / (steps * steps);
        if (step % 6 == 0) {
            canvas_glow(target, (hl_circle){at, 8 + left / 20}, INK_SKY, strength * left / 512);
        }
        for (int side = -half - 1; side <= half + 1; side++) {
            bool is_fringe = SDL_abs(side) > half;
            canvas_blend(target, at.x + (is_steep ? side : 0), at.y + (is_steep ? 0 : side),
                         is_fringe ? INK_SKY : INK_WHITE, is_fringe ? strength / 2 : strength);
        }
    }
}

void world_effects_draw(world_effects *self, canvas *target, const font *face,
                        const figure_list *figures, hl_box taken) {
    for (const flash *each = self->flashes; each < self->flashes + FLASH_SLOTS; each++) {
        if (each->ticks_left > 0) {
            draw_flash(each, target);
        }
    }
    callouts_draw(&self->words, target, face, figures, taken);
}
