/* The step in which something fast jumps over what it should have hit. */
#include "lab/lesson/step.h"

static const actor *mover(const lab *self) {
    return &self->sprites.actors[ACTOR_A];
}

static const actor *obstacle(const lab *self) {
    return &self->sprites.actors[ACTOR_B];
}

static void arrange(lab *self) {
    int reach = (actor_full_box(mover(self)).w + actor_full_box(obstacle(self)).w) * 2 / 3 + 4;
    actor_center_on(&self->sprites.actors[ACTOR_B], (hl_point){0, 0});
    actor_center_on(&self->sprites.actors[ACTOR_A], (hl_point){-reach, -reach / 8});
    self->lesson.flight = (hl_point){2 * reach, reach / 4};
    self->sprites.selected = ACTOR_A;
}

static hl_box whole_way(const lab *self) {
    return box_around(bench_extent(&self->sprites, METHOD_PIXELS),
                      hl_box_moved(actor_full_box(mover(self)), self->lesson.flight));
}

static bool sweep(const lab *self, hl_hit *hit) {
    const actor *a = mover(self), *b = obstacle(self);
    return hl_sweep(a->mask, a->at, point_add(a->at, self->lesson.flight), b->mask, b->at, hit);
}

static hl_box next_place(const lab *self) {
    return hl_box_moved(actor_trimmed_box(mover(self)), self->lesson.flight);
}

static void press(lab *self, pointer_button button) {
    if (box_holds(hl_box_grown(view_box_to_frame(&self->arena, next_place(self)), 8),
                  self->input.pointer)) {
        self->input.grip = GRIP_OWN;
    } else {
        lesson_press(self, button);
    }
}

/* Where the sprite will be next stays where it is while the sprite itself is dragged. */
static void nudge(lab *self, hl_point by) {
    hl_point *flight = &self->lesson.flight;
    if (self->input.grip == GRIP_SPRITE) {
        const hl_point end = point_add(mover(self)->at, *flight);
        lesson_nudge(self, by);
        *flight = point_subtract(end, mover(self)->at);
    } else {
        *flight = point_add(*flight, lesson_within_sight(self, next_place(self), by));
    }
}

static void draw_ghost(const lab *self, canvas *target, hl_point by, uint32_t ink,
                       const char *name) {
    const actor *sprite = mover(self);
    hl_box box = view_box_to_frame(&self->arena, hl_box_moved(actor_trimmed_box(sprite), by));
    hl_box shown = hl_box_intersection(box, self->arena.frame);
    for (int i = 0; (by.x || by.y) && i < shown.w * shown.h; i++) {
        hl_point at = {shown.x + i % shown.w, shown.y + i / shown.w};
        hl_point pixel = point_subtract(view_to_world(&self->arena, at), by);
        if (actor_is_solid(sprite, pixel.x, pixel.y)) {
            canvas_blend(target, at.x, at.y, ink, (at.x + at.y) % 2 ? 230 : 110);
        }
    }
    text_draw(target, self->face,
              (hl_point){box_center(box).x, ink == INK_MINT ? box.y + box.h + 5 : box.y - 11},
              (text_style){ink, 1, ALIGN_CENTER, true}, name);
}

static void draw(const lab *self, canvas *target) {
    hl_point middle = actor_center(mover(self));
    arena_draw_line(target, &self->arena, middle, point_add(middle, self->lesson.flight), INK_DIM,
                    2);
    draw_ghost(self, target, (hl_point){0, 0}, INK_SKY, "this frame");
    draw_ghost(self, target, self->lesson.flight, INK_SKY, "next frame");
    hl_hit hit;
    if (sweep(self, &hit)) {
        draw_ghost(self, target, point_subtract(hit.free_at, mover(self)->at), INK_MINT, "sweep");
        canvas_ring(target, (hl_circle){view_to_frame(&self->arena, hit.pixel), 5}, INK_WHITE,
                    OPAQUE_INK);
    }
}

static void report(const lab *self, findings *found) {
    const actor *a = mover(self), *b = obstacle(self);
    const hl_point flight = self->lesson.flight;
    bool next = hl_overlaps(a->mask, point_add(a->at, flight), b->mask, b->at);
    hl_hit hit;
    bool swept = sweep(self, &hit);
    bool tunnels = swept && !next && !self->sprites.touching;
    findings_add(
        found, "It moves by", label_of("%d, %d", flight.x, flight.y), INK_WHITE,
        "Pixels to the right and down, from one frame to the next. It is never in between.");
    findings_add(found, "This frame", label_of(self->sprites.touching ? "HIT" : "no hit"),
                 INK_WHITE, "The pixel test where the sprite is now.");
    findings_add(found, "Next frame", label_of(next ? "HIT" : "no hit"), INK_WHITE,
                 "The pixel test where it will be.");
    findings_add(found, "The sweep", label_of(swept ? "HIT" : "no hit"), INK_MINT,
                 "The pixel test at every place on the way, a pixel at a time: hl_sweep().");
    findings_add(
        found, "Tunnelling", label_of(tunnels ? "YES" : "no"), tunnels ? INK_ALARM : INK_WHITE,
        "It is clear in both frames, and yet went through. Bullets do this to thin walls.");
}

const lesson_step STEP_SWEEP = {
    "Tunnelling, and the sweep",
    "A game moves its sprites in jumps, from one frame to the next. Something fast can be clear in "
    "both, and pass right through in between: it tunnels. "
    "A sweep tests the whole way, and stops at the first touch.",
    "Drag the sprite, or where it will be next frame · the ring is the pixel that the sweep meets",
    arrange,
    report,
    METHOD_PIXELS,
    LOOK_ART,
    WHOLE_STAGE,
    .draw = draw,
    .press = press,
    .nudge = nudge,
    .subject = whole_way};
