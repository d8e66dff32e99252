#include "bench/collision/calls.h"

#include "bench/collision/race.h"

#include <SDL_rect.h>

static const hl_point ORIGIN = {0, 0};
static const hl_gait GAIT = {3, 3};
static const hl_transform LARGER = {.scale_x = 3 * HL_FIXED_ONE / 2,
                                    .scale_y = 3 * HL_FIXED_ONE / 2};
static const hl_transform MIRRORED = {
    .scale_x = HL_FIXED_ONE, .scale_y = HL_FIXED_ONE, .flip_x = true};

/* ---- Ending a call: each checks it, and frees what it made ---------------------------------- */

static int64_t asked(bool is_as_expected) {
    require(is_as_expected, "a call failed, or gave the wrong answer");
    return UNCHECKED;
}

static int64_t roughly(int64_t answer) {
    (void)answer;
    return UNCHECKED;
}

static int64_t made(hl_mask *mask) {
    asked(mask != NULL);
    const int64_t count = hl_mask_count(mask);
    hl_mask_destroy(mask);
    return count;
}

static int64_t edited(const workbench *w, bool done) {
    asked(done);
    return hl_mask_count(w->copy);
}

static int64_t sheet_made(hl_sheet *sheet) {
    hl_sheet_destroy(sheet);
    return asked(sheet != NULL);
}

static int64_t terrain_made(hl_terrain *terrain) {
    hl_terrain_destroy(terrain);
    return asked(terrain != NULL);
}

static int64_t traced(hl_outlines *outlines) {
    hl_outlines_destroy(outlines);
    return asked(outlines != NULL);
}

static int64_t painted(SDL_Surface *surface) {
    SDL_FreeSurface(surface);
    return asked(surface != NULL);
}

/* ---- Calls of more than a line -------------------------------------------------------------- */

static int64_t take_all_parts(const workbench *w) {
    asked(hl_mask_copy_into(w->out, w->cave));
    while (hl_mask_count(w->out) > 0) {
        made(hl_mask_take_part(w->out, HL_CONNECT_8));
    }
    return UNCHECKED;
}

static int64_t table_made(const workbench *w) {
    hl_pair_table *table = hl_pair_table_create(w->sprite, w->rock);
    hl_pair_table_destroy(table);
    return asked(table != NULL);
}

static int64_t turn_beside(const workbench *w) {
    return asked(
        !hl_sweep_turning(w->other, w->beside, w->beside, w->rock, ORIGIN, &w->spin, NULL, NULL));
}

static int64_t ask_each_sprite(const workbench *w) {
    int found = 0;
    for (const hl_sprite *sprite = w->crowd; sprite < w->crowd + CROWD; sprite++) {
        found += hl_overlaps(w->rock, w->in_crowd, sprite->mask, sprite->at);
    }
    return asked(found == 0);
}

static hl_point a_step_on(const workbench *w) {
    return (hl_point){w->standing.x + 3, w->standing.y + 1};
}

static hl_box on_the_surface(const workbench *w) {
    const hl_point corner = {w->landing.pixel.x - w->side / 2, w->landing.pixel.y - w->side / 2};
    return hl_box_moved(w->image, corner);
}

/* ---- The calls ------------------------------------------------------------------------------ */

#define CALL(name, ...)                 \
    static int64_t name(workbench *w) { \
        return __VA_ARGS__;             \
    }

/* clang-format off */
/* Making */
CALL(run_from_surface, made(hl_mask_from_surface(w->rgba, NULL)))
CALL(run_keyed24, made(hl_mask_from_surface(w->keyed24, NULL)))
CALL(run_keyed16, made(hl_mask_from_surface(w->keyed16, NULL)))
CALL(run_keyed8, made(hl_mask_from_surface(w->keyed8, NULL)))
CALL(run_from_rgba, made(hl_mask_from_rgba(w->rgba->pixels, w->side, w->side, 4 * w->side, 0)))
CALL(run_from_pixels, made(hl_mask_from_pixels(w->rgba->pixels, w->side, w->side, 4 * w->side,
     (hl_pixel_rule){w->rgba->format->Amask, 1, 0, 0})))
CALL(run_from_bytes, made(hl_mask_from_bytes(w->bytes, w->side, w->side, w->side, 0)))
CALL(run_from_bits, made(hl_mask_from_bits(w->bits, w->side, w->side, w->side / 8)))
CALL(run_circle, made(hl_mask_from_circle(w->side / 2)))
CALL(run_line, made(hl_mask_from_line(ORIGIN, (hl_point){w->side, w->side}, 5)))
CALL(run_polygon, made(hl_mask_from_polygon(w->corners, w->corner_count)))
CALL(run_copy, made(hl_mask_copy(w->rock)))
CALL(run_crop, made(hl_mask_crop(w->rock, hl_box_moved(w->image, w->across))))
CALL(run_rotate, roughly(made(hl_mask_rotate(w->rock, 5461))))
CALL(run_scale, roughly(made(hl_mask_transform(w->rock, &LARGER))))
CALL(run_flip, made(hl_mask_transform(w->rock, &MIRRORED)))
CALL(run_pose, made(hl_mask_pose(w->rock, NULL, &(SDL_FRect){0.3F, 0.3F, (float)w->side,
     (float)w->side}, 30, NULL, 0, &(hl_point){0})))
CALL(run_sheet_grid, sheet_made(hl_sheet_from_grid(w->rock, w->side / 4, w->side / 4, 2)))
CALL(run_sheet_boxes, sheet_made(hl_sheet_from_boxes(w->rock, &w->image, 1, 2)))
CALL(run_surface_grid, sheet_made(hl_sheet_from_surface_grid(w->rgba, NULL, w->side / 4, w->side /
     4, 2)))
CALL(run_surface_boxes, sheet_made(hl_sheet_from_surface_boxes(w->rgba, NULL, &w->image, 1, 2)))

/* Editing */
CALL(run_fill, edited(w, hl_mask_fill(w->copy, w->image, true)))
CALL(run_invert, edited(w, hl_mask_invert(w->copy)))
CALL(run_draw, edited(w, hl_mask_draw(w->copy, ORIGIN, w->other, (hl_point){5, 3})))
CALL(run_erase, edited(w, hl_mask_erase(w->copy, ORIGIN, w->other, (hl_point){5, 3})))
CALL(run_intersect, edited(w, hl_mask_intersect(w->copy, ORIGIN, w->other, (hl_point){5, 3})))
CALL(run_xor, roughly(edited(w, hl_mask_xor(w->copy, ORIGIN, w->other, (hl_point){5, 3}))))
CALL(run_set, edited(w, hl_mask_set(w->copy, w->side / 2, w->side / 2, false)))
CALL(run_grow, edited(w, hl_mask_grow(w->copy, 1)))
CALL(run_grow_grain, asked(hl_mask_copy_into(w->out, w->grain) && hl_mask_grow(w->out, 1)))
CALL(run_shrink, roughly(edited(w, hl_mask_shrink(w->copy, 1))))
CALL(run_refit, asked(hl_mask_refit(w->other, w->image)))
CALL(run_convolve, made(hl_mask_convolve(w->rock, w->sprite)))
CALL(run_convolve_grain, made(hl_mask_convolve(w->grain, w->sprite)))

/* Reading, parts and outlines */
CALL(run_centroid, asked(hl_mask_centroid(w->rock, &(hl_point){0})))
CALL(run_center, asked(hl_mask_center_of_mass(w->rock, &(double){0}, &(double){0})))
CALL(run_axis, asked(hl_mask_axis(w->rock, &(hl_angle){0})))
CALL(run_inertia, asked(hl_mask_inertia(w->rock) > 0))
CALL(run_hash, asked(hl_mask_hash(w->rock) != 0))
CALL(run_to_bytes, (hl_mask_to_bytes(w->rock, w->image, w->room, w->side), UNCHECKED))
CALL(run_to_bits, (hl_mask_to_bits(w->rock, w->image, w->room, w->side / 8), UNCHECKED))
CALL(run_parts, asked(hl_mask_parts(w->cave, HL_CONNECT_8, w->parts, 64) > 0))
CALL(run_take_parts, take_all_parts(w))
CALL(run_part_at, roughly(made(hl_mask_part_at(w->rock, w->across, HL_CONNECT_8,
     hl_box_grown(w->image, 1)))))
CALL(run_outline, roughly(made(hl_mask_outline(w->rock))))
CALL(run_border, asked(hl_mask_polygon(w->rock, HL_CONNECT_8, NULL, 0) > 0))
CALL(run_hull, asked(hl_mask_hull(w->rock, NULL, 0) > 0))
CALL(run_trace, traced(hl_mask_trace(w->rock, HL_CONNECT_8, HL_FIXED_ONE)))
CALL(run_convex, traced(hl_mask_convex_pieces(w->rock, HL_FIXED_ONE, 8)))

/* Queries */
CALL(run_overlaps, asked(!hl_overlaps(w->rock, ORIGIN, w->other, w->beside)))
CALL(run_area, hl_overlap_area(w->rock, ORIGIN, w->other, w->across))
CALL(run_first, asked(hl_overlap_first(w->rock, ORIGIN, w->other, w->across, &(hl_point){0})))
CALL(run_overlap_mask, made(hl_overlap_mask(w->rock, ORIGIN, w->other, (hl_point){5, 3})))
CALL(run_box, asked(!hl_overlaps_box(w->rock, ORIGIN, (hl_box){0, 0, w->side / 8, w->side / 8})))
CALL(run_in_circle, asked(!hl_overlaps_circle(w->rock, ORIGIN, (hl_circle){ORIGIN, w->side / 6})))
CALL(run_contact, asked(hl_overlap_contact(w->rock, ORIGIN, w->other, w->across, &(hl_contact){0})))
CALL(run_nearest, asked(hl_nearest(w->rock, ORIGIN, w->other, w->beside, w->side, &(hl_gap){0})))
CALL(run_separation, asked(hl_separation(w->rock, ORIGIN, w->other, (hl_point){5, 3}, 2 * w->side,
     &(hl_point){0})))
CALL(run_table, table_made(w))

/* Motion */
CALL(run_sweep, asked(hl_sweep(w->rock, w->above, w->buried, w->hills, ORIGIN, &(hl_hit){0})))
CALL(run_ray, asked(hl_ray(ORIGIN, w->buried, w->hills, ORIGIN, &(hl_hit){0})))
CALL(run_face, asked(hl_face_normal(w->rock, &w->landing, w->hills, ORIGIN).y < 0))
CALL(run_turning, turn_beside(w))
CALL(run_slide, asked(hl_slide(w->rock, w->standing, a_step_on(w), GAIT, w->hills, ORIGIN, NULL)))
CALL(run_move, asked(hl_move(&(hl_body){.mask = w->rock, .at = w->standing, .gait = GAIT}, 3 *
     HL_FIXED_ONE, HL_FIXED_ONE, w->terrain, w->scene)))

/* Scenes */
CALL(run_place, asked(hl_scene_place(w->scene, w->crowd, CROWD)))
CALL(run_moving, asked(hl_scene_place_moving(w->scene, w->crowd, w->moves, CROWD)))
CALL(run_pairs, asked(hl_scene_pairs(w->scene, NULL, NULL)))
CALL(run_box_pairs, asked(hl_scene_box_pairs(w->scene, NULL, NULL)))
CALL(run_each, ask_each_sprite(w))
CALL(run_touching, asked(hl_scene_touching(w->scene, w->rock, w->in_crowd, 1, NULL, 0) == 0))
CALL(run_scene_sweep, asked(hl_scene_sweep(w->scene, w->rock, w->in_crowd, ORIGIN, 1, &(hl_hit){0})
     >= 0))
CALL(run_scene_nearest, asked(hl_scene_nearest(w->scene, w->rock, w->in_crowd, 1, INT32_MAX,
     &(hl_gap){0}) >= 0))

/* Terrain */
CALL(run_t_fill, asked(hl_terrain_fill(w->dug, hl_box_moved(w->image, w->buried), false) &&
     hl_terrain_fill(w->dug, hl_box_moved(w->image, w->buried), true)))
CALL(run_t_draw, asked(hl_terrain_erase(w->dug, w->rock, w->buried) && hl_terrain_draw(w->dug,
     w->rock, w->buried)))
CALL(run_t_copy, asked(hl_terrain_copy_into(w->dug, w->terrain)))
CALL(run_t_crop, asked(hl_terrain_crop_into(w->out, w->terrain, on_the_surface(w))))
CALL(run_t_part, asked(hl_terrain_part_at_into(w->out, w->terrain, w->landing.pixel, HL_CONNECT_8,
     on_the_surface(w))))
CALL(run_t_save, asked(hl_terrain_save(w->terrain, w->saved, w->saved_size) > 0))
CALL(run_t_load, terrain_made(hl_terrain_load(w->saved, w->saved_size)))
CALL(run_t_overlaps, asked(!hl_terrain_overlaps(w->rock, w->standing, w->terrain)))
CALL(run_t_nearest, asked(hl_terrain_nearest(w->rock, w->above, w->terrain, INT32_MAX,
     &(hl_gap){0})))
CALL(run_t_sweep, asked(hl_terrain_sweep(w->rock, w->above, w->buried, w->terrain, &(hl_hit){0})))
CALL(run_t_ray, asked(hl_terrain_ray(ORIGIN, w->buried, w->terrain, &(hl_hit){0})))
CALL(run_t_face, asked(hl_terrain_face_normal(w->rock, &w->landing, w->terrain).y < 0))
CALL(run_t_slide, asked(hl_terrain_slide(w->rock, w->standing, a_step_on(w), GAIT, w->terrain,
     NULL)))
CALL(run_t_buried, roughly(hl_terrain_slide(w->rock, w->buried, w->buried, GAIT, w->terrain, NULL)))

/* Surfaces */
CALL(run_to_surface, painted(hl_surface_from_mask(w->rock, w->image)))
CALL(run_s_flip, painted(hl_surface_transform(w->rgba, NULL, &MIRRORED, NULL)))
CALL(run_s_scale, painted(hl_surface_transform(w->rgba, NULL, &LARGER, NULL)))
CALL(run_s_rotate, painted(hl_surface_rotate(w->rgba, NULL, 5461, NULL)))
CALL(run_cut_out, painted(hl_surface_cut_out(w->rgba, NULL, w->other, NULL)))
CALL(run_carve, asked(hl_surface_carve(w->canvas, w->image, w->other, ORIGIN)))
CALL(run_follow, asked(hl_surface_follow(w->canvas, w->image, w->other, ORIGIN, w->keyed24)))
/* clang-format on */

const timed_call CALLS[] = {
    /* Making */
    {"hl_mask_from_surface, alpha", run_from_surface, .pygame = "pygame.mask.from_surface(rgba)"},
    {"hl_mask_from_surface, key, 24 bits", run_keyed24,
     .pygame = "pygame.mask.from_surface(keyed24)", .goal = 0.25},
    {"hl_mask_from_surface, key, 16 bits", run_keyed16,
     .pygame = "pygame.mask.from_surface(keyed16)", .goal = 0.25},
    {"hl_mask_from_surface, key, 8 bits", run_keyed8, .pygame = "pygame.mask.from_surface(keyed8)",
     .goal = 0.25},
    {"hl_mask_from_rgba", run_from_rgba, .pygame = "pygame.mask.from_surface(rgba)"},
    {"hl_mask_from_pixels", run_from_pixels, .pygame = "pygame.mask.from_surface(rgba)"},
    {"hl_mask_from_bytes", run_from_bytes, .pygame = "pygame.mask.from_surface(keyed8)"},
    {"hl_mask_from_bits", run_from_bits, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_from_circle", run_circle, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_from_line", run_line, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_from_polygon", run_polygon, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_copy", run_copy, .pygame = "rock.copy()"},
    {"hl_mask_crop", run_crop, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_rotate", run_rotate,
     .pygame = "pygame.mask.from_surface(pygame.transform.rotate(rgba, -30))"},
    {"hl_mask_transform, scaling", run_scale,
     .pygame = "rock.scale((side * 3 // 2, side * 3 // 2))", .goal = 1.5},
    {"hl_mask_transform, flipping", run_flip,
     .pygame = "pygame.mask.from_surface(pygame.transform.flip(rgba, True, False))", .goal = 1.5},
    {"hl_mask_pose", run_pose, .yardstick = "hl_mask_rotate"},
    {"hl_sheet_from_grid", run_sheet_grid, .yardstick = "hl_mask_rotate"},
    {"hl_sheet_from_boxes", run_sheet_boxes, .yardstick = "hl_mask_rotate"},
    {"hl_sheet_from_surface_grid", run_surface_grid, .yardstick = "hl_mask_rotate"},
    {"hl_sheet_from_surface_boxes", run_surface_boxes, .yardstick = "hl_mask_rotate"},
    /* Editing */
    {"hl_mask_fill", run_fill, .pygame = "copy.fill()", .goal = 1.5, .edits = true},
    {"hl_mask_invert", run_invert, .pygame = "copy.invert()", .goal = 1.5, .edits = true},
    {"hl_mask_draw", run_draw, .pygame = "copy.draw(other, (5, 3))", .goal = 1.5, .edits = true},
    {"hl_mask_erase", run_erase, .pygame = "copy.erase(other, (5, 3))", .goal = 1.5, .edits = true},
    {"hl_mask_intersect", run_intersect, .pygame = "copy.overlap_mask(other, (5, 3))",
     .edits = true},
    {"hl_mask_xor", run_xor, .pygame = "copy.draw(other, (5, 3))", .edits = true},
    {"hl_mask_set", run_set, .pygame = "copy.set_at((side // 2, side // 2), 0)", .edits = true},
    {"hl_mask_grow, by 1", run_grow, .pygame = "copy.convolve(cross)", .goal = 1, .edits = true},
    {"hl_mask_grow, grain by 1", run_grow_grain, .pygame = "grain.convolve(cross)", .goal = 1},
    {"hl_mask_shrink, by 1", run_shrink, .pygame = "copy.convolve(cross)", .edits = true},
    {"hl_mask_refit", run_refit, .yardstick = "hl_mask_copy"},
    {"hl_mask_convolve, with 32 px", run_convolve, .pygame = "rock.convolve(sprite)", .goal = 1},
    {"hl_mask_convolve, grain with 32 px", run_convolve_grain, .pygame = "grain.convolve(sprite)",
     .goal = 1},
    /* Reading, parts and outlines */
    {"hl_mask_centroid", run_centroid, .pygame = "rock.centroid()"},
    {"hl_mask_center_of_mass", run_center, .pygame = "rock.centroid()"},
    {"hl_mask_axis", run_axis, .pygame = "rock.angle()"},
    {"hl_mask_inertia", run_inertia, .pygame = "rock.angle()"},
    {"hl_mask_hash", run_hash, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_to_bytes", run_to_bytes, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_to_bits", run_to_bits, .yardstick = "hl_mask_from_bytes"},
    {"hl_mask_parts", run_parts, .pygame = "cave.get_bounding_rects()"},
    {"hl_mask_take_part, until a cave is empty", run_take_parts,
     .pygame = "cave.connected_components()"},
    {"hl_mask_part_at", run_part_at, .pygame = "rock.connected_component(across)"},
    {"hl_mask_outline", run_outline, .pygame = "rock.outline()"},
    {"hl_mask_polygon", run_border, .pygame = "rock.outline()"},
    {"hl_mask_hull", run_hull, .pygame = "rock.outline()"},
    {"hl_mask_trace, simplified", run_trace, .pygame = "rock.outline()"},
    {"hl_mask_convex_pieces", run_convex, .yardstick = "hl_mask_trace, simplified"},
    /* Queries */
    {"hl_overlaps", run_overlaps, .pygame = "rock.overlap(other, beside)"},
    {"hl_overlap_area", run_area, .pygame = "rock.overlap_area(other, across)"},
    {"hl_overlap_first", run_first, .pygame = "rock.overlap(other, across)"},
    {"hl_overlap_mask", run_overlap_mask, .pygame = "rock.overlap_mask(other, (5, 3))",
     .goal = 1.5},
    {"hl_overlaps_box", run_box, .yardstick = "hl_overlap_area"},
    {"hl_overlaps_circle", run_in_circle, .yardstick = "hl_overlap_area"},
    {"hl_overlap_contact", run_contact, .yardstick = "hl_mask_from_bytes"},
    {"hl_nearest", run_nearest, .yardstick = "hl_mask_from_bytes"},
    {"hl_separation, deep", run_separation, .yardstick = "hl_mask_rotate"},
    {"hl_pair_table_create, with 32 px", run_table, .yardstick = "hl_mask_convolve, with 32 px"},
    /* Motion */
    {"hl_sweep", run_sweep, .yardstick = "hl_mask_from_bytes"},
    {"hl_ray", run_ray, .yardstick = "hl_sweep"},
    {"hl_face_normal", run_face, .yardstick = "hl_sweep"},
    {"hl_sweep_turning, by 3 degrees", run_turning, .yardstick = "hl_mask_rotate", .goal = 10},
    {"hl_slide", run_slide, .yardstick = "hl_sweep"},
    {"hl_move", run_move, .yardstick = "hl_terrain_sweep"},
    /* Scenes */
    {"hl_scene_place", run_place, .yardstick = "hl_scene_pairs"},
    {"hl_scene_place_moving", run_moving, .yardstick = "hl_scene_place"},
    {"hl_scene_pairs", run_pairs, .yardstick = "asking each of 1,000 sprites"},
    {"hl_scene_box_pairs", run_box_pairs, .yardstick = "hl_scene_pairs"},
    {"asking each of 1,000 sprites", run_each, .yardstick = NULL},
    {"hl_scene_touching", run_touching, .yardstick = "asking each of 1,000 sprites"},
    {"hl_scene_sweep", run_scene_sweep, .yardstick = "hl_sweep"},
    {"hl_scene_nearest", run_scene_nearest, .yardstick = "hl_nearest"},
    /* Terrain */
    {"hl_terrain_fill, twice", run_t_fill, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_erase, hl_terrain_draw", run_t_draw, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_copy_into", run_t_copy, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_crop_into", run_t_crop, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_part_at_into", run_t_part, .yardstick = "hl_mask_part_at"},
    {"hl_terrain_save", run_t_save, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_load", run_t_load, .yardstick = "hl_mask_from_bytes"},
    {"hl_terrain_overlaps", run_t_overlaps, .yardstick = "hl_sweep"},
    {"hl_terrain_nearest", run_t_nearest, .yardstick = "hl_nearest"},
    {"hl_terrain_sweep", run_t_sweep, .yardstick = "hl_sweep", .goal = 5},
    {"hl_terrain_ray", run_t_ray, .yardstick = "hl_ray"},
    {"hl_terrain_face_normal", run_t_face, .yardstick = "hl_terrain_sweep"},
    {"hl_terrain_slide", run_t_slide, .yardstick = "hl_terrain_sweep"},
    {"hl_terrain_slide, buried", run_t_buried, .yardstick = "hl_terrain_sweep"},
    /* Surfaces */
    {"hl_surface_from_mask", run_to_surface, .pygame = "rock.to_surface()"},
    {"hl_surface_transform, flipping", run_s_flip,
     .pygame = "pygame.transform.flip(rgba, True, False)", .goal = 1.5},
    {"hl_surface_transform, scaling", run_s_scale,
     .pygame = "pygame.transform.scale(rgba, (side * 3 // 2, side * 3 // 2))", .goal = 1.5},
    {"hl_surface_rotate", run_s_rotate, .pygame = "pygame.transform.rotate(rgba, -30)"},
    {"hl_surface_cut_out", run_cut_out,
     .pygame = "other.to_surface(setsurface=rgba, unsetcolor=None)", .goal = 1.5},
    {"hl_surface_carve", run_carve,
     .pygame = "other.to_surface(canvas, setcolor=None, unsetcolor=0)"},
    {"hl_surface_follow", run_follow,
     .pygame = "other.to_surface(canvas, setsurface=rgba, unsetcolor=0)"},
};
const int CALL_COUNT = sizeof CALLS / sizeof *CALLS;
