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
    "Usage: hairline-mask info IMAGE... [OPTION]...\n"
    "       hairline-mask draw IMAGE [--output FILE] [OPTION]...\n"
    "       hairline-mask test A B [--offset X,Y] [--angle DEGREES] [--output FILE] [OPTION]...\n"
    "       hairline-mask outline IMAGE [--output FILE] [--format json|svg] [OPTION]...\n"
    "       hairline-mask export IMAGE --output FILE.png [OPTION]...\n"
    "\n"
    "Shows the collision masks of PNG, BMP, GIF, TGA, WebP, QOI and JPEG images.\n"
    "  info     prints  size=WxH solid=N bounds=X,Y,W,H\n"
    "  draw     writes the mask and its trimmed box, as text unless --output names a PNG\n"
    "  test     prints  box=hit|miss trimmed=hit|miss pixels=hit|miss overlap=N gap=PIXELS\n"
    "  outline  writes the mask's polygons, holes too, as JSON or SVG\n"
    "  export   writes the mask alone: white where it is solid, and transparent elsewhere\n"
    "\n"
    "For each image (with test, add -a or -b to mean only one of them, as in --key-b):\n"
    "  --threshold N      solid means alpha above N, from 0 (the default) to 255\n"
    "  --key RRGGBB       this colour is clear too\n"
    "  --tolerance N      and any of which no channel differs from the key by more than N\n"
    "  --grid CxR         the image is a sprite sheet of C columns and R rows\n"
    "  --frame-size WxH   the image is a sprite sheet with frames of this size\n"
    "  --margin N         pixels around all the frames of such a sheet\n"
    "  --spacing N        pixels between them\n"
    "  --atlas FILE       its frames are listed in this JSON, XML or libGDX file\n"
    "  --frame N|all      this frame of a sheet or an animated GIF, counted from 0\n"
    "  --frame NAME       the frame that has this name in the atlas\n"
    "\n"
    "For test:\n"
    "  --offset X,Y       where B's top left corner lies from A's (default 0,0)\n"
    "  --angle DEGREES    turns B clockwise about its centre; --angle-a turns A\n"
    "\n"
    "For draw and test:\n"
    "  -o, --output FILE  the picture: FILE.png, FILE.txt, or - for the standard output\n"
    "  --zoom N           enlarges a PNG, from 1 to 64 times\n"
    "\n"
    "For outline:\n"
    "  -o, --output FILE  FILE.json, FILE.svg, or - for the standard output\n"
    "  --format json|svg  of the standard output (default json)\n"
    "  --simplify PIXELS  leaves out corners that lie within this of an edge\n"
    "\n"
    "  -h, --help         prints this\n"
    "  --version          prints the version\n"
    "\n"
    "The exit status is 0 on success (a hit or a miss), 1 on a failure and 2 on wrong usage.\n";

static const char *const COMMAND_NAMES[] = {"info", "draw", "test", "outline", "export"};
#define COMMAND_LIST "info, draw, test, outline or export"

bool request_prints(const request *self) {
    return !self->output || strcmp(self->output, "-") == 0;
}

static bool has_grid(const image_request *self) {
    return self->grid.count.x || self->grid.frame_size.x;
}

bool request_is_cut(const image_request *self) {
    return has_grid(self) || self->atlas;
}

bool request_reads_animation(const image_request *self) {
    return self->frame != NO_FRAME_CHOSEN && !request_is_cut(self);
}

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
    return read_number(value, '\0', 0, 255, &image->solid.threshold);
}

static bool set_tolerance(image_request *image, const char *value) {
    return read_number(value, '\0', 0, 255, &image->solid.tolerance);
}

static bool set_key(image_request *image, const char *value) {
    const char *digits = value + (value[0] == '#');
    image->solid.key = (int)(strtoul(digits, NULL, 16) & 0xFFFFFF);
    return strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6;
}

static bool set_grid(image_request *image, const char *value) {
    image->grid.frame_size = (hl_point){0, 0};
    return read_pair(value, 'x', 1, IMAGE_MAX_SIDE, &image->grid.count);
}

static bool set_frame_size(image_request *image, const char *value) {
    image->grid.count = (hl_point){0, 0};
    return read_pair(value, 'x', 1, IMAGE_MAX_SIDE, &image->grid.frame_size);
}

static bool set_margin(image_request *image, const char *value) {
    return read_number(value, '\0', 0, IMAGE_MAX_SIDE, &image->grid.margin);
}

static bool set_spacing(image_request *image, const char *value) {
    return read_number(value, '\0', 0, IMAGE_MAX_SIDE, &image->grid.spacing);
}

static bool set_atlas(image_request *image, const char *value) {
    image->atlas = value;
    return value[0] != '\0';
}

static bool set_frame(image_request *image, const char *value) {
    const bool is_all = strcmp(value, "all") == 0;
    image->frame = is_all ? ALL_FRAMES : 0;
    const bool is_number =
        read_number(value, '\0', 0, IMAGE_MAX_SIDE * IMAGE_MAX_SIDE, &image->frame);
    image->frame_name = is_all || is_number ? NULL : value;
    return true;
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

static bool set_mask_file(request *self, const char *value) {
    self->output = value;
    self->format = path_has_extension(value, ".png") ? OUTPUT_PNG : OUTPUT_TEXT;
    return self->format == OUTPUT_PNG;
}

static bool set_picture_file(request *self, const char *value) {
    return set_mask_file(self, value) || path_has_extension(value, ".txt") || request_prints(self);
}

static bool set_outline_file(request *self, const char *value) {
    self->output = value;
    return path_has_extension(value, ".json") || path_has_extension(value, ".svg") ||
           request_prints(self);
}

static bool set_format(request *self, const char *value) {
    self->format = strcmp(value, "svg") == 0 ? OUTPUT_SVG : OUTPUT_JSON;
    return self->format == OUTPUT_SVG || strcmp(value, "json") == 0;
}

static bool set_simplify(request *self, const char *value) {
    char *end;
    double pixels = strtod(value, &end);
    self->simplify = hl_fixed_from_float(pixels);
    return end != value && *end == '\0' && pixels >= 0 && pixels <= REQUEST_MAX_SIMPLIFY;
}

static bool set_zoom(request *self, const char *value) {
    return read_number(value, '\0', 1, REQUEST_MAX_ZOOM, &self->zoom);
}

/* ---- Options -------------------------------------------------------------------------------- */

enum {
    FOR_TEST = 1 << TOOL_TEST,
    FOR_PICTURES = 1 << TOOL_DRAW | FOR_TEST,
    FOR_OUTLINE = 1 << TOOL_OUTLINE,
    FOR_EXPORT = 1 << TOOL_EXPORT,
    FOR_ALL = ~0,
};

typedef struct option {
    const char *name, *expected;
    int commands; /* that it goes with */
    bool (*set_for_image)(image_request *image, const char *value);
    bool (*set)(request *self, const char *value);
} option;

#define FRAME_CHOICES "a frame's number, counted from 0, or all, or with --atlas its name"

static const option OPTIONS[] = {
    {"--threshold", "a number from 0 to 255", FOR_ALL, set_threshold, NULL},
    {"--key", "six hex digits, such as FF00FF", FOR_ALL, set_key, NULL},
    {"--tolerance", "a number from 0 to 255", FOR_ALL, set_tolerance, NULL},
    {"--grid", "columns and rows, such as 4x2", FOR_ALL, set_grid, NULL},
    {"--frame-size", "a width and a height, such as 32x32", FOR_ALL, set_frame_size, NULL},
    {"--margin", "a number from 0 to 8192", FOR_ALL, set_margin, NULL},
    {"--spacing", "a number from 0 to 8192", FOR_ALL, set_spacing, NULL},
    {"--atlas", "a JSON, XML or libGDX file", FOR_ALL, set_atlas, NULL},
    {"--frame", FRAME_CHOICES, FOR_ALL, set_frame, NULL},
    {"--angle", "a number of degrees", FOR_TEST, set_angle, NULL},
    {"--offset", "two whole numbers within a million, such as 12,-3", FOR_TEST, NULL, set_offset},
    {"--output", "FILE.png, FILE.txt or -", FOR_PICTURES, NULL, set_picture_file},
    {"--output", "FILE.json, FILE.svg or -", FOR_OUTLINE, NULL, set_outline_file},
    {"--output", "FILE.png", FOR_EXPORT, NULL, set_mask_file},
    {"--zoom", "a number from 1 to 64", FOR_PICTURES, NULL, set_zoom},
    {"--format", "json or svg", FOR_OUTLINE, NULL, set_format},
    {"--simplify", "a distance from 0 to 1000 pixels", FOR_OUTLINE, NULL, set_simplify},
};

/* Of several with that name, the one that goes with the command. `side` becomes 'a' or 'b' if the
 * name ends in -a or -b, and 0 otherwise. */
static const option *find_option(span name, tool_command command, char *side) {
    const char *end = name.text + name.length;
    bool sided = name.length > 2 && end[-2] == '-' && strchr("ab", end[-1]);
    *side = (char)(sided ? end[-1] : 0);
    name.length -= sided ? 2 : 0;
    name = span_equals(name, "-o") ? span_of("--output") : name;
    const option *found = NULL;
    for (const option *known = OPTIONS; known < OPTIONS + SDL_arraysize(OPTIONS); known++) {
        if (span_equals(name, known->name) && (!found || known->commands >> command & 1)) {
            found = known;
        }
    }
    return found && sided && !found->set_for_image ? NULL : found;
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
    const option *known = find_option(word->name, self->command, &side);
    if (!known) {
        return error_set("unknown option '%s'", word->text);
    }
    if (!((side ? FOR_TEST : known->commands) >> self->command & 1)) {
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
            return true;
        }
    }
    return error_set("the command must be " COMMAND_LIST ", not '%s'", name);
}

static bool read_paths_and_options(request *self, command_line line) {
    for (command_word word; command_line_next(&line, &word);) {
        if (!word.is_option) {
            self->paths[self->path_count++] = word.text;
        } else if (!read_option(self, &line, &word)) {
            return false;
        }
    }
    int wanted = self->command == TOOL_TEST ? 2 : 1;
    if (self->path_count < wanted || (self->path_count > wanted && self->command != TOOL_INFO)) {
        return error_set("%s takes %s%s, not %d", COMMAND_NAMES[self->command],
                         wanted == 1 ? "one image" : "two images",
                         self->command == TOOL_INFO ? " or more" : "", self->path_count);
    }
    self->images[0].path = self->paths[0];
    self->images[1].path = self->paths[wanted - 1];
    return true;
}

static bool image_options_agree(const image_request *image) {
    if ((image->grid.margin || image->grid.spacing) && !has_grid(image)) {
        return error_set("--margin and --spacing need --grid or --frame-size");
    }
    if (image->frame_name && !image->atlas) {
        return error_set("--frame needs " FRAME_CHOICES ", not '%s'", image->frame_name);
    }
    if (image->atlas && has_grid(image)) {
        return error_set("--atlas does not go with --grid or --frame-size");
    }
    return image->solid.tolerance == 0 || image->solid.key != KEY_ALPHA ||
           error_set("--tolerance needs --key");
}

/* An outline's file gives its format, unless --format has. */
static bool settle_format(request *self) {
    if (self->command != TOOL_OUTLINE || request_prints(self)) {
        return true;
    }
    output_format named = path_has_extension(self->output, ".svg") ? OUTPUT_SVG : OUTPUT_JSON;
    self->format = self->format == OUTPUT_TEXT ? named : self->format;
    return self->format == named || error_set("--format does not agree with %s", self->output);
}

static bool options_agree(const request *self) {
    if (self->zoom > 1 && self->format != OUTPUT_PNG) {
        return error_set("--zoom needs --output FILE.png");
    }
    if (self->command == TOOL_EXPORT && !self->output) {
        return error_set("export needs --output FILE.png");
    }
    return image_options_agree(&self->images[0]) && image_options_agree(&self->images[1]);
}

bool request_parse(request *self, int count, const char *const *arguments, const char **paths) {
    const image_request plain = {.solid.key = KEY_ALPHA, .frame = NO_FRAME_CHOSEN};
    *self = (request){.images = {plain, plain}, .paths = paths, .zoom = 1};
    if (count < 1) {
        return error_set("a command is needed: " COMMAND_LIST);
    }
    command_query query = command_line_query(command_line_over(count, arguments));
    if (query != QUERY_NONE) {
        self->command = query == QUERY_HELP ? TOOL_HELP : TOOL_VERSION;
        return true;
    }
    return read_command(self, arguments[0]) &&
           read_paths_and_options(self, command_line_over(count - 1, arguments + 1)) &&
           settle_format(self) && options_agree(self);
}
