hairline_add_module(game
    SOURCES catalog.c event.c figure.c game.c kit.c pilot.c
            classic/classic.c
            voyage/choices.c voyage/hash.c voyage/invariants.c voyage/rules.c voyage/scoring.c
            voyage/shapes.c voyage/state.c voyage/tick.c
            voyage/bodies/attachments.c voyage/bodies/beams.c voyage/bodies/body.c
            voyage/bodies/cracks.c voyage/bodies/fracture.c voyage/bodies/grid.c
            voyage/bodies/growth.c voyage/bodies/impulse.c voyage/bodies/items.c
            voyage/bodies/motion.c voyage/bodies/pieces.c
            voyage/bosses/boss.c voyage/bosses/layered_boss.c voyage/bosses/worm_boss.c
            voyage/deep/chips.c voyage/deep/deck.c voyage/deep/descent.c
            voyage/field/ground.c voyage/field/journey.c voyage/field/placing.c
            voyage/field/spawner.c voyage/field/tunnel.c
            voyage/maps/map.c voyage/maps/map_bodies.c voyage/maps/map_builder.c
            voyage/maps/map_checks.c voyage/maps/map_marks.c voyage/maps/map_spawner.c
            voyage/maps/trial.c
            voyage/pilots/beam_forecast.c voyage/pilots/field_forecast.c voyage/pilots/pilot.c
            voyage/pilots/profile.c voyage/pilots/router.c voyage/pilots/tactics.c
            voyage/ship/bite.c voyage/ship/cut.c voyage/ship/hull.c voyage/ship/iron.c
            voyage/ship/landing.c voyage/ship/skimming.c
            voyage/view/figures.c voyage/view/lanes.c voyage/view/light.c voyage/view/view.c
            voyage/worlds/belt.c voyage/worlds/core.c voyage/worlds/glacier.c voyage/worlds/heart.c
            voyage/worlds/keystone.c voyage/worlds/lighthouse.c voyage/worlds/reef.c
            voyage/worlds/wheel.c voyage/worlds/worm.c voyage/worlds/wreck.c
    USES hairline::collision)
