#include "masktool/masktool.h"

#include "base/box.h"
#include "base/error.h"
#include "base/file.h"
#include "base/stream.h"
#include "masktool/export.h"
#include "masktool/picture.h"

#include <SDL.h>

enum { STATUS_SUCCESS, STATUS_FAILURE, STATUS_WRONG_USAGE };

static const hl_point ORIGIN = {0, 0};

static bool write_picture(const picture *drawn, const request *asked, FILE *results) {
    if (request_prints(asked)) {
        picture_print(drawn, results);
        return true;
    }
    return asked->format == OUTPUT_PNG ? picture_save_png(drawn, asked->output)
                                       : picture_save_text(drawn, asked->output);
}

/* `path` is NULL unless there are several. */
static bool print_info(const subject *image, const char *path, FILE *results) {
    EACH_FRAME(frame, image) {
        hl_mask *mask = subject_frame(image, frame, 0);
        if (!mask) {
            return false;
        }
        if (path) {
            fprintf(results, "file=%s ", path);
        }
        if (image->is_sheet) {
            fprintf(results, "frame=%d ", frame);
        }
        if (subject_frame_name(image, frame)) {
            fprintf(results, "name=%s ", subject_frame_name(image, frame));
        }
        hl_point size = hl_mask_size(mask);
        hl_box bounds = hl_mask_bounds(mask);
        fprintf(results, "size=%dx%d solid=%d bounds=%d,%d,%d,%d\n", size.x, size.y,
                (int)hl_mask_count(mask), bounds.x, bounds.y, bounds.w, bounds.h);
        hl_mask_destroy(mask);
    }
    return true;
}

static bool draw_frame(picture *drawn, const subject *image, int frame) {
    hl_mask *mask = subject_frame(image, frame, 0);
    if (!mask) {
        return false;
    }
    hl_box area = subject_frame_area(image, frame);
    hl_point at = {area.x, area.y};
    picture_box(drawn, hl_box_moved(hl_mask_bounds(mask), at), PICTURE_IN_BOX);
    picture_mask(drawn, mask, at, PICTURE_SOLID);
    hl_mask_destroy(mask);
    return true;
}

static bool run_draw(const subject *image, const request *asked, FILE *results) {
    picture *drawn = picture_create(subject_area(image), asked->zoom);
    bool done = drawn != NULL;
    EACH_FRAME(frame, image) {
        done = done && draw_frame(drawn, image, frame);
    }
    done = done && write_picture(drawn, asked, results);
    picture_destroy(drawn);
    return done;
}

/* Two masks, the first of them at the origin. */
typedef struct meeting {
    hl_mask *a, *b;
    hl_point b_at;
    hl_box full_a, full_b, trimmed_a, trimmed_b;
    bool has_gap; /* unless a mask is empty */
    hl_gap gap;
} meeting;

static bool draw_meeting(const meeting *pair, const request *asked, FILE *results) {
    hl_mask *overlap = hl_overlap_mask(pair->a, ORIGIN, pair->b, pair->b_at);
    if (!overlap) {
        return error_from_library();
    }
    picture *drawn = picture_create(box_around(pair->full_a, pair->full_b), asked->zoom);
    if (drawn) {
        picture_box(drawn, pair->trimmed_a, PICTURE_IN_BOX);
        picture_box(drawn, pair->trimmed_b, PICTURE_IN_BOX);
        picture_mask(drawn, pair->a, ORIGIN, PICTURE_A);
        picture_mask(drawn, pair->b, pair->b_at, PICTURE_B);
        picture_mask(drawn, overlap, ORIGIN, PICTURE_OVERLAP);
    }
    if (drawn && pair->has_gap && pair->gap.squared > 0) {
        picture_box(drawn, (hl_box){pair->gap.on_a.x, pair->gap.on_a.y, 1, 1}, PICTURE_NEAREST);
        picture_box(drawn, (hl_box){pair->gap.on_b.x, pair->gap.on_b.y, 1, 1}, PICTURE_NEAREST);
    }
    bool written = drawn && write_picture(drawn, asked, results);
    picture_destroy(drawn);
    hl_mask_destroy(overlap);
    return written;
}

static const char *verdict(bool hit) {
    return hit ? "hit" : "miss";
}

static void print_meeting(const meeting *pair, FILE *results) {
    int overlap = (int)hl_overlap_area(pair->a, ORIGIN, pair->b, pair->b_at);
    fprintf(results, "box=%s trimmed=%s pixels=%s overlap=%d ",
            verdict(hl_boxes_overlap(pair->full_a, pair->full_b)),
            verdict(hl_boxes_overlap(pair->trimmed_a, pair->trimmed_b)), verdict(overlap > 0),
            overlap);
    if (pair->has_gap) {
        fprintf(results, "gap=%.2f\n", SDL_sqrt((double)pair->gap.squared));
    } else {
        fputs("gap=none\n", results);
    }
}

static hl_box full_box(const hl_mask *turned, hl_angle angle) {
    hl_point size = hl_mask_size(turned);
    hl_transform turn = hl_transform_about_center(size.x, size.y, angle);
    return box_of_image(size, &turn);
}

static bool run_test(const subject images[2], const request *asked, FILE *results) {
    hl_angle angle_a = asked->images[0].angle, angle_b = asked->images[1].angle;
    meeting pair = {.a = subject_frame(&images[0], images[0].first_frame, angle_a),
                    .b = subject_frame(&images[1], images[1].first_frame, angle_b),
                    .b_at = asked->offset};
    bool done = pair.a && pair.b;
    if (done) {
        pair.full_a = full_box(pair.a, angle_a);
        pair.full_b = hl_box_moved(full_box(pair.b, angle_b), pair.b_at);
        pair.trimmed_a = hl_mask_bounds(pair.a);
        pair.trimmed_b = hl_box_moved(hl_mask_bounds(pair.b), pair.b_at);
        pair.has_gap =
            hl_nearest(pair.a, ORIGIN, pair.b, pair.b_at, 2 * REQUEST_MAX_OFFSET, &pair.gap);
        print_meeting(&pair, results);
        done = !asked->output || draw_meeting(&pair, asked, results);
    }
    hl_mask_destroy(pair.a);
    hl_mask_destroy(pair.b);
    return done;
}

static bool report(bool done, FILE *messages) {
    if (!done) {
        fprintf(messages, "hairline-mask: %s\n", SDL_GetError());
    }
    return done;
}

/* An image that cannot be read does not keep the others from it. */
static bool run_info(const request *asked, FILE *results, FILE *messages) {
    bool done = true;
    for (int i = 0; i < asked->path_count; i++) {
        image_request wanted = asked->images[0];
        wanted.path = asked->paths[i];
        subject image;
        done &= report(subject_load(&image, &wanted, messages) &&
                           print_info(&image, asked->path_count > 1 ? wanted.path : NULL, results),
                       messages);
        subject_release(&image);
    }
    return done;
}

static bool spares(const request *asked, const char *path, const char *what) {
    return request_prints(asked) || !path || !file_is_same(asked->output, path) ||
           error_set("%s: the result would overwrite the %s itself", asked->output, what);
}

static bool run_on_images(const request *asked, FILE *results, FILE *messages) {
    subject images[2] = {{0}};
    bool done = true;
    for (int i = 0; done && i < asked->path_count; i++) {
        const image_request *wanted = &asked->images[i];
        done = spares(asked, wanted->path, "image") && spares(asked, wanted->atlas, "atlas") &&
               subject_load(&images[i], wanted, messages);
    }
    done = done && (asked->command == TOOL_DRAW      ? run_draw(images, asked, results)
                    : asked->command == TOOL_TEST    ? run_test(images, asked, results)
                    : asked->command == TOOL_OUTLINE ? export_outline(images, asked, results)
                                                     : export_mask(images, asked));
    report(done, messages);
    subject_release(&images[0]);
    subject_release(&images[1]);
    return done;
}

static bool run_command(const request *asked, FILE *results, FILE *messages) {
    bool done = true;
    if (asked->command >= TOOL_HELP) {
        fputs(asked->command == TOOL_HELP ? REQUEST_HELP : "hairline-mask " HAIRLINE_VERSION "\n",
              results);
    } else {
        done = (asked->command == TOOL_INFO ? run_info : run_on_images)(asked, results, messages);
    }
    bool is_written = fflush(results) == 0 && !ferror(results);
    return report(is_written || stream_fail("the standard output"), messages) && done;
}

int masktool_run(int count, const char *const *arguments, FILE *results, FILE *messages) {
    const char **paths = SDL_calloc((size_t)count + 1, sizeof *paths);
    request asked;
    int status = STATUS_FAILURE;
    if (!paths) {
        report(error_out_of_memory(), messages);
    } else if (!request_parse(&asked, count, arguments, paths)) {
        fprintf(messages, "hairline-mask: %s\nTry 'hairline-mask --help'.\n", SDL_GetError());
        status = STATUS_WRONG_USAGE;
    } else if (run_command(&asked, results, messages)) {
        status = STATUS_SUCCESS;
    }
    SDL_free(paths);
    return status;
}
