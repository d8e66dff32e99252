/* The Methods page: the arena on which the sprites are moved, and what can be done to them there.
 */
#include "lab/tools/handling.h"
#include "lab/widgets/arena.h"
#include "lab/widgets/cards.h"
#include "lab/widgets/notes.h"
#include "lab/widgets/sidebar.h"
#include "sprites/image.h"

static const int PERCENTS[] = {10, 25, 50, 75, 100, 125, 150, 200, 300, 400, 600, 800};

/* ---- Tools ---------------------------------------------------------------------------------- */

static void step_scale(lab *self, int steps) {
    const actor *sprite = lab_selected(self);
    pose next = sprite->pose;
    int index = 0;
    while (PERCENTS[index] < next.percent) {
        index++;
    }
    next.percent = PERCENTS[SDL_clamp(index + steps, 0, (int)SDL_arraysize(PERCENTS) - 1)];
    int side = SDL_max(sprite->frame.size.x, sprite->frame.size.y) * next.percent / 100;
    if (steps > 0 && side > IMAGE_MAX_SIDE) {
        lab_tell(self, true, "A sprite may be at most %d pixels a side.", IMAGE_MAX_SIDE);
    } else {
        lab_pose(self, next);
    }
}

static label scale_text(const lab *self) {
    return label_of("%d%%", lab_selected(self)->pose.percent);
}

/* A mask is flipped before it is turned, so to flip what is seen the turn is reversed too. */
static void flip_across(lab *self, int steps) {
    (void)steps;
    pose next = lab_selected(self)->pose;
    next.flip_x = !next.flip_x;
    next.degrees = int_wrap(-next.degrees, 360);
    lab_pose(self, next);
}

static void flip_down(lab *self, int steps) {
    (void)steps;
    pose next = lab_selected(self)->pose;
    next.flip_y = !next.flip_y;
    next.degrees = int_wrap(-next.degrees, 360);
    lab_pose(self, next);
}

static bool is_flipped_across(const lab *self) {
    return lab_selected(self)->pose.flip_x;
}

static bool is_flipped_down(const lab *self) {
    return lab_selected(self)->pose.flip_y;
}

/* Towards the place where the sprites are closest, if that is in sight. */
static void step_zoom(lab *self, int steps) {
    hl_point middle = box_center(ARENA);
    hl_point closest = view_to_frame(&self->arena, self->sprites.closest);
    if (steps > 0 && box_holds(ARENA, closest)) {
        view_pan(&self->arena, (hl_point){middle.x - closest.x, middle.y - closest.y});
    }
    view_zoom(&self->arena, steps, middle);
}

static label zoom_text(const lab *self) {
    double zoom = self->arena.zoom;
    return zoom >= 1 ? label_of("%d×", (int)zoom) : label_of("%.1f%%", 100 * zoom);
}

static void fit(lab *self, int steps) {
    (void)steps;
    lab_fit_view(self);
}

static void toggle_silhouettes(lab *self, int steps) {
    (void)steps;
    self->silhouettes = !self->silhouettes;
}

static bool shows_silhouettes(const lab *self) {
    return self->silhouettes;
}

static void step_method(lab *self, int steps) {
    self->shown = (method)int_wrap((int)self->shown + steps, METHOD_COUNT);
}

static label method_text(const lab *self) {
    return label_of("%s", card_title(self->shown));
}

static void step_example(lab *self, int steps) {
    lab_check(self, lab_show_example(self, self->example + steps));
}

static label example_text(const lab *self) {
    return self->caption ? label_of("%d of %d", self->example + 1, EXAMPLE_COUNT)
                         : label_of("none");
}

static const tool TOOLS[] = {
    {WHOLE_ROW(4), "Turn", "Q E", SDLK_q, SDLK_e, 15, .act = lab_turn, .value = lab_angle_text,
     .hint =
         "One degree, or 15 with Shift or the wheel. Dragging with the right button turns too."},
    {WHOLE_ROW(5), "Scale", "S W", SDLK_s, SDLK_w, .act = step_scale, .value = scale_text,
     .hint = "The picture and the mask are scaled by one sampler, so they cannot differ."},
    {LEFT_HALF(6), "Flip ←→", "H", .more = SDLK_h, .act = flip_across, .is_on = is_flipped_across,
     .hint = "Swaps left and right."},
    {RIGHT_HALF(6), "Flip ↑↓", "V", .more = SDLK_v, .act = flip_down, .is_on = is_flipped_down,
     .hint = "Swaps top and bottom."},
    {WHOLE_ROW(7), "Zoom", "- +", SDLK_MINUS, SDLK_PLUS, .act = step_zoom, .value = zoom_text,
     .hint =
         "Zooms in on the place where the sprites are closest. The wheel zooms on the pointer."},
    {LEFT_HALF(8), "Fit", "F", .more = SDLK_f, .act = fit,
     .hint = "Brings both sprites into view."},
    {RIGHT_HALF(8), "Masks", "M", .more = SDLK_m, .act = toggle_silhouettes,
     .is_on = shows_silhouettes,
     .hint = "Shows the masks in place of the art. They cover the very same pixels."},
    {WHOLE_ROW(9), "Shape", "X C", SDLK_x, SDLK_c, .act = step_method, .value = method_text,
     .hint = "The method whose shapes the stage shows. Clicking a card below chooses it too."},
    {WHOLE_ROW(10), "Example", "B N", SDLK_b, SDLK_n, .act = step_example, .value = example_text,
     .hint = "Placements in which the methods disagree."},
    {.name = NULL},
};

/* ---- The pointer ---------------------------------------------------------------------------- */

static void press(lab *self, pointer_button button) {
    if (!card_at(self->input.pointer, &self->shown)) {
        handling_press(self, button);
    }
}

/* ---- The page ------------------------------------------------------------------------------- */

static void draw(const lab *self, canvas *target) {
    canvas arena = canvas_clipped(target, ARENA);
    arena_draw(&arena, &self->arena, &self->sprites, self->shown,
               self->silhouettes ? LOOK_SILHOUETTES : LOOK_ART);
    arena_draw_measures(&arena, &self->arena, &self->sprites);
    notes_draw_on_arena(self, &arena);
    sidebar_draw(target, CARDS_TOP);
    notes_draw_measures(self, target, ROW_TOP(11) + 2);
    cards_draw(self, target);
}

#define MEASURE(line) \
    { SIDEBAR_LEFT, ROW_TOP(11) + 5 + 12 * (line), FRAME_WIDTH - SIDEBAR_LEFT, 12 }

static const gloss GLOSSES[] = {
    {MEASURE(0), "How many pixels are solid in both sprites: hl_overlap_area()."},
    {MEASURE(1), "Between the centres of the nearest two solid pixels, so neighbours are 1 apart."},
    {MEASURE(2),
     "The way out of B's face, by which A would leave soonest, as x and y of length 1."},
    {MEASURE(3), "From the top left corner of A's image to that of B's, in pixels."},
    {.text = NULL},
};

static const char *hint(const lab *self) {
    method hovered;
    if (card_at(self->input.pointer, &hovered)) {
        return card_is_verdict_at(self->input.pointer)
                   ? verdict_explanation(self->sprites.verdicts[hovered])
                   : card_explanation(hovered);
    }
    if (self->devices->for_thumbs) {
        return "Drag a sprite to move it, or the background to pan · tap a card to see its shapes";
    }
    return self->input.by_pad ? "The d-pad nudges by one pixel · Y other sprite · triggers turn · "
                                "right stick zooms · X next example"
                              : "Drag a sprite, or nudge it by one pixel with the arrows · the "
                                "wheel zooms · drag the background to pan";
}

const page PAGE_METHODS = {.tools = TOOLS,
                           .glosses = GLOSSES,
                           .has_sprites = true,
                           .advance = lab_animate_sprites,
                           .is_moving = lab_sprites_are_animated,
                           .nudge = lab_move,
                           .draw = draw,
                           .hint = hint,
                           .press = press,
                           .drag = handling_drag,
                           .scroll = handling_scroll,
                           .turn = lab_turn};
