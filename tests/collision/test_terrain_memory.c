/* When terrain allocates, how much, and what happens when it cannot. */
#include "collision/support/expect.h"
#include "collision/support/hills.h"
#include "collision/support/ledger.h"
#include "collision/support/random.h"

static const hl_box MAP = {0, 0, 2000, 600};

static uint64_t hash_of(const hl_terrain *terrain) {
    hl_mask *whole = hl_mask_create(0, 0);
    assert_true(hl_terrain_crop_into(whole, terrain, MAP));
    const uint64_t hash = hl_mask_hash(whole);
    hl_mask_destroy(whole);
    return hash;
}

TEST(solid_and_clear_stretches_take_almost_no_memory) {
    hl_mask *slab = mask_full(4096, 2048);
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_terrain *terrain = hl_terrain_create(1000001, 999999);
    assert_true(hl_terrain_fill(terrain, (hl_box){0, 0, 1000001, 999999}, true));
    assert_true(hl_terrain_erase(terrain, slab, AT(64000, 64000)));
    assert_true(hl_terrain_get(terrain, 1000000, 999998) && !hl_terrain_get(terrain, 64000, 64000));
    assert_in_range(ledger.live_bytes, 1, 50000);
    hl_terrain_destroy(terrain);
    assert_int_equal(ledger_close(&ledger), 0);
    hl_mask_destroy(slab);
}

TEST(memory_follows_the_detail_and_is_used_again) {
    hl_mask *crater = hl_mask_from_circle(40);
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_terrain *terrain = hl_terrain_create(20000, 2000);
    for (int x = 0; x < 20000; x++) {
        assert_true(hl_terrain_fill(terrain, (hl_box){x, hills_top(x, 2000), 1, 2000}, true));
    }
    assert_in_range(ledger.live_bytes, 1, 20000 * 2000 / 8 / 8);
    const int before = ledger.requests;
    for (int x = 0; x < 20000; x += 10) {
        assert_true(hl_terrain_erase(terrain, crater, AT(x, 1800)));
        assert_true(hl_terrain_draw(terrain, crater, AT(x, 1800)));
    }
    assert_in_range(ledger.requests, before, before + 1);
    hl_terrain_destroy(terrain);
    assert_int_equal(ledger_close(&ledger), 0);
    hl_mask_destroy(crater);
}

static void blast_and_ask(hl_terrain *terrain, const hl_mask *ball, hl_mask *out, hl_point at) {
    const hl_box area = {at.x, at.y, 100, 100};
    const hl_point below = {at.x, at.y + 100};
    assert_true(hl_terrain_erase(terrain, ball, at) && hl_terrain_crop_into(out, terrain, area));
    assert_true(
        hl_terrain_part_at_into(out, terrain, AT(at.x + 50, at.y + 50), HL_CONNECT_8, area));
    hl_hit hit;
    if (hl_terrain_sweep(ball, at, below, terrain, &hit)) {
        hl_terrain_face_normal(ball, &hit, terrain);
    }
    hl_terrain_nearest(ball, at, terrain, 500, NULL);
    assert_true(hl_terrain_slide(ball, at, below, (hl_gait){2, 2}, terrain, NULL));
}

TEST(with_room_no_edit_copy_or_query_allocates) {
    memory_ledger ledger;
    ledger_open(&ledger);
    random_stream random = {1};
    hl_terrain *terrain = hl_terrain_create(9000, 9000);
    hl_terrain *saved = hl_terrain_create(0, 0);
    hl_mask *ball = hl_mask_from_circle(6);
    hl_mask *out = hl_mask_create(0, 0);
    assert_true(hl_terrain_reserve(terrain, 1900, 500) && hl_terrain_reserve(saved, 1900, 500));
    assert_true(hl_mask_reserve(out, 100, 100));
    const int before = ledger.requests;
    assert_true(hl_terrain_fill(terrain, (hl_box){63, 63, 1900, 500}, true));
    for (int i = 0; i < 1500; i++) {
        blast_and_ask(terrain, ball, out, random_pixel(&random, MAP));
    }
    assert_true(hl_terrain_copy_into(saved, terrain));
    assert_int_equal(ledger.requests, before);

    hl_box changed;
    assert_true(hl_terrain_take_change(saved, &changed));
    assert_box(changed, 0, 0, 9000, 9000);
    const uint64_t hash = hash_of(terrain);
    assert_true(hl_terrain_fill(terrain, MAP, false));
    assert_true(hash_of(saved) == hash && hash_of(terrain) != hash);
    hl_mask_destroy(out);
    hl_mask_destroy(ball);
    hl_terrain_destroy(saved);
    hl_terrain_destroy(terrain);
    assert_int_equal(ledger_close(&ledger), 0);
}

enum { TERRAIN_CALLS = 8 };

/* Every call on terrain that can allocate. */
static bool call(int which, hl_terrain *terrain, const hl_terrain *other, hl_mask *mask) {
    hl_terrain *made = NULL;
    switch (which) {
    case 0:
        made = hl_terrain_create(99, 99);
        hl_terrain_destroy(made);
        return made != NULL;
    case 1:
        return hl_terrain_reserve(terrain, MAP.w, MAP.h);
    case 2:
        return hl_terrain_copy_into(terrain, other);
    case 3:
        return hl_terrain_fill(terrain, hl_box_grown(MAP, -9), false);
    case 4:
        return hl_terrain_draw(terrain, mask, AT(1200, 100));
    case 5:
        return hl_terrain_erase(terrain, mask, AT(100, 100));
    case 6:
        return hl_terrain_crop_into(mask, terrain, MAP);
    default:
        return hl_terrain_part_at_into(mask, terrain, AT(9, 9), HL_CONNECT_8, MAP);
    }
}

/* Whether the call needed that many allocations. */
static bool fails_cleanly(int which, int failing_request) {
    memory_ledger ledger;
    ledger_open(&ledger);
    hl_mask *mask = hl_mask_from_circle(200);
    hl_terrain *terrain = hl_terrain_create(MAP.w, MAP.h);
    hl_terrain *other = hl_terrain_create(MAP.w, MAP.h);
    assert_true(hl_terrain_fill(terrain, (hl_box){0, 0, 1024, MAP.h}, true));
    assert_true(hl_terrain_take_change(terrain, NULL) && hl_terrain_draw(other, mask, AT(0, 0)));
    const uint64_t before = hash_of(terrain) ^ hl_mask_hash(mask);
    hl_mask_create(-1, 0);
    ledger.failing_request = ledger.requests + failing_request;
    const bool done = call(which, terrain, other, mask);
    assert_int_equal(done, ledger.requests < ledger.failing_request);
    if (!done) {
        assert_non_null(strstr(hl_last_error(), "out of memory"));
        assert_true((hash_of(terrain) ^ hl_mask_hash(mask)) == before);
        assert_false(hl_terrain_take_change(terrain, NULL));
    }
    hl_terrain_destroy(other);
    hl_terrain_destroy(terrain);
    hl_mask_destroy(mask);
    assert_int_equal(ledger_close(&ledger), 0);
    return !done;
}

TEST(each_failed_allocation_is_reported_and_changes_and_leaks_nothing) {
    for (int which = 0; which < TERRAIN_CALLS; which++) {
        int failing_request = 1;
        while (fails_cleanly(which, failing_request)) {
            failing_request++;
        }
        assert_true(failing_request > 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solid_and_clear_stretches_take_almost_no_memory),
        cmocka_unit_test(memory_follows_the_detail_and_is_used_again),
        cmocka_unit_test(with_room_no_edit_copy_or_query_allocates),
        cmocka_unit_test(each_failed_allocation_is_reported_and_changes_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
