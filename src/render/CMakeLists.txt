hairline_add_module(render
    SOURCES aura.c backdrop.c bite_loupe.c callouts.c canvas.c coach.c cut_overlay.c effects.c
            fitted_glyph.c guide.c hud.c label.c lanes.c legend.c loupe.c magnifier.c overlay.c
            painter.c palette.c scene.c scenery.c scraps.c sector_effects.c text.c theme.c
            world_effects.c world_hud.c
    USES hairline_art hairline_game hairline_sprites
         hairline_sdl2_ttf)
