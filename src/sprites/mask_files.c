#include "sprites/mask_files.h"

#include "sprites/image.h"

bytes mask_file_png(const hl_mask *mask, hl_box area) {
    SDL_Surface *image = image_create(area.w, area.h);
    for (int y = 0; image && y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            image_row(image, y)[x] = hl_mask_get(mask, area.x + x, area.y + y) ? 0xFFFFFFFF : 0;
        }
    }
    bytes file = image ? image_encode_png(image) : (bytes){0};
    SDL_FreeSurface(image);
    return file;
}

static hl_outlines *trace(writer *text, const hl_mask *mask, hl_fixed simplify) {
    hl_outlines *traced = hl_mask_trace(mask, HL_CONNECT_8, simplify);
    text->ran_out |= !traced;
    return traced;
}

static void write_polygon(writer *text, const hl_polygon *polygon) {
    if (polygon->hole_in < 0) {
        writer_print(text, "{\"hole\": false, \"points\": [");
    } else {
        writer_print(text, "{\"hole\": true, \"parent\": %d, \"points\": [", polygon->hole_in);
    }
    for (int i = 0; i < polygon->count; i++) {
        writer_print(text, "%s[%d, %d]", i > 0 ? ", " : "", polygon->corners[i].x,
                     polygon->corners[i].y);
    }
    writer_print(text, "]}");
}

void mask_file_json(writer *text, const hl_mask *mask, hl_fixed simplify, const char *members) {
    hl_outlines *traced = trace(text, mask, simplify);
    hl_point size = hl_mask_size(mask);
    writer_print(text, "{%s\"width\": %d, \"height\": %d, \"polygons\": [", members, size.x,
                 size.y);
    for (int i = 0; traced && i < traced->count; i++) {
        writer_print(text, "%s\n  ", i > 0 ? "," : "");
        write_polygon(text, &traced->polygons[i]);
    }
    writer_print(text, "\n]}");
    hl_outlines_destroy(traced);
}

void mask_file_svg_begin(writer *text, hl_box area) {
    writer_print(text,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                 "viewBox=\"%d %d %d %d\">\n",
                 area.w, area.h, area.x, area.y, area.w, area.h);
}

void mask_file_svg_path(writer *text, const hl_mask *mask, hl_point at, hl_fixed simplify) {
    hl_outlines *traced = trace(text, mask, simplify);
    writer_print(text, "<path fill-rule=\"evenodd\" d=\"");
    for (int i = 0; traced && i < traced->count; i++) {
        const hl_polygon *polygon = &traced->polygons[i];
        for (int k = 0; k < polygon->count; k++) {
            writer_print(text, "%s%d %d", k > 0 ? " L" : "\n  M", at.x + polygon->corners[k].x,
                         at.y + polygon->corners[k].y);
        }
        writer_print(text, " Z");
    }
    writer_print(text, "\"/>\n");
    hl_outlines_destroy(traced);
}

void mask_file_svg_end(writer *text) {
    writer_print(text, "</svg>\n");
}
