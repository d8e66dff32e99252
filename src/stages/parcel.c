#include "stages/parcel.h"

#include "base/array.h"
#include "base/error.h"
#include "base/reader.h"
#include "base/writer.h"
#include "game/catalog.h"
#include "sprites/surface.h"
#include "stages/drawing/drawing.h"
#include "stages/legend.h"
#include "store/replays/replay_file.h"

/* A parcel is a packed drawing; or else a stage's text, a zero and a PNG. */

#define NO_FILE "shared stage"

static const char *title_to_send(const stage_text *own) {
    return stage_title_is_of_file(own->plan.title, own->source) ? "A picture" : own->plan.title;
}

const char *parcel_title(const painted_stage *flown) {
    return title_to_send(&flown->text);
}

/* A family makes a picture's colours count in its name, so one that had none is given none. */
static stage_text text_to_send(const stage_text *own) {
    stage_text text = stage_text_default();
    text.plan = own->plan;
    text.form = own->form;
    text.fit = FIT_NONE;
    text.rule = (cutout){KEY_ALPHA, 0, 0};
    SDL_strlcpy(text.source, NO_FILE, sizeof text.source);
    SDL_strlcpy(text.family, own->family[0] ? NO_FILE : "", sizeof text.family);
    SDL_strlcpy(text.plan.title, title_to_send(own), sizeof text.plan.title);
    return text;
}

/* A map is painted anew from what it was read as, since any photo can be used as one. */
static bytes picture_to_send(const painted_stage *flown) {
    if (flown->text.form != FORM_MAP) {
        return image_encode_png(flown->pixels);
    }
    SDL_Surface *map = image_create(flown->pixels->w, MAP_HEIGHT);
    uint8_t *pigments = SDL_malloc((size_t)flown->pixels->w * MAP_HEIGHT);
    stage_notes unheard = {0};
    bytes file = {0};
    if (map && pigments) {
        legend_read(flown->pixels, pigments, &unheard);
        for (int i = 0; i < map->w * map->h; i++) {
            image_row(map, i / map->w)[i % map->w] = 0xFF000000U | LEGEND[pigments[i]].paint;
        }
        file = image_encode_png(map);
    }
    SDL_free(pigments);
    SDL_FreeSurface(map);
    return file;
}

static bytes pack(const painted_stage *flown) {
    if (flown->strokes.data) {
        return bytes_copy(flown->strokes);
    }
    const stage_text sent = text_to_send(&flown->text);
    const bytes text = stage_text_print(&sent);
    const bytes png = picture_to_send(flown);
    writer parcel = {.ran_out = !text.data || !png.data};
    writer_put(&parcel, text.data, text.data ? text.size + 1 : 0);
    writer_put(&parcel, png.data, png.size);
    SDL_free(text.data);
    SDL_free(png.data);
    return writer_finish(&parcel);
}

bool parcel_wrap(replay *wrapped, const replay *recording, const painted_stage *flown) {
    *wrapped = *recording;
    wrapped->stage = (bytes){0};
    if (!flown || flown->record->kind != STAGE_OWN) {
        return true;
    }
    wrapped->stage = pack(flown);
    SDL_strlcpy(wrapped->run.id.picture, NO_FILE, sizeof wrapped->run.id.picture);
    return wrapped->stage.data || error_out_of_memory();
}

bool parcel_save(const replay *recording, const painted_stage *flown, const char *path) {
    replay wrapped;
    bool is_saved = parcel_wrap(&wrapped, recording, flown) && replay_save(&wrapped, path);
    SDL_free(wrapped.stage.data);
    return is_saved;
}

/* Before it is decoded, so that no parcel takes more memory than the widest stage does. */
static bool check_size(reader png) {
    enum { SIZE_OFFSET = 16 };
    reader_seek(&png, SIZE_OFFSET);
    uint32_t width = reader_big(&png, 4);
    return (reader_has(&png, 1, "PNG") && reader_has(&png, 12, "IHDR") && width <= MAP_MAX_WIDTH &&
            reader_big(&png, 4) == MAP_HEIGHT) ||
           error_set("its picture is not a PNG of %d rows and at most %d columns", MAP_HEIGHT,
                     MAP_MAX_WIDTH);
}

static painted_stage *open_picture(bytes parcel) {
    size_t length = 0;
    while (length < parcel.size && parcel.data[length]) {
        length++;
    }
    reader rest = reader_over(parcel.data, parcel.size);
    reader_take(&rest, length + 1);
    const reader png = reader_part(&rest, rest.size - rest.at);
    stage_notes unheard = {0};
    stage_text text;
    if (length > STAGE_TEXT_MAX_SIZE) {
        error_set("its text is larger than the limit of 64 KB");
        return NULL;
    }
    if (stage_text_parse(&text, (bytes){parcel.data, length}, &unheard) != READ_OK ||
        !check_size(png)) {
        return NULL;
    }
    text = text_to_send(&text);
    return painted_decode(catalog_of_kind(STAGE_OWN, 0), (bytes){(uint8_t *)png.bytes, png.size},
                          "its picture", &text, NULL);
}

/* It is a family of its own, whatever its sender says. */
painted_stage *parcel_open(const replay *recording) {
    painted_stage *made = drawing_is_packed(recording->stage)
                              ? drawing_unpack_stage(recording->stage, NO_FILE)
                              : open_picture(recording->stage);
    if (made && !map_is_named(made->map, recording->run.id.stage)) {
        error_set("the stage that it carries is not the one that it was flown on");
        painted_let_go(made);
        return NULL;
    }
    if (made && made->text.family[0]) {
        SDL_strlcpy(made->text.family, painted_name(made), sizeof made->text.family);
    }
    return made;
}
