#include "store/names.h"

#include "base/path.h"

data_name name_with(const char *name, const char *extension) {
    data_name made;
    SDL_snprintf(made.text, sizeof made.text, "%.*s%s", (int)path_stem_length(name), name,
                 extension);
    return made;
}

const char *name_of_folder(const char *name) {
    bool is_stage = path_has_extension(name, ".png") || path_has_extension(name, ".ini") ||
                    path_has_extension(name, DRAWING_EXTENSION);
    return is_stage ? STAGES_NAME : REPLAYS_NAME;
}

data_path name_in_folder(const char *name) {
    data_path path;
    SDL_snprintf(path.text, sizeof path.text, "%s/%s", name_of_folder(name), name);
    return path;
}
