#include "app/screens/stages/preview_panes.h"

#include "sprites/image.h"
#include "stages/overview.h"

enum { ROW_GAP = 3, CHECK = 6, SAMPLES = 8 /* each way, for a pixel of a pane */ };

/* ---- An image ------------------------------------------------------------------------------- */

static hl_box place_in(const SDL_Surface *image, hl_box box) {
    bool is_wide = image->w * box.h > image->h * box.w;
    int width = is_wide ? box.w : int_max(image->w * box.h / image->h, 8);
    int height = is_wide ? int_max(image->h * box.w / image->w, 8) : box.h;
    return (hl_box){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height};
}

/* What is solid counts thrice, so that the thin lines of a large photo show. */
static uint32_t color_at(const SDL_Surface *image, const cutout *rule, hl_box place, hl_point at) {
    uint32_t under = (at.x / CHECK + at.y / CHECK) % 2 ? 0x74708C : 0x56526C;
    uint32_t sums[3] = {0};
    int solid = 0;
    for (int k = 0; k < SAMPLES * SAMPLES; k++) {
        int y = (SAMPLES * at.y + k / SAMPLES) * image->h / (SAMPLES * place.h);
        int x = (SAMPLES * at.x + k % SAMPLES) * image->w / (SAMPLES * place.w);
        uint32_t pixel = image_row(image, y)[x];
        uint32_t seen = color_mix(under, pixel, (int)(pixel >> 24) * OPAQUE_INK / 255);
        solid += rule && cutout_is_solid(*rule, pixel);
        for (int c = 0; c < 3; c++) {
            sums[c] += seen >> 8 * c & 255;
        }
    }
    const int count = SAMPLES * SAMPLES;
    return rule
               ? color_mix(INK_NIGHT, INK_MINT, int_min(3 * solid * OPAQUE_INK / count, OPAQUE_INK))
               : color_argb(0, sums[2] / count, sums[1] / count, sums[0] / count);
}

image_pane image_pane_create(const SDL_Surface *image, const cutout *rule, hl_box box) {
    hl_box place = place_in(image, box);
    image_pane self = {image_create(place.w, place.h), place, {image->w, image->h}};
    for (int i = 0; self.shown && i < place.w * place.h; i++) {
        hl_point at = {i % place.w, i / place.w};
        image_row(self.shown, at.y)[at.x] = 0xFF000000U | color_at(image, rule, place, at);
    }
    return self;
}

void image_pane_release(image_pane *self) {
    SDL_FreeSurface(self->shown);
    *self = (image_pane){0};
}

void image_pane_draw(const image_pane *self, canvas *target) {
    if (self->shown) {
        canvas_image(target, self->shown, (hl_box){0, 0, self->place.w, self->place.h},
                     (hl_point){self->place.x, self->place.y}, 1);
        canvas_outline(target, hl_box_grown(self->place, 1), INK_BORDER, 0);
    }
}

hl_point image_pane_pixel(const image_pane *self, hl_point at) {
    const hl_box place = self->place;
    return (hl_point){int_clamp(at.x - place.x, 0, place.w) * self->size.x / place.w,
                      int_clamp(at.y - place.y, 0, place.h) * self->size.y / place.h};
}

hl_box image_pane_draw_crop(const image_pane *self, canvas *target, hl_box area) {
    const hl_box place = self->place;
    hl_box kept = {
        place.x + area.x * place.w / self->size.x, place.y + area.y * place.h / self->size.y,
        int_max(area.w * place.w / self->size.x, 1), int_max(area.h * place.h / self->size.y, 1)};
    canvas_tint(target, place, INK_NIGHT, OPAQUE_INK * 2 / 3);
    canvas inside = canvas_clipped(target, kept);
    image_pane_draw(self, &inside);
    canvas_outline(target, hl_box_grown(kept, 1), INK_GOLD, 0);
    return kept;
}

/* ---- The stage ------------------------------------------------------------------------------ */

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
        for (int radius = 6; radius <= 7 && notes->notes[i].has_pixel; radius++) {
            canvas_ring(target, (hl_circle){place_of(self, pixel), radius}, INK_ALARM, OPAQUE_INK);
        }
    }
}
