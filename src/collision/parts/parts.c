/* All connected parts, in one pass down the rows.
 *
 * Only two rows of runs are kept. A run takes the label of those that it touches in the row above,
 * and joins their parts if there are several. A part that gets no run in a row is finished, and its
 * label is used again, so memory follows the mask's width alone. Coordinates are local. */
#include "collision/core/error.h"
#include "collision/core/lowest.h"
#include "collision/core/memory.h"
#include "collision/mask/layout.h"

#include <assert.h>

/* Rows of up to this many runs are worked on the stack. */
enum { STACK_RUNS = 512 };

typedef struct labelled_run {
    int16_t left, right, label;
} labelled_run;

typedef struct open_part {
    int32_t count;
    int16_t left, right, top, bottom, first_x;
    int16_t link; /* its own label; that of a part it has joined; or, if spare, the next spare */
} open_part;

typedef struct part_scan {
    const hl_mask *mask;
    int reach; /* how far to the side a run touches the next row */
    labelled_run *above, *here;
    int above_count, here_count;
    open_part *parts; /* a spare one has a count of 0 */
    int labels_used, first_spare;
    lowest_items found;
} part_scan;

static bool part_precedes(const void *a, const void *b) {
    return point_precedes(((const hl_part *)a)->first, ((const hl_part *)b)->first);
}

#define PART_ORDER ((item_order){sizeof(hl_part), part_precedes})

/* Lists a row's runs, and returns how many there are. */
static int list_runs(const hl_mask *mask, int y, labelled_run *runs) {
    const uint64_t *word = mask->words + y;
    const int stripes = layout_stripes(mask);
    int begun = 0;
    int ended = 0;
    uint64_t carry = 0;
    for (int x = 0; x < 64 * stripes; x += 64, word += mask->stride) {
        const uint64_t changes = *word ^ (*word << 1 | carry);
        carry = *word >> 63;
        if (changes == 0) {
            continue;
        }
        for (uint64_t starts = changes & *word; starts != 0; starts &= starts - 1) {
            runs[begun++].left = (int16_t)(x + bits_first(starts));
        }
        for (uint64_t ends = changes & ~*word; ends != 0; ends &= ends - 1) {
            runs[ended++].right = (int16_t)(x + bits_first(ends));
        }
    }
    if (ended < begun) {
        runs[ended].right = (int16_t)(64 * stripes);
    }
    return begun;
}

static int16_t root_label(open_part *parts, int16_t label) {
    while (parts[label].link != label) {
        parts[label].link = parts[parts[label].link].link;
        label = parts[label].link;
    }
    return label;
}

static int16_t begin_part(part_scan *scan, labelled_run run, int y) {
    const int16_t label =
        (int16_t)(scan->first_spare >= 0 ? scan->first_spare : scan->labels_used++);
    scan->first_spare = scan->first_spare >= 0 ? scan->parts[label].link : -1;
    scan->parts[label] = (open_part){0, run.left, run.right, (int16_t)y, 0, run.left, label};
    return label;
}

static void widen_part(open_part *part, int left, int right, int32_t count) {
    part->left = (int16_t)min_int(part->left, left);
    part->right = (int16_t)max_int(part->right, right);
    part->count += count;
}

/* Of two roots. The part that begins first takes in the other. */
static int16_t join_parts(open_part *parts, int16_t a, int16_t b) {
    const bool b_leads = point_precedes((hl_point){parts[b].first_x, parts[b].top},
                                        (hl_point){parts[a].first_x, parts[a].top});
    open_part *leader = &parts[b_leads ? b : a];
    open_part *other = &parts[b_leads ? a : b];
    widen_part(leader, other->left, other->right, other->count);
    other->link = leader->link;
    return leader->link;
}

static void label_runs(part_scan *scan, int y) {
    const labelled_run *above = scan->above;
    const labelled_run *end = above + scan->above_count;
    for (labelled_run *run = scan->here; run < scan->here + scan->here_count; run++) {
        while (above < end && above->right + scan->reach <= run->left) {
            above++;
        }
        int label = -1;
        for (const labelled_run *met = above; met < end && met->left < run->right + scan->reach;
             met++) {
            const int16_t root = root_label(scan->parts, met->label);
            label =
                label < 0 || label == root ? root : join_parts(scan->parts, (int16_t)label, root);
        }
        run->label = (int16_t)(label >= 0 ? label : begin_part(scan, *run, y));
        widen_part(&scan->parts[run->label], run->left, run->right, run->right - run->left);
        scan->parts[run->label].bottom = (int16_t)(y + 1);
    }
}

static void report_part(part_scan *scan, const open_part *part) {
    const hl_box frame = scan->mask->frame;
    const hl_part whole = {{frame.x + part->left, frame.y + part->top, part->right - part->left,
                            part->bottom - part->top},
                           part->count,
                           {frame.x + part->first_x, frame.y + part->top}};
    lowest_offer(&scan->found, PART_ORDER, &whole);
}

/* Reports the parts that ended above row y, and frees each label that the row does not need. */
static void close_parts(part_scan *scan, int y) {
    for (int i = 0; i < scan->here_count; i++) {
        scan->here[i].label = root_label(scan->parts, scan->here[i].label);
    }
    for (int i = 0; i < scan->above_count; i++) {
        const int16_t label = scan->above[i].label;
        open_part *part = &scan->parts[label];
        if (part->count == 0 || (part->link == label && part->bottom > y)) {
            continue;
        }
        if (part->link == label) {
            report_part(scan, part);
        }
        *part = (open_part){.link = (int16_t)scan->first_spare};
        scan->first_spare = label;
    }
}

static void scan_rows(part_scan *scan) {
    const hl_box bounds = layout_local(scan->mask, scan->mask->bounds);
    for (int y = bounds.y; y <= bounds.y + bounds.h; y++) {
        scan->here_count = y < bounds.y + bounds.h ? list_runs(scan->mask, y, scan->here) : 0;
        label_runs(scan, y);
        close_parts(scan, y);
        labelled_run *spent = scan->above;
        scan->above = scan->here;
        scan->above_count = scan->here_count;
        scan->here = spent;
    }
}

int hl_mask_parts(const hl_mask *mask, hl_connectivity connectivity, hl_part *parts, int capacity) {
    if (!hl_check_given(mask, "mask") || !hl_check_connectivity(connectivity)) {
        return -1;
    }
    /* Each run of the two rows may have a label of its own. */
    labelled_run stack_runs[2 * STACK_RUNS];
    open_part stack_parts[2 * STACK_RUNS];
    const size_t most_runs = (size_t)(mask->bounds.w + 1) / 2;
    open_part *heap = NULL;
    if (most_runs > STACK_RUNS) {
        heap = hl_allocate(2 * most_runs, sizeof(open_part) + sizeof(labelled_run));
        if (heap == NULL) {
            return -1;
        }
    }
    labelled_run *runs = heap != NULL ? (labelled_run *)(heap + 2 * most_runs) : stack_runs;
    part_scan scan = {.mask = mask,
                      .reach = connectivity == HL_CONNECT_8,
                      .above = runs,
                      .here = runs + most_runs,
                      .parts = heap != NULL ? heap : stack_parts,
                      .first_spare = -1,
                      .found = {parts, parts == NULL ? 0 : capacity, 0}};
    scan_rows(&scan);
    assert((size_t)scan.labels_used <= 2 * most_runs);
    hl_release(heap);
    lowest_sort(&scan.found, PART_ORDER, &(hl_part){0});
    return scan.found.offered;
}
