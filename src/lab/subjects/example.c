#include "lab/subjects/example.h"

const example EXAMPLES[EXAMPLE_COUNT] = {
    {.caption = "The ship is safe inside the claw. Only the pixels know it.",
     .names = {"ship", "claw_0"},
     .from = {10, 0},
     .to = {-60, -30},
     .beyond = -4,
     .shown = METHOD_FULL_BOX},
    {.caption = "The tip cuts into the ship. A smaller box or a circle lets that pass.",
     .names = {"ship", "bar_0"},
     .from = {-120, 0},
     .beyond = 3,
     .shown = METHOD_SHRUNKEN_BOX},
    {.caption = "Clear margins count in a full box. Trimming them costs nothing.",
     .names = {"stone_0", "claw_0"},
     .degrees = {0, 180},
     .from = {-90, -40},
     .to = {-60, -40},
     .shown = METHOD_FULL_BOX},
    {.caption = "Turn something long, and its box is mostly empty space.",
     .names = {"boulder_0", "bar_0"},
     .degrees = {0, 45},
     .from = {-80, 80},
     .beyond = -8,
     .shown = METHOD_TRIMMED_BOX},
    {.caption = "A soft glow is solid as far as the threshold says. The Masks page changes it.",
     .names = {"flare", "giant_0"},
     .from = {-140, -20},
     .beyond = -3,
     .shown = METHOD_CIRCLE},
    {.caption = "Each frame of an animation has a mask of its own.",
     .names = {"ship", "jaw_0"},
     .from = {20, 0},
     .to = {20, 0},
     .shown = METHOD_PIXELS,
     .animated = true},
};

bool example_set_up(const example *self, bench *sprites, const gallery *images) {
    for (int i = 0; i < ACTOR_COUNT; i++) {
        pose wanted = pose_of(gallery_built_in(images, self->names[i]));
        wanted.degrees = self->degrees[i];
        if (!actor_pose(&sprites->actors[i], wanted)) {
            return false;
        }
        sprites->actors[i].animated = self->animated && i == ACTOR_B;
    }
    sprites->selected = ACTOR_A;
    bench_slide(sprites, self->from, self->to, self->beyond);
    return true;
}
