#include "art/art.h"
#include "game/catalog.h"
#include "game/pilot.h"
#include "support/test.h"

/* What release 1.0 flew. Between them these reach every branch of the pilots. */
TEST(every_pilot_flies_as_it_was_released) {
    static const struct {
        pilot_style style;
        int seed, start, idle_ticks, ticks;
        uint64_t hash;
    } FLIGHTS[] = {
        {PILOT_EXPERT, 4, 9, 0, 1800, UINT64_C(0xA460E2F2E8962A0D)},
        {PILOT_DODGER, 3, 0, 0, 2400, UINT64_C(0x5E821BEEF2849262)},
        {PILOT_DODGER, 5, 8, 0, 1800, UINT64_C(0xFF3017B4E0257DE3)},
        {PILOT_BEGINNER, 1, 0, 0, 3600, UINT64_C(0x81DD374DE7D1E837)},
        {PILOT_BEGINNER, 2, 7, 0, 3600, UINT64_C(0xEBD3DE4482DC3A28)},
        {PILOT_BEGINNER, 3, 7, 0, 3600, UINT64_C(0xA704B0A115A94269)},
        /* It takes over three ticks before a crash, and then one: too late. */
        {PILOT_EXPERT, 3, 0, 374, 1200, UINT64_C(0x8028BE16A6EA885F)},
        {PILOT_EXPERT, 3, 0, 376, 1200, UINT64_C(0x92A2823A7F01FBD0)},
    };
    art *pictures = art_load(catalog_classic()->rules, NULL);
    game_state *game = game_create(art_kit(pictures));
    for (size_t i = 0; i < sizeof FLIGHTS / sizeof FLIGHTS[0]; i++) {
        pilot *flying = pilot_create(art_kit(pictures), FLIGHTS[i].style);
        game_start(game, (game_setup){.stage = catalog_classic(),
                                      .seed = FLIGHTS[i].seed,
                                      .start = FLIGHTS[i].start});
        while (!game_is_over(game) && game_ticks(game) < FLIGHTS[i].ticks) {
            bool idle = game_ticks(game) < FLIGHTS[i].idle_ticks;
            game_tick(game, idle ? (command){0} : pilot_command(flying, game));
        }
        assert_int_equal(game_hash(game), FLIGHTS[i].hash);
        pilot_destroy(flying);
    }
    game_destroy(game);
    art_destroy(pictures);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_pilot_flies_as_it_was_released)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
