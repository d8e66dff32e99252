/* Masks and sheets from surfaces. */
#include "collision/adapter.h"
#include "collision/sdl/reader.h"

bool hl_mask_from_surface_into(hl_mask *out, struct SDL_Surface *surface,
                               const hl_surface_options *options) {
    surface_reader reader;
    if (!hl_reader_open(&reader, surface, options)) {
        return false;
    }
    const bool made = hl_reader_mask_into(out, &reader);
    hl_reader_close(&reader);
    return made;
}

hl_mask *hl_mask_from_surface(struct SDL_Surface *surface, const hl_surface_options *options) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_adapter_finish(out, out && hl_mask_from_surface_into(out, surface, options));
}

hl_sheet *hl_sheet_from_surface_grid(struct SDL_Surface *surface, const hl_surface_options *options,
                                     int frame_w, int frame_h, int angles) {
    hl_mask *image = hl_mask_from_surface(surface, options);
    hl_sheet *sheet = image ? hl_sheet_from_grid(image, frame_w, frame_h, angles) : NULL;
    hl_mask_destroy(image);
    return sheet;
}

hl_sheet *hl_sheet_from_surface_boxes(struct SDL_Surface *surface,
                                      const hl_surface_options *options, const hl_box *boxes,
                                      int count, int angles) {
    hl_mask *image = hl_mask_from_surface(surface, options);
    hl_sheet *sheet = image ? hl_sheet_from_boxes(image, boxes, count, angles) : NULL;
    hl_mask_destroy(image);
    return sheet;
}
