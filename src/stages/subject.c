#include "stages/subject.h"

#include "base/box.h"
#include "base/error.h"
#include "sprites/formats/exif.h"
#include "sprites/surface.h"

/* It consumes the image, and passes NULL on. */
static SDL_Surface *turned(SDL_Surface *image, int turn) {
    static const int ORIENTATIONS[QUARTER_TURNS] = {EXIF_UPRIGHT, 6, 3, 8};
    return image ? exif_set_upright(image, ORIENTATIONS[turn]) : NULL;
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

static subject find_in(SDL_Surface *whole, hl_box area, const backdrop *behind,
                       const stage_text *text) {
    subject found = {.area = area,
                     .behind = behind->kind,
                     .rule = behind->kind == BACKDROP_KEYED ? rule_for(whole, text)
                                                            : (cutout){KEY_ALPHA, 0, 0}};
    SDL_Surface *part = found.image = turned(image_part(whole, area), text->turn);
    if (part && behind->kind != BACKDROP_KEYED) {
        found.image = behind->kind == BACKDROP_PAPER ? photo_lift(part, text->ink)
                                                     : backdrop_remove_chequer(behind, part);
        SDL_FreeSurface(part);
    }
    return found;
}

/* Whether a crop has left only that part, and none of the background that was guessed. */
static bool has_lost_its_backdrop(const SDL_Surface *whole, const SDL_Surface *part,
                                  const backdrop *behind, const stage_text *text) {
    if (text->crop.w == 0 || !is_guessed(text)) {
        return false;
    }
    if (behind->kind != BACKDROP_KEYED) {
        return behind->is_framed;
    }
    const int key = rule_for(whole, text).key;
    return key != KEY_ALPHA && !backdrop_shows(part, (uint32_t)key);
}

/* The whole picture is asked first what lies behind it, whatever is cropped. */
subject subject_find(SDL_Surface *whole, const stage_text *text) {
    const backdrop behind = backdrop_of(whole, text);
    const hl_box area =
        text->crop.w > 0 ? hl_box_intersection(text->crop, behind.area) : behind.area;
    if (area.w <= 0 || area.h <= 0) {
        error_set("its crop lies outside the picture");
        return (subject){.behind = behind.kind, .rule = rule_for(whole, text)};
    }
    SDL_Surface *part = image_part(whole, area);
    subject found;
    if (part && has_lost_its_backdrop(whole, part, &behind, text)) {
        /* What is found shares the pixels of `whole`, so they outlast the part. */
        const backdrop inner = backdrop_find(part);
        found = find_in(part, inner.area, &inner, text);
        found.area.x += area.x;
        found.area.y += area.y;
    } else {
        found = find_in(whole, area, &behind, text);
    }
    SDL_FreeSurface(part);
    return found;
}
