#include "stages/samples.h"

#include "game/catalog.h"
#include "sprites/embedded.h"
#include "stages/kept.h"

extern const embedded_file sample_files[];

static bytes file_of(const char *name, const char *extension) {
    const embedded_file *file = embedded_find(sample_files, name, extension);
    return (bytes){(uint8_t *)file->bytes, file->size};
}

static bool give(store *data, const char *name) {
    stage_text text;
    stage_notes notes = {0};
    painted_stage *made = NULL;
    if (stage_text_parse(&text, file_of(name, ".ini"), &notes) == READ_OK) {
        SDL_snprintf(text.source, sizeof text.source, "%s.png", name);
        SDL_strlcpy(text.family, name, sizeof text.family);
        made =
            painted_decode(catalog_of_kind(STAGE_OWN, 0), file_of(name, ".png"), name, &text, NULL);
    }
    if (made) {
        stage_keep_files(made, data);
    }
    bool is_given = made != NULL;
    painted_let_go(made);
    return is_given;
}

void samples_give(store *data) {
    if (progress_get(&data->reached, "given", "samples") == 0 && give(data, "crayon-sea") &&
        give(data, "fruit-salad") && give(data, "ice-mine")) {
        store_raise_progress(data, "given", "samples", 1);
        store_save(data);
    }
}
