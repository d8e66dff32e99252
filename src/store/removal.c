#include "store/removal.h"

#include "base/path.h"
#include "base/span.h"
#include "store/replays/replay_file.h"
#include "store/store.h"

typedef struct removal {
    const char *stage;
    listener told;
    bool failed;
} removal;

/* A player may have given a replay any name, so one that the game did not name is read. */
static bool shows_stage(const removal *self, const char *path, const char *name) {
    if (SDL_strstr(name, self->stage)) {
        return true;
    }
    replay found = {0};
    bool shows = path_has_extension(name, ".hlr") && !run_time_in_name(name) &&
                 replay_load(&found, path) == READ_OK &&
                 SDL_strcmp(found.run.id.stage, self->stage) == 0;
    replay_clear(&found);
    return shows;
}

static void delete_if_shown(void *context, const char *folder, const char *name) {
    removal *self = context;
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s", folder, name);
    if (shows_stage(self, path, name) && !file_remove(path)) {
        listener_tell(self->told, "Cannot remove %s: %s", name, SDL_GetError());
        self->failed = true;
    }
}

bool removal_delete_files(data_folder *folder, const char *name) {
    removal state = {name, folder->told, false};
    folder_list(data_folder_path(folder, REPLAYS_NAME).text, delete_if_shown, &state);
    folder_list(data_folder_path(folder, STAGES_NAME).text, delete_if_shown, &state);
    return !state.failed;
}
