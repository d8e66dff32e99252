#include "masktool/request.h"

#include "base/command_line.h"
#include "base/error.h"
#include "base/path.h"
#include "sprites/image.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char REQUEST_HELP[] =
    "Usage: hairline-mask info IMAGE [OPTION]...\n"
    "       hairline-mask draw IMAGE [--output FILE] [OPTION]...\n"
    "       hairline-mask test A B [--offset X,Y] [--angle DEGREES] [--output FILE] [OPTION]...\n"
    "\n"
    "Shows the collision masks of PNG, BMP, GIF, TGA, WebP, QOI and JPEG images.\n"
    "  info   prints  size=WxH solid=N bounds=X,Y,W,H\n"
    "  draw   writes the mask and its trimmed box, as text unless --output names a PNG\n"
    "  test   prints  box=hit|miss trimmed=hit|miss pixels=hit|miss overlap=N gap=PIXELS\n"
    "\n"
    "For each image (with test, add -a or -b to mean only one of them, as in --key-b):\n"
    "  --threshold N      solid means alpha above N, from 0 (the default) to 255\n"
    "  --key RRGGBB       this colour is clear too\n"
    "  --grid CxR         the image is a sprite sheet of C columns and R rows\n"
    "  --frame-size WxH   the image is a sprite sheet with frames of this size\n"
    "  --frame N          only this frame, counted from 0 along the rows\n"
    "\n"
    "For test:\n"
    "  --offset X,Y       where B's top left corner lies from A's (default 0,0)\n"
    "  --angle DEGREES    turns B clockwise about its centre; --angle-a turns A\n"
    "\n"
    "For draw and test:\n"
    "  -o, --output FILE  the picture: FILE.png, FILE.txt, or - for the standard output\n"
    "  --zoom N           enlarges a PNG, from 1 to 64 times\n"
    "\n"
    "  -h, --help         prints this\n"
    "  --version          prints the version\n"
    "\n"
    "The exit status is 0 on success (a hit or a miss), 1 on a failure and 2 on wrong usage.\n";

static const char *const COMMAND_NAMES[] = {"info", "draw", "test"};

/* ---- Values --------------------------------------------------------------------------------- */

/* Reads a decimal number that ends at `terminator`, and returns what follows that, or NULL. */
static const char *read_number(const char *text, char terminator, int least, int most, int *value) {
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || SDL_tolower((unsigned char)*end) != terminator || number < least ||
        number > most) {
        return NULL;
    }
    *value = (int)number;
    return end + 1;
}

static bool read_pair(const char *text, char separator, int least, int most, hl_point *pair) {
    const char *second = read_number(text, separator, least, most, &pair->x);
    return second && read_number(second, '\0', least, most, &pair->y);
}

static bool set_threshold(image_request *image, const char *value) {
    int threshold = 0;
    bool valid = read_number(value, '\0', 0, 255, &threshold);
    image->solid.threshold = (uint8_t)threshold;
    return valid;
}

static bool set_key(image_request *image, const char *value) {
    const char *digits = value + (value[0] == '#');
    image->solid.key_mode = HL_KEY_COLOR;
    image->solid.key_rgb = (uint32_t)strtoul(digits, NULL, 16);
    return strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6;
}

static bool set_grid(image_request *image, const char *value) {
    image->frame_size = (hl_point){0, 0};
    return read_pair(value, 'x', 1, IMAGE_MAX_SIDE, &image->grid);
}

static bool set_frame_size(image_request *image, const char *value) {
    image->grid = (hl_point){0, 0};
    return read_pair(value, 'x', 1, IMAGE_MAX_SIDE, &image->frame_size);
}

static bool set_frame(image_request *image, const char *value) {
    return read_number(value, '\0', 0, IMAGE_MAX_SIDE * IMAGE_MAX_SIDE, &image->frame);
}

static bool set_angle(image_request *image, const char *value) {
    char *end;
    double degrees = strtod(value, &end);
    image->angle = hl_angle_from_degrees(degrees);
    return end != value && *end == '\0' && fabs(degrees) <= DBL_MAX;
}

static bool set_offset(request *self, const char *value) {
    return read_pair(value, ',', -REQUEST_MAX_OFFSET, REQUEST_MAX_OFFSET, &self->offset);
}

static bool set_output(request *self, const char *value) {
    self->output = value;
    self->output_is_png = path_has_extension(value, ".png");
    return self->output_is_png || strcmp(value, "-") == 0 || path_has_extension(value, ".txt");
}

static bool set_zoom(request *self, const char *value) {
    return read_number(value, '\0', 1, REQUEST_MAX_ZOOM, &self->zoom);
}

/* ---- Options -------------------------------------------------------------------------------- */

typedef struct option {
    const char *name, *expected;
    tool_command first_command; /* it goes with this one and with those after it */
    bool (*set_for_image)(image_request *image, const char *value);
    bool (*set)(request *self, const char *value);
} option;

static const option OPTIONS[] = {
    {"--threshold", "a number from 0 to 255", TOOL_INFO, set_threshold, NULL},
    {"--key", "six hex digits, such as FF00FF", TOOL_INFO, set_key, NULL},
    {"--grid", "columns and rows, such as 4x2", TOOL_INFO, set_grid, NULL},
    {"--frame-size", "a width and a height, such as 32x32", TOOL_INFO, set_frame_size, NULL},
    {"--frame", "a frame's number, counted from 0", TOOL_INFO, set_frame, NULL},
    {"--angle", "a number of degrees", TOOL_TEST, set_angle, NULL},
    {"--offset", "two whole numbers within a million, such as 12,-3", TOOL_TEST, NULL, set_offset},
    {"--output", "FILE.png, FILE.txt or -", TOOL_DRAW, NULL, set_output},
    {"-o", "FILE.png, FILE.txt or -", TOOL_DRAW, NULL, set_output},
    {"--zoom", "a number from 1 to 64", TOOL_DRAW, NULL, set_zoom},
};

/* `side` becomes 'a' or 'b' if the name ends in -a or -b, and 0 otherwise. */
static const option *find_option(span name, char *side) {
    const char *end = name.text + name.length;
    bool sided = name.length > 2 && end[-2] == '-' && strchr("ab", end[-1]);
    *side = (char)(sided ? end[-1] : 0);
    name.length -= sided ? 2 : 0;
    for (const option *known = OPTIONS; known < OPTIONS + SDL_arraysize(OPTIONS); known++) {
        if (span_equals(name, known->name)) {
            return sided && !known->set_for_image ? NULL : known;
        }
    }
    return NULL;
}

static bool apply_option(request *self, const option *known, char side, const char *value) {
    if (known->set) {
        return known->set(self, value);
    }
    /* Turning both images alike would tell nothing. */
    bool for_a = side == 'a' || (!side && known->set_for_image != set_angle);
    return (!for_a || known->set_for_image(&self->images[0], value)) &&
           (side == 'a' || known->set_for_image(&self->images[1], value));
}

static bool read_option(request *self, command_line *line, const command_word *word) {
    int length = (int)word->name.length;
    char side;
    const option *known = find_option(word->name, &side);
    if (!known) {
        return error_set("unknown option '%s'", word->text);
    }
    if (self->command < (side ? TOOL_TEST : known->first_command)) {
        return error_set("%.*s does not go with %s", length, word->text,
                         COMMAND_NAMES[self->command]);
    }
    const char *value = command_line_take_value(line, word);
    if (!value) {
        return error_set("%s needs %s", word->text, known->expected);
    }
    return apply_option(self, known, side, value) ||
           error_set("%.*s needs %s, not '%s'", length, word->text, known->expected, value);
}

/* ---- The command line ----------------------------------------------------------------------- */

static bool read_command(request *self, const char *name) {
    for (size_t i = 0; i < SDL_arraysize(COMMAND_NAMES); i++) {
        if (strcmp(name, COMMAND_NAMES[i]) == 0) {
            self->command = (tool_command)i;
            self->image_count = self->command == TOOL_TEST ? 2 : 1;
            return true;
        }
    }
    SDL_SetError("the command must be info, draw or test, not '%s'", name);
    return false;
}

static bool read_paths_and_options(request *self, command_line line) {
    int paths = 0;
    for (command_word word; command_line_next(&line, &word);) {
        if (!word.is_option) {
            self->images[SDL_min(paths, 1)].path = word.text;
            paths++;
        } else if (!read_option(self, &line, &word)) {
            return false;
        }
    }
    return paths == self->image_count ||
           error_set("%s takes %s, not %d", COMMAND_NAMES[self->command],
                     self->image_count == 1 ? "one image" : "two images", paths);
}

static bool options_agree(const request *self) {
    for (int i = 0; i < self->image_count; i++) {
        const image_request *image = &self->images[i];
        if (image->frame != EVERY_FRAME && !image->grid.x && !image->frame_size.x) {
            SDL_SetError("--frame needs --grid or --frame-size to cut %s into frames", image->path);
            return false;
        }
    }
    if (self->zoom > 1 && !self->output_is_png) {
        SDL_SetError("--zoom needs --output FILE.png");
        return false;
    }
    return true;
}

bool request_parse(request *self, int count, const char *const *arguments) {
    *self = (request){.images = {{.frame = EVERY_FRAME}, {.frame = EVERY_FRAME}}, .zoom = 1};
    if (count < 1) {
        SDL_SetError("a command is needed: info, draw or test");
        return false;
    }
    command_query query = command_line_query(command_line_over(count, arguments));
    if (query != QUERY_NONE) {
        self->command = query == QUERY_HELP ? TOOL_HELP : TOOL_VERSION;
        return true;
    }
    return read_command(self, arguments[0]) &&
           read_paths_and_options(self, command_line_over(count - 1, arguments + 1)) &&
           options_agree(self);
}
