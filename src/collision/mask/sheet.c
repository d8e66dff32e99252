/* Sprite sheets: a table of masks by frame and angle. */
#include "collision/core/error.h"
#include "collision/core/geometry.h"
#include "collision/core/memory.h"

#include <limits.h>

enum { FULL_TURN = 65536 };

struct hl_sheet {
    int count, angles;
    hl_box *boxes;
    hl_mask **masks; /* the angles of frame 0, then those of frame 1, ... */
    int masks_made;
};

static hl_sheet *sheet_create(int count, int angles) {
    if (angles < 1 || angles > FULL_TURN) {
        hl_fail("a sheet keeps from 1 to %d angles, not %d", FULL_TURN, angles);
        return NULL;
    }
    if (count < 1 || count > INT_MAX / angles) {
        hl_fail("a sheet of %d angles holds from 1 to %d frames, not %d", angles, INT_MAX / angles,
                count);
        return NULL;
    }
    hl_sheet *sheet = hl_allocate(1, sizeof *sheet);
    if (sheet == NULL) {
        return NULL;
    }
    *sheet = (hl_sheet){.count = count,
                        .angles = angles,
                        .boxes = hl_allocate((size_t)count, sizeof(hl_box)),
                        .masks = hl_allocate((size_t)count * (size_t)angles, sizeof(hl_mask *))};
    if (sheet->boxes == NULL || sheet->masks == NULL) {
        hl_sheet_destroy(sheet);
        return NULL;
    }
    return sheet;
}

static hl_angle kept_angle(const hl_sheet *sheet, int index) {
    return (hl_angle)((int64_t)index * FULL_TURN / sheet->angles);
}

static bool add_frame(hl_sheet *sheet, const hl_mask *image, int frame) {
    const hl_box box = sheet->boxes[frame];
    const hl_point size = hl_mask_size(image);
    if (box.x < 0 || box.y < 0 || box.w < 0 || box.h < 0 || box.w > size.x - box.x ||
        box.h > size.y - box.y) {
        return hl_fail("frame %d (%d x %d at %d, %d) is not inside the image of %d x %d", frame,
                       box.w, box.h, box.x, box.y, size.x, size.y);
    }
    hl_mask **masks = sheet->masks + sheet->masks_made;
    for (int i = 0; i < sheet->angles; i++) {
        masks[i] =
            i == 0 ? hl_mask_crop(image, box) : hl_mask_rotate(masks[0], kept_angle(sheet, i));
        if (masks[i] == NULL) {
            return false;
        }
        sheet->masks_made++;
    }
    return true;
}

/* Makes the masks of a sheet whose boxes are set, or destroys it. */
static hl_sheet *sheet_finish(hl_sheet *sheet, const hl_mask *image) {
    for (int frame = 0; sheet != NULL && frame < sheet->count; frame++) {
        if (!add_frame(sheet, image, frame)) {
            hl_sheet_destroy(sheet);
            return NULL;
        }
    }
    return sheet;
}

hl_sheet *hl_sheet_from_grid(const hl_mask *image, int frame_w, int frame_h, int angles) {
    if (!hl_check_given(image, "mask")) {
        return NULL;
    }
    const hl_point size = hl_mask_size(image);
    if (frame_w < 1 || frame_h < 1 || frame_w > size.x || frame_h > size.y) {
        hl_fail("an image of %d x %d holds no frame of %d x %d", size.x, size.y, frame_w, frame_h);
        return NULL;
    }
    const int columns = size.x / frame_w;
    hl_sheet *sheet = sheet_create(columns * (size.y / frame_h), angles);
    for (int i = 0; sheet != NULL && i < sheet->count; i++) {
        sheet->boxes[i] = (hl_box){i % columns * frame_w, i / columns * frame_h, frame_w, frame_h};
    }
    return sheet_finish(sheet, image);
}

hl_sheet *hl_sheet_from_boxes(const hl_mask *image, const hl_box *boxes, int count, int angles) {
    if (!hl_check_given(image, "mask") || !hl_check_given(boxes, "list of boxes")) {
        return NULL;
    }
    hl_sheet *sheet = sheet_create(count, angles);
    for (int i = 0; sheet != NULL && i < count; i++) {
        sheet->boxes[i] = boxes[i];
    }
    return sheet_finish(sheet, image);
}

void hl_sheet_destroy(hl_sheet *sheet) {
    if (sheet == NULL) {
        return;
    }
    for (int i = 0; i < sheet->masks_made; i++) {
        hl_mask_destroy(sheet->masks[i]);
    }
    hl_release(sheet->masks);
    hl_release(sheet->boxes);
    hl_release(sheet);
}

int hl_sheet_count(const hl_sheet *sheet) {
    return sheet->count;
}

hl_box hl_sheet_box(const hl_sheet *sheet, int frame) {
    return frame >= 0 && frame < sheet->count ? sheet->boxes[frame] : (hl_box){0};
}

/* Of two kept angles that are equally near, the clockwise one. */
static int nearest_index(const hl_sheet *sheet, hl_angle angle) {
    const int64_t before = (int64_t)angle * sheet->angles / FULL_TURN;
    const int64_t behind = angle - before * FULL_TURN / sheet->angles;
    const int64_t ahead = (before + 1) * FULL_TURN / sheet->angles - angle;
    return (int)(behind < ahead ? before : (before + 1) % sheet->angles);
}

hl_angle hl_sheet_angle(const hl_sheet *sheet, hl_angle angle) {
    return kept_angle(sheet, nearest_index(sheet, angle));
}

const hl_mask *hl_sheet_mask(const hl_sheet *sheet, int frame, hl_angle angle) {
    if (frame < 0 || frame >= sheet->count) {
        return NULL;
    }
    return sheet->masks[frame * sheet->angles + nearest_index(sheet, angle)];
}
