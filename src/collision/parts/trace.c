/* Every border of a mask, as polygons.
 *
 * Each end of each run is an edge of exactly one border. The ends are visited in row order, and one
 * that no border has claimed begins a new one: an outer border at a left end, and a hole at a right
 * end. That hole is in the part to which the run's left end belongs. */
#include "collision/core/error.h"
#include "collision/core/memory.h"
#include "collision/mask/row.h"
#include "collision/parts/border.h"
#include "collision/parts/simplify.h"

#include <assert.h>

enum { UNCLAIMED = -1 };

typedef struct run_end {
    int x;
    int part; /* the index of its outer border */
} run_end;

typedef struct border_tracer {
    const hl_mask *mask;
    hl_connectivity connectivity;
    int *row_starts; /* where each row of the frame begins in `ends`, and where the last ends */
    run_end *ends;
} border_tracer;

/* Returns how many ends there are, and lists them if there is an array for them. */
static int list_ends(border_tracer *tracer) {
    const hl_mask *mask = tracer->mask;
    int count = 0;
    for (int y = 0; y < mask->frame.h; y++) {
        tracer->row_starts[y] = count;
        for (pixel_run run = {0}; row_next_run(mask, y, &run); count += 2) {
            if (tracer->ends != NULL) {
                tracer->ends[count] = (run_end){mask->frame.x + run.left, UNCLAIMED};
                tracer->ends[count + 1] = (run_end){mask->frame.x + run.right, UNCLAIMED};
            }
        }
    }
    tracer->row_starts[mask->frame.h] = count;
    return count;
}

static void claim_end(const border_tracer *tracer, border_walk edge, int part) {
    const int row = edge.corner.y - (edge.heading == HEADING_UP) - tracer->mask->frame.y;
    int low = tracer->row_starts[row];
    for (int high = tracer->row_starts[row + 1] - 1; low < high;) {
        const int middle = low + (high - low) / 2;
        if (tracer->ends[middle].x < edge.corner.x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    assert(tracer->ends[low].x == edge.corner.x && tracer->ends[low].part == UNCLAIMED);
    tracer->ends[low].part = part;
}

static bool add_border(outline_list *outlines, const border_tracer *tracer, hl_point start,
                       int hole_in) {
    const int index = outlines->shown.count;
    border_walk walk = {start, hole_in < 0 ? HEADING_RIGHT : HEADING_DOWN};
    border_heading before = HEADING_LEFT;
    do {
        if (walk.heading != before && !hl_outlines_add_corner(outlines, walk.corner)) {
            return false;
        }
        if (walk.heading == HEADING_DOWN || walk.heading == HEADING_UP) {
            claim_end(tracer, walk, hole_in < 0 ? index : hole_in);
        }
        before = walk.heading;
        walk = hl_border_step(tracer->mask, walk, tracer->connectivity);
    } while (!points_equal(walk.corner, start));
    return hl_outlines_add_polygon(outlines, hole_in);
}

static bool add_borders(outline_list *outlines, const border_tracer *tracer) {
    const hl_box frame = tracer->mask->frame;
    for (int row = 0; row < frame.h; row++) {
        for (int i = tracer->row_starts[row]; i < tracer->row_starts[row + 1]; i++) {
            const run_end *end = &tracer->ends[i];
            if (end->part == UNCLAIMED &&
                !add_border(outlines, tracer, (hl_point){end->x, frame.y + row},
                            i % 2 == 0 ? -1 : end[-1].part)) {
                return false;
            }
        }
    }
    return true;
}

static bool trace_into(outline_list *outlines, const hl_mask *mask, hl_connectivity connectivity) {
    border_tracer tracer = {mask, connectivity, hl_allocate((size_t)mask->frame.h + 1, sizeof(int)),
                            NULL};
    if (tracer.row_starts != NULL) {
        tracer.ends = hl_allocate((size_t)list_ends(&tracer) + 1, sizeof(run_end));
    }
    const bool done =
        tracer.ends != NULL && (list_ends(&tracer) == 0 || add_borders(outlines, &tracer));
    hl_release(tracer.ends);
    hl_release(tracer.row_starts);
    return done;
}

hl_outlines *hl_mask_trace(const hl_mask *mask, hl_connectivity connectivity, hl_fixed tolerance) {
    if (!hl_check_given(mask, "mask") || !hl_check_connectivity(connectivity) ||
        !hl_check_not_negative(tolerance, "tolerance")) {
        return NULL;
    }
    outline_list *outlines = hl_outlines_begin();
    return hl_outlines_finish(
        outlines, outlines != NULL && trace_into(outlines, mask, connectivity) &&
                      (tolerance == 0 || hl_simplify(outlines, mask->bounds, tolerance)));
}
