#include "stages/sources.h"

#include "base/error.h"
#include "base/path.h"
#include "base/random.h"
#include "game/catalog.h"
#include "sprites/embedded.h"
#include "sprites/image.h"
#include "stages/keys.h"

extern const embedded_file trial_files[];

static const char *const TEXTS[] = {".ini", ".txt", ".ini.txt", ".INI", ".TXT", NULL};
/* With some that only a browser decodes; elsewhere the player is told what to do about them. */
static const char *const PICTURES[] = {
    ".png",  ".bmp", ".gif", ".tga",  ".qoi", ".webp", ".jpg", ".jpeg", ".jfif", ".avif", ".heic",
    ".heif", ".svg", ".tif", ".tiff", ".PNG", ".BMP",  ".GIF", ".JPG",  ".JPEG", ".HEIC", NULL};

/* ---- The trials ----------------------------------------------------------------------------- */

static bytes trial_file(const stage *record, const char *extension) {
    const embedded_file *file = NULL;
    for (int revision = record->revision; revision > 0 && !file; revision--) {
        char name[2 * GAME_NAME_SIZE];
        SDL_snprintf(name, sizeof name, revision > 1 ? "%s-%d" : "%s", record->name, revision);
        file = embedded_find(trial_files, name, extension);
    }
    return file ? (bytes){(uint8_t *)file->bytes, file->size} : (bytes){0};
}

painted_stage *stage_load_trial(const stage *record) {
    stage_text text;
    stage_notes notes = {0};
    if (stage_text_parse(&text, trial_file(record, ".ini"), &notes) != READ_OK) {
        return NULL;
    }
    return painted_decode(record, trial_file(record, ".png"), record->name, &text, &notes);
}

/* ---- A player's files ----------------------------------------------------------------------- */

/* The length of the longest of them that the path ends in, or 0. */
static size_t ending_among(const char *path, const char *const *extensions) {
    size_t longest = 0;
    for (; *extensions; extensions++) {
        if (path_has_extension(path, *extensions)) {
            longest = SDL_max(longest, SDL_strlen(*extensions));
        }
    }
    return longest;
}

bool stage_is_picture_name(const char *path) {
    return ending_among(path, PICTURES) > 0;
}

bool stage_is_at(const char *path) {
    return ending_among(path, TEXTS) > 0 || stage_is_picture_name(path) || image_is_at(path);
}

typedef struct found_path {
    char text[PATH_SIZE];
} found_path;

/* The first file with that much of the path, and one of the extensions. It is empty if none is. */
static found_path find_beside(const char *path, size_t stem, const char *const *extensions) {
    found_path found;
    for (; *extensions; extensions++) {
        SDL_snprintf(found.text, sizeof found.text, "%.*s%s", (int)stem, path, *extensions);
        /* Where case does not count, "a.TXT" is "a.txt" itself. */
        if (file_exists(found.text) && SDL_strcasecmp(found.text, path) != 0) {
            return found;
        }
    }
    return (found_path){""};
}

static found_path text_beside(const char *path) {
    return find_beside(path, path_stem_length(path), TEXTS);
}

uint64_t stage_stamp(const char *path) {
    uint64_t stamp = file_stamp(path);
    hash_add(&stamp, file_stamp(text_beside(path).text));
    return stamp;
}

static bool find_picture(stage_origin *origin, const char *path) {
    size_t ending = ending_among(path, TEXTS);
    if (ending == 0 || image_is_at(path)) {
        return SDL_strlcpy(origin->picture, path, PATH_SIZE) < PATH_SIZE ||
               error_set("%.80s…: the name is too long", path);
    }
    SDL_strlcpy(origin->picture, find_beside(path, SDL_strlen(path) - ending, PICTURES).text,
                PATH_SIZE);
    return origin->picture[0] ||
           error_set("%s: there is no picture of the same name beside it", path);
}

static bool read_text(stage_draft *self) {
    SDL_strlcpy(self->text_name, text_beside(self->origin.picture).text, PATH_SIZE);
    self->text = stage_text_default();
    bytes file = {0};
    bool is_read =
        !self->text_name[0] || (file_read(self->text_name, STAGE_TEXT_MAX_SIZE, &file) == READ_OK &&
                                stage_text_parse(&self->text, file, &self->notes) == READ_OK);
    SDL_free(file.data);
    return is_read || error_about("%s", self->text_name);
}

static void name_after_picture(stage_text *text, const char *path) {
    const char *name = path_file_name(path);
    /* A name such as "# 1.png" would be all comment, so it begins where something is left. */
    for (span rest = span_of(name); !text->source[0] && rest.length > 0;
         rest = span_after(rest, 1)) {
        stage_copy_words(text->source, sizeof text->source, rest);
    }
    if (!text->plan.title[0]) {
        stage_copy_words(text->plan.title, sizeof text->plan.title,
                         (span){name, path_stem_length(name)});
    }
}

static stage_draft *read_draft(const char *path, SDL_Surface *(*load)(const char *path)) {
    stage_draft *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
        return NULL;
    }
    const char *found = self->origin.picture;
    if (find_picture(&self->origin, path)) {
        self->origin.stamp = stage_stamp(found);
        self->image = read_text(self) ? image_into_argb(load(found)) : NULL;
    }
    if (!self->image) {
        SDL_free(self);
        return NULL;
    }
    self->likeness = fresh_map_likeness(self->image);
    self->was_kept = self->text.source[0] != '\0';
    self->text.correction[0] = '\0'; /* any was of the first picture, and not of this one */
    name_after_picture(&self->text, found);
    if (!self->text.family[0]) {
        /* So all the corrections of one picture are a family. */
        SDL_snprintf(self->text.family, sizeof self->text.family, "%016llx",
                     (unsigned long long)painted_hash_pixels(self->image));
    }
    return self;
}

stage_draft *stage_draft_read(const char *path) {
    return read_draft(path, image_load);
}

void stage_draft_destroy(stage_draft *self) {
    if (self) {
        SDL_FreeSurface(self->image);
        SDL_free(self);
    }
}

/* ---- Making the stage ----------------------------------------------------------------------- */

bool stage_draft_is_map(const stage_draft *self) {
    return self->text.form == FORM_AUTO ? self->likeness == LIKE_A_MAP
                                        : self->text.form == FORM_MAP;
}

static painted_stage *create_own(const stage_draft *self, SDL_Surface *image,
                                 const stage_text *text, const stage_notes *notes) {
    painted_stage *made = painted_create(catalog_of_kind(STAGE_OWN, 0), image, text, notes);
    if (made) {
        made->origin = self->origin;
    }
    return made;
}

/* The map of a kept stage is final already. */
static painted_stage *finish_map(const stage_draft *self) {
    stage_text text = self->text;
    stage_notes notes = self->notes;
    text.form = FORM_MAP;
    SDL_Surface *map = self->was_kept && self->image->h == MAP_HEIGHT
                           ? image_copy_argb(self->image)
                           : fresh_map_prepare(self->image, &notes);
    painted_stage *made = map ? create_own(self, map, &text, &notes) : NULL;
    SDL_FreeSurface(map);
    return made;
}

painted_stage *stage_draft_finish_from(const stage_draft *self, const subject *found) {
    stage_text text = self->text;
    stage_notes notes = self->notes;
    if (text.form == FORM_AUTO && text.fit != FIT_NONE && self->likeness == NEARLY_A_MAP) {
        fresh_map_note_lack(self->image, &notes);
    }
    text.form = FORM_PICTURE;
    text.rule = found->rule;
    return found->image ? create_own(self, found->image, &text, &notes) : NULL;
}

painted_stage *stage_draft_finish(const stage_draft *self) {
    if (stage_draft_is_map(self)) {
        return finish_map(self);
    }
    subject found = subject_find(self->image, &self->text);
    painted_stage *made = stage_draft_finish_from(self, &found);
    SDL_FreeSurface(found.image);
    return made;
}

painted_stage *stage_load_literally(const char *path) {
    stage_draft *draft = read_draft(path, image_load_turning_only_jpeg);
    if (!draft) {
        return NULL;
    }
    if (draft->text.rule.key == KEY_PAPER) {
        draft->text.rule.key = GUESSED;
    }
    draft->text.swerves = true;
    painted_stage *made = create_own(draft, draft->image, &draft->text, NULL);
    stage_draft_destroy(draft);
    return made;
}

void stage_draft_report(const stage_draft *self, const stage_notes *notes, listener told) {
    for (const stage_note *each = notes->notes; each < notes->notes + notes->count; each++) {
        listener_tell(told, "%s, %s",
                      path_file_name(each->is_in_text ? self->text_name : self->origin.picture),
                      each->text);
    }
    if (notes->unlisted > 0) {
        listener_tell(told, "%s has %d more mistakes", path_file_name(self->origin.picture),
                      notes->unlisted);
    }
}

painted_stage *stage_load_file(const char *path, listener told) {
    stage_draft *draft = stage_draft_read(path);
    painted_stage *made = draft ? stage_draft_finish(draft) : NULL;
    if (draft && !made) {
        error_about("%s", draft->origin.picture);
    }
    if (draft) {
        stage_draft_report(draft, made ? &made->notes : &draft->notes, told);
    }
    stage_draft_destroy(draft);
    return made;
}
