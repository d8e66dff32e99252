#include "lab/tools/files.h"

#include "base/array.h"
#include "base/error.h"
#include "base/path.h"

/* The work on some files that came together. */
typedef struct opening {
    lab *lab;
    int began;                 /* by the gallery's clock */
    const artwork *only_image; /* if there were just one image and one atlas */
    bool dressed[ACTOR_COUNT];
    error_text failure; /* the first */
} opening;

/* Its folders would leave no room for the cause. */
static void note_failure(opening *self, const char *path) {
    const char *cause = SDL_GetError();
    size_t folders = (size_t)(path_file_name(path) - path);
    if (!self->failure.text[0]) {
        SDL_strlcpy(self->failure.text,
                    cause + (SDL_strncmp(cause, path, folders) == 0 ? folders : 0),
                    sizeof self->failure.text);
    }
}

/* ---- Images ---------------------------------------------------------------------------------- */

/* The sprite that wears it already. Else the selected one, unless that would undo this very
 * opening, or lose a file while the other has none. */
static int next_to_dress(const opening *self, const artwork *art) {
    const int selected = self->lab->sprites.selected;
    const artwork *own = self->lab->sprites.actors[selected].pose.art;
    const artwork *other = self->lab->sprites.actors[!selected].pose.art;
    bool is_taken =
        self->dressed[selected] || (own != art && (other == art || (own->path && !other->path)));
    return is_taken ? !selected : selected;
}

static bool dress(opening *self, const artwork *art) {
    bench *sprites = &self->lab->sprites;
    int who = next_to_dress(self, art);
    actor *sprite = &sprites->actors[who];
    const bool is_worn = sprite->pose.art == art;
    if (!is_worn && !actor_pose(sprite, pose_of(art))) {
        return false;
    }
    sprite->animated &= is_worn;
    sprites->selected = who;
    self->dressed[who] = true;
    return true;
}

/* NULL on failure. */
static const artwork *open_image(opening *self, const char *path) {
    lab *owner = self->lab;
    const actor *shown = owner->sprites.actors, *waiting = owner->waiting_sprites.actors;
    const artwork *worn[MOST_WORN] = {shown[ACTOR_A].pose.art, shown[ACTOR_B].pose.art,
                                      waiting[ACTOR_A].pose.art, waiting[ACTOR_B].pose.art};
    const artwork *art = gallery_add_file(&owner->images, path, worn);
    return art && lab_renew(owner, art) && dress(self, art) ? art : NULL;
}

/* ---- Atlases --------------------------------------------------------------------------------- */

static bool cut_by_atlas(opening *self, const artwork *art, const char *path) {
    return gallery_give_atlas(&self->lab->images, art, path) && lab_renew(self->lab, art);
}

/* Where an atlas looks for its images, in this order. */
typedef enum whereabouts { CAME_WITH_IT, BESIDE_IT, OPENED_BEFORE, WHEREABOUTS_COUNT } whereabouts;

/* `art` stays as it is if there is no such image there. */
static bool find_image(opening *self, const char *atlas_path, const char *name, whereabouts where,
                       const artwork **art) {
    if (where == BESIDE_IT) {
        char beside[PATH_SIZE];
        path_beside(beside, sizeof beside, atlas_path, name);
        return !name[0] || !image_is_at(beside) || (*art = open_image(self, beside)) != NULL;
    }
    *art = gallery_find(&self->lab->images, name, where == CAME_WITH_IT ? self->began : 0);
    return !*art || where == CAME_WITH_IT || dress(self, *art);
}

/* Two files that come together are meant for each other, whatever their names. */
static const artwork *take_only_image(const opening *self, const char *path,
                                      const atlas_page *listed) {
    if (self->only_image && listed->image[0]) {
        lab_tell(self->lab, false, "%s names %s, but it came with %s and so cuts that.",
                 path_file_name(path), listed->image, self->only_image->name);
    }
    return self->only_image;
}

/* Some packers write a name that the image has not kept, so an atlas of one page also takes an
 * image that is called as it is itself. Returns how many it has cut, or -1. */
static int cut_images(opening *self, const char *path, const atlas *listed, whereabouts where) {
    const char *own_name = path_file_name(path);
    char twin[ATLAS_NAME_SIZE];
    SDL_snprintf(twin, sizeof twin, "%.*s.png", (int)path_stem_length(own_name), own_name);
    int count = 0;
    for (int i = 0; i < listed->count; i++) {
        const artwork *art = NULL;
        if (!find_image(self, path, listed->pages[i].image, where, &art) ||
            (!art && listed->count == 1 && !find_image(self, path, twin, where, &art))) {
            return -1;
        }
        art = !art && listed->count == 1 ? take_only_image(self, path, listed->pages) : art;
        if (art && !cut_by_atlas(self, art, path)) {
            return -1;
        }
        count += art != NULL;
    }
    return count;
}

static bool open_atlas(opening *self, const char *path) {
    atlas listed;
    if (!atlas_load(&listed, path)) {
        return false;
    }
    int count = 0;
    for (int where = 0; count == 0 && where < WHEREABOUTS_COUNT; where++) {
        count = cut_images(self, path, &listed, (whereabouts)where);
    }
    if (count == 0 && listed.pages[0].image[0]) {
        error_set("%s is for %s, which is not here. Open that next.", path, listed.pages[0].image);
    } else if (count == 0) {
        error_set("%s does not name its image. Open the two together.", path);
    }
    atlas_release(&listed);
    dropped_files *dropped = &self->lab->dropped;
    SDL_free(dropped->lone_atlas);
    dropped->lone_atlas = count > 0 ? NULL : SDL_strdup(path);
    return count > 0;
}

/* It is only for an image that it names, and has had its say about any failure. */
static void offer_lone_atlas(opening *self) {
    char **path = &self->lab->dropped.lone_atlas;
    atlas listed = {0};
    if (*path && atlas_load(&listed, *path) && cut_images(self, *path, &listed, CAME_WITH_IT) > 0) {
        SDL_free(*path);
        *path = NULL;
    }
    atlas_release(&listed);
}

/* ---- All together ---------------------------------------------------------------------------- */

static void remark_on(lab *self, const actor *sprite) {
    const artwork *art = sprite->pose.art;
    bool has_alpha = false;
    for (int alpha = 0; alpha < 255; alpha++) {
        has_alpha |= art->alpha_counts[alpha] > 0;
    }
    if (art->has_lost_atlas) {
        lab_tell(self, true, "%s no longer fits its atlas. Open the new one.", art->name);
    } else if (art->page && atlas_page_is_for_another_size(art->page, artwork_size(art))) {
        lab_tell(self, false, "%s is for an image of %d×%d, so it may be out of date.",
                 path_file_name(art->atlas_path), art->page->image_size.x, art->page->image_size.y);
    } else if (art->frames_left_out > 0) {
        lab_tell(self, false,
                 "%s is animated, and its last %d frames are left out. A sheet, or a "
                 "smaller GIF, gives them all.",
                 art->name, art->frames_left_out);
    } else if (art->solid.key == KEY_ALPHA && !has_alpha) {
        lab_tell(self, false,
                 "%s has no transparent pixel. On the Masks page, click its "
                 "background to make that the key.",
                 art->name);
    }
}

static void open_images_then_atlases(opening *self, const char *const *paths, int count) {
    const artwork *latest = NULL;
    int image_count = 0;
    for (int i = 0; i < count; i++) {
        if (!atlas_is_at(paths[i])) {
            image_count++;
            if (!(latest = open_image(self, paths[i]))) {
                note_failure(self, paths[i]);
            }
        }
    }
    offer_lone_atlas(self);
    self->only_image = count == 2 && image_count == 1 ? latest : NULL;
    for (int i = 0; image_count < count && i < count; i++) {
        if (atlas_is_at(paths[i]) && !open_atlas(self, paths[i])) {
            note_failure(self, paths[i]);
        }
    }
}

/* The lesson gets them too, if that is where they were opened. */
static void return_to_lesson(const opening *self) {
    lab *owner = self->lab;
    const int latest = owner->sprites.selected;
    for (int who = 0; who < ACTOR_COUNT; who++) {
        if (self->dressed[who]) {
            owner->lesson.images[who] = owner->sprites.actors[who].pose.art;
        }
    }
    lab_open_page(owner, &PAGE_LESSON);
    if (self->dressed[ACTOR_A] || self->dressed[ACTOR_B]) {
        lesson_show_image(owner, latest);
    }
}

/* After a touch-up the sprites stay where they were put, to show what it has changed there. */
static bool is_touched_up(const bench *before, const bench *after) {
    bool is_alike = true;
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *old = &before->actors[who], *now = &after->actors[who];
        is_alike &= old->pose.art == now->pose.art && old->frame.size.x == now->frame.size.x &&
                    old->frame.size.y == now->frame.size.y;
    }
    return is_alike;
}

bool lab_open_files(lab *self, const char *const *paths, int count) {
    const page *shown = self->page;
    lab_open_page(self, shown == &PAGE_MASKS ? shown : &PAGE_METHODS);
    opening work = {.lab = self, .began = self->images.clock};
    const bench before = self->sprites;
    open_images_then_atlases(&work, paths, count);
    if (work.dressed[ACTOR_A] || work.dressed[ACTOR_B]) {
        remark_on(self, lab_selected(self));
    }
    if (!is_touched_up(&before, &self->sprites)) {
        bench_slide_from_left(&self->sprites, -4);
        bench_measure(&self->sprites);
        lab_drop_caption(self);
        lab_fit_view(self);
    }
    if (shown == &PAGE_LESSON) {
        return_to_lesson(&work);
    }
    return !work.failure.text[0] || error_set("%s", work.failure.text);
}

void lab_drop_file(lab *self, const char *path) {
    dropped_files *dropped = &self->dropped;
    char *copy = SDL_strdup(path);
    char **grown =
        copy ? array_insert(dropped->paths, &dropped->count, dropped->count, &copy, sizeof copy)
             : NULL;
    dropped->paths = grown ? grown : dropped->paths;
    if (!lab_check(self, grown || error_out_of_memory())) {
        SDL_free(copy);
    }
}

static void forget_paths(dropped_files *self) {
    while (self->count > 0) {
        SDL_free(self->paths[--self->count]);
    }
}

void lab_open_dropped(lab *self) {
    dropped_files *dropped = &self->dropped;
    if (dropped->count > 0) {
        lab_check(self, lab_open_files(self, (const char *const *)dropped->paths, dropped->count));
        forget_paths(dropped);
    }
}

void dropped_files_release(dropped_files *self) {
    forget_paths(self);
    SDL_free(self->paths);
    SDL_free(self->lone_atlas);
}
