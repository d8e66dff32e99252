#include "art/art.h"

#include "art/paint.h"
#include "base/error.h"
#include "sprites/asset.h"
#include "sprites/sprite.h"

#include <assert.h>

/* What a picture borrows from. Soft edges are cut at the threshold, and what is left is drawn
 * opaque: no unseen fringe can kill. */
typedef struct picture_source {
    sprite *image;
    picture_paint paint;
} picture_source;

struct art {
    game_kit kit;
    picture *pictures;
    picture_source *sources;
    int count;
    bool replaced;
};

static bool image_suits(const SDL_Surface *image, const picture_spec *spec) {
    int limit = spec->max_side;
    if (image->w % spec->frames != 0) {
        return error_set("the image for %s must hold %d frames side by side, but is %d pixels wide",
                         spec->name, spec->frames, image->w);
    }
    if (image->w / spec->frames > limit || image->h > limit) {
        return error_set("the image for %s has frames of %dx%d pixels; the most is %dx%d",
                         spec->name, image->w / spec->frames, image->h, limit, limit);
    }
    return true;
}

static bool sprite_is_seen(const sprite *image, const picture_spec *spec) {
    for (int i = 0; i < image->frame_count; i++) {
        if (hl_mask_count(image->masks[i]) > 0) {
            return true;
        }
    }
    return error_set("the image for %s has no pixel with an alpha above %d", spec->name,
                     spec->threshold);
}

static bool source_load(picture_source *self, const picture_spec *spec, const char *folder,
                        bool *replaced) {
    assert(spec->frames >= 1 && spec->frames <= PICTURE_MAX_FRAMES);
    SDL_Surface *image = asset_load_image(spec->name, folder, replaced);
    if (image && image_suits(image, spec)) {
        hl_surface_options options = {.threshold = spec->threshold};
        self->image = sprite_create(image, spec->frames, 1, &options);
    }
    SDL_FreeSurface(image);
    if (!self->image || !sprite_is_seen(self->image, spec)) {
        return false;
    }
    /* A relief belongs to the built-in outline, whose own colours are then never drawn. Someone
     * else's art keeps its own. */
    if (spec->has_relief && !*replaced) {
        SDL_FreeSurface(self->image->pixels);
        self->image->pixels = NULL;
    }
    self->paint = (picture_paint){.colors = self->image->pixels, .name = spec->name};
    return true;
}

static bool art_build(art *self, const game_rules *rules, const char *folder) {
    self->pictures = SDL_calloc(rules->picture_count, sizeof *self->pictures);
    self->sources = SDL_calloc(rules->picture_count, sizeof *self->sources);
    if (!self->pictures || !self->sources) {
        return error_out_of_memory();
    }
    self->count = rules->picture_count;
    for (int i = 0; i < self->count; i++) {
        picture_source *source = &self->sources[i];
        bool replaced = false;
        if (!source_load(source, &rules->pictures[i], folder, &replaced)) {
            return false;
        }
        self->replaced |= replaced;
        self->pictures[i].paint = &source->paint;
        for (int frame = 0; frame < source->image->frame_count; frame++) {
            self->pictures[i].frames[frame] = source->image->masks[frame];
        }
    }
    return game_kit_init(&self->kit, rules, self->pictures) || error_out_of_memory();
}

art *art_load(const game_rules *rules, const char *folder) {
    art *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        error_out_of_memory();
    } else if (!art_build(self, rules, folder)) {
        art_destroy(self);
        self = NULL;
    }
    return self;
}

void art_destroy(art *self) {
    if (!self) {
        return;
    }
    game_kit_release(&self->kit);
    for (int i = 0; i < self->count; i++) {
        sprite_destroy(self->sources[i].image);
        SDL_FreeSurface(self->sources[i].paint.relief);
    }
    SDL_free(self->sources);
    SDL_free(self->pictures);
    SDL_free(self);
}

const game_kit *art_kit(const art *self) {
    return &self->kit;
}

bool art_is_replaced(const art *self) {
    return self->replaced;
}
