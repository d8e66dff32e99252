#include "lab/widgets/notes.h"

#include "lab/widgets/arena.h"
#include "lab/widgets/sidebar.h"

enum { MARGIN = 7, LOUPE_WIDTH = 108, LOUPE_HEIGHT = 78, LOUPE_ZOOM = 6, TAG_SIDE = 11 };

/* On the side of its sprite that is further from the action. */
static void draw_tag(const lab *self, canvas *arena, int who, method shown) {
    const actor *sprite = &self->sprites.actors[who];
    hl_box world = box_around(method_outline(shown, sprite).box, actor_trimmed_box(sprite));
    hl_box box = view_box_to_frame(&self->arena, world.w > 0 ? world : actor_full_box(sprite));
    bool at_left = self->sprites.closest.x > actor_center(sprite).x;
    hl_box frame = self->arena.frame;
    int x = at_left ? box.x - TAG_SIDE : box.x + box.w;
    /* At the edge, the tag of a sprite that is out of sight shows which way it lies. */
    hl_point at = {SDL_clamp(x, frame.x, frame.x + frame.w - TAG_SIDE),
                   SDL_clamp(box.y, frame.y, frame.y + frame.h - TAG_SIDE)};
    sidebar_draw_tag(self, arena, at, who);
}

void notes_draw_tags(const lab *self, canvas *arena, method shown) {
    draw_tag(self, arena, ACTOR_A, shown);
    draw_tag(self, arena, ACTOR_B, shown);
}

static void write_outlined(const lab *self, canvas *arena, int x, int y, const char *text) {
    text_draw(arena, self->face, (hl_point){x, y}, (text_style){.color = INK_DIM, .outlined = true},
              text);
}

static void draw_loupe(const lab *self, canvas *arena, int bottom) {
    enum { LONGEST_GAP = LOUPE_HEIGHT / LOUPE_ZOOM - 1 };
    const bench *sprites = &self->sprites;
    bool is_near =
        sprites->touching || (sprites->apart && sprites->gap.squared <= LONGEST_GAP * LONGEST_GAP);
    if (!is_near || self->arena.zoom >= LOUPE_ZOOM) {
        return;
    }
    hl_box frame = {MARGIN + 1, bottom - LOUPE_HEIGHT, LOUPE_WIDTH, LOUPE_HEIGHT};
    view loupe =
        view_centered(frame, (hl_box){sprites->closest.x, sprites->closest.y, 1, 1}, LOUPE_ZOOM);
    arena_draw(arena, &loupe, sprites, METHOD_PIXELS,
               self->silhouettes ? LOOK_SILHOUETTES : LOOK_ART);
    arena_draw_measures(arena, &loupe, sprites);
    canvas_outline(arena, hl_box_grown(frame, 1), INK_DIM, 0);
}

static void draw_legend(const lab *self, canvas *arena, int top) {
    hl_box shapes = {MARGIN, top, 9, 7}, pixels = {MARGIN, top + TEXT_LINE_HEIGHT, 9, 7};
    if (self->shown != METHOD_PIXELS) {
        canvas swatch = canvas_clipped(arena, shapes);
        canvas_fill(&swatch, shapes, INK_NIGHT);
        for (int x = shapes.x - 4; x < shapes.x + shapes.w; x += 4) {
            canvas_line(&swatch, (hl_point){x, top}, (hl_point){x + 6, top + 6}, INK_DIM, 0);
        }
        write_outlined(self, arena, MARGIN + 14, shapes.y, "in both shapes");
    }
    if (self->sprites.touching) {
        for (int i = 0; i < pixels.w * pixels.h; i++) {
            hl_point at = {pixels.x + i % pixels.w, pixels.y + i / pixels.w};
            canvas_plot(arena, at.x, at.y, arena_hatched_overlap(at));
        }
        write_outlined(self, arena, MARGIN + 14, pixels.y, "solid in both");
        lab_write(self, arena, MARGIN + 1, pixels.y + TEXT_LINE_HEIGHT, INK_MINT, "→");
        write_outlined(self, arena, MARGIN + 14, pixels.y + TEXT_LINE_HEIGHT, "the face's normal");
    } else if (self->sprites.apart) {
        canvas_fill(arena, (hl_box){pixels.x, pixels.y + 3, pixels.w, 1}, INK_MINT);
        write_outlined(self, arena, MARGIN + 14, pixels.y, "the shortest gap");
    }
}

void notes_draw_on_arena(const lab *self, canvas *arena) {
    hl_box frame = self->arena.frame;
    notes_draw_tags(self, arena, self->shown);
    int legend_top = frame.y + frame.h - 3 * TEXT_LINE_HEIGHT - 2;
    draw_legend(self, arena, legend_top);
    draw_loupe(self, arena, legend_top - 6);
    if (self->caption) {
        text_draw_wrapped(arena, self->face, (hl_point){MARGIN, frame.y + MARGIN},
                          NOTES_WIDTH - 2 * MARGIN,
                          (text_style){.color = INK_WHITE, .outlined = true}, self->caption);
    }
}

static label gap_text(const bench *sprites) {
    if (!sprites->apart) {
        return label_of(sprites->touching ? "0 px" : "none");
    }
    return label_of("%.2f px", SDL_sqrt((double)sprites->gap.squared));
}

void notes_draw_measures(const lab *self, canvas *target, int top) {
    const bench *sprites = &self->sprites;
    hl_point a = sprites->actors[ACTOR_A].at, b = sprites->actors[ACTOR_B].at;
    label area = label_count(sprites->touching ? sprites->contact.area : 0);
    canvas_fill(target, (hl_box){ROW_LEFT, top, ROW_WIDTH, 1}, INK_BORDER);
    sidebar_report(self, target, top + 6, "Overlap", label_of("%s px", area.text).text);
    sidebar_report(self, target, top + 18, "Gap", gap_text(sprites).text);
    sidebar_report(
        self, target, top + 30, "Normal",
        lab_normal_text(sprites->touching ? sprites->contact.normal : (hl_point){0, 0}).text);
    sidebar_report(self, target, top + 42, "B from A",
                   label_of("%d, %d", b.x - a.x, b.y - a.y).text);
}
