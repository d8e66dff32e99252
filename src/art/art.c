#include "art/art.h"

#include "sprites/asset.h"
#include "sprites/sprite.h"

/* Soft edges are cut here, and what is left is drawn opaque: no unseen fringe can kill. */
enum { ALPHA_THRESHOLD = 127 };

typedef struct picture {
    sprite *colors;
    SDL_Surface *relief;
} picture;

struct art {
    shape_table *shapes;
    picture *pictures;
    int picture_count;
    bool replaced;
};

static bool image_suits(const SDL_Surface *image, const shape_rule *rule) {
    int limit = family_is_hazard(rule->family) ? SHAPE_MAX_SIDE : SHIP_MAX_SIDE;
    if (image->w % rule->frames != 0) {
        SDL_SetError("the image for %s must hold %d frames side by side, but is %d pixels wide",
                     rule->name, rule->frames, image->w);
        return false;
    }
    if (image->w / rule->frames > limit || image->h > limit) {
        SDL_SetError("the image for %s has frames of %dx%d pixels; the most is %dx%d", rule->name,
                     image->w / rule->frames, image->h, limit, limit);
        return false;
    }
    return true;
}

static bool sprite_is_seen(const sprite *colors, const shape_rule *rule) {
    for (int i = 0; i < colors->frame_count; i++) {
        if (hl_mask_count(colors->masks[i]) > 0) {
            return true;
        }
    }
    SDL_SetError("the image for %s has no pixel with an alpha above %d", rule->name,
                 ALPHA_THRESHOLD);
    return false;
}

static bool picture_load_relief(picture *self, const shape_rule *rule) {
    char name[64];
    SDL_snprintf(name, sizeof name, "%s_relief", rule->name);
    SDL_Surface *image = asset_load_image(name, NULL, NULL);
    self->relief = image ? SDL_ConvertSurfaceFormat(image, SDL_PIXELFORMAT_RGB555, 0) : NULL;
    SDL_FreeSurface(image);
    /* Its own colours will never be drawn, and are a tenth of the game's memory. */
    SDL_FreeSurface(self->colors->pixels);
    self->colors->pixels = NULL;
    return self->relief != NULL;
}

static bool picture_load(picture *self, const shape_rule *rule, const char *folder,
                         bool *replaced) {
    SDL_Surface *image = asset_load_image(rule->name, folder, replaced);
    if (image && image_suits(image, rule)) {
        hl_surface_options options = {.threshold = ALPHA_THRESHOLD};
        self->colors = sprite_create(image, rule->frames, 1, &options);
    }
    SDL_FreeSurface(image);
    if (!self->colors || !sprite_is_seen(self->colors, rule)) {
        return false;
    }
    /* A relief belongs to the built-in outline; someone else's art keeps its own colours. */
    return *replaced || !family_is_hazard(rule->family) || picture_load_relief(self, rule);
}

static bool art_build(art *self, const game_rules *rules, const char *folder, frame_masks *masks) {
    for (int i = 0; i < rules->shape_count; i++) {
        bool replaced = false;
        self->picture_count++;
        if (!picture_load(&self->pictures[i], &rules->shapes[i], folder, &replaced)) {
            return false;
        }
        self->replaced |= replaced;
        for (int frame = 0; frame < rules->shapes[i].frames; frame++) {
            masks[i].frames[frame] = self->pictures[i].colors->masks[frame];
        }
    }
    self->shapes = shape_table_create(rules, masks);
    if (!self->shapes) {
        SDL_OutOfMemory();
    }
    return self->shapes != NULL;
}

art *art_load(const game_rules *rules, const char *folder) {
    art *self = SDL_calloc(1, sizeof *self);
    frame_masks *masks = SDL_calloc(rules->shape_count, sizeof *masks);
    if (self) {
        self->pictures = SDL_calloc(rules->shape_count, sizeof *self->pictures);
    }
    bool allocated = self && self->pictures && masks;
    if (!allocated) {
        SDL_OutOfMemory();
    }
    if (!allocated || !art_build(self, rules, folder, masks)) {
        art_destroy(self);
        self = NULL;
    }
    SDL_free(masks);
    return self;
}

void art_destroy(art *self) {
    if (!self) {
        return;
    }
    shape_table_destroy(self->shapes);
    for (int i = 0; i < self->picture_count; i++) {
        sprite_destroy(self->pictures[i].colors);
        SDL_FreeSurface(self->pictures[i].relief);
    }
    SDL_free(self->pictures);
    SDL_free(self);
}

const shape_table *art_shapes(const art *self) {
    return self->shapes;
}

bool art_is_replaced(const art *self) {
    return self->replaced;
}

const SDL_Surface *art_colors(const art *self, const shape *of) {
    return self->pictures[of->index].colors->pixels;
}

const SDL_Surface *art_relief(const art *self, const shape *of) {
    return self->pictures[of->index].relief;
}
