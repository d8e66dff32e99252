#include "lab/tools/export.h"

#include "base/path.h"
#include "lab/tools/recipe.h"
#include "sprites/mask_files.h"

/* Frees the file, which without data is one that could not be made. */
static void hand_over(lab *self, const char *extension, bytes file) {
    const char *name = lab_selected(self)->pose.art->name;
    char stem[48];
    SDL_utf8strlcpy(stem, name, SDL_min(path_stem_length(name) + 1, sizeof stem));
    char outcome[sizeof self->notice];
    if (lab_check(self,
                  file.data && self->host.save(self->host.context, label_of("%s-mask", stem).text,
                                               extension, file, outcome, sizeof outcome))) {
        lab_tell(self, false, "%s", outcome);
    }
    SDL_free(file.data);
}

/* Its image, and whatever has been turned or scaled out of that. */
static hl_box area_of(const actor *sprite) {
    return box_around((hl_box){0, 0, sprite->frame.size.x, sprite->frame.size.y},
                      hl_mask_bounds(sprite->mask));
}

void export_png(lab *self, int steps) {
    (void)steps;
    hand_over(self, ".png", mask_file_png(lab_selected(self)->mask, area_of(lab_selected(self))));
}

void export_json(lab *self, int steps) {
    (void)steps;
    writer text = {0};
    mask_file_json(&text, lab_selected(self)->mask, 0, "");
    writer_print(&text, "\n");
    hand_over(self, ".json", writer_finish(&text));
}

void export_svg(lab *self, int steps) {
    (void)steps;
    writer text = {0};
    mask_file_svg_begin(&text, area_of(lab_selected(self)));
    mask_file_svg_path(&text, lab_selected(self)->mask, (hl_point){0, 0}, 0);
    mask_file_svg_end(&text);
    hand_over(self, ".svg", writer_finish(&text));
}

void export_c(lab *self, int steps) {
    (void)steps;
    writer text = {0};
    recipe_write(&text, lab_selected(self), "make_mask");
    hand_over(self, ".c", writer_finish(&text));
}
