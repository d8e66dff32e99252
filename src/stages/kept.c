#include "stages/kept.h"

#include "base/error.h"
#include "base/span.h"
#include "game/catalog.h"
#include "sprites/image.h"

/* The progress has an entry for each, whose value is when it was last kept. */
#define KEPT "kept"

typedef struct kept_name {
    char text[GAME_NAME_SIZE + 4];
} kept_name;

static kept_name kept_name_of(const char *name, const char *extension) {
    kept_name joined;
    SDL_snprintf(joined.text, sizeof joined.text, "%s%s", name, extension);
    return joined;
}

/* Later than any other, whatever the clock says. */
static int64_t time_of_keeping(const progress *reached, int64_t now) {
    for (int i = 0; i < reached->count; i++) {
        int64_t then = reached->entries[i].value;
        if (span_starts(span_of(reached->entries[i].name), KEPT ".") && then >= now) {
            now = then + (then < INT64_MAX);
        }
    }
    return now;
}

void stage_keep(painted_stage *self, store *data, int64_t now) {
    const char *name = painted_name(self);
    if (self->record->kind != STAGE_OWN) {
        return;
    }
    if (!self->is_kept) {
        store_keep_stage_file(data, kept_name_of(name, ".png").text,
                              image_encode_png(self->pixels));
        store_keep_stage_file(data, kept_name_of(name, ".ini").text, stage_text_print(&self->text));
        self->is_kept = true;
    }
    store_raise_progress(data, KEPT, name, time_of_keeping(&data->reached, SDL_max(now, 1)));
}

static bool blame_kept(kept_name name) {
    return error_about(STAGES_NAME "/%s", name.text);
}

static bool read_text(const store *data, const char *name, stage_text *text) {
    kept_name file_name = kept_name_of(name, ".ini");
    stage_notes unheard = {0};
    bytes file = {0};
    bool is_read = store_read_stage_file(data, file_name.text, &file) == READ_OK &&
                   stage_text_parse(text, file, &unheard) == READ_OK;
    SDL_free(file.data);
    return is_read || blame_kept(file_name);
}

painted_stage *stage_load_kept(const store *data, const char *name) {
    kept_name file_name = kept_name_of(name, ".png");
    stage_text text;
    bytes file = {0};
    painted_stage *made = NULL;
    if (read_text(data, name, &text) &&
        (store_read_stage_file(data, file_name.text, &file) == READ_OK || blame_kept(file_name))) {
        made = painted_decode(catalog_of_kind(STAGE_OWN, 0), file, file_name.text, &text, NULL);
    }
    SDL_free(file.data);
    if (made) {
        made->is_kept = SDL_strcmp(painted_name(made), name) == 0;
    }
    return made;
}

/* ---- The list ------------------------------------------------------------------------------- */

typedef struct listed {
    int64_t kept_at;
    const char *name;
    char map[MAP_FILE_NAME_SIZE]; /* the file that it was painted in; empty for a picture */
} listed;

static int SDLCALL compare_listed(const void *first, const void *second) {
    const listed *a = first;
    const listed *b = second;
    return a->kept_at != b->kept_at ? (a->kept_at < b->kept_at ? 1 : -1)
                                    : SDL_strcmp(a->name, b->name);
}

/* `all` may be NULL. */
static int gather(const progress *reached, listed *all) {
    int count = 0;
    for (int i = 0; i < reached->count; i++) {
        const progress_entry *entry = &reached->entries[i];
        if (span_starts(span_of(entry->name), KEPT "." OWN_PREFIX) &&
            SDL_strlen(entry->name) < sizeof KEPT + GAME_NAME_SIZE) {
            if (all) {
                all[count] = (listed){entry->value, entry->name + sizeof KEPT, ""};
            }
            count++;
        }
    }
    return count;
}

static bool is_outdated(const store *data, listed *all, int place) {
    stage_text text = stage_text_default();
    if (!read_text(data, all[place].name, &text) || text.form != FORM_MAP) {
        return false;
    }
    SDL_strlcpy(all[place].map, text.source, sizeof all[place].map);
    int later = 0;
    while (SDL_strcmp(all[later].map, text.source) != 0) {
        later++;
    }
    return later < place && text.source[0];
}

int stage_list_kept(const store *data, int first, char names[][GAME_NAME_SIZE], int room) {
    listed *all = SDL_calloc((size_t)gather(&data->reached, NULL) + 1, sizeof *all);
    int count = all ? gather(&data->reached, all) : 0;
    int written = 0;
    if (count > 1) {
        SDL_qsort(all, (size_t)count, sizeof *all, compare_listed);
    }
    for (int i = 0; i < count && written < room; i++) {
        if (!is_outdated(data, all, i) && first-- <= 0) {
            SDL_strlcpy(names[written++], all[i].name, GAME_NAME_SIZE);
        }
    }
    SDL_free(all);
    return written;
}
