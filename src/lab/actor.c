#include "lab/actor.h"

#include "base/box.h"
#include "sprites/image.h"

pose pose_of(const artwork *art) {
    return (pose){
        .art = art, .solid = art->solid, .columns = art->columns, .rows = 1, .percent = 100};
}

static hl_box frame_area(const pose *wanted) {
    int w = wanted->art->pixels->w / wanted->columns, h = wanted->art->pixels->h / wanted->rows;
    return (hl_box){wanted->frame % wanted->columns * w, wanted->frame / wanted->columns * h, w, h};
}

bool actor_pose(actor *self, pose wanted) {
    actor posed = {.pose = wanted, .animated = self->animated, .frame_area = frame_area(&wanted)};
    hl_box area = wanted.solid.area = posed.frame_area;
    posed.transform =
        hl_transform_about_center(area.w, area.h, hl_angle_from_degrees(wanted.degrees));
    posed.transform.scale_x = posed.transform.scale_y = wanted.percent * HL_FIXED_ONE / 100;
    posed.transform.flip_x = wanted.flip_x;
    posed.transform.flip_y = wanted.flip_y;
    posed.upright = hl_mask_from_surface(wanted.art->pixels, &wanted.solid);
    posed.mask = hl_mask_transform(posed.upright, &posed.transform);
    if (!posed.mask || !hl_sampler_from_transform(&posed.transform, &posed.sampler)) {
        SDL_SetError("%s: %s", wanted.art->name, hl_last_error());
        actor_release(&posed);
        return false;
    }
    actor_center_on(&posed, actor_center(self));
    actor_release(self);
    *self = posed;
    return true;
}

void actor_release(actor *self) {
    hl_mask_destroy(self->upright);
    hl_mask_destroy(self->mask);
}

hl_point actor_center(const actor *self) {
    return (hl_point){self->at.x + self->frame_area.w / 2, self->at.y + self->frame_area.h / 2};
}

void actor_center_on(actor *self, hl_point center) {
    self->at.x = SDL_clamp(center.x, -ACTOR_REACH, ACTOR_REACH) - self->frame_area.w / 2;
    self->at.y = SDL_clamp(center.y, -ACTOR_REACH, ACTOR_REACH) - self->frame_area.h / 2;
}

hl_box actor_full_box(const actor *self) {
    return hl_box_moved(box_of_image(hl_mask_size(self->upright), &self->transform), self->at);
}

hl_box actor_trimmed_box(const actor *self) {
    return hl_box_moved(hl_mask_bounds(self->mask), self->at);
}

bool actor_is_solid(const actor *self, int x, int y) {
    return hl_mask_get(self->mask, x - self->at.x, y - self->at.y);
}

uint32_t actor_color(const actor *self, int x, int y) {
    hl_point source = hl_sample(&self->sampler, x - self->at.x, y - self->at.y);
    hl_box area = self->frame_area;
    return image_row(self->pose.art->pixels, area.y + source.y)[area.x + source.x] & 0xFFFFFF;
}
