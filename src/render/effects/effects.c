#include "render/effects/effects.h"

#include "base/box.h"
#include "base/random.h"
#include "render/draw/theme.h"

int32_t effects_speed(int pixels) {
    return (int32_t)((int64_t)pixels * SUBPIXELS / TICKS_PER_SECOND);
}

vector effects_random_vector(effects *self, int32_t longest) {
    vector direction = {random_between(&self->random, -SUBPIXELS, SUBPIXELS), 0};
    direction.y = random_between(&self->random, -SUBPIXELS, SUBPIXELS);
    return vector_with_length(direction, random_between(&self->random, longest / 4, longest));
}

void effects_add_sparks(effects *self, hl_point center, burst kind) {
    for (int i = 0; i < kind.count; i++) {
        spark *added = &self->sparks[self->next_spark++ % self->spark_slots];
        vector offset = effects_random_vector(self, kind.spread * SUBPIXELS);
        added->position = vector_add(vector_from_pixel(center), offset);
        added->velocity = effects_random_vector(self, effects_speed(kind.speed));
        added->velocity.x += effects_speed(kind.wind);
        added->color = kind.color;
        added->ticks = added->ticks_left =
            random_between(&self->random, kind.ticks / 2, kind.ticks);
    }
}

void effects_add_spark(effects *self, vector position, vector velocity, uint32_t color, int ticks) {
    self->sparks[self->next_spark++ % self->spark_slots] =
        (spark){position, velocity, color, ticks, ticks};
}

void effects_add_ring(effects *self, hl_point center, int radius, uint32_t color, int ticks) {
    self->rings[self->next_ring++ % RING_SLOTS] = (ring){{center, radius}, color, ticks, ticks};
}

uint32_t effects_gap_ink(int gap) {
    return gap <= 1 ? INK_WHITE : gap <= 4 ? INK_MINT : INK_DEEP_MINT;
}

void effects_age(effects *self) {
    for (spark *next = self->sparks; next < self->sparks + self->spark_slots; next++) {
        if (next->ticks_left > 0) {
            next->ticks_left--;
            next->position = vector_add(next->position, next->velocity);
        }
    }
    for (ring *next = self->rings; next < self->rings + RING_SLOTS; next++) {
        next->ticks_left -= next->ticks_left > 0;
    }
    for (word *next = self->words; next < self->words + WORD_SLOTS; next++) {
        next->ticks_left -= next->ticks_left > 0;
        next->at.x -= next->ticks_left % 3 == 1;
    }
    self->shake_ticks -= self->shake_ticks > 0;
}

static void spark_draw(const spark *self, canvas *target) {
    int opacity = self->ticks_left * OPAQUE_INK / self->ticks;
    vector tail = {self->position.x - self->velocity.x, self->position.y - self->velocity.y};
    hl_point at = vector_pixel(self->position);
    hl_point behind = vector_pixel(tail);
    canvas_blend(target, behind.x, behind.y, self->color, opacity / 2);
    canvas_blend(target, at.x, at.y, self->color, opacity);
}

static void ring_draw(const ring *self, canvas *target) {
    int left = self->ticks_left * OPAQUE_INK / self->ticks;
    hl_circle now = self->full;
    now.radius -= now.radius * left / OPAQUE_INK * left / OPAQUE_INK * left / (2 * OPAQUE_INK);
    canvas_glow(target, now, self->color, left / 3);
    canvas_ring(target, now, self->color, left);
}

void effects_draw(const effects *self, canvas *target, const font *face) {
    for (const ring *next = self->rings; next < self->rings + RING_SLOTS; next++) {
        if (next->ticks_left > 0) {
            ring_draw(next, target);
        }
    }
    for (const spark *next = self->sparks; next < self->sparks + self->spark_slots; next++) {
        if (next->ticks_left > 0) {
            spark_draw(next, target);
        }
    }
    for (const word *next = self->words; next < self->words + WORD_SLOTS; next++) {
        if (next->ticks_left > 0) {
            uint32_t color =
                color_mix(INK_BORDER, next->color, int_min(next->ticks_left * 8, OPAQUE_INK));
            text_draw(target, face, next->at, (text_style){color, 1, ALIGN_CENTER, true},
                      next->text);
        }
    }
}

hl_point effects_shake(int ticks_left) {
    uint64_t stream = (uint64_t)ticks_left / 3;
    int most = int_clamp((ticks_left + 7) / 8, 0, MOST_SHAKE);
    int x = random_between(&stream, -most, most);
    return (hl_point){x, random_between(&stream, -most, most)};
}
