#include "lab/subjects/actor.h"

#include "base/error.h"

pose pose_of(const artwork *art) {
    return (pose){.art = art, .solid = art->solid, .cut = art->cut, .percent = 100};
}

bool pose_is_upright(const pose *self) {
    return self->degrees == 0 && self->percent == 100 && !self->flip_x && !self->flip_y;
}

int pose_frame_count(const pose *self) {
    const hl_point count = self->cut.grid.count;
    return self->art->page ? self->art->page->count : count.x * count.y - self->cut.spare_cells;
}

sheet_frame pose_frame_at(const pose *self, int index) {
    return self->art->page ? self->art->page->frames[index]
                           : sheet_grid_frame(&self->cut.grid, index);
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

hl_box actor_image_box(const actor *self) {
    return box_of_image(self->frame.size, &self->transform);
}

hl_box actor_full_box(const actor *self) {
    return hl_box_moved(actor_image_box(self), self->at);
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
