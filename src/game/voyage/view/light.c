#include "game/voyage/view/light.h"

#include <string.h>

#include "game/voyage/bodies/beams.h"

enum { TRACED_RAYS = 12 };

/* The steps of hl_ray, as collision.h gives them. Returns the last pixel that it lit. */
static hl_point light_ray(figure_list *list, hl_point from, hl_point to, int length) {
    const hl_point size = {abs(to.x - from.x), abs(to.y - from.y)};
    const hl_point step = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    hl_point at = from;
    hl_point last = from;
    bool has_entered = false;
    for (int i = 0, lag = size.y - size.x; i < length; i++) {
        if ((unsigned)at.x < FIELD_WIDTH && (unsigned)at.y < FIELD_HEIGHT) {
            list->sketch[at.y][at.x] = 1;
            has_entered = true;
        } else if (has_entered) {
            break;
        }
        bool along_x = lag <= 0;
        last = at;
        at = (hl_point){at.x + (along_x ? step.x : 0), at.y + (along_x ? 0 : step.y)};
        lag += along_x ? 2 * size.y : -2 * size.x;
    }
    return last;
}

/* The hull casts a shadow too. Only a ray that has ended the run is shown on the pixel that it hit.
 */
static int length_with_hull(const voyage *game, const beam *light, int ray) {
    hl_point stop;
    hl_hit hit;
    int length = beam_ray_length(game, light, ray, &stop);
    if (!hl_ray(light->source, beam_ray_end(light, ray), game->hull.mask,
                voyage_hull_at(game, voyage_core(game)), &hit)) {
        return length;
    }
    return int_min(length, ray_steps(light->source, hit.pixel) + game->run.record.is_burnt);
}

static void light_beam(const voyage *game, const beam *light, figure_list *list) {
    int spacing = light->ray_count / TRACED_RAYS + 1;
    for (int ray = 0; ray < light->ray_count; ray++) {
        hl_point last = light_ray(list, light->source, beam_ray_end(light, ray),
                                  length_with_hull(game, light, ray));
        if (ray % spacing == spacing / 2) {
            figure_list_trace(list, (trace){TRACE_RAY, light->source, last});
        }
    }
}

void light_list(const voyage *game, figure_list *list) {
    beam all[BEAM_CAPACITY];
    hl_mask *lit = NULL;
    for (int i = 0, count = beams_list(game, 0, all); i < count; i++) {
        if (all[i].dark_ticks > 0 || !boxes_meet(beam_bounds(&all[i]), VOYAGE_FIELD)) {
            continue;
        }
        if (!lit) {
            memset(list->sketch, 0, sizeof list->sketch);
            lit = figure_list_spare(list, FIELD_WIDTH);
        }
        light_beam(game, &all[i], list);
    }
    if (lit &&
        hl_mask_from_bytes_into(lit, list->sketch[0], FIELD_WIDTH, FIELD_HEIGHT, FIELD_WIDTH, 0)) {
        figure_list_add(list, (figure){.kind = FIGURE_BEAM, .mask = lit, .is_joined = true});
    }
}
