#include "lab/tools/export.h"

#include "base/error.h"
#include "base/path.h"
#include "lab/tools/recipe.h"
#include "sprites/mask_files.h"

/* After its image, and its frame if it has several. */
static label stem_of(const actor *sprite) {
    const char *name = sprite->pose.art->name;
    char stem[48];
    SDL_utf8strlcpy(stem, name, SDL_min(path_stem_length(name) + 1, sizeof stem));
    return pose_frame_count(&sprite->pose) > 1
               ? label_of("%s-frame-%d-mask", stem, sprite->pose.frame + 1)
               : label_of("%s-mask", stem);
}

/* Frees the file, which without data is one that could not be made. */
static void hand_over(lab *self, const char *extension, bytes file) {
    char outcome[sizeof self->notice];
    if (lab_check(self,
                  file.data && self->host.save(self->host.context, stem_of(lab_selected(self)).text,
                                               extension, file, outcome, sizeof outcome))) {
        lab_tell(self, false, "%s", outcome);
    }
    SDL_free(file.data);
}

static bytes as_png(const hl_mask *mask, hl_box whole) {
    if (whole.w == 0 || whole.h == 0) {
        error_set("This frame has no pixels, and a PNG needs one at least.");
        return (bytes){0};
    }
    return mask_file_png(mask, whole);
}

static bytes as_json(const hl_mask *mask, hl_box whole) {
    (void)whole;
    writer text = {0};
    mask_file_json(&text, mask, 0, "");
    writer_print(&text, "\n");
    return writer_finish(&text);
}

static bytes as_svg(const hl_mask *mask, hl_box whole) {
    writer text = {0};
    mask_file_svg_begin(&text, whole);
    mask_file_svg_path(&text, mask, (hl_point){0, 0}, 0);
    mask_file_svg_end(&text);
    return writer_finish(&text);
}

/* Just what the mask's pane shows, with that pane's corner as (0, 0). */
static void export_as(lab *self, const char *extension,
                      bytes (*encode)(const hl_mask *mask, hl_box whole)) {
    const hl_box area = actor_image_box(lab_selected(self));
    hl_mask *shown = hl_mask_crop(lab_selected(self)->mask, area);
    if (lab_check(self, shown || error_from_library())) {
        hand_over(self, extension, encode(shown, (hl_box){0, 0, area.w, area.h}));
    }
    hl_mask_destroy(shown);
}

void export_png(lab *self, int steps) {
    (void)steps;
    export_as(self, ".png", as_png);
}

void export_json(lab *self, int steps) {
    (void)steps;
    export_as(self, ".json", as_json);
}

void export_svg(lab *self, int steps) {
    (void)steps;
    export_as(self, ".svg", as_svg);
}

void export_c(lab *self, int steps) {
    (void)steps;
    writer text = {0};
    recipe_write(&text, lab_selected(self), "make_mask");
    hand_over(self, ".c", writer_finish(&text));
}
