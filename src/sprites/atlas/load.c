#include "sprites/atlas/atlas.h"

#include "base/error.h"
#include "base/file.h"
#include "base/path.h"
#include "sprites/atlas/formats.h"

bool atlas_is_file_name(const char *path) {
    return path_has_extension(path, ".json") || path_has_extension(path, ".xml");
}

bool atlas_parse(atlas *self, span text) {
    *self = (atlas){0};
    scanner source = scanner_over(span_skip_mark(text));
    char first = scanner_peek(&source);
    if (first == '{') {
        atlas_read_json(self, &source);
    } else if (first == '<') {
        atlas_read_xml(self, &source);
    } else {
        return error_set("is neither a JSON atlas nor an XML one");
    }
    bool is_sound =
        !source.has_failed &&
        (self->count > 0 || error_set("lists no %s", first == '{' ? "\"frames\"" : "<SubTexture>"));
    if (!is_sound) {
        atlas_release(self);
    }
    return is_sound;
}

bool atlas_load(atlas *self, const char *path) {
    bytes file = {0};
    *self = (atlas){0};
    bool is_read = file_read(path, ATLAS_MAX_FILE_SIZE, &file) == READ_OK &&
                   atlas_parse(self, (span){(const char *)file.data, file.size});
    SDL_free(file.data);
    return is_read || error_about("%s", path);
}
