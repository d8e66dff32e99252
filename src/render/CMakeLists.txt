hairline_add_module(render
    SOURCES aura.c backdrop.c bite_loupe.c brush.c callouts.c canvas.c coach.c cut_overlay.c
            effects.c fitted_glyph.c ground_painter.c guide.c hud.c label.c lanes.c legend.c loupe.c
            magnifier.c medals.c overlay.c painter.c palette.c portrait.c scene.c scenery.c scraps.c
            sector_effects.c stencil.c swatch.c text.c theme.c trace_overlay.c trial_cards.c
            vista.c world_cards.c world_effects.c world_hud.c
    USES hairline_art hairline_game hairline_sprites hairline_sdl2_ttf)
