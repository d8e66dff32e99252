#include "collision/parts/outlines.h"

outline_list *hl_outlines_begin(void) {
    outline_list *outlines = hl_allocate(1, sizeof *outlines);
    if (outlines != NULL) {
        *outlines = (outline_list){0};
    }
    return outlines;
}

bool hl_outlines_add_corner(outline_list *outlines, hl_point corner) {
    if (!hl_buffer_reserve(&outlines->corners, (size_t)outlines->corner_count + 1, sizeof corner)) {
        return false;
    }
    ((hl_point *)outlines->corners.items)[outlines->corner_count++] = corner;
    outlines->open_corners++;
    return true;
}

bool hl_outlines_add_polygon(outline_list *outlines, int hole_in) {
    if (!hl_buffer_reserve(&outlines->polygons, (size_t)outlines->shown.count + 1,
                           sizeof(hl_polygon))) {
        return false;
    }
    ((hl_polygon *)outlines->polygons.items)[outlines->shown.count++] =
        (hl_polygon){NULL, outlines->open_corners, hole_in};
    outlines->open_corners = 0;
    return true;
}

hl_outlines *hl_outlines_finish(outline_list *outlines, bool made) {
    if (!made) {
        hl_outlines_destroy((hl_outlines *)outlines);
        return NULL;
    }
    hl_polygon *polygons = outlines->polygons.items;
    const hl_point *corners = outlines->corners.items;
    for (int i = 0; i < outlines->shown.count; i++) {
        polygons[i].corners = corners;
        corners += polygons[i].count;
    }
    outlines->shown.polygons = polygons;
    return &outlines->shown;
}

void hl_outlines_destroy(hl_outlines *outlines) {
    outline_list *owned = (outline_list *)outlines;
    if (owned != NULL) {
        hl_release(owned->polygons.items);
        hl_release(owned->corners.items);
        hl_release(owned);
    }
}
