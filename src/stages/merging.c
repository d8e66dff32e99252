#include "stages/merging.h"

#include "base/array.h"
#include "base/crc.h"
#include "base/path.h"
#include "stages/drawing/drawing.h"
#include "stages/kept.h"

/* One side's state of a drawing. */
typedef struct draft {
    bytes file;
    int64_t changed_at, titled_at;
} draft;

static draft draft_in(const store *data, const char *name, bytes file) {
    return (draft){file, progress_get(&data->reached, KEPT, name),
                   progress_get(&data->reached, TITLED, name)};
}

/* As the import has left it so far. */
static bytes read_so_far(const store *into, const store *arrived, const char *name) {
    const bool has_arrived =
        waiting_find(&arrived->waiting, name_with(name, DRAWING_EXTENSION).text);
    return stage_read_strokes(has_arrived ? arrived : into, name);
}

static bool is_drawing(bytes file) {
    drawing *page = file.data ? drawing_unpack(file) : NULL;
    const bool is_read = page != NULL;
    SDL_free(page);
    return is_read;
}

static bool has_strokes_of(bytes later, bytes earlier) {
    drawing *whole = drawing_unpack(later);
    drawing *part = drawing_unpack(earlier);
    const bool has_them = whole && part && drawing_goes_on_from(whole, part);
    SDL_free(whole);
    SDL_free(part);
    return has_them || bytes_are_same(later, earlier);
}

/* Under a name that every computer works out alike, so that carrying it back makes no third. What
 * was set aside before may have been drawn over since, and then it takes the next name. */
static bool set_aside(const store *into, store *arrived, const char *rival, draft earlier) {
    char name[GAME_NAME_SIZE];
    SDL_snprintf(name, sizeof name, DRAFT_PREFIX "%08x%08x",
                 (unsigned)crc_of(rival, SDL_strlen(rival)),
                 (unsigned)crc_of(earlier.file.data, earlier.file.size));
    const bytes there = read_so_far(into, arrived, name);
    const bool is_free = !there.data;
    const bool is_held = !is_free && has_strokes_of(there, earlier.file);
    SDL_free(there.data);
    if (!is_free) {
        return is_held || set_aside(into, arrived, name, earlier);
    }
    store_raise_progress(arrived, KEPT, name, earlier.changed_at);
    return transfer_take_file(into, arrived, name_with(name, DRAWING_EXTENSION).text, earlier.file);
}

static bool keep_earlier(const store *into, store *arrived, const char *name, draft earlier,
                         draft later) {
    return (earlier.titled_at <= later.titled_at && has_strokes_of(later.file, earlier.file)) ||
           set_aside(into, arrived, name, earlier);
}

static bool merge_draft(const store *into, store *arrived, const char *file_name, bytes file) {
    const data_name name = name_with(file_name, "");
    const draft theirs = draft_in(arrived, name.text, file);
    const draft ours = draft_in(into, name.text, read_so_far(into, arrived, name.text));
    bool is_merged;
    if (!is_drawing(ours.file)) {
        is_merged = transfer_take_file(into, arrived, file_name, file);
    } else if (theirs.changed_at > ours.changed_at && is_drawing(file)) {
        is_merged = transfer_take_file(into, arrived, file_name, file) &&
                    keep_earlier(into, arrived, name.text, ours, theirs);
    } else {
        is_merged = keep_earlier(into, arrived, name.text, theirs, ours);
    }
    SDL_free(ours.file.data);
    return is_merged;
}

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
