/* What a command line asks of hairline-mask. Parsing it touches no file. */
#ifndef MASKTOOL_REQUEST_H
#define MASKTOOL_REQUEST_H

#include <hairline/collision_sdl.h>

enum { REQUEST_MAX_OFFSET = 1000000, REQUEST_MAX_ZOOM = 64, EVERY_FRAME = -1 };

typedef enum tool_command { TOOL_INFO, TOOL_DRAW, TOOL_TEST, TOOL_HELP, TOOL_VERSION } tool_command;

typedef struct image_request {
    const char *path;
    hl_surface_options solid;
    hl_point grid, frame_size; /* at most one of them is not zero */
    int frame;                 /* or EVERY_FRAME */
    hl_angle angle;
} image_request;

typedef struct request {
    tool_command command;
    image_request images[2];
    int image_count;
    hl_point offset;    /* of the second image from the first */
    const char *output; /* NULL for none, "-" for the standard output */
    bool output_is_png;
    int zoom;
} request;

extern const char REQUEST_HELP[];

/* The request points into `arguments`. False on wrong usage, and SDL_GetError() says why. */
bool request_parse(request *self, int count, const char *const *arguments);

#endif
