#include "support/test.h"

#include "written_recipes.h"

TEST(the_c_that_the_lab_writes_makes_its_very_mask) {
    const struct {
        hl_mask *(*make)(void);
        uint64_t hash;
    } recipes[] = {ALL_RECIPES};
    for (size_t i = 0; i < SDL_arraysize(recipes); i++) {
        hl_mask *mask = recipes[i].make();
        if (!mask || hl_mask_count(mask) == 0 || hl_mask_hash(mask) != recipes[i].hash) {
            fail_msg("recipe %d gives another mask", (int)i);
        }
        hl_mask_destroy(mask);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_c_that_the_lab_writes_makes_its_very_mask)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
