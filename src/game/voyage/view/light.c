#include "game/voyage/view/light.h"

#include <string.h>

#include "game/voyage/bodies/beams.h"

enum { TRACED_RAYS = 12 };

static const hl_box SKETCHED = {0, 0, FIELD_WIDTH, FIELD_HEIGHT};

/* The pixels of the field that stop a beam, as hl_mask_to_bits() gives them. */
typedef struct blockers {
    uint8_t rows[FIELD_HEIGHT][FIELD_WIDTH / 8];
} blockers;

static void find_blockers(const voyage *game, const beam *light, hl_mask *all, blockers *found) {
    const hl_point hull_at = voyage_hull_at(game, voyage_core(game));
    hl_mask_crop_into(all, game->hull.mask,
                      hl_box_moved(SKETCHED, point_subtract(ORIGIN, hull_at)));
    EACH_SOLID(each, game) {
        if (each != light->lamp && !each->is_gone && boxes_meet(beam_bounds(light), each->bounds)) {
            hl_mask_draw(all, ORIGIN, each->turned, body_at(each));
        }
    }
    hl_mask_to_bits(all, SKETCHED, found->rows[0], sizeof found->rows[0]);
}

/* The steps of hl_ray, as collision.h gives them. Returns the last pixel that it lit. */
static hl_point light_ray(figure_list *list, const blockers *in_way, hl_point from, hl_point to,
                          int length) {
    const hl_point size = {abs(to.x - from.x), abs(to.y - from.y)};
    const hl_point step = {to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    hl_point at = from;
    hl_point last = from;
    bool has_entered = false;
    for (int i = 0, lag = size.y - size.x; i < length; i++) {
        if ((unsigned)at.x < FIELD_WIDTH && (unsigned)at.y < FIELD_HEIGHT) {
            if (in_way->rows[at.y][(unsigned)at.x / 8] >> (at.x & 7) & 1) {
                break;
            }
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

/* Asking each body about each ray costs more than all else in a frame. So the field's blockers are
 * gathered once, unless what lies outside it can cast a shadow too. */
static void light_beam(const voyage *game, const beam *light, hl_mask *spare, figure_list *list) {
    const bool is_plain = box_holds(SKETCHED, light->source) && !game->run.record.is_burnt;
    const int spacing = light->ray_count / TRACED_RAYS + 1;
    blockers in_way = {0};
    if (is_plain) {
        find_blockers(game, light, spare, &in_way);
    }
    for (int ray = 0; ray < light->ray_count; ray++) {
        const hl_point end = beam_ray_end(light, ray);
        const int length =
            is_plain ? ray_steps(light->source, end) + 1 : length_with_hull(game, light, ray);
        hl_point last = light_ray(list, &in_way, light->source, end, length);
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
        if (lit) {
            light_beam(game, &all[i], lit, list);
        }
    }
    if (lit &&
        hl_mask_from_bytes_into(lit, list->sketch[0], FIELD_WIDTH, FIELD_HEIGHT, FIELD_WIDTH, 0)) {
        figure_list_add(list, (figure){.kind = FIGURE_BEAM, .mask = lit, .is_joined = true});
    }
}
