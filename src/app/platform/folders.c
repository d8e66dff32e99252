#include "app/platform/folders.h"

#include "base/array.h"
#include "base/path.h"

#include <SDL.h>

file_path file_path_in(const char *folder, const char *name) {
    file_path joined;
    SDL_snprintf(joined.text, sizeof joined.text, "%s%s%s", folder,
                 *path_file_name(folder) ? "/" : "", name);
    return joined;
}

/* A root keeps its slash: "/", or "C:/". */
file_path file_path_above(const char *path) {
    file_path above = {""};
    int length = (int)(path_file_name(path) - path);
    bool is_root = length == 1 || (length == 3 && path[1] == ':');
    if (length > 0 && path[length]) {
        SDL_snprintf(above.text, sizeof above.text, "%.*s", is_root ? length : length - 1, path);
    }
    return above;
}

/* ---- Places --------------------------------------------------------------------------------- */

typedef struct place_list {
    folder_place *places;
    int count, room;
} place_list;

static void add_place(place_list *self, const char *name, const char *path) {
    if (self->count < self->room && folder_exists(path)) {
        folder_place *added = &self->places[self->count++];
        SDL_strlcpy(added->name, name, sizeof added->name);
        SDL_strlcpy(added->path.text, path, sizeof added->path.text);
    }
}

int folders_find_places(folder_place *places, int room, const char *data_folder) {
    static const char *const AT_HOME[] = {"Pictures", "Downloads", "Desktop", "Documents"};
    place_list found = {places, 0, room};
    const char *home = SDL_getenv(SDL_getenv("USERPROFILE") ? "USERPROFILE" : "HOME");
    add_place(&found, "Home", home ? home : "");
    for (size_t i = 0; found.count > 0 && i < SDL_arraysize(AT_HOME); i++) {
        add_place(&found, AT_HOME[i], file_path_in(places[0].path.text, AT_HOME[i]).text);
    }
    add_place(&found, "Exports", data_folder[0] ? file_path_in(data_folder, "exports").text : "");
    add_place(&found, "Drives",
              folder_exists("/Volumes")     ? "/Volumes"
              : folder_exists("/run/media") ? "/run/media"
                                            : "/media");
    for (char drive[] = "C:/"; drive[0] <= 'Z'; drive[0]++) {
        add_place(&found, drive, drive);
    }
    add_place(&found, "Computer", folder_exists("C:/") ? "" : "/");
    return found.count;
}

/* ---- Contents ------------------------------------------------------------------------------- */

typedef struct reading {
    folder_contents found;
    bool (*is_wanted)(const char *name);
} reading;

static void add_entry(void *context, const char *folder, const char *name) {
    reading *self = context;
    folder_contents *found = &self->found;
    if (name[0] == '.') {
        return;
    }
    const file_path path = file_path_in(folder, name);
    folder_entry added = {.is_folder = folder_exists(path.text)};
    if (!added.is_folder &&
        ((self->is_wanted && !self->is_wanted(name)) || !file_is_ordinary(path.text))) {
        return;
    }
    added.name = SDL_strdup(name);
    folder_entry *entries =
        added.name ? array_insert(found->entries, &found->count, found->count, &added, sizeof added)
                   : NULL;
    if (entries) {
        found->entries = entries;
    } else {
        SDL_free(added.name);
    }
}

static int digits_at(const char *text) {
    int count = 0;
    while (text[count] >= '0' && text[count] <= '9') {
        count++;
    }
    return count;
}

static int compare_names(const char *a, const char *b) {
    for (;; a++, b++) {
        int longer = digits_at(a) && digits_at(b) ? digits_at(a) - digits_at(b) : 0;
        int order = longer ? longer : SDL_tolower((uint8_t)*a) - SDL_tolower((uint8_t)*b);
        if (order != 0 || !*a) {
            return order;
        }
    }
}

static int SDLCALL compare_entries(const void *first, const void *second) {
    const folder_entry *a = first;
    const folder_entry *b = second;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : compare_names(a->name, b->name);
}

bool folder_contents_read(folder_contents *self, const char *folder,
                          bool (*is_wanted)(const char *name)) {
    reading state = {.is_wanted = is_wanted};
    if (!folder_list(folder, add_entry, &state)) {
        return false;
    }
    folder_contents_clear(self);
    *self = state.found;
    if (self->count > 1) {
        SDL_qsort(self->entries, (size_t)self->count, sizeof *self->entries, compare_entries);
    }
    return true;
}

void folder_contents_clear(folder_contents *self) {
    for (int i = 0; i < self->count; i++) {
        SDL_free(self->entries[i].name);
    }
    SDL_free(self->entries);
    *self = (folder_contents){0};
}
