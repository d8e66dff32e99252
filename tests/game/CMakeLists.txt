hairline_add_test(game SOURCES test_game.c toy.c USES hairline_art)
hairline_add_test(pilots SOURCES test_pilots.c USES hairline_art)
hairline_add_test(game_toy SOURCES test_toy.c toy.c USES hairline_test_driver)
