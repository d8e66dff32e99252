hairline_add_module(art SOURCES art.c USES hairline_game hairline_sprites hairline_sdl2)
