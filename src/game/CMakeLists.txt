hairline_add_module(game
    SOURCES catalog.c event.c figure.c game.c kit.c pilot.c classic/classic.c
    USES hairline::collision)
