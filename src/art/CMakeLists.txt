hairline_add_module(art SOURCES art.c shelf.c USES hairline_game hairline_sprites)
