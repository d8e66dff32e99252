#include "stages/merging.h"

#include "base/array.h"
#include "base/crc.h"
#include "base/path.h"
#include "base/span.h"
#include "stages/kept.h"

/* ---- Drafts --------------------------------------------------------------------------------- */

/* One side's state of a drawing. */
typedef struct draft {
    bytes file;
    drawing *page; /* NULL if the file cannot be read */
    int64_t kept_at, changed_at[DRAWN_PARTS];
} draft;

static draft draft_in(const store *data, const char *name, bytes file) {
    draft made = {file, file.data ? drawing_unpack(file) : NULL,
                  .kept_at = progress_get(&data->reached, KEPT, name)};
    for (int part = 0; part < DRAWN_PARTS; part++) {
        made.changed_at[part] = progress_get(&data->reached, CHANGED[part], name);
    }
    return made;
}

/* As the import has left it so far. */
static bytes read_so_far(const store *into, const store *arrived, const char *name) {
    const bool has_arrived =
        waiting_find(&arrived->waiting, name_with(name, DRAWING_EXTENSION).text);
    return stage_read_strokes(has_arrived ? arrived : into, name);
}

static bool has_strokes_of(const draft *a, const draft *b) {
    return a->page && b->page ? drawing_goes_on_from(a->page, b->page)
                              : bytes_are_same(a->file, b->file);
}

/* A stroke that an import left undone would look lost, and the next one drawn would lose it. */
static bool can_replace(const draft *a, const draft *b) {
    return has_strokes_of(a, b) &&
           (!b->page || (a->page && a->page->stroke_count >= b->page->stroke_count));
}

/* Without its medals, which may have been won since the other computer set it aside. */
static uint32_t crc_of_draft(const draft *self) {
    if (!self->page) {
        return crc_of(self->file.data, self->file.size);
    }
    self->page->plan.has_medals = false;
    const bytes file = drawing_pack(self->page, true);
    const uint32_t crc = crc_of(file.data, file.size);
    SDL_free(file.data);
    return crc;
}

/* Every drawing that is set aside for that one has a name that begins so. */
static data_name begin_name_beside(const char *rival) {
    data_name name;
    SDL_snprintf(name.text, sizeof name.text, DRAFT_PREFIX "%08x",
                 (unsigned)crc_of(rival, SDL_strlen(rival)));
    return name;
}

/* Under a name that every computer works out alike, so that carrying it back makes no third. What
 * was set aside before may have been drawn over since, and then it takes the next name. */
static bool set_aside(const store *into, store *arrived, const char *rival, const draft *earlier) {
    char name[GAME_NAME_SIZE];
    SDL_snprintf(name, sizeof name, "%s%08x", begin_name_beside(rival).text,
                 (unsigned)crc_of_draft(earlier));
    const draft there = draft_in(into, name, read_so_far(into, arrived, name));
    const bool is_free = !there.file.data;
    const bool is_held = !is_free && can_replace(&there, earlier);
    SDL_free(there.file.data);
    SDL_free(there.page);
    if (!is_free) {
        return is_held || set_aside(into, arrived, name, earlier);
    }
    store_raise_progress(arrived, KEPT, name, earlier->kept_at);
    return transfer_take_file(into, arrived, name_with(name, DRAWING_EXTENSION).text,
                              earlier->file);
}

static bool is_newer(const draft *a, const draft *b, drawing_part part) {
    return a->changed_at[part] > b->changed_at[part];
}

/* The strokes say so if one was drawn on from the other, and otherwise the clocks do. */
static bool is_later(const draft *a, const draft *b) {
    const bool goes_on = has_strokes_of(a, b);
    return goes_on != has_strokes_of(b, a) ? goes_on : a->page && is_newer(a, b, DRAWN_STROKES);
}

static void take_newer_options(const draft *self, const draft *other) {
    map_plan plan = self->page->plan;
    const map_plan *theirs = &other->page->plan;
    if (is_newer(other, self, DRAWN_TITLE)) {
        SDL_strlcpy(plan.title, theirs->title, sizeof plan.title);
    }
    plan.world = is_newer(other, self, DRAWN_WORLD) ? theirs->world : plan.world;
    plan.speed = is_newer(other, self, DRAWN_SPEED) ? theirs->speed : plan.speed;
    plan.goal = is_newer(other, self, DRAWN_GOAL) ? theirs->goal : plan.goal;
    self->page->plan = drawing_replanned(self->page, plan);
}

static bool merge_drafts(const store *into, store *arrived, const char *name, const draft *ours,
                         const draft *theirs) {
    const draft *later = is_later(theirs, ours) ? theirs : ours;
    const draft *earlier = later == ours ? theirs : ours;
    if (earlier->page && can_replace(later, earlier)) {
        take_newer_options(later, earlier);
    } else if (!set_aside(into, arrived, name, earlier)) {
        return false;
    }
    const bytes merged = drawing_pack(later->page, true);
    const bool is_merged =
        merged.data &&
        (bytes_are_same(merged, ours->file) ||
         transfer_take_file(into, arrived, name_with(name, DRAWING_EXTENSION).text, merged));
    SDL_free(merged.data);
    return is_merged;
}

static bool merge_draft(const store *into, store *arrived, const char *file_name, bytes file) {
    const data_name name = name_with(file_name, "");
    const draft theirs = draft_in(arrived, name.text, file);
    const draft ours = draft_in(into, name.text, read_so_far(into, arrived, name.text));
    const bool is_merged = ours.page ? merge_drafts(into, arrived, name.text, &ours, &theirs)
                                     : transfer_take_file(into, arrived, file_name, file);
    SDL_free(theirs.page);
    SDL_free(ours.page);
    SDL_free(ours.file.data);
    return is_merged;
}

/* ---- Any stage's file ----------------------------------------------------------------------- */

static void take_later_title(const store *into, store *arrived, const char *name, bytes file) {
    stage_text text;
    stage_notes unheard = {0};
    if (progress_get(&arrived->reached, TITLED, name) >
            progress_get(&into->reached, TITLED, name) &&
        stage_text_parse(&text, file, &unheard) == READ_OK && text.plan.title[0]) {
        stage_retitle(into, arrived, name, text.plan.title);
    }
}

static bool has_file(const store *data, const char *name) {
    bytes file = {0};
    const bool is_there = store_read_file(data, name, &file) == READ_OK;
    SDL_free(file.data);
    return is_there;
}

bool stage_merge_file(const store *into, store *arrived, const char *file_name, bytes file) {
    const data_name name = name_with(file_name, "");
    if (stage_is_draft(file_name)) {
        return merge_draft(into, arrived, file_name, file);
    }
    if (!has_file(into, file_name) || !stage_is_kept_whole(into, name.text)) {
        return transfer_take_file(into, arrived, file_name, file);
    }
    if (path_has_extension(file_name, ".ini")) {
        take_later_title(into, arrived, name.text, file);
    }
    return true;
}

/* ---- Afterwards ----------------------------------------------------------------------------- */

/* 2 if the draft shows all the strokes that were won on, 1 if some are undone, and otherwise 0. */
static int claim_of(const store *data, const char *draft_name, const drawing *won) {
    drawing *page = stage_read_drawing(data, draft_name);
    const int claim =
        page && drawing_goes_on_from(page, won) ? 1 + (page->stroke_count >= won->stroke_count) : 0;
    SDL_free(page);
    return claim;
}

/* The drawing that it was won on: its family's, or one that was set aside for that. */
static const char *find_owner(const store *data, const kept_list *kept, const char *family,
                              const drawing *won) {
    const data_name beside = begin_name_beside(family);
    const char *owner = family;
    for (const kept_stage *other = kept->stages; other < kept->stages + kept->count; other++) {
        if (span_starts(span_of(other->name), beside.text) &&
            claim_of(data, other->name, won) > claim_of(data, owner, won)) {
            owner = other->name;
        }
    }
    return owner;
}

static void move_version(store *data, const char *name, const char *family) {
    painted_stage *version = stage_load_kept(data, name);
    if (version && version->is_kept) {
        SDL_strlcpy(version->text.family, family, sizeof version->text.family);
        stage_keep_files(version, data);
    }
    painted_let_go(version);
}

static void settle_version(store *data, const kept_list *kept, const kept_stage *version) {
    drawing *won = stage_read_drawing(data, version->name);
    const char *owner = won ? find_owner(data, kept, version->family, won) : NULL;
    drawing *page = won ? stage_read_drawing(data, owner) : NULL;
    if (page && owner != version->family) {
        move_version(data, version->name, owner);
    }
    if (page && SDL_strcmp(version->title, page->plan.title) != 0) {
        stage_retitle(data, data, version->name, page->plan.title);
    }
    if (page && drawing_take_medals(page, won)) {
        store_keep_stage_file(data, name_with(owner, DRAWING_EXTENSION).text,
                              drawing_pack(page, true));
    }
    SDL_free(page);
    SDL_free(won);
}

void stage_settle_drawings(store *data) {
    kept_list kept = {0};
    kept_list_read(&kept, data);
    for (int i = 0; i < kept.count; i++) {
        if (stage_is_version_of_draft(&kept.stages[i])) {
            settle_version(data, &kept, &kept.stages[i]);
        }
    }
    kept_list_clear(&kept);
}
