/* Recorded results. Saved replays depend on every bit of them, on every platform: if one of these
 * tests fails, the code is wrong, not the number. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

static void note(uint64_t *digest, int64_t value) {
    *digest = (*digest ^ (uint64_t)value) * 0x100000001B3;
    *digest ^= *digest >> 29;
}

static void note_point(uint64_t *digest, hl_point point) {
    note(digest, point.x);
    note(digest, point.y);
}

/* A disc with bites out of it. */
static hl_mask *bitten_disc(random_stream *random) {
    const int radius = random_between(random, 3, 45);
    hl_mask *disc = hl_mask_from_circle(radius);
    hl_mask *bite = hl_mask_from_circle(radius / 3);
    for (int i = 0; i < 5; i++) {
        hl_mask_erase(disc, AT(0, 0), bite, random_point(random, -radius / 2, 2 * radius));
    }
    hl_mask_destroy(bite);
    return disc;
}

TEST(the_hash_is_as_recorded) {
    hl_mask *glider = mask_of("0000/0010/0001/0111");
    assert_int_equal(hl_mask_hash(glider), 0x14082D7E57972E12);
    hl_mask_destroy(glider);
}

TEST(the_sampler_is_as_recorded) {
    random_stream random = {1};
    uint64_t digest = 0;
    for (int angle = 0; angle < 65536; angle++) {
        hl_transform transform = {
            .angle = (hl_angle)angle, .flip_x = angle & 1, .flip_y = angle & 2};
        transform.pivot_x = random_between(&random, INT32_MIN, INT32_MAX);
        transform.pivot_y = random_between(&random, -(1 << 24), 1 << 24);
        transform.scale_x = random_between(&random, HL_MIN_SCALE, 4 * HL_FIXED_ONE);
        transform.scale_y = HL_FIXED_ONE;
        hl_sampler s;
        assert_true(hl_sampler_from_transform(&transform, &s));
        const int64_t fields[] = {s.u, s.v, s.u_per_x, s.v_per_x, s.u_per_y, s.v_per_y};
        for (int i = 0; i < 6; i++) {
            note(&digest, fields[i]);
        }
    }
    assert_int_equal(digest, 0x869343007D0F6722);
}

static void note_queries(uint64_t *digest, const hl_mask *a, const hl_mask *b,
                         random_stream *random) {
    const hl_point at = random_offset(random, b, a, 12);
    const hl_point from = random_point(random, -150, 150);
    hl_gap gap = {0};
    hl_hit hit = {0};
    hl_contact contact = {0};
    hl_point move = {0};
    note(digest, hl_nearest(a, at, b, AT(0, 0), 12, &gap));
    note(digest, hl_sweep(a, from, at, b, AT(0, 0), &hit));
    note(digest, hl_overlap_contact(a, at, b, AT(0, 0), &contact));
    note(digest, hl_separation(a, at, b, AT(0, 0), 9, &move));
    const hl_point points[] = {gap.on_a,   gap.on_b,      hit.free_at,    hit.hit_at, hit.pixel,
                               hit.normal, contact.pixel, contact.normal, move};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        note_point(digest, points[i]);
    }
}

TEST(turns_paths_normals_and_ties_are_as_recorded) {
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        random_stream random = {2};
        uint64_t digest = 0;
        for (int i = 0; i < 100; i++) {
            hl_mask *a = bitten_disc(&random);
            hl_mask *b = hl_mask_rotate(a, (hl_angle)random_bits(&random));
            note(&digest, (int64_t)hl_mask_hash(b));
            for (int k = 0; k < 10; k++) {
                note_queries(&digest, a, b, &random);
            }
            hl_mask_destroy(b);
            hl_mask_destroy(a);
        }
        assert_int_equal(digest, 0xD6296B2FBDB8D309);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_as_recorded),
        cmocka_unit_test(the_sampler_is_as_recorded),
        cmocka_unit_test(turns_paths_normals_and_ties_are_as_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
