/* Checks the folder that HAIRLINE_IMAGE_CORPUS names against its expected.tsv, whose columns are
 * file, width, height, solid_above_0 and solid_above_127, under one line of headings. */
#include "support/test.h"

#include "base/stream.h"
#include "sprites/image.h"

#include <SDL_image.h>
#include <hairline/collision_sdl.h>
#include <stdlib.h>
#include <string.h>

enum { SKIPPED = 77 };

static long solid_above(SDL_Surface *image, uint8_t threshold) {
    hl_mask *mask = hl_mask_from_surface(image, &(hl_surface_options){.threshold = threshold});
    assert_non_null(mask);
    long count = (long)hl_mask_count(mask);
    hl_mask_destroy(mask);
    return count;
}

static bool check_file(const char *path, char *columns) {
    SDL_Surface *image = image_load(path);
    if (!image) {
        print_error("%s\n", SDL_GetError());
        return strstr(path, ".webp") && !(IMG_Init(IMG_INIT_WEBP) & IMG_INIT_WEBP);
    }
    long found[] = {image->w, image->h, solid_above(image, 0), solid_above(image, 127)};
    SDL_FreeSurface(image);
    for (size_t i = 0; i < SDL_arraysize(found); i++) {
        long expected = strtol(columns, &columns, 10);
        if (found[i] != expected) {
            print_error("%s: column %d is %ld, not %ld\n", path, (int)i + 2, found[i], expected);
            return false;
        }
    }
    return true;
}

TEST(every_file_gives_the_expected_counts) {
    const char *folder = SDL_getenv("HAIRLINE_IMAGE_CORPUS");
    char line[1024], path[2048];
    SDL_snprintf(path, sizeof path, "%s/expected.tsv", folder);
    FILE *table = stream_open(path, "r");
    if (!table || !fgets(line, sizeof line, table)) {
        fail_msg("%s cannot be read", path);
    }
    int checked = 0, wrong = 0;
    while (fgets(line, sizeof line, table)) {
        int name_length = (int)strcspn(line, "\t");
        if (line[name_length] == '\t') {
            SDL_snprintf(path, sizeof path, "%s/%.*s", folder, name_length, line);
            wrong += !check_file(path, line + name_length);
            checked++;
        }
    }
    fclose(table);
    print_message("%d files, %d wrong\n", checked, wrong);
    assert_true(checked > 0);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const char *folder = SDL_getenv("HAIRLINE_IMAGE_CORPUS");
    if (!folder || !folder[0]) {
        puts("HAIRLINE_IMAGE_CORPUS names no folder");
        return SKIPPED;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_file_gives_the_expected_counts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
