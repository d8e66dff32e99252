#include "sprites/asset.h"

#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "base/stream.h"
#include "sprites/embedded.h"
#include "sprites/image.h"

#include <string.h>

/* Of several replacements for one image, the earliest here is taken. */
static const char *const IMAGE_EXTENSIONS[] = {".png", ".qoi", ".webp", ".tga",
                                               ".gif", ".bmp", ".jpg",  ".jpeg"};
enum { NO_MATCH = SDL_arraysize(IMAGE_EXTENSIONS) };

/* How well a file's name suits a built-in file; less is better. */
static int match_rank(const embedded_file *asset, const char *file_name) {
    const char *extension = strrchr(asset->name, '.');
    size_t stem_length = (size_t)(extension - asset->name);
    if (strcmp(extension, ".png") != 0) {
        return SDL_strcasecmp(asset->name, file_name) == 0 ? 0 : NO_MATCH;
    }
    if (SDL_strncasecmp(asset->name, file_name, stem_length) != 0) {
        return NO_MATCH;
    }
    int rank = 0;
    while (rank < NO_MATCH &&
           SDL_strcasecmp(file_name + stem_length, IMAGE_EXTENSIONS[rank]) != 0) {
        rank++;
    }
    return rank;
}

static bool list_folder(const char *folder, folder_visitor *visit, void *context) {
    return folder_list(folder, visit, context) || error_about("%s", folder);
}

/* Lists `folder` and then its sprites/, if it has one. */
static bool list_replacements(const char *folder, folder_visitor *visit, void *context) {
    char *sprites = path_join(folder, "sprites");
    bool listed = sprites && list_folder(folder, visit, context) &&
                  (!folder_exists(sprites) || list_folder(sprites, visit, context));
    SDL_free(sprites);
    return listed;
}

typedef struct search {
    const embedded_file *asset;
    int rank;
    char *path;
    bool failed;
} search;

static void keep_best_match(void *context, const char *folder, const char *name) {
    search *best = context;
    int rank = match_rank(best->asset, name);
    if (rank == NO_MATCH || rank > best->rank) {
        return;
    }
    char *path = path_join(folder, name);
    best->failed |= !path;
    /* A tie must not depend on the order in which the system lists a folder. */
    if (path && (rank < best->rank || strcmp(path, best->path) < 0)) {
        SDL_free(best->path);
        best->path = path;
        best->rank = rank;
    } else {
        SDL_free(path);
    }
}

/* `path` becomes NULL if nothing replaces the asset. The caller frees it. */
static bool find_replacement(const embedded_file *asset, const char *folder, char **path) {
    search best = {.asset = asset, .rank = NO_MATCH};
    if (folder && (!list_replacements(folder, keep_best_match, &best) || best.failed)) {
        SDL_free(best.path);
        return false;
    }
    *path = best.path;
    return true;
}

SDL_Surface *asset_load_image(const char *name, const char *folder, bool *replaced) {
    const embedded_file *asset = embedded_find(embedded_files, name, ".png");
    if (!asset) {
        SDL_SetError("%s: there is no such built-in image", name);
        return NULL;
    }
    char *path;
    if (!find_replacement(asset, folder, &path)) {
        return NULL;
    }
    if (replaced) {
        *replaced = path != NULL;
    }
    SDL_Surface *image =
        path ? image_load(path) : image_load_memory(asset->bytes, asset->size, asset->name);
    SDL_free(path);
    return image;
}

static const embedded_file *find_file(const char *file_name) {
    const embedded_file *asset = embedded_find(embedded_files, file_name, "");
    if (!asset) {
        SDL_SetError("%s: there is no such built-in file", file_name);
    }
    return asset;
}

bool asset_open_replacement(const char *file_name, const char *folder, SDL_RWops **file) {
    const embedded_file *asset = find_file(file_name);
    char *path;
    if (!asset || !find_replacement(asset, folder, &path)) {
        return false;
    }
    *file = path ? stream_open_source(path) : NULL;
    bool failed = path && !*file;
    SDL_free(path);
    return !failed;
}

SDL_RWops *asset_open(const char *file_name, const char *folder) {
    const embedded_file *asset = find_file(file_name);
    SDL_RWops *file;
    if (!asset || !asset_open_replacement(file_name, folder, &file)) {
        return NULL;
    }
    return file ? file : SDL_RWFromConstMem(asset->bytes, (int)asset->size);
}

typedef struct audit {
    const char *root;
    void (*report_unused)(const char *path, void *context);
    void *context;
} audit;

static bool replaces_an_asset(const char *root, const char *path) {
    const embedded_file *asset = embedded_files;
    while (asset->name && match_rank(asset, path_file_name(path)) == NO_MATCH) {
        asset++;
    }
    char *chosen = NULL;
    bool replaces =
        asset->name && find_replacement(asset, root, &chosen) && chosen && !strcmp(chosen, path);
    SDL_free(chosen);
    return replaces;
}

static void audit_file(void *context, const char *folder, const char *name) {
    const audit *check = context;
    char *path = path_join(folder, name);
    bool hidden = name[0] == '.';
    if (path && !hidden && check->report_unused && !folder_exists(path) &&
        !replaces_an_asset(check->root, path)) {
        check->report_unused(path, check->context);
    }
    SDL_free(path);
}

bool asset_check_folder(const char *folder, void (*report_unused)(const char *path, void *context),
                        void *context) {
    audit check = {folder, report_unused, context};
    return list_replacements(folder, audit_file, &check);
}
