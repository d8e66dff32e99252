#include "stages/paper.h"

#include "base/box.h"
#include "base/random.h"

void expect_right(shot_kind kind, int seed, int long_side) {
    shot taken = camera_shoot(kind, (uint64_t)seed, long_side);
    shot_result result = camera_judge(&taken);
    camera_discard(&taken);
    if (!shot_is_right(result)) {
        fail_msg("%s %d: %.1f%% of the ink is kept, and %.2f%% of the paper", SHOT_NAMES[kind],
                 seed, result.ink_kept, result.paper_left);
    }
}

SDL_Surface *paper(int width, int height) {
    SDL_Surface *image = image_create(width, height);
    uint64_t random = 1;
    for (int i = 0; i < width * height; i++) {
        uint32_t shade = (uint32_t)(i % width * 70 / width + random_between(&random, 0, 6));
        image_row(image, i / width)[i % width] = 0xFFE8E0D0U - shade * 0x010101;
    }
    return image;
}

void darken(SDL_Surface *image, hl_box area, int levels) {
    for (int i = 0; i < area.w * area.h; i++) {
        image_row(image, area.y + i / area.w)[area.x + i % area.w] -= (uint32_t)levels * 0x010101;
    }
}

SDL_Surface *strokes(void) {
    static const int DEPTHS[] = {150, 70, 36, 12};
    SDL_Surface *image = paper(400, 300);
    for (int i = 0; i < 4; i++) {
        darken(image, (hl_box){60 + 80 * i, 50, 4, 200}, DEPTHS[i]);
    }
    return image;
}

int count_parts(const SDL_Surface *image) {
    hl_mask *solid = hl_mask_from_pixels(image->pixels, image->w, image->h, image->pitch,
                                         (hl_pixel_rule){.alpha_bits = OPAQUE, .alpha_min = 1});
    int count = hl_mask_parts(solid, HL_CONNECT_4, NULL, 0);
    hl_mask_destroy(solid);
    return count;
}

int parts_found(SDL_Surface *image, const char *lines) {
    stage_notes notes;
    stage_text text = easel_text(lines, &notes);
    subject found = subject_find(image, &text);
    int count = count_parts(found.image);
    SDL_FreeSurface(found.image);
    SDL_FreeSurface(image);
    return count;
}

bool keeps(SDL_Surface *image, hl_point at) {
    SDL_Surface *drawing = photo_lift(image, USUAL_INK);
    assert_non_null(drawing);
    bool is_kept = image_row(drawing, at.y)[at.x] != 0;
    SDL_FreeSurface(drawing);
    SDL_FreeSurface(image);
    return is_kept;
}

const hl_box SHEET = {40, 30, 320, 240};

SDL_Surface *laid_on(uint32_t ground, uint32_t stripe, uint32_t crossing) {
    const uint32_t colors[] = {ground, stripe, crossing};
    SDL_Surface *image = strokes();
    for (int i = 0; i < image->w * image->h; i++) {
        const hl_point at = {i % image->w, i / image->w};
        if (!box_holds(SHEET, at)) {
            image_row(image, at.y)[at.x] = OPAQUE | colors[at.x / 10 % 2 + at.y / 10 % 2];
        }
    }
    return image;
}

SDL_Surface *on_desk(void) {
    return laid_on(0x506070, 0x506070, 0x506070);
}

int waver(int along) {
    return SDL_abs(along / 3 % 24 - 12) - 6;
}
