hairline_add_module(art SOURCES art.c paint.c relief.c shelf.c USES hairline_game hairline_sprites)
