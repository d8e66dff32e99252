/* Saving among links, modes, pipes and limits. */
#include "sprites/image.h"
#include "store/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TOO_FEW_BYTES = 40 };

static struct stat facts_of(scratch *place, const char *name) {
    struct stat facts;
    assert_int_equal(lstat(scratch_path(place, name), &facts), 0);
    return facts;
}

TEST(a_dangling_link_is_written_through) {
    scratch place;
    scratch_create(&place);
    assert_true(folder_make(scratch_path(&place, "dotfiles")));
    assert_int_equal(symlink("dotfiles/second", scratch_path(&place, "first")), 0);
    assert_int_equal(symlink("real", scratch_path(&place, "dotfiles/second")), 0);
    scratch_write(&place, "first", "new");
    assert_true(scratch_holds(&place, "dotfiles/real", "new"));
    assert_true(S_ISLNK(facts_of(&place, "first").st_mode));
    assert_true(S_ISLNK(facts_of(&place, "dotfiles/second").st_mode));
    scratch_remove(&place);
}

TEST(a_link_that_leads_nowhere_is_kept) {
    static const char *const targets[] = {"link", "unmounted/real"};
    for (size_t i = 0; i < SDL_arraysize(targets); i++) {
        scratch place;
        scratch_create(&place);
        assert_int_equal(symlink(targets[i], scratch_path(&place, "link")), 0);
        assert_false(file_write(place.path, "new", 3));
        assert_true(S_ISLNK(facts_of(&place, "link").st_mode));
        scratch_remove(&place);
    }
}

TEST(a_file_keeps_its_mode_and_owner) {
    static const mode_t modes[] = {0600, 0640, 0666, 0755};
    scratch place;
    scratch_create(&place);
    scratch_write(&place, "file", "old");
    if (geteuid() == 0) {
        assert_int_equal(chown(place.path, 1, 1), 0);
    }
    struct stat before = facts_of(&place, "file");
    for (size_t i = 0; i < SDL_arraysize(modes); i++) {
        assert_int_equal(chmod(place.path, modes[i]), 0);
        scratch_write(&place, "file", "new");
        struct stat after = facts_of(&place, "file");
        assert_int_equal(after.st_mode & 0777, modes[i]);
        assert_true(after.st_uid == before.st_uid && after.st_gid == before.st_gid);
    }
    scratch_remove(&place);
}

static void stop_dead(int number) {
    (void)number;
    _exit(0);
}

TEST(a_private_file_is_private_while_it_is_written) {
    scratch place;
    scratch_create(&place);
    scratch_write(&place, "file" FILE_TEMPORARY_SUFFIX, "left by a kill");
    assert_int_equal(chmod(place.path, 0666), 0);
    close(open(scratch_path(&place, "file"), O_WRONLY | O_CREAT, 0600));
    if (fork() == 0) {
        signal(SIGXFSZ, stop_dead);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){3, 3});
        _exit(file_write(place.path, "secret", 6));
    }
    assert_true(wait(NULL) > 0);
    assert_true(scratch_holds(&place, "file" FILE_TEMPORARY_SUFFIX, "sec"));
    assert_int_equal(facts_of(&place, "file" FILE_TEMPORARY_SUFFIX).st_mode & 0777, 0600);
    scratch_remove(&place);
}

static bool save_picture(const char *path, rlim_t limit) {
    SDL_Surface *image = image_create(9, 7);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    file_survive_size_limit();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){SDL_min(limit, usual.rlim_cur), usual.rlim_max});
    bool saved = image_save_png(image, path);
    setrlimit(RLIMIT_FSIZE, &usual);
    SDL_FreeSurface(image);
    return saved;
}

TEST(a_full_disk_leaves_no_broken_png) {
    scratch place;
    scratch_create(&place);
    scratch_write(&place, "old.png", "old");
    assert_false(save_picture(scratch_path(&place, "old.png"), TOO_FEW_BYTES));
    assert_false(save_picture(scratch_path(&place, "new.png"), TOO_FEW_BYTES));
    assert_non_null(SDL_strstr(SDL_GetError(), "new.png: File too large"));
    assert_true(scratch_holds(&place, "old.png", "old"));
    assert_int_equal(scratch_count(&place, "."), 1);
    scratch_remove(&place);
}

static bool save_to_descriptor(int descriptor, rlim_t limit) {
    char path[32];
    SDL_snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    return save_picture(path, limit);
}

static void expect_picture_from(int descriptor) {
    uint8_t png[1024];
    ssize_t size = read(descriptor, png, sizeof png);
    assert_true(size > 0);
    SDL_Surface *image = image_load_memory(png, (size_t)size, "the picture");
    assert_non_null(image);
    assert_int_equal(image->w, 9);
    SDL_FreeSurface(image);
    close(descriptor);
}

TEST(a_png_goes_down_a_pipe) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_true(save_to_descriptor(ends[1], RLIM_INFINITY));
    close(ends[1]);
    expect_picture_from(ends[0]);
}

/* As with `--screenshot /dev/stdout > file`. */
TEST(a_png_goes_into_a_file_that_is_open_whole_or_not_at_all) {
    scratch place;
    scratch_create(&place);
    int file = open(scratch_path(&place, "output"), O_RDWR | O_CREAT, 0600);
    assert_false(save_to_descriptor(file, TOO_FEW_BYTES));
#ifdef __linux__ /* elsewhere opening it again only copies the descriptor */
    assert_int_equal(facts_of(&place, "output").st_size, 0);
#endif
    lseek(file, 0, SEEK_SET);
    assert_true(save_to_descriptor(file, RLIM_INFINITY));
    lseek(file, 0, SEEK_SET);
    expect_picture_from(file);
    scratch_remove(&place);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dangling_link_is_written_through),
        cmocka_unit_test(a_link_that_leads_nowhere_is_kept),
        cmocka_unit_test(a_file_keeps_its_mode_and_owner),
        cmocka_unit_test(a_private_file_is_private_while_it_is_written),
        cmocka_unit_test(a_full_disk_leaves_no_broken_png),
        cmocka_unit_test(a_png_goes_down_a_pipe),
        cmocka_unit_test(a_png_goes_into_a_file_that_is_open_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
