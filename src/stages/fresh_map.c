#include "stages/fresh_map.h"

#include "base/box.h"
#include "base/error.h"
#include "sprites/cutout.h"
#include "sprites/surface.h"
#include "stages/fit.h"
#include "stages/marks.h"
#include "stages/retouch.h"

enum {
    FEW_ROWS = 16,     /* so many are cut off or added; past that a map is scaled */
    MANY_ROWS = 80,    /* further off, only the start's own green makes a map */
    LARGEST_SCALE = 4, /* up or down */
    /* In pixels of a map of the right height. */
    START_COLUMNS = 480,
    START_ROOM = 16, /* around its dot */
    LARGEST_START = 40,
};

enum { SAMPLES = 48 };

/* ---- Knowing one ---------------------------------------------------------------------------- */

static bool is_near_paint(uint32_t color, pigment paint, int tolerance) {
    return color_distance(color, LEGEND[paint].paint) <= tolerance;
}

/* From an even grid of SAMPLES by SAMPLES. */
static uint32_t sample_of(const SDL_Surface *image, int column, int row) {
    return legend_color_at(image, (2 * column + 1) * image->w / (2 * SAMPLES),
                           (2 * row + 1) * image->h / (2 * SAMPLES));
}

static bool is_in_legends_colors(const SDL_Surface *image) {
    int known = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        uint32_t color = sample_of(image, i % SAMPLES, i / SAMPLES);
        known += is_near_paint(color, legend_nearest(color, ~0U), 12);
    }
    return known * 3 >= SAMPLES * SAMPLES * 2;
}

/* As a picture, a cave would lose the walls that line its border, and have a solid sky. Unlike a
 * white logo on black, it is open nearly all the way along. */
static bool is_cave(const SDL_Surface *image) {
    int open_columns = 0;
    for (int column = 0; column < SAMPLES; column++) {
        bool is_open = false;
        for (int row = 0; row < SAMPLES; row++) {
            is_open |= is_near_paint(sample_of(image, column, row), PIGMENT_OPEN, 24);
        }
        open_columns += is_open;
    }
    const int key = cutout_settle((cutout){GUESSED, 0, GUESSED}, image).key;
    const pigment wall = key == KEY_ALPHA ? PIGMENT_OPEN : legend_nearest((uint32_t)key, ~0U);
    return wall != PIGMENT_OPEN && is_near_paint((uint32_t)key, wall, 24) &&
           open_columns * 10 >= SAMPLES * 9;
}

/* Around all the green in the area. */
static hl_box green_within(const SDL_Surface *image, hl_box area) {
    hl_box green = {0};
    for (int i = 0; i < area.w * area.h; i++) {
        hl_box pixel = {area.x + i % area.w, area.y + i / area.w, 1, 1};
        green = retouch_is_green(legend_color_at(image, pixel.x, pixel.y))
                    ? box_around(green, pixel)
                    : green;
    }
    return green;
}

/* Small, round and in the open, unlike the green of a logo or a drawing. */
static bool is_lone_dot(const SDL_Surface *image, hl_box dot) {
    const hl_box blurred = hl_box_grown(dot, 3);
    const hl_box room = hl_box_grown(dot, START_ROOM * image->h / MAP_HEIGHT);
    const int longer = int_max(dot.w, dot.h);
    int taken = 0;
    for (int i = 0; i < room.w * room.h; i++) {
        hl_point at = {room.x + i % room.w, room.y + i / room.w};
        taken += !box_holds(blurred, at) &&
                 !is_near_paint(legend_color_at(image, at.x, at.y), PIGMENT_OPEN, 64);
    }
    return longer * MAP_HEIGHT <= LARGEST_START * image->h && longer <= 2 * int_min(dot.w, dot.h) &&
           taken * 16 <= room.w * room.h;
}

/* From the left, among the first few patches of green. */
static bool finds_start(const SDL_Surface *image, bool of_any_green) {
    enum { MOST_TRIED = 64 };
    const int columns = int_min(START_COLUMNS * image->h / MAP_HEIGHT, image->w);
    const int reach = (LARGEST_START + START_ROOM) * image->h / MAP_HEIGHT;
    hl_box tried[MOST_TRIED];
    int count = 0;
    for (int i = 0; i < columns * image->h && count < MOST_TRIED; i++) {
        hl_point at = {i / image->h, i % image->h};
        uint32_t color = legend_color_at(image, at.x, at.y);
        bool is_new =
            of_any_green ? retouch_is_green(color) : is_near_paint(color, PIGMENT_START, 24);
        for (int k = 0; k < count && is_new; k++) {
            is_new = !box_holds(tried[k], at);
        }
        if (is_new) {
            tried[count] = green_within(image, hl_box_grown((hl_box){at.x, at.y, 1, 1}, reach));
            if (is_lone_dot(image, tried[count++])) {
                return true;
            }
        }
    }
    return false;
}

static bool needs_scaling(const SDL_Surface *image) {
    return SDL_abs(image->h - MAP_HEIGHT) > FEW_ROWS;
}

static map_likeness likeness_at_right_height(const SDL_Surface *image) {
    const bool has_colors = is_in_legends_colors(image);
    if ((has_colors && legend_finds_start(image)) || finds_start(image, true)) {
        return LIKE_A_MAP;
    }
    if (!has_colors || image->w < 2 * image->h) {
        return UNLIKE_A_MAP;
    }
    return is_cave(image) ? LIKE_A_MAP : NEARLY_A_MAP;
}

static map_likeness likeness_at_wrong_height(const SDL_Surface *image) {
    if (!is_in_legends_colors(image)) {
        return UNLIKE_A_MAP;
    }
    if (finds_start(image, SDL_abs(image->h - MAP_HEIGHT) <= MANY_ROWS)) {
        return LIKE_A_MAP;
    }
    return finds_start(image, true) ? NEARLY_A_MAP : UNLIKE_A_MAP;
}

map_likeness fresh_map_likeness(const SDL_Surface *image) {
    if (image->h == MAP_HEIGHT && legend_finds_start(image)) {
        return LIKE_A_MAP;
    }
    if (image->w * 2 < image->h * 3 || image->h * LARGEST_SCALE < MAP_HEIGHT ||
        image->h > MAP_HEIGHT * LARGEST_SCALE) {
        return UNLIKE_A_MAP;
    }
    return needs_scaling(image) ? likeness_at_wrong_height(image) : likeness_at_right_height(image);
}

void fresh_map_note_lack(const SDL_Surface *image, stage_notes *notes) {
    const unsigned green = LEGEND[PIGMENT_START].paint;
    if (!needs_scaling(image)) {
        notes_add(notes,
                  "taken for a picture, since it has no start: a map needs a dot of #%06X near its "
                  "left edge",
                  green);
    } else {
        notes_add(notes, "taken for a picture: a map is %d high, and starts at a dot of #%06X",
                  MAP_HEIGHT, green);
    }
}

/* ---- Making it ready ------------------------------------------------------------------------ */

static int scaled_width(const SDL_Surface *image) {
    return needs_scaling(image) ? int_max(image->w * MAP_HEIGHT / image->h, 1) : image->w;
}

/* A mark may be a single pixel, and so wins over all else in the square. */
static uint8_t pigment_in(const uint8_t *pigments, int width, hl_box square) {
    uint8_t found = pigments[box_center(square).y * width + box_center(square).x];
    for (int i = 0; i < square.w * square.h; i++) {
        uint8_t each = pigments[(square.y + i / square.w) * width + square.x + i % square.w];
        found = each >= PIGMENT_START ? each : found;
    }
    return found;
}

static SDL_Surface *repaint(const SDL_Surface *image, const uint8_t *pigments) {
    SDL_Surface *map = image_create(scaled_width(image), MAP_HEIGHT);
    const bool is_scaled = needs_scaling(image);
    for (int y = 0; map && y < map->h; y++) {
        hl_point rows =
            is_scaled ? fit_share_of(image->h, y, map->h) : (hl_point){int_min(y, image->h - 1), 1};
        for (int x = 0; x < map->w; x++) {
            hl_point columns = fit_share_of(image->w, x, map->w);
            hl_box square = {columns.x, rows.x, columns.y, rows.y};
            image_row(map, y)[x] =
                0xFF000000U | LEGEND[pigment_in(pigments, image->w, square)].paint;
        }
    }
    return map;
}

/* At that pixel, or at one of the eight around it. */
static bool has_beside(const uint8_t *pigments, int width, int i, uint8_t wanted) {
    bool found = false;
    for (int k = 0; k < 9; k++) {
        int x = int_clamp(i % width + k % 3 - 1, 0, width - 1);
        int y = int_clamp(i / width + k / 3 - 1, 0, MAP_HEIGHT - 1);
        found |= pigments[y * width + x] == wanted;
    }
    return found;
}

/* Whether the legend alone reads it without a mistake, and alike but for a pixel along the edges.
 * Such a map is left as it is, and so keeps the scores that it has from any release. */
static bool needs_no_retouching(const SDL_Surface *image, const uint8_t *retouched,
                                uint8_t *plain) {
    stage_notes mistakes = {0};
    legend_read(image, plain, &mistakes);
    bool is_alike = mistakes.count == 0;
    for (int i = 0; is_alike && i < image->w * MAP_HEIGHT; i++) {
        is_alike = plain[i] == retouched[i] || (has_beside(plain, image->w, i, retouched[i]) &&
                                                has_beside(retouched, image->w, i, plain[i]));
    }
    return is_alike;
}

/* The notes from the `first` on are moved to where their pixels now are. */
static void note_height(const SDL_Surface *image, stage_notes *notes, int first) {
    for (int i = first; needs_scaling(image) && i < notes->count; i++) {
        hl_point *pixel = &notes->notes[i].pixel;
        *pixel = (hl_point){pixel->x * MAP_HEIGHT / image->h, pixel->y * MAP_HEIGHT / image->h};
    }
    notes_add(notes, "a map is %d pixels high, and this one is %d; %s", MAP_HEIGHT, image->h,
              needs_scaling(image)    ? "scaling it"
              : image->h > MAP_HEIGHT ? "leaving out the rest, at the bottom"
                                      : "repeating its last row");
}

SDL_Surface *fresh_map_prepare(const SDL_Surface *image, stage_notes *notes) {
    if (image->h > MAP_HEIGHT * LARGEST_SCALE || scaled_width(image) > MAP_MAX_WIDTH) {
        error_set("a map must be %d pixels high, not %d", MAP_HEIGHT, image->h);
        return NULL;
    }
    const size_t size = (size_t)image->w * (size_t)image->h;
    const int noted = notes->count;
    uint8_t *pigments = SDL_malloc(2 * size);
    SDL_Surface *map = NULL;
    if (!pigments) {
        error_out_of_memory();
    } else if (retouch_read(image, pigments, notes) && marks_review(image, pigments, notes)) {
        bool is_ready =
            image->h == MAP_HEIGHT && needs_no_retouching(image, pigments, pigments + size);
        map = is_ready ? image_copy_argb((SDL_Surface *)image) : repaint(image, pigments);
    }
    if (image->h != MAP_HEIGHT) {
        note_height(image, notes, noted);
    }
    SDL_free(pigments);
    return map;
}
