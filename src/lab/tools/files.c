#include "lab/tools/files.h"

#include "base/error.h"
#include "base/path.h"

static const artwork *add_image(lab *self, const char *path) {
    const actor *actors = self->sprites.actors;
    const artwork *worn[] = {actors[ACTOR_A].pose.art, actors[ACTOR_B].pose.art};
    return gallery_add_file(&self->images, path, worn);
}

/* The sprite that wears a file of that name, or -1. */
static int wearer_of(const lab *self, const char *path) {
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const artwork *art = self->sprites.actors[who].pose.art;
        if (art->is_own && SDL_strcmp(art->name, path_file_name(path)) == 0) {
            return who;
        }
    }
    return -1;
}

/* The image that it names, if that is worn or lies beside it, and else the selected sprite's. */
static const artwork *image_for_atlas(lab *self, int *who, const char *path, const atlas *listed) {
    char beside[PATH_SIZE];
    SDL_snprintf(beside, sizeof beside, "%.*s%s", (int)(path_file_name(path) - path), path,
                 listed->image);
    int wearer = wearer_of(self, listed->image);
    if (wearer < 0 && listed->image[0] && file_exists(beside)) {
        return add_image(self, beside);
    }
    *who = wearer < 0 ? self->sprites.selected : wearer;
    const artwork *worn = self->sprites.actors[*who].pose.art;
    if (!worn->is_own) {
        bool is_named = listed->image[0] != '\0';
        error_set("%s: drop its image%s%s%s together with it", path_file_name(path),
                  is_named ? ", " : "", listed->image, is_named ? "," : "");
    }
    return worn->is_own ? worn : NULL;
}

/* Posing them again may fail, and they must not be left with a frame of the atlas that has gone. */
static void forget_frames(bench *sprites, const artwork *art) {
    for (actor *each = sprites->actors; each < sprites->actors + ACTOR_COUNT; each++) {
        if (each->pose.art == art) {
            each->pose.frame = 0;
            each->frame.name = NULL;
        }
    }
}

static const artwork *add_atlas(lab *self, int *who, const char *path) {
    atlas listed;
    const artwork *art =
        atlas_load(&listed, path) ? image_for_atlas(self, who, path, &listed) : NULL;
    if (!art || !(atlas_fits(&listed, artwork_size(art)) || error_about("%s", path))) {
        atlas_release(&listed);
        return NULL;
    }
    forget_frames(&self->sprites, art);
    gallery_give_atlas(&self->images, art, listed);
    actor *other = &self->sprites.actors[!*who];
    return other->pose.art != art || actor_pose(other, pose_of(art)) ? art : NULL;
}

static void remark_on(lab *self, const actor *sprite) {
    const artwork *art = sprite->pose.art;
    if (art->frames_left_out > 0) {
        lab_tell(self, false,
                 "%s is animated, and its last %d frames are left out. A sheet, or a "
                 "smaller GIF, gives them all.",
                 art->name, art->frames_left_out);
    } else if (art->solid.key == KEY_ALPHA &&
               art->alpha_counts[255] == art->pixels->w * art->pixels->h) {
        lab_tell(self, false,
                 "%s has no transparent pixel. On the Masks page, click its "
                 "background to make that the key.",
                 art->name);
    }
}

bool lab_open_file(lab *self, int who, const char *path) {
    actor *actors = self->sprites.actors;
    const artwork *art =
        atlas_is_file_name(path) ? add_atlas(self, &who, path) : add_image(self, path);
    if (!art || !actor_pose(&actors[who], pose_of(art))) {
        return false;
    }
    remark_on(self, &actors[who]);
    actors[who].animated = false;
    bench_slide_from_left(&self->sprites, -4);
    bench_measure(&self->sprites);
    self->caption = NULL;
    self->is_example_due = false;
    self->input.dressed[who] = true;
    lab_fit_view(self);
    return true;
}

/* The selected one, unless that would undo this drop, or lose a file while the other has none. */
static int next_to_dress(const lab *self) {
    const actor *actors = self->sprites.actors;
    int selected = self->sprites.selected;
    bool is_taken = self->input.dressed[selected] ||
                    (actors[selected].pose.art->is_own && !actors[!selected].pose.art->is_own);
    return is_taken ? !selected : selected;
}

void lab_drop_file(lab *self, const char *path) {
    int wearer = wearer_of(self, path);
    bool came_with_atlas = wearer >= 0 && self->input.dressed[wearer] &&
                           self->sprites.actors[wearer].pose.art->listed.count > 0;
    if (came_with_atlas) {
        return;
    }
    if (!self->page->has_sprites) {
        self->page = &PAGE_METHODS;
        lab_fit_view(self);
    }
    if (!lab_open_file(self, next_to_dress(self), path)) {
        /* Its folders would leave no room for the cause. */
        error_text cause = error_keep();
        size_t folders = (size_t)(path_file_name(path) - path);
        lab_tell(self, true, "%s",
                 cause.text + (SDL_strncmp(cause.text, path, folders) == 0 ? folders : 0));
    }
}
