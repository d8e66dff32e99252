#include "lab/tools/recipe.h"

#include "base/path.h"

enum { BYTES_ON_A_LINE = 16 };

/* For what a programmer has no file of, or SDL2_image would read in another way. */
static void write_bits(writer *text, const actor *sprite) {
    const hl_point size = sprite->frame.size;
    const int pitch = (size.x + 7) / 8;
    uint8_t row[IMAGE_MAX_SIDE / 8];
    if (size.x == 0 || size.y == 0) {
        writer_print(text, "    hl_mask *mask = hl_mask_create(%d, %d);\n", size.x, size.y);
        return;
    }
    writer_print(text, "    static const uint8_t bits[] = {");
    for (int y = 0; y < size.y; y++) {
        hl_mask_to_bits(sprite->upright, (hl_box){0, y, size.x, 1}, row, pitch);
        for (int i = 0; i < pitch; i++) {
            writer_print(text, "%s0x%02X,", (y * pitch + i) % BYTES_ON_A_LINE ? " " : "\n        ",
                         row[i]);
        }
    }
    writer_print(text, "\n    };\n    hl_mask *mask = hl_mask_from_bits(bits, %d, %d, %d);\n",
                 size.x, size.y, pitch);
}

static void write_tolerance(writer *text, cutout rule) {
    writer_print(text,
                 "    SDL_Surface *loaded = image;\n"
                 "    image = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);\n"
                 "    SDL_FreeSurface(loaded);\n"
                 "    for (int i = 0; image && i < image->w * image->h; i++) {\n"
                 "        Uint8 *rgba = (Uint8 *)image->pixels + 4 * i;\n"
                 "        if (SDL_abs(rgba[0] - %d) <= %d && SDL_abs(rgba[1] - %d) <= %d &&\n"
                 "            SDL_abs(rgba[2] - %d) <= %d) {\n"
                 "            rgba[3] = 0;\n"
                 "        }\n"
                 "    }\n",
                 rule.key >> 16, rule.tolerance, rule.key >> 8 & 255, rule.tolerance,
                 rule.key & 255, rule.tolerance);
}

/* It is turned back about its corner, which leaves it above that corner or to the left of it. */
static void write_unpacking(writer *text, const sheet_frame *frame) {
    const int turns = frame->quarter_turns;
    const hl_point kept = sheet_frame_kept_size(frame);
    writer_print(text,
                 "    hl_transform back = {.scale_x = HL_FIXED_ONE, .scale_y = HL_FIXED_ONE, "
                 ".angle = %d};\n"
                 "    hl_mask *trimmed = hl_mask_transform(mask, &back);\n"
                 "    hl_mask_destroy(mask);\n"
                 "    mask = trimmed ? hl_mask_create(%d, %d) : NULL;\n"
                 "    hl_mask_draw(mask, (hl_point){0, 0}, trimmed, (hl_point){%d, %d});\n"
                 "    hl_mask_destroy(trimmed);\n",
                 (4 - turns) % 4 * 16384, frame->size.x, frame->size.y,
                 frame->offset.x + (turns >= 2 ? kept.x : 0),
                 frame->offset.y + (turns == 1 || turns == 2 ? kept.y : 0));
}

/* Two question marks could begin a trigraph, and compilers disagree about bytes beyond ASCII. */
static void write_string(writer *text, const char *words) {
    writer_print(text, "\"");
    for (const uint8_t *next = (const uint8_t *)words; *next; next++) {
        if (*next < ' ' || *next > '~') {
            writer_print(text, "\\%03o", *next);
        } else {
            writer_print(text, "%s%c", SDL_strchr("\"\\?", *next) ? "\\" : "", *next);
        }
    }
    writer_print(text, "\"");
}

static void write_loading(writer *text, const actor *sprite) {
    const cutout rule = sprite->pose.solid;
    const hl_box area = sprite->frame.area;
    bool has_key = rule.key != KEY_ALPHA;
    writer_print(text, "    SDL_Surface *image = IMG_Load(");
    write_string(text, path_file_name(sprite->pose.art->path));
    writer_print(text, ");\n");
    if (has_key && rule.tolerance > 0) {
        write_tolerance(text, rule);
    }
    writer_print(text,
                 "    hl_surface_options options = {.threshold = %d, .area = {%d, %d, %d, %d}",
                 rule.threshold, area.x, area.y, area.w, area.h);
    if (has_key && rule.tolerance == 0) {
        writer_print(text, ",\n%34s.key_mode = HL_KEY_COLOR, .key_rgb = 0x%06X", "",
                     (unsigned)rule.key);
    }
    writer_print(text, "};\n    hl_mask *mask = hl_mask_from_surface(image, &options);\n"
                       "    SDL_FreeSurface(image);\n");
    if (!sheet_frame_is_plain(&sprite->frame)) {
        write_unpacking(text, &sprite->frame);
    }
}

static void write_pose(writer *text, const actor *sprite) {
    const pose *posed = &sprite->pose;
    writer_print(text,
                 "    hl_transform pose = hl_transform_about_center(%d, %d, "
                 "hl_angle_from_degrees(%d));\n",
                 sprite->frame.size.x, sprite->frame.size.y, posed->degrees);
    if (posed->percent != 100) {
        writer_print(text, "    pose.scale_x = pose.scale_y = %d * HL_FIXED_ONE / 100;\n",
                     posed->percent);
    }
    const hl_box area = actor_image_box(sprite);
    writer_print(text,
                 "%s%s    hl_mask *posed = hl_mask_transform(mask, &pose);\n"
                 "    hl_mask_destroy(mask);\n"
                 "    mask = hl_mask_crop(posed, (hl_box){%d, %d, %d, %d});\n"
                 "    hl_mask_destroy(posed);\n",
                 posed->flip_x ? "    pose.flip_x = true;\n" : "",
                 posed->flip_y ? "    pose.flip_y = true;\n" : "", area.x, area.y, area.w, area.h);
}

/* SDL2_image may give a palette's clear entry as a colorkey, which a second key would displace. */
static bool has_one_key_at_most(const artwork *art, int key) {
    return art->own_solid.key != KEY_ALPHA ? key == art->own_solid.key
                                           : key == KEY_ALPHA || art->alpha_counts[0] == 0;
}

static bool can_be_loaded(const actor *sprite) {
    const artwork *art = sprite->pose.art;
    return art->path && art->is_read_alike && !sprite->frame.shape && sprite->frame.area.w > 0 &&
           sprite->frame.area.h > 0 && has_one_key_at_most(art, sprite->pose.solid.key);
}

void recipe_write(writer *text, const actor *sprite, const char *function) {
    bool is_loaded = can_be_loaded(sprite);
    writer_print(
        text,
        "%s\n/* It has %d solid pixels. NULL on failure, and hl_last_error() says why. */\n"
        "static hl_mask *%s(void) {\n",
        is_loaded ? "#include <SDL_image.h>\n#include <hairline/collision_sdl.h>\n"
                  : "#include <hairline/collision.h>\n",
        (int)hl_mask_count(sprite->mask), function);
    (is_loaded ? write_loading : write_bits)(text, sprite);
    if (!pose_is_upright(&sprite->pose)) {
        write_pose(text, sprite);
    }
    writer_print(text, "    return mask;\n}\n");
}
