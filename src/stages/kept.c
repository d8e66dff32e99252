#include "stages/kept.h"

#include "base/array.h"
#include "base/error.h"
#include "base/path.h"
#include "base/random.h"
#include "base/span.h"
#include "game/catalog.h"
#include "sprites/image.h"

const char *const CHANGED[DRAWN_PARTS] = {"drawn", TITLED, "set-world", "set-speed", "set-goal"};

static bool blame_kept(data_name name) {
    return error_about(STAGES_NAME "/%s", name.text);
}

bytes stage_read_strokes(const store *data, const char *name) {
    bytes file = {0};
    store_read_file(data, name_with(name, DRAWING_EXTENSION).text, &file);
    return file;
}

drawing *stage_read_drawing(const store *data, const char *name) {
    const bytes file = stage_read_strokes(data, name);
    drawing *page = file.data ? drawing_unpack(file) : NULL;
    SDL_free(file.data);
    return page;
}

static bool read_text_of_draft(const store *data, const char *name, stage_text *text) {
    drawing *draft = stage_read_drawing(data, name);
    if (draft) {
        text->plan = draft->plan;
    }
    SDL_free(draft);
    return draft || blame_kept(name_with(name, DRAWING_EXTENSION));
}

static painted_stage *load_draft(const store *data, const char *name) {
    const bytes file = stage_read_strokes(data, name);
    painted_stage *made = file.data ? drawing_unpack_stage(file, name) : NULL;
    if (!made) {
        blame_kept(name_with(name, DRAWING_EXTENSION));
    }
    SDL_free(file.data);
    return made;
}

static bool read_text(const store *data, const char *name, stage_text *text) {
    if (stage_is_draft(name)) {
        return read_text_of_draft(data, name, text);
    }
    data_name file_name = name_with(name, ".ini");
    stage_notes unheard = {0};
    bytes file = {0};
    bool is_read = store_read_file(data, file_name.text, &file) == READ_OK &&
                   stage_text_parse(text, file, &unheard) == READ_OK;
    SDL_free(file.data);
    return is_read || blame_kept(file_name);
}

painted_stage *stage_load_kept(const store *data, const char *name) {
    if (stage_is_draft(name)) {
        return load_draft(data, name);
    }
    data_name file_name = name_with(name, ".png");
    stage_text text;
    bytes file = {0};
    painted_stage *made = NULL;
    if (read_text(data, name, &text) &&
        (store_read_file(data, file_name.text, &file) == READ_OK || blame_kept(file_name))) {
        made = painted_decode(catalog_of_kind(STAGE_OWN, 0), file, file_name.text, &text, NULL);
    }
    SDL_free(file.data);
    if (made) {
        made->is_kept = SDL_strcmp(painted_name(made), name) == 0;
        made->strokes = stage_read_strokes(data, name);
    }
    return made;
}

bool stage_is_kept_whole(const store *data, const char *name) {
    painted_stage *found = stage_load_kept(data, name);
    bool is_whole = found && (found->is_kept || stage_is_draft(name));
    painted_let_go(found);
    return is_whole;
}

/* ---- The list ------------------------------------------------------------------------------- */

kept_stage stage_describe_kept(const store *data, const char *name) {
    kept_stage found = {.flown_at = progress_get(&data->reached, KEPT, name)};
    stage_text text = {0};
    read_text(data, name, &text);
    SDL_strlcpy(found.name, name, sizeof found.name);
    SDL_strlcpy(found.family, text.family[0] ? text.family : name, sizeof found.family);
    SDL_strlcpy(found.title, text.plan.title, sizeof found.title);
    SDL_strlcpy(found.source, text.source, sizeof found.source);
    SDL_strlcpy(found.place, text.place, sizeof found.place);
    SDL_strlcpy(found.correction, text.correction, sizeof found.correction);
    return found;
}

bool stage_is_version_of_draft(const kept_stage *kept) {
    return stage_is_draft(kept->family) && !stage_is_draft(kept->name);
}

static void add_name(void *list, const char *folder, const char *file_name) {
    kept_list *self = list;
    kept_stage added = {0};
    size_t stem = path_stem_length(file_name);
    (void)folder;
    if (stem < sizeof added.name) {
        SDL_memcpy(added.name, file_name, stem);
        kept_stage *stages =
            array_insert(self->stages, &self->count, self->count, &added, sizeof added);
        self->stages = stages ? stages : self->stages;
    }
}

static int SDLCALL compare_kept(const void *first, const void *second) {
    const kept_stage *a = first;
    const kept_stage *b = second;
    int order = ORDER(b->family_flown_at, a->family_flown_at);
    order = order ? order : SDL_strcmp(a->family, b->family);
    order = order ? order : ORDER(stage_is_draft(b->name), stage_is_draft(a->name));
    order = order ? order : ORDER(b->flown_at, a->flown_at);
    return order ? order : SDL_strcmp(a->name, b->name);
}

static void sort(kept_list *self) {
    if (self->count > 1) {
        SDL_qsort(self->stages, (size_t)self->count, sizeof *self->stages, compare_kept);
    }
}

/* Each sort goes by one more thing that is then known: the name, the family, and its last flight.
 */
void kept_list_read(kept_list *self, const store *data) {
    kept_list_clear(self);
    store_list_stage_files(data, add_name, self);
    sort(self);
    int count = 0;
    for (int i = 0; i < self->count; i++) {
        if (count == 0 || SDL_strcmp(self->stages[i].name, self->stages[count - 1].name) != 0) {
            self->stages[count++] = stage_describe_kept(data, self->stages[i].name);
        }
    }
    self->count = count;
    sort(self);
    for (int first = 0, end; first < count; first = end) {
        end = kept_list_family_end(self, first);
        const kept_stage *two = &self->stages[first];
        const int64_t last = SDL_max(two[0].flown_at, end > first + 1 ? two[1].flown_at : 0);
        for (int i = first; i < end; i++) {
            self->stages[i].family_flown_at = last;
        }
    }
    sort(self);
}

void kept_list_clear(kept_list *self) {
    SDL_free(self->stages);
    *self = (kept_list){0};
}

kept_stage stage_last_of_family(const store *data, const char *family) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    int place = 0;
    while (place < kept.count && SDL_strcmp(kept.stages[place].family, family) != 0) {
        place++;
    }
    const kept_stage last = place < kept.count ? kept.stages[place] : (kept_stage){0};
    kept_list_clear(&kept);
    return last;
}

int kept_list_family_end(const kept_list *self, int place) {
    int end = place + 1;
    while (end < self->count &&
           SDL_strcmp(self->stages[end].family, self->stages[place].family) == 0) {
        end++;
    }
    return end;
}

/* ---- Keeping one ---------------------------------------------------------------------------- */

/* An edit leaves this share of the paint as it was. Only the last few of a name are compared. */
enum { SAME_PERCENT = 75, MOST_COMPARED = 8 };

/* Ground at the top and the bottom is much alike in all maps, so only its face counts. */
static bool is_telling(const painted_stage *self, int x, int y) {
    const int width = self->pixels->w;
    const uint8_t *paint = &self->pigments[y * width + x];
    return x < width && *paint != PIGMENT_OPEN &&
           (*paint != PIGMENT_GROUND || (y > 0 && paint[-width] != *paint) ||
            (y + 1 < MAP_HEIGHT && paint[width] != *paint));
}

static bool resembles(const painted_stage *a, const painted_stage *b) {
    const int shared_width = SDL_min(a->pixels->w, b->pixels->w);
    int64_t same = 0;
    int64_t in_a = 0;
    int64_t in_b = 0;
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < shared_width; x++) {
            in_a += is_telling(a, x, y);
            in_b += is_telling(b, x, y);
            same += is_telling(a, x, y) && image_row(a->pixels, y)[x] == image_row(b->pixels, y)[x];
        }
    }
    return 100 * same >= SAME_PERCENT * SDL_min(in_a, in_b) && 4 * same >= SDL_max(in_a, in_b);
}

/* A picture takes the title of an earlier version. A map's decides its family. */
static bool inherits_title(const stage_text *text, const kept_stage *other) {
    return text->form == FORM_PICTURE && stage_would_lose_title(text, other);
}

/* Its file has that name, and it has that title or had none of its own. */
static bool is_namesake(const stage_text *text, const kept_stage *other) {
    return SDL_strcmp(other->source, text->source) == 0 &&
           (SDL_strcmp(other->title, text->plan.title) == 0 || inherits_title(text, other) ||
            stage_title_is_of_file(other->title, other->source));
}

static uint64_t hash_of_file_and_title(const painted_stage *self) {
    uint64_t hash = file_place(self->origin.picture);
    for (const char *letter = self->text.plan.title; *letter; letter++) {
        hash_add(&hash, (uint8_t)*letter);
    }
    return hash;
}

static bool is_edit_of(const painted_stage *self, const store *data, const kept_stage *other) {
    painted_stage *earlier = stage_load_kept(data, other->name);
    bool is_edit = earlier && resembles(self, earlier);
    painted_let_go(earlier);
    return is_edit;
}

/* A file's name alone proves nothing: everyone has a cave.png. NULL if it is like none. */
static const kept_stage *find_earlier(const painted_stage *self, const store *data,
                                      const kept_list *kept) {
    const kept_stage *end = kept->stages + kept->count;
    for (const kept_stage *other = kept->stages; other < end; other++) {
        if (SDL_strcmp(other->name, painted_name(self)) == 0
                ? other->title[0] != 0
                : self->text.place[0] && SDL_strcmp(other->place, self->text.place) == 0) {
            return other;
        }
    }
    for (int i = 0, compared = 0; i < kept->count && compared < MOST_COMPARED;
         i = kept_list_family_end(kept, i)) {
        compared += is_namesake(&self->text, &kept->stages[i]);
        if (is_namesake(&self->text, &kept->stages[i]) &&
            is_edit_of(self, data, &kept->stages[i])) {
            return &kept->stages[i];
        }
    }
    return NULL;
}

static void find_family(painted_stage *self, const store *data, bool files_last) {
    stage_text *text = &self->text;
    kept_list kept = {0};
    if (files_last && text->form == FORM_MAP && self->origin.picture[0]) {
        SDL_snprintf(text->place, sizeof text->place, "%016llx",
                     (unsigned long long)hash_of_file_and_title(self));
    }
    kept_list_read(&kept, data);
    const kept_stage *earlier = kept.count > 0 ? find_earlier(self, data, &kept) : NULL;
    if (earlier) {
        SDL_strlcpy(text->family, earlier->family, sizeof text->family);
    }
    if (earlier && inherits_title(text, earlier)) {
        SDL_strlcpy(text->plan.title, earlier->title, sizeof text->plan.title);
    }
    kept_list_clear(&kept);
}

/* Later than any other, whatever the clock says. */
static int64_t time_of_keeping(const progress *reached, int64_t now) {
    now = SDL_max(now, 1);
    for (int i = 0; i < reached->count; i++) {
        int64_t then = reached->entries[i].value;
        if (span_starts(span_of(reached->entries[i].name), KEPT ".") && then >= now) {
            now = then + (then < INT64_MAX);
        }
    }
    return now;
}

void stage_keep_files(painted_stage *self, store *data) {
    const char *name = painted_name(self);
    store_keep_stage_file(data, name_with(name, ".png").text, image_encode_png(self->pixels));
    store_keep_stage_file(data, name_with(name, ".ini").text, stage_text_print(&self->text));
    if (self->strokes.data) {
        store_keep_stage_file(data, name_with(name, DRAWING_EXTENSION).text,
                              bytes_copy(self->strokes));
    }
    self->is_kept = true;
}

void stage_keep_draft(store *data, const char *name, const drawing *page, int64_t now) {
    drawing *before = stage_read_drawing(data, name);
    now = time_of_keeping(&data->reached, now);
    for (int part = 0; before && part < DRAWN_PARTS; part++) {
        if (!drawing_has_same(before, page, (drawing_part)part)) {
            store_raise_progress(data, CHANGED[part], name, now);
        }
    }
    SDL_free(before);
    store_keep_stage_file(data, name_with(name, DRAWING_EXTENSION).text, drawing_pack(page, true));
    store_raise_progress(data, KEPT, name, now);
}

void stage_retitle(const store *from, store *to, const char *name, const char *title) {
    painted_stage *kept = stage_load_kept(from, name);
    drawing *page = kept && kept->strokes.data ? drawing_unpack(kept->strokes) : NULL;
    if (page) {
        SDL_strlcpy(page->plan.title, title, sizeof page->plan.title);
        SDL_free(kept->strokes.data);
        kept->strokes = drawing_pack(page, false);
    }
    if (kept && kept->is_kept) {
        SDL_strlcpy(kept->text.plan.title, title, sizeof kept->text.plan.title);
        stage_keep_files(kept, to);
    }
    SDL_free(page);
    painted_let_go(kept);
}

bool stage_would_lose_title(const stage_text *text, const kept_stage *kept) {
    return stage_title_is_of_file(text->plan.title, text->source) &&
           !stage_title_is_of_file(kept->title, kept->source);
}

static bool is_newly_titled(const stage_text *text, const kept_stage *kept) {
    return !stage_title_is_of_file(text->plan.title, text->source) &&
           SDL_strcmp(text->plan.title, kept->title) != 0;
}

void stage_keep(painted_stage *self, store *data, bool files_last, int64_t now) {
    const char *name = painted_name(self);
    if (self->record->kind != STAGE_OWN) {
        return;
    }
    const kept_stage kept = stage_describe_kept(data, name);
    now = time_of_keeping(&data->reached, now);
    /* Another copy of the game may have removed what this one kept. */
    self->is_kept = (self->is_kept || stage_would_lose_title(&self->text, &kept)) &&
                    stage_is_kept_whole(data, name);
    if (!self->is_kept) {
        if (self->text.family[0] && !self->strokes.data) {
            find_family(self, data, files_last);
            if (is_newly_titled(&self->text, &kept)) {
                store_raise_progress(data, TITLED, name, now);
            }
        }
        stage_keep_files(self, data);
    }
    store_raise_progress(data, KEPT, name, now);
}

/* ---- Removing ------------------------------------------------------------------------------- */

/* If the draft makes one of those versions, that joins its family. */
static void claim_version(store *data, const char *draft, const kept_stage *versions, int count) {
    painted_stage *made = load_draft(data, draft);
    for (int i = 0; made && i < count; i++) {
        if (SDL_strcmp(versions[i].name, painted_name(made)) == 0) {
            stage_keep_files(made, data);
        }
    }
    painted_let_go(made);
}

void kept_list_remove(const kept_list *self, int first, int end, store *data) {
    const char *family = self->stages[first].family;
    for (const kept_stage *other = self->stages; other < self->stages + self->count; other++) {
        if (stage_is_draft(other->name) && SDL_strcmp(other->family, family) != 0) {
            claim_version(data, other->name, &self->stages[first], end - first);
        }
    }
    for (const kept_stage *each = self->stages + first; each < self->stages + end; each++) {
        if (SDL_strcmp(stage_describe_kept(data, each->name).family, family) == 0) {
            store_remove_stage(data, each->name);
        }
    }
}
