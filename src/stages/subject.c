#include "stages/subject.h"

#include "base/box.h"
#include "base/error.h"
#include "sprites/surface.h"

/* It shares the pixels. */
static SDL_Surface *part_of(SDL_Surface *image, hl_box area) {
    return SDL_CreateRGBSurfaceWithFormatFrom(image_row(image, area.y) + area.x, area.w, area.h, 32,
                                              image->pitch, SDL_PIXELFORMAT_ARGB8888);
}

/* More ink takes it down to 0. Less takes it up, slowly at first, to near its `most`. */
static int adjust(int limit, int most, int ink) {
    int less = USUAL_INK - ink;
    return less <= 0 ? limit * (MOST_INK - ink) / (MOST_INK - USUAL_INK)
                     : limit + (most - limit) * less * (less + 1) / 36;
}

static cutout rule_for(const SDL_Surface *image, const stage_text *text) {
    cutout rule = cutout_settle(text->rule, image);
    if (rule.key == KEY_ALPHA) {
        rule.threshold = adjust(rule.threshold, 254, text->ink);
    } else {
        rule.tolerance = adjust(rule.tolerance, 255, text->ink);
    }
    return rule;
}

/* A text that says what is clear is obeyed. */
static bool is_guessed(const stage_text *text) {
    return text->rule.key == GUESSED && text->rule.tolerance == GUESSED && text->fit != FIT_NONE;
}

static backdrop backdrop_of(const SDL_Surface *whole, const stage_text *text) {
    const cutout wanted = text->rule;
    backdrop found = is_guessed(text) || wanted.key == KEY_PAPER
                         ? backdrop_find(whole)
                         : (backdrop){BACKDROP_KEYED, .area = {0, 0, whole->w, whole->h}};
    if (wanted.key == KEY_PAPER && found.kind == BACKDROP_KEYED) {
        found.kind = BACKDROP_PAPER;
    }
    return found;
}

/* The whole picture is asked what lies behind it, whatever is cropped. */
static subject find_in(SDL_Surface *whole, const stage_text *text) {
    backdrop behind = backdrop_of(whole, text);
    subject found = {
        .area = text->crop.w > 0 ? hl_box_intersection(text->crop, behind.area) : behind.area,
        .behind = behind.kind,
        .rule = behind.kind == BACKDROP_KEYED ? rule_for(whole, text) : (cutout){KEY_ALPHA, 0, 0}};
    if (found.area.w <= 0 || found.area.h <= 0) {
        error_set("its crop lies outside the picture");
        return found;
    }
    SDL_Surface *part = found.image = part_of(whole, found.area);
    if (part && behind.kind != BACKDROP_KEYED) {
        found.image = behind.kind == BACKDROP_PAPER ? photo_lift(part, text->ink)
                                                    : backdrop_remove_chequer(&behind, part);
        SDL_FreeSurface(part);
    }
    return found;
}

/* As when a screenshot is cropped to the photo in it. */
static bool has_lost_its_key(const subject *found, const stage_text *text) {
    return found->image && text->crop.w > 0 && is_guessed(text) &&
           found->behind == BACKDROP_KEYED && found->rule.key != KEY_ALPHA &&
           !backdrop_shows(found->image, (uint32_t)found->rule.key);
}

subject subject_find(SDL_Surface *whole, const stage_text *text) {
    const subject first = find_in(whole, text);
    if (!has_lost_its_key(&first, text)) {
        return first;
    }
    stage_text uncropped = *text;
    uncropped.crop = (hl_box){0};
    /* What this shares are the pixels of `whole`, so they outlast the first image. */
    subject found = find_in(first.image, &uncropped);
    found.area.x += first.area.x;
    found.area.y += first.area.y;
    SDL_FreeSurface(first.image);
    return found;
}
