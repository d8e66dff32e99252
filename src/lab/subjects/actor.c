#include "lab/subjects/actor.h"

#include "base/error.h"

pose pose_of(const artwork *art) {
    return (pose){.art = art, .solid = art->solid, .grid = art->grid, .percent = 100};
}

int pose_frame_count(const pose *self) {
    int listed = self->art->listed.count;
    return listed > 0 ? listed : self->grid.count.x * self->grid.count.y;
}

sheet_frame pose_frame_at(const pose *self, int index) {
    const atlas *listed = &self->art->listed;
    return listed->count > 0 ? listed->frames[index] : sheet_grid_frame(&self->grid, index);
}

bool actor_pose(actor *self, pose wanted) {
    actor posed = {
        .pose = wanted, .animated = self->animated, .frame = pose_frame_at(&wanted, wanted.frame)};
    posed.transform = hl_transform_about_center(posed.frame.size.x, posed.frame.size.y,
                                                hl_angle_from_degrees(wanted.degrees));
    posed.transform.scale_x = posed.transform.scale_y = wanted.percent * HL_FIXED_ONE / 100;
    posed.transform.flip_x = wanted.flip_x;
    posed.transform.flip_y = wanted.flip_y;
    posed.upright = sheet_mask(wanted.art->pixels, &posed.frame, wanted.solid);
    if (!posed.upright) {
        return error_about("%s", wanted.art->name);
    }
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
    return (hl_point){self->at.x + self->frame.size.x / 2, self->at.y + self->frame.size.y / 2};
}

void actor_center_on(actor *self, hl_point center) {
    self->at.x = SDL_clamp(center.x, -ACTOR_REACH, ACTOR_REACH) - self->frame.size.x / 2;
    self->at.y = SDL_clamp(center.y, -ACTOR_REACH, ACTOR_REACH) - self->frame.size.y / 2;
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

uint32_t actor_pixel(const actor *self, hl_point at) {
    return sheet_pixel(self->pose.art->pixels, &self->frame, at);
}

uint32_t actor_color(const actor *self, int x, int y) {
    return actor_pixel(self, hl_sample(&self->sampler, x - self->at.x, y - self->at.y)) & 0xFFFFFF;
}
