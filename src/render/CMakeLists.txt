hairline_add_module(render
    SOURCES aura.c backdrop.c canvas.c coach.c effects.c fitted_glyph.c hud.c label.c legend.c
            loupe.c magnifier.c overlay.c painter.c palette.c scene.c text.c theme.c
    USES hairline_art hairline_game hairline_sprites
         hairline_sdl2_ttf)
