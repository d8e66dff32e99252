#include "lab/subjects/method.h"

/* What a shrunken box loses on each side. */
enum { SHRUNKEN_MARGIN_PERCENT = 15 };

static hl_box shrink(hl_box box) {
    int margin_x = (box.w * SHRUNKEN_MARGIN_PERCENT + 50) / 100;
    int margin_y = (box.h * SHRUNKEN_MARGIN_PERCENT + 50) / 100;
    return (hl_box){box.x + margin_x, box.y + margin_y, box.w - 2 * margin_x, box.h - 2 * margin_y};
}

/* About the image's centre, and as wide as the mean of its sides. */
static hl_box around_circle(const actor *sprite) {
    hl_point center = actor_center(sprite);
    int radius = (sprite->frame.size.x + sprite->frame.size.y) * sprite->pose.percent / 400;
    return (hl_box){center.x - radius, center.y - radius, 2 * radius + 1, 2 * radius + 1};
}

outline method_outline(method way, const actor *sprite) {
    switch (way) {
    case METHOD_FULL_BOX:
        return (outline){actor_full_box(sprite), false};
    case METHOD_SHRUNKEN_BOX:
        return (outline){shrink(actor_full_box(sprite)), false};
    case METHOD_CIRCLE:
        return (outline){around_circle(sprite), true};
    case METHOD_TRIMMED_BOX:
        return (outline){actor_trimmed_box(sprite), false};
    default:
        return (outline){0};
    }
}

hl_box outline_row(outline shape, int y) {
    hl_box box = shape.box;
    if (y < box.y || y >= box.y + box.h) {
        return (hl_box){0};
    }
    if (!shape.is_round) {
        return (hl_box){box.x, y, box.w, 1};
    }
    double radius = box.w / 2.0, height = y + 0.5 - box.y - radius;
    int reach = (int)SDL_sqrt(radius * radius - height * height);
    return (hl_box){box.x + box.w / 2 - reach, y, 2 * reach + 1, 1};
}

int64_t outline_squared_distance(outline a, outline b) {
    hl_point apart = point_subtract(box_center(a.box), box_center(b.box));
    return (int64_t)apart.x * apart.x + (int64_t)apart.y * apart.y;
}

int outline_both_radii(outline a, outline b) {
    return (a.box.w + b.box.w) / 2;
}

static bool outlines_overlap(outline a, outline b) {
    int64_t radii = outline_both_radii(a, b);
    return a.is_round ? outline_squared_distance(a, b) < radii * radii
                      : hl_boxes_overlap(a.box, b.box);
}

verdict method_judge(method way, const actor *a, const actor *b) {
    bool touching = hl_overlaps(a->mask, a->at, b->mask, b->at);
    bool says_hit = way == METHOD_PIXELS
                        ? touching
                        : outlines_overlap(method_outline(way, a), method_outline(way, b));
    if (says_hit) {
        return touching ? VERDICT_HIT : VERDICT_FALSE_HIT;
    }
    return touching ? VERDICT_MISSED_HIT : VERDICT_MISS;
}
