hairline_add_module(game
    SOURCES carve.c contact.c event.c game.c game_hash.c hazard.c layout.c patterns_v1.c rules.c
            rules_v1.c score.c shape.c ship.c skim.c spawner.c units.c
    USES hairline::collision)
