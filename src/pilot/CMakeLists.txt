hairline_add_module(pilot SOURCES forecast.c pilot.c search.c taste.c USES hairline_game)
