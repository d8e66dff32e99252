#include "game/voyage/bodies/impulse.h"

/* They part at this share of the speed at which they met. */
enum { BOUNCE_PERCENT = 50 };

/* Fixed points: of a lever's length, and of the inverse of a mass. */
enum { LEVER_ONE = 256, GIVE_ONE = 1 << 30 };

static int64_t lever(const body *self, hl_point pixel, vector direction) {
    hl_point arm = point_subtract(pixel, body_center(self));
    return ((int64_t)arm.x * direction.y - (int64_t)arm.y * direction.x) /
           (HL_FIXED_ONE / LEVER_ONE);
}

static int32_t limited(int64_t value, int32_t most) {
    return (int32_t)(value > most ? most : value < -most ? -most : value);
}

void impulse_apply(body *self, hl_point pixel, vector direction, int64_t impulse) {
    if (self->hold != HOLD_LOOSE) {
        return;
    }
    assert(self->mass > 0 && self->inertia > 0 && self->radius > 0);
    int64_t gain = impulse / self->mass;
    int32_t top = speed_of(PIECE_TOP_SPEED);
    self->velocity.x = limited(self->velocity.x + gain * direction.x / HL_FIXED_ONE, top);
    self->velocity.y = limited(self->velocity.y + gain * direction.y / HL_FIXED_ONE, top);

    int64_t torque = impulse * lever(self, pixel, direction) / LEVER_ONE;
    self->spin = limited(self->spin + torque * SPIN_PER_SUBPIXEL / self->inertia,
                         speed_of(PIECE_TOP_RIM_SPEED) * SPIN_PER_SUBPIXEL / self->radius);
}

/* How much speed that point of it gains from a unit of impulse. */
static int64_t give(const body *self, hl_point pixel, vector direction) {
    if (self->hold != HOLD_LOOSE) {
        return 0;
    }
    int64_t arm = lever(self, pixel, direction);
    return GIVE_ONE / self->mass + arm * arm * (GIVE_ONE / LEVER_ONE / LEVER_ONE) / self->inertia;
}

int32_t impulse_bounce(body *a, body *b, hl_point pixel, vector normal) {
    vector meeting = vector_subtract(body_velocity_at(b, pixel), body_velocity_at(a, pixel));
    int32_t closing = vector_along(meeting, normal);
    int64_t both_give = give(a, pixel, normal) + give(b, pixel, normal);
    if (closing <= 0 || both_give == 0) {
        return 0;
    }
    int64_t change = (int64_t)closing * (100 + BOUNCE_PERCENT) / 100;
    int64_t impulse = change * GIVE_ONE / both_give;
    impulse_apply(a, pixel, normal, impulse);
    impulse_apply(b, pixel, normal, -impulse);
    return closing;
}
