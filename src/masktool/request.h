/* What a command line asks of hairline-mask. Parsing it touches no file. */
#ifndef MASKTOOL_REQUEST_H
#define MASKTOOL_REQUEST_H

#include "sprites/sheet.h"

enum { REQUEST_MAX_OFFSET = 1000000, REQUEST_MAX_ZOOM = 64, REQUEST_MAX_SIMPLIFY = 1000 };

/* With no frame chosen a sheet gives all of its own, and an animation its first. */
enum { NO_FRAME_CHOSEN = -1, ALL_FRAMES = -2 };

typedef enum tool_command {
    TOOL_INFO,
    TOOL_DRAW,
    TOOL_TEST,
    TOOL_OUTLINE,
    TOOL_EXPORT,
    TOOL_HELP,
    TOOL_VERSION
} tool_command;

typedef enum output_format { OUTPUT_TEXT, OUTPUT_PNG, OUTPUT_JSON, OUTPUT_SVG } output_format;

typedef struct image_request {
    const char *path;
    const char *atlas; /* or NULL */
    cutout solid;
    sheet_grid grid; /* at most one of its count and its frame size is not zero */
    int frame;
    const char *frame_name; /* NULL, unless the atlas is to say which frame that is */
    hl_angle angle;
} image_request;

typedef struct request {
    tool_command command;
    image_request images[2]; /* info reads each of `paths` as the first says */
    const char **paths;
    int path_count;
    hl_point offset;    /* of the second image from the first */
    const char *output; /* NULL for none, "-" for the standard output */
    output_format format;
    hl_fixed simplify;
    int zoom;
} request;

extern const char REQUEST_HELP[];

/* The request points into `arguments`, and into `paths`, which has room for as many. False on wrong
 * usage, and SDL_GetError() says why. */
bool request_parse(request *self, int count, const char *const *arguments, const char **paths);

/* To the standard output. */
bool request_prints(const request *self);

/* Into the frames of a sheet. */
bool request_is_cut(const image_request *self);
bool request_reads_animation(const image_request *self);

#endif
