#include "support/test.h"

#include "base/file.h"
#include "masktool/masktool.h"
#include "sprites/sample.h"

#include <string.h>

/* '#' is opaque, '+' has alpha 100, 'k' is opaque magenta and '.' is clear. */
static bool save_image(const char *path, int w, const char *pixels) {
    SDL_Surface *image = image_create(w, (int)strlen(pixels) / w);
    for (int i = 0; pixels[i]; i++) {
        static const uint32_t COLORS[] = {0xFF336699, 0x64336699, 0xFFFF00FF, 0};
        image_row(image, i / w)[i % w] = COLORS[strcspn("#+k", (char[]){pixels[i], '\0'})];
    }
    bool saved = image_save_png(image, path);
    SDL_FreeSurface(image);
    return saved;
}

static int save_images(void **state) {
    (void)state;
    const char *hook = "......"
                       ".#...."
                       ".#..+."
                       ".####."
                       "......";
    return !(save_image("hook.png", 6, hook) && save_image("ёж-画.png", 6, hook) &&
             save_image("bar.png", 3, "...###...") && save_image("keyed.png", 3, "kkkk#kkkk") &&
             save_image("clear.png", 2, "....") && save_image("sheet.png", 6, "#...##....#."));
}

typedef struct outcome {
    int status;
    char results[4096], messages[1024];
} outcome;

static void read_back(FILE *file, char *text, size_t room) {
    rewind(file);
    text[fread(text, 1, room - 1, file)] = '\0';
    fclose(file);
}

static outcome run(const char *command_line) {
    char words[256];
    const char *arguments[24];
    int count = 0;
    SDL_strlcpy(words, command_line, sizeof words);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    FILE *results = fopen("results.log", "w+"), *messages = fopen("messages.log", "w+");
    outcome done = {.status = masktool_run(count, arguments, results, messages)};
    read_back(results, done.results, sizeof done.results);
    read_back(messages, done.messages, sizeof done.messages);
    return done;
}

static void expect_results(const char *command_line, const char *results) {
    outcome done = run(command_line);
    assert_string_equal(done.messages, "");
    assert_string_equal(done.results, results);
    assert_int_equal(done.status, 0);
}

static void expect_message(const char *command_line, int status, const char *message) {
    outcome done = run(command_line);
    if (!strstr(done.messages, message)) {
        fail_msg("expected '%s' in: %s", message, done.messages);
    }
    assert_int_equal(done.status, status);
}

TEST(info_follows_the_threshold_and_the_key) {
    expect_results("info hook.png", "size=6x5 solid=7 bounds=1,1,4,3\n");
    expect_results("info hook.png --threshold 99", "size=6x5 solid=7 bounds=1,1,4,3\n");
    expect_results("info --threshold=100 -- hook.png", "size=6x5 solid=6 bounds=1,1,4,3\n");
    expect_results("info keyed.png --key ff00FF", "size=3x3 solid=1 bounds=1,1,1,1\n");
    expect_results("info clear.png", "size=2x2 solid=0 bounds=0,0,0,0\n");
}

TEST(an_opaque_image_gets_a_hint) {
    expect_message("info keyed.png", 0, "no transparent pixel; --key FF00FF");
    expect_message("info keyed.png --key #010203", 0, "none of the colour 010203");
    assert_string_equal(run("info keyed.png").results, "size=3x3 solid=9 bounds=0,0,3,3\n");
}

TEST(a_sheet_has_a_line_and_a_box_for_each_frame) {
    const char *lines = "frame=0 size=3x2 solid=1 bounds=0,0,1,1\n"
                        "frame=1 size=3x2 solid=3 bounds=1,0,2,2\n";
    expect_results("info sheet.png --grid 2x1", lines);
    expect_results("info sheet.png --frame-size 3x2", lines);
    expect_results("info sheet.png --grid 2x1 --frame 1", strstr(lines, "frame=1"));
    expect_results("draw sheet.png --grid 2x1", "#   ##\n    #.\n");
    expect_results("draw sheet.png --grid 2x1 --frame 1", " ##\n #.\n");
    expect_message("info sheet.png --frame-size 4x2", 0, "leave out 2 pixels at the right");
    expect_results("test sheet.png bar.png --grid-a 2x1 --frame-a 1",
                   "box=hit trimmed=hit pixels=hit overlap=1 gap=0.00\n");
}

TEST(draw_shows_the_mask_in_its_trimmed_box) {
    const char *text = "      \n"
                       " #... \n"
                       " #..# \n"
                       " #### \n"
                       "      \n";
    expect_results("draw hook.png", text);
    expect_results("draw hook.png -o mask.txt", "");
    char written[64];
    read_back(fopen("mask.txt", "r"), written, sizeof written);
    assert_string_equal(written, text);

    expect_results("draw hook.png --output mask.PNG --zoom 3", "");
    SDL_Surface *image = image_load("mask.PNG");
    assert_int_equal(image->w, 18);
    for (int i = 0; i < 18 * 15; i++) {
        char cell = text[i / 18 / 3 * 7 + i % 18 / 3];
        assert_int_equal(image_row(image, i / 18)[i % 18] & 0xFFFFFF, cell == '#'   ? 0xFFFFFF
                                                                      : cell == '.' ? 0
                                                                                    : 0x2A3050);
    }
    SDL_FreeSurface(image);
}

TEST(test_tells_boxes_from_pixels) {
    expect_results("test hook.png bar.png --offset 9,-2",
                   "box=miss trimmed=miss pixels=miss overlap=0 gap=5.83\n");
    expect_results("test hook.png bar.png --offset 5,2",
                   "box=hit trimmed=miss pixels=miss overlap=0 gap=1.00\n");
    expect_results("test hook.png bar.png --offset 3,0 -o -",
                   "box=hit trimmed=hit pixels=miss overlap=0 gap=1.00\n"
                   "      \n"
                   " A.B*B\n"
                   " A..* \n"
                   " AAAA \n"
                   "      \n");
    expect_results("test hook.png bar.png --offset 3,0 --angle 90 -o -",
                   "box=hit trimmed=hit pixels=hit overlap=1 gap=0.00\n"
                   "    B \n"
                   " A..B \n"
                   " A..X \n"
                   " AAAA \n"
                   "      \n");
    expect_results("test bar.png hook.png --offset -3,0 --angle-a -90 --threshold-b 100",
                   "box=hit trimmed=hit pixels=miss overlap=0 gap=1.00\n");
    expect_results("test hook.png clear.png",
                   "box=hit trimmed=miss pixels=miss overlap=0 gap=none\n");
    expect_results("test bar.png bar.png --offset 1000000,-1000000",
                   "box=miss trimmed=miss pixels=miss overlap=0 gap=1414212.15\n");
}

TEST(a_margin_and_a_spacing_are_left_out) {
    assert_true(save_image("spaced.png", 7, "kkkkkkkk#.k.#kkkkkkkk"));
    const char *lines = "frame=0 size=2x1 solid=1 bounds=0,0,1,1\n"
                        "frame=1 size=2x1 solid=1 bounds=1,0,1,1\n";
    expect_results("info spaced.png --grid 2x1 --margin 1 --spacing 1", lines);
    expect_results("info spaced.png --frame-size 2x1 --margin 1 --spacing 1", lines);
    expect_message("info spaced.png --grid 2x1 --margin 1", 1, "with that margin and spacing");
}

TEST(a_tolerance_widens_the_key) {
    expect_results("info keyed.png --key F00AF5 --tolerance 15",
                   "size=3x3 solid=1 bounds=1,1,1,1\n");
    expect_message("info keyed.png --key F00AF5 --tolerance 14", 0, "none of the colour");
}

TEST(an_atlas_names_its_frames) {
    const char atlas[] =
        "<TextureAtlas><SubTexture name='a \"b\"' x='1' y='1' width='1' height='3' "
        "rotated='true' frameX='-1' frameY='-2' frameWidth='4' frameHeight='4'/>"
        "</TextureAtlas>";
    assert_true(file_write("hook.xml", atlas, sizeof atlas - 1));
    expect_results("info hook.png --atlas hook.xml",
                   "frame=0 name=a \"b\" size=4x4 solid=3 bounds=1,2,3,1\n");
    expect_results("outline hook.png --atlas hook.xml",
                   "[{\"frame\": 0, \"name\": \"a \\\"b\\\"\", \"width\": 4, \"height\": 4, "
                   "\"polygons\": [\n"
                   "  {\"hole\": false, \"points\": [[1, 2], [4, 2], [4, 3], [1, 3]]}\n]}]\n");
    expect_message("info clear.png --atlas hook.xml", 1, "hook.xml: frame 0 (a \"b\"), at 1,1,1,3");
}

TEST(info_takes_several_images_and_goes_on_past_a_bad_one) {
    outcome done = run("info hook.png absent.png clear.png");
    assert_string_equal(done.results, "file=hook.png size=6x5 solid=7 bounds=1,1,4,3\n"
                                      "file=clear.png size=2x2 solid=0 bounds=0,0,0,0\n");
    assert_int_equal(done.status, 1);
}

TEST(outlines_have_their_holes_and_an_export_loads_as_the_same_mask) {
    assert_true(save_image("ring.png", 3, "####.####"));
    expect_results(
        "outline ring.png",
        "{\"width\": 3, \"height\": 3, \"polygons\": [\n"
        "  {\"hole\": false, \"points\": [[0, 0], [3, 0], [3, 3], [0, 3]]},\n"
        "  {\"hole\": true, \"parent\": 0, \"points\": [[1, 1], [1, 2], [2, 2], [2, 1]]}\n"
        "]}\n");
    assert_non_null(strstr(run("outline ring.png --format svg").results,
                           "d=\"\n  M0 0 L3 0 L3 3 L0 3 Z\n  M1 1 L1 2 L2 2 L2 1 Z\"/>\n</svg>"));
    expect_results("export hook.png --threshold 100 -o exported.png", "");
    expect_results("draw exported.png", run("draw hook.png --threshold 100").results);
}

TEST(failures_exit_1_with_the_cause) {
    expect_message("info absent.png", 1, "absent.png: No such file");
    expect_message("test hook.png absent.png", 1, "absent.png: No such file");
    expect_message("info sheet.png --grid 4x1", 1, "do not divide into 4x1");
    expect_message("info sheet.png --grid 2x1 --frame 2", 1, "no frame 2; the last is 1");
    expect_message("info sheet.png --frame 1", 1, "it is one picture, and has not been cut");
    expect_message("info sheet.png --frame-size 7x1", 1, "hold no frame of 7x1");
    expect_message("draw hook.png -o absent/mask.png", 1, "absent/mask.png: No such file");
    expect_message("test hook.png bar.png --offset 9000,0 -o far.png", 1, "would be 9003x5");
    expect_message("draw hook.png -o ./hook.png", 1, "would overwrite the image");
    expect_results("info hook.png", "size=6x5 solid=7 bounds=1,1,4,3\n");
}

TEST(wrong_usage_exits_2_with_the_cause) {
    expect_message("", 2, "a command is needed");
    expect_message("hook.png", 2, "outline or export, not 'hook.png'");
    expect_message("info", 2, "info takes one image or more, not 0");
    expect_message("test a b c", 2, "test takes two images, not 3");
    expect_message("info a --colour 1", 2, "unknown option '--colour'");
    expect_message("info a --threshold", 2, "--threshold needs a number from 0 to 255");
    expect_message("info a --threshold 256", 2, "not '256'");
    expect_message("info a --threshold 12x", 2, "not '12x'");
    expect_message("info a --key 0xFFFF", 2, "six hex digits");
    expect_message("info a --grid 0x1", 2, "columns and rows");
    expect_message("info a --margin 1", 2, "need --grid or --frame-size");
    expect_message("info a --tolerance 9", 2, "--tolerance needs --key");
    expect_message("info a --atlas b --grid 1x1", 2, "--atlas does not go with");
    expect_message("outline a -o b.png", 2, "FILE.json, FILE.svg or -");
    expect_message("outline a -o b.json --format svg", 2, "does not agree");
    expect_message("outline a --format svg -o b.json", 2, "does not agree");
    expect_message("export a", 2, "export needs --output");
    expect_message("info a --angle 3", 2, "--angle does not go with info");
    expect_message("draw a --key-b FF00FF", 2, "--key-b does not go with draw");
    expect_message("draw a -o mask.jpg", 2, "FILE.png, FILE.txt or -");
    expect_message("draw a --zoom 2", 2, "--zoom needs --output");
    expect_message("test a b --angle nan", 2, "a number of degrees");
    expect_message("test a b --offset 1000001,0", 2, "within a million");
}

TEST(help_and_version_succeed) {
    assert_non_null(strstr(run("info --help").results, "Usage: hairline-mask info"));
    assert_non_null(strstr(run("--version").results, "hairline-mask 1."));
    assert_int_equal(run("-h").status, 0);
}

TEST(a_gif_of_any_name_and_length_is_exported_whole) {
    assert_true(sample_save_long_gif("long.download", 50, 64, 200));
    expect_results("info long.download --frame 199",
                   "frame=199 size=50x64 solid=1 bounds=49,0,1,1\n");
    expect_results("export long.download --frame all -o long.png", "");
    expect_results("info long.png", "size=100x6400 solid=200 bounds=0,0,100,6337\n");
    expect_results("info long.png --frame-size 50x64 --frame 123",
                   "frame=123 size=50x64 solid=1 bounds=23,0,1,1\n");
    assert_true(sample_save_long_gif("short.gif", 4, 2, 5));
    expect_results("draw short.gif --frame all",
                   "#   \n    \n #  \n    \n  # \n    \n   #\n    \n#   \n    \n");
}

TEST(a_gif_too_long_for_one_sheet_is_refused_with_a_way_out) {
    assert_true(sample_save_long_gif("endless.gif", 255, 255, 1040));
    outcome done = run("export endless.gif --frame all -o endless.png");
    assert_non_null(strstr(done.messages, "would pass 8192x8192 pixels; --frame N reads any one"));
    assert_non_null(strstr(done.messages, "a sheet of 1032 frames would be 8415x8160 pixels, and "
                                          "the limit is 8192 a side; --frame N exports one"));
    assert_int_not_equal(done.status, 0);
    expect_results("export endless.gif --frame 1039 -o last.png", "");
}

TEST(an_atlas_of_several_images_cuts_each_by_its_own_page) {
    const char both[] =
        "hook.png\nsize:6,5\nup\nbounds:1,1,1,3\n\nbar.png\nsize:3,3\nacross\nbounds:0,1,3,1\n";
    assert_true(file_write("both.atlas", both, sizeof both - 1) &&
                file_write("one.atlas", both, 36));
    expect_results("info bar.png hook.png --atlas both.atlas",
                   "file=bar.png frame=0 name=across size=3x1 solid=3 bounds=0,0,3,1\n"
                   "file=hook.png frame=0 name=up size=1x3 solid=3 bounds=0,0,1,3\n");
    expect_message("info keyed.png --atlas both.atlas", 1, "none of them is called keyed.png");
    expect_message("info ёж-画.png --atlas one.atlas", 0,
                   "lists the frames of hook.png, not those of ёж-画.png");
}

static void save_hook_atlas(void) {
    const char text[] = "hook.png\nsize:6,5\nup\nbounds:1,1,1,3\nfoot\nbounds:1,3,4,1\n";
    assert_true(file_write("hook.atlas", text, sizeof text - 1));
}

TEST(a_frame_is_chosen_by_its_name) {
    save_hook_atlas();
    expect_results("info hook.png --frame foot --atlas hook.atlas",
                   "frame=1 name=foot size=4x1 solid=4 bounds=0,0,4,1\n");
    expect_results("test hook.png hook.png --atlas hook.atlas --frame foot --frame-a 0",
                   "box=hit trimmed=hit pixels=hit overlap=1 gap=0.00\n");
    expect_message("info hook.png --atlas hook.atlas --frame toe", 1, "is called 'toe'");
    expect_message("info hook.png --frame foot", 2, "with --atlas its name, not 'foot'");
}

TEST(an_atlas_in_the_wrong_place_or_of_another_size_is_named) {
    save_hook_atlas();
    expect_message("draw hook.atlas", 1, "is an atlas; name its image, and add --atlas hook.atlas");
    expect_message("draw hook.png --atlas bar.png", 1, "bar.png: is an image, not an atlas");
    assert_true(folder_make("new") && save_image("new/hook.png", 5, "#..................."));
    expect_message("info new/hook.png --atlas hook.atlas", 0, "is for an image of 6x5, not 5x4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(info_follows_the_threshold_and_the_key),
        cmocka_unit_test(an_opaque_image_gets_a_hint),
        cmocka_unit_test(a_sheet_has_a_line_and_a_box_for_each_frame),
        cmocka_unit_test(draw_shows_the_mask_in_its_trimmed_box),
        cmocka_unit_test(test_tells_boxes_from_pixels),
        cmocka_unit_test(a_margin_and_a_spacing_are_left_out),
        cmocka_unit_test(a_tolerance_widens_the_key),
        cmocka_unit_test(an_atlas_names_its_frames),
        cmocka_unit_test(info_takes_several_images_and_goes_on_past_a_bad_one),
        cmocka_unit_test(outlines_have_their_holes_and_an_export_loads_as_the_same_mask),
        cmocka_unit_test(failures_exit_1_with_the_cause),
        cmocka_unit_test(wrong_usage_exits_2_with_the_cause),
        cmocka_unit_test(help_and_version_succeed),
        cmocka_unit_test(a_gif_of_any_name_and_length_is_exported_whole),
        cmocka_unit_test(a_gif_too_long_for_one_sheet_is_refused_with_a_way_out),
        cmocka_unit_test(an_atlas_of_several_images_cuts_each_by_its_own_page),
        cmocka_unit_test(a_frame_is_chosen_by_its_name),
        cmocka_unit_test(an_atlas_in_the_wrong_place_or_of_another_size_is_named),
    };
    return cmocka_run_group_tests(tests, save_images, NULL);
}
