#include "masktool/request.h"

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
    const char *extension = strrchr(value, '.');
    self->output = value;
    self->output_is_png = extension && SDL_strcasecmp(extension, ".png") == 0;
    return self->output_is_png || strcmp(value, "-") == 0 ||
           (extension && SDL_strcasecmp(extension, ".txt") == 0);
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
static const option *find_option(const char *name, size_t length, char *side) {
    bool sided = length > 2 && name[length - 2] == '-' && strchr("ab", name[length - 1]);
    *side = (char)(sided ? name[length - 1] : 0);
    length -= sided ? 2 : 0;
    for (const option *known = OPTIONS; known < OPTIONS + SDL_arraysize(OPTIONS); known++) {
        if (strlen(known->name) == length && strncmp(known->name, name, length) == 0) {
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

/* Returns how many arguments the option took up, or a negative number on wrong usage. */
static int read_option(request *self, const char *argument, const char *next) {
    int length = (int)strcspn(argument, "=");
    char side;
    const option *known = find_option(argument, (size_t)length, &side);
    if (!known) {
        return SDL_SetError("unknown option '%s'", argument);
    }
    if (self->command < (side ? TOOL_TEST : known->first_command)) {
        return SDL_SetError("%.*s does not go with %s", length, argument,
                            COMMAND_NAMES[self->command]);
    }
    bool attached = argument[length] == '=';
    const char *value = attached ? argument + length + 1 : next;
    if (!value) {
        return SDL_SetError("%s needs %s", argument, known->expected);
    }
    if (!apply_option(self, known, side, value)) {
        return SDL_SetError("%.*s needs %s, not '%s'", length, argument, known->expected, value);
    }
    return attached ? 1 : 2;
}

/* ---- The command line ----------------------------------------------------------------------- */

static bool asks_about_the_tool(request *self, int count, const char *const *arguments) {
    for (int i = 0; i < count && strcmp(arguments[i], "--") != 0; i++) {
        bool help = strcmp(arguments[i], "--help") == 0 || strcmp(arguments[i], "-h") == 0;
        if (help || strcmp(arguments[i], "--version") == 0) {
            self->command = help ? TOOL_HELP : TOOL_VERSION;
            return true;
        }
    }
    return false;
}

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

static bool read_paths_and_options(request *self, int count, const char *const *arguments) {
    int paths = 0;
    bool options_ended = false;
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (options_ended || arguments[i][0] != '-') {
            self->images[SDL_min(paths, 1)].path = arguments[i];
            paths++;
        } else if (strcmp(arguments[i], "--") == 0) {
            options_ended = true;
        } else {
            taken = read_option(self, arguments[i], i + 1 < count ? arguments[i + 1] : NULL);
        }
        if (taken < 0) {
            return false;
        }
    }
    if (paths != self->image_count) {
        SDL_SetError("%s takes %s, not %d", COMMAND_NAMES[self->command],
                     self->image_count == 1 ? "one image" : "two images", paths);
    }
    return paths == self->image_count;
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
    return asks_about_the_tool(self, count, arguments) ||
           (read_command(self, arguments[0]) &&
            read_paths_and_options(self, count - 1, arguments + 1) && options_agree(self));
}
