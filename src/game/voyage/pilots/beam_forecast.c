#include "game/voyage/pilots/beam_forecast.h"

#include "game/voyage/bodies/beams.h"

/* No ship with any of its zones reaches further from its core. */
enum { WIDEST_MARGIN = 48 };

static hl_point cast(const field_forecast *ahead, const beam *light, hl_point end) {
    int whole = int_max(point_length(point_subtract(end, light->source)), 1);
    int length = whole;
    for (const sighting *seen = ahead->seen; seen < ahead->seen + ahead->count; seen++) {
        hl_point from = sighting_in_frame(seen, light->source);
        hl_hit hit;
        if (seen->rock != light->lamp && !seen->rock->material->bursts &&
            hl_ray(from, sighting_in_frame(seen, end), seen->mask, ORIGIN, &hit)) {
            length = int_min(length, point_length(point_subtract(hit.pixel, from)));
        }
    }
    vector way = vector_from_pixel(point_subtract(end, light->source));
    return point_add(light->source, vector_rounded(vector_scaled(way, length, whole)));
}

void beam_forecast_look(beam_forecast *self, field_forecast *ahead, const voyage *game,
                        int ticks_ahead, hl_box area) {
    beam all[BEAM_CAPACITY];
    self->count = 0;
    for (int i = 0, count = beams_list(game, ticks_ahead, all); i < count; i++) {
        hl_box bounds = beam_bounds(&all[i]);
        bool is_known = all[i].lamp->bounds.x - all[i].lamp->lamp->range < FIELD_WIDTH;
        if (all[i].dark_ticks > 0 || !is_known ||
            !boxes_meet(hl_box_grown(bounds, WIDEST_MARGIN), area)) {
            continue;
        }
        beam_forecast_fan *fan = &self->fans[self->count++];
        fan->source = all[i].source;
        fan->bounds = hl_box_grown(bounds, WIDEST_MARGIN);
        field_forecast_look(ahead, game, ticks_ahead, bounds);
        for (int ray = 0; ray < FORECAST_RAYS; ray++) {
            hl_point end =
                beam_ray_end(&all[i], ray * (all[i].ray_count - 1) / (FORECAST_RAYS - 1));
            fan->stops[ray] = cast(ahead, &all[i], end);
        }
    }
}

/* Squared. */
static int distance_from(const beam_forecast_fan *fan, hl_point core) {
    int least = INT32_MAX;
    hl_point off = point_subtract(core, fan->source);
    for (int ray = 0; ray < FORECAST_RAYS; ray++) {
        hl_point line = point_subtract(fan->stops[ray], fan->source);
        int along = off.x * line.x + off.y * line.y;
        int64_t across = off.x * line.y - off.y * line.x;
        int squared = along <= 0                     ? point_squared(off)
                      : along >= point_squared(line) ? point_squared(point_subtract(off, line))
                                                     : (int)(across * across / point_squared(line));
        least = int_min(least, squared);
    }
    return least;
}

int beam_forecast_nearness(const beam_forecast *self, const field_forecast *ahead, hl_point core) {
    int nearness = CLEAR_OF_ALL;
    for (const beam_forecast_fan *fan = self->fans; fan < self->fans + self->count; fan++) {
        if (boxes_meet(fan->bounds, box_about(core, 0))) {
            nearness =
                int_min(nearness, field_forecast_nearness_at(ahead, distance_from(fan, core), 0));
        }
    }
    return nearness;
}
