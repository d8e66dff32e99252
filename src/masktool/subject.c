#include "masktool/subject.h"

#include "base/error.h"
#include "base/path.h"
#include "sprites/animation.h"

#define HINT "hairline-mask: hint: "

/* ---- Hints ---------------------------------------------------------------------------------- */

static bool is_all_solid(const subject *self, hl_point size) {
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            if (!cutout_is_solid(self->rule, image_row(self->image, y)[x])) {
                return false;
            }
        }
    }
    return true;
}

static void hint_at_key(const subject *self, const animation *file, const char *path,
                        FILE *messages) {
    bool has_key = self->rule.key != KEY_ALPHA;
    if (is_all_solid(self, file->grid.frame_size)) {
        fprintf(messages, HINT "%s has no transparent pixel", path);
        if (has_key) {
            fprintf(messages, " and none of the colour %06X", (unsigned)self->rule.key);
        }
        fprintf(messages, "; --key %06X", (unsigned)(image_row(self->image, 0)[0] & 0xFFFFFF));
        if (file->is_lossy) {
            fprintf(messages, " --tolerance %d", LOSSY_TOLERANCE);
        }
        fputs(" would clear the colour of its top left corner\n", messages);
    } else if (file->is_lossy && has_key && self->rule.tolerance == 0) {
        fprintf(messages, HINT "%s is a JPEG, whose colours are not exact; try --tolerance %d\n",
                path, LOSSY_TOLERANCE);
    }
}

static void hint_at_frames(const animation *file, const image_request *wanted, FILE *messages) {
    if (file->frame_count > 1 && !request_reads_animation(wanted)) {
        fprintf(messages, HINT "%s is animated, and this is the first of its %d frames; %s\n",
                wanted->path, file->frame_count,
                !file->is_gif            ? "the others are left out"
                : request_is_cut(wanted) ? "the others are not cut"
                                         : "--frame N or --frame all reads the others");
    } else if (wanted->frame == ALL_FRAMES && file->held < file->frame_count) {
        fprintf(messages,
                HINT "only the first %d of the %d frames of %s can be read at once, since more "
                     "would pass %dx%d pixels; --frame N reads any one\n",
                file->held, file->frame_count, wanted->path, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    }
}

/* ---- Cutting -------------------------------------------------------------------------------- */

static bool cut_by_grid(subject *self, const image_request *wanted, FILE *messages) {
    const hl_point size = {self->image->w, self->image->h};
    const sheet_grid grid = self->grid = self->layout = sheet_grid_complete(wanted->grid, size);
    const char *within = grid.margin || grid.spacing ? ", with that margin and spacing" : "";
    if (grid.count.x == 0 || grid.count.y == 0) {
        return error_set("%s: its %dx%d pixels hold no frame of %dx%d%s", wanted->path, size.x,
                         size.y, grid.frame_size.x, grid.frame_size.y, within);
    }
    hl_point left = sheet_grid_leftover(&grid, size);
    bool is_even = left.x == 0 && left.y == 0;
    if (wanted->grid.count.x && (!is_even || !grid.frame_size.x || !grid.frame_size.y)) {
        return error_set("%s: its %dx%d pixels do not divide into %dx%d equal frames%s",
                         wanted->path, size.x, size.y, grid.count.x, grid.count.y,
                         within[0] ? within : "; has it a --margin or --spacing?");
    }
    if (!is_even) {
        fprintf(messages,
                HINT "the frames leave out %d pixels at the right of %s and %d at the bottom\n",
                left.x, wanted->path, left.y);
    }
    self->frame_count = grid.count.x * grid.count.y;
    return true;
}

/* Two sheets may share a layout on purpose. But where the one that is named is there too, as with
 * the sheets of a multipack, the wrong one has more likely been given. */
static void hint_at_image(const atlas_page *page, hl_point size, const image_request *wanted,
                          FILE *messages) {
    char named[PATH_SIZE];
    path_beside(named, sizeof named, wanted->atlas, page->image);
    if (page->image[0] && !path_stems_match(named, wanted->path) && file_exists(named)) {
        fprintf(messages, HINT "%s lists the frames of %s, not those of %s\n", wanted->atlas,
                page->image, wanted->path);
    } else if (atlas_page_is_for_another_size(page, size)) {
        fprintf(messages, HINT "%s is for an image of %dx%d, not %dx%d, so it may be out of date\n",
                wanted->atlas, page->image_size.x, page->image_size.y, size.x, size.y);
    }
}

static bool find_named_frame(subject *self, const image_request *wanted) {
    for (self->first_frame = 0; self->first_frame < self->page->count; self->first_frame++) {
        if (SDL_strcmp(self->page->frames[self->first_frame].name, wanted->frame_name) == 0) {
            return true;
        }
    }
    return error_set("%s: no frame of %s is called '%s'; info lists their names", wanted->atlas,
                     wanted->path, wanted->frame_name);
}

static bool cut_by_atlas(subject *self, const image_request *wanted, FILE *messages) {
    const hl_point whole = {self->image->w, self->image->h};
    if (!atlas_load(&self->listed, wanted->atlas)) {
        return image_is_at(wanted->atlas) &&
               error_set("%s: is an image, not an atlas", wanted->atlas);
    }
    self->page = atlas_page_for(&self->listed, wanted->path);
    if (!self->page || !atlas_page_fits(self->page, whole)) {
        return error_about("%s", wanted->atlas);
    }
    hint_at_image(self->page, whole, wanted, messages);
    self->frame_count = self->page->count;
    int columns = int_sqrt(self->frame_count - 1) + 1;
    self->layout = (sheet_grid){.count = {columns, columns}, .spacing = 1};
    for (int i = 0; i < self->frame_count; i++) {
        hl_point *cell = &self->layout.frame_size, size = self->page->frames[i].size;
        *cell = (hl_point){int_max(cell->x, size.x), int_max(cell->y, size.y)};
    }
    return !wanted->frame_name || find_named_frame(self, wanted);
}

/* In one column, or in as few as fit into an image. */
static sheet_grid layout_of(const animation *file) {
    int most_rows = IMAGE_MAX_SIDE / file->grid.frame_size.y;
    return (sheet_grid){.count = {(file->held + most_rows - 1) / most_rows, most_rows},
                        .frame_size = file->grid.frame_size};
}

static bool cut_into_frames(subject *self, const image_request *wanted, FILE *messages) {
    if (!(wanted->atlas ? cut_by_atlas(self, wanted, messages)
                        : cut_by_grid(self, wanted, messages))) {
        return false;
    }
    if (wanted->frame >= self->frame_count) {
        return error_set("%s: there is no frame %d; the last is %d", wanted->path, wanted->frame,
                         self->frame_count - 1);
    }
    self->frame_count = wanted->frame < 0 ? self->frame_count : 1;
    return true;
}

/* Always false. Any other failure keeps the loader's own words. */
static bool refuse_atlas_as_image(const char *path) {
    const error_text cause = error_keep();
    return file_exists(path) && atlas_is_at(path)
               ? error_set("%s: is an atlas; name its image, and add --atlas %s", path, path)
               : error_set("%s", cause.text);
}

bool subject_load(subject *self, const image_request *wanted, FILE *messages) {
    bool is_animation = request_reads_animation(wanted);
    *self = (subject){.rule = wanted->solid,
                      .first_held = is_animation ? int_max(wanted->frame, 0) : 0,
                      .first_frame = int_max(wanted->frame, 0),
                      .is_sheet = is_animation || request_is_cut(wanted)};
    animation file;
    if (!animation_load(&file, wanted->path, self->first_held,
                        is_animation && wanted->frame == ALL_FRAMES ? ANIMATION_ALL_FRAMES : 1)) {
        return refuse_atlas_as_image(wanted->path);
    }
    /* As alpha, the file's own colorkey is not displaced by --key. */
    self->image = image_into_argb(file.image);
    if (!self->image) {
        return false;
    }
    hint_at_key(self, &file, wanted->path, messages);
    hint_at_frames(&file, wanted, messages);
    self->grid = file.grid;
    self->layout = layout_of(&file);
    self->frame_count = file.held;
    return !request_is_cut(wanted) || cut_into_frames(self, wanted, messages);
}

void subject_release(subject *self) {
    SDL_FreeSurface(self->image);
    atlas_release(&self->listed);
}

/* ---- Frames --------------------------------------------------------------------------------- */

static sheet_frame frame_at(const subject *self, int frame) {
    return self->page ? self->page->frames[frame]
                      : sheet_grid_frame(&self->grid, frame - self->first_held);
}

const char *subject_frame_name(const subject *self, int frame) {
    return frame_at(self, frame).name;
}

hl_box subject_frame_area(const subject *self, int frame) {
    hl_box cell = sheet_grid_frame(&self->layout, frame - self->first_held).area;
    hl_point size = frame_at(self, frame).size;
    return (hl_box){cell.x, cell.y, size.x, size.y};
}

hl_box subject_area(const subject *self) {
    hl_box area = {0};
    EACH_FRAME(frame, self) {
        area = box_around(area, subject_frame_area(self, frame));
    }
    return area;
}

hl_mask *subject_frame(const subject *self, int frame, hl_angle angle) {
    sheet_frame wanted = frame_at(self, frame);
    hl_mask *upright = sheet_mask(self->image, &wanted, self->rule);
    if (!upright || angle == 0) {
        return upright;
    }
    hl_mask *turned = hl_mask_rotate(upright, angle);
    hl_mask_destroy(upright);
    if (!turned) {
        error_from_library();
    }
    return turned;
}
