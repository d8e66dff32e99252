hairline_add_module(render
    SOURCES scene.c
            debug/bite_loupe.c debug/cut_overlay.c debug/legend.c debug/loupe.c debug/magnifier.c
            debug/overlay.c debug/trace_overlay.c
            draw/canvas.c draw/fitted_glyph.c draw/label.c draw/palette.c draw/text.c draw/theme.c
            effects/callouts.c effects/classic_effects.c effects/effects.c effects/glow.c
            effects/hull_debris.c effects/lanes.c effects/world_effects.c
            figures/brush.c figures/ground_painter.c figures/hull_color.c figures/painter.c
            figures/portrait.c figures/stencil.c
            hud/boss_card.c hud/coach.c hud/deep_signs.c hud/guide.c hud/hud.c hud/medals.c
            hud/ship_dials.c hud/trial_cards.c hud/world_cards.c hud/world_hud.c
            sky/backdrop.c sky/belt_sky.c sky/parallax.c
    USES hairline_art hairline_game hairline_sprites hairline_sdl2_ttf)
