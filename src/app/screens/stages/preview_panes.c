#include "app/screens/stages/preview_panes.h"

#include "sprites/image.h"
#include "stages/overview.h"

enum { ROW_GAP = 3, CHECK = 6 };

hl_box pane_place(const SDL_Surface *image, hl_box pane) {
    bool is_wide = image->w * pane.h > image->h * pane.w;
    int width = is_wide ? pane.w : int_max(image->w * pane.h / image->h, 8);
    int height = is_wide ? int_max(image->h * pane.w / image->w, 8) : pane.h;
    return (hl_box){pane.x + (pane.w - width) / 2, pane.y + (pane.h - height) / 2, width, height};
}

/* In quarters of a pixel. */
static uint32_t sample(const SDL_Surface *image, hl_box place, int x, int y) {
    return image_row(image, y * image->h / (4 * place.h))[x * image->w / (4 * place.w)];
}

uint32_t pane_pixel(const SDL_Surface *image, hl_box place, hl_point at) {
    return sample(image, place, 4 * (at.x - place.x) + 2, 4 * (at.y - place.y) + 2);
}

/* Four samples a pixel, so that the thin lines of a large scan show. `rule` may be NULL. */
static void draw_samples(canvas *target, const SDL_Surface *image, const cutout *rule,
                         hl_box pane) {
    hl_box place = pane_place(image, pane);
    for (int i = 0; i < place.w * place.h; i++) {
        hl_point at = {i % place.w, i / place.w};
        uint32_t under = rule ? INK_NIGHT : (at.x / CHECK + at.y / CHECK) % 2 ? 0x74708C : 0x56526C;
        uint32_t color = 0;
        for (int k = 0; k < 4; k++) {
            uint32_t pixel = sample(image, place, 4 * at.x + k, 4 * at.y + (k * 3 + 1) % 4);
            uint32_t seen = rule ? cutout_is_solid(*rule, pixel) ? INK_MINT : under
                                 : color_mix(under, pixel, (int)(pixel >> 24) * OPAQUE_INK / 255);
            color = color_mix(color, seen, OPAQUE_INK / (k + 1));
        }
        canvas_plot(target, place.x + at.x, place.y + at.y, color);
    }
    canvas_outline(target, hl_box_grown(place, 1), INK_BORDER, 0);
}

void pane_draw_picture(canvas *target, const SDL_Surface *image, hl_box pane) {
    draw_samples(target, image, NULL, pane);
}

void pane_draw_mask(canvas *target, const SDL_Surface *image, cutout rule, hl_box pane) {
    draw_samples(target, image, &rule, pane);
}

stage_pane stage_pane_create(const painted_stage *shown, hl_box box) {
    stage_pane self = {.box = box, .shrink = 1};
    int width = 0;
    do {
        self.shrink++;
        width = (shown->pixels->w + self.shrink - 1) / self.shrink;
        self.rows = (width + box.w - 1) / box.w;
    } while (self.rows * (MAP_HEIGHT / self.shrink + ROW_GAP) - ROW_GAP > box.h);
    self.overview = overview_create(shown, 0, width, self.shrink);
    return self;
}

void stage_pane_release(stage_pane *self) {
    SDL_FreeSurface(self->overview);
    *self = (stage_pane){0};
}

/* On screen, for a pixel of the overview. */
static hl_point place_of(const stage_pane *self, hl_point pixel) {
    int pitch = self->overview->h + ROW_GAP;
    return (hl_point){self->box.x + int_max(self->box.w - self->overview->w, 0) / 2 +
                          pixel.x % self->box.w,
                      self->box.y + (self->box.h + ROW_GAP - self->rows * pitch) / 2 +
                          pixel.x / self->box.w * pitch + pixel.y};
}

void stage_pane_draw(const stage_pane *self, canvas *target, const stage_notes *notes) {
    for (int row = 0; self->overview && row < self->rows; row++) {
        hl_box area = {row * self->box.w, 0,
                       int_min(self->box.w, self->overview->w - row * self->box.w),
                       self->overview->h};
        hl_point at = place_of(self, (hl_point){area.x, 0});
        canvas_image(target, self->overview, area, at, 1);
        canvas_outline(target, (hl_box){at.x - 1, at.y - 1, area.w + 2, area.h + 2}, INK_BORDER, 0);
    }
    for (int i = 0; self->overview && i < notes->count; i++) {
        hl_point pixel = notes->notes[i].pixel;
        pixel = (hl_point){int_clamp(pixel.x / self->shrink, 0, self->overview->w - 1),
                           pixel.y / self->shrink};
        for (int radius = 6; radius <= 7 && !notes->notes[i].is_in_text; radius++) {
            canvas_ring(target, (hl_circle){place_of(self, pixel), radius}, INK_ALARM, OPAQUE_INK);
        }
    }
}
