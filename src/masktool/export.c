#include "masktool/export.h"

#include "base/error.h"
#include "base/stream.h"
#include "sprites/mask_files.h"

/* To `results`, or if that is NULL to the path. Frees the file, which without data is one that
 * could not be made. */
static bool deliver(bytes file, const char *path, FILE *results) {
    bool done = file.data != NULL;
    if (done && results) {
        fwrite(file.data, 1, file.size, results);
    } else if (done) {
        done = stream_save(path, file.data, file.size);
    }
    SDL_free(file.data);
    return done;
}

static void write_json_frame(writer *text, const subject *image, int frame, const hl_mask *mask,
                             hl_fixed simplify) {
    writer members = {0};
    if (image->is_sheet) {
        writer_print(&members, "\"frame\": %d, ", frame);
    }
    if (subject_frame_name(image, frame)) {
        writer_print(&members, "\"name\": ");
        writer_quote(&members, subject_frame_name(image, frame));
        writer_print(&members, ", ");
    }
    char *words = (char *)writer_finish(&members).data;
    text->ran_out |= !words;
    writer_print(text, "%s", frame > image->first_frame ? ",\n" : "");
    mask_file_json(text, mask, simplify, words ? words : "");
    SDL_free(words);
}

bool export_outline(const subject *image, const request *asked, FILE *results) {
    bool is_svg = asked->format == OUTPUT_SVG;
    bool is_list = image->is_sheet && asked->images[0].frame < 0;
    writer text = {0};
    if (is_svg) {
        mask_file_svg_begin(&text, subject_area(image));
    }
    writer_print(&text, "%s", !is_svg && is_list ? "[" : "");
    EACH_FRAME(frame, image) {
        hl_mask *mask = subject_frame(image, frame, 0);
        hl_box area = subject_frame_area(image, frame);
        text.ran_out |= !mask;
        if (mask && is_svg) {
            mask_file_svg_path(&text, mask, (hl_point){area.x, area.y}, asked->simplify);
        } else if (mask) {
            write_json_frame(&text, image, frame, mask, asked->simplify);
        }
        hl_mask_destroy(mask);
    }
    if (is_svg) {
        mask_file_svg_end(&text);
    } else {
        writer_print(&text, "%s\n", is_list ? "]" : "");
    }
    return deliver(writer_finish(&text), asked->output, request_prints(asked) ? results : NULL);
}

bool export_mask(const subject *image, const request *asked) {
    const hl_box area = subject_area(image);
    if (area.w > IMAGE_MAX_SIDE || area.h > IMAGE_MAX_SIDE) {
        return error_set("%s: a sheet of %d frames would be %dx%d pixels, and the limit is %d a "
                         "side; --frame N exports one frame at a time",
                         asked->images[0].path, image->frame_count, area.w, area.h, IMAGE_MAX_SIDE);
    }
    hl_mask *whole = hl_mask_create(area.w, area.h);
    bool done = whole || error_from_library();
    EACH_FRAME(frame, image) {
        hl_mask *mask = done ? subject_frame(image, frame, 0) : NULL;
        hl_box cell = subject_frame_area(image, frame);
        done = mask &&
               (hl_mask_draw(whole, (hl_point){area.x, area.y}, mask, (hl_point){cell.x, cell.y}) ||
                error_from_library());
        hl_mask_destroy(mask);
    }
    done =
        done && deliver(mask_file_png(whole, (hl_box){0, 0, area.w, area.h}), asked->output, NULL);
    hl_mask_destroy(whole);
    return done;
}
