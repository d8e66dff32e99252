set(voyage assembly.c bite.c body.c boss.c course.c cut.c figures.c fracture.c grid.c hash.c hull.c
           impulse.c items.c landing.c material.c pieces.c rules.c scoring.c shapes.c skimming.c
           state.c tick.c view.c
           pilots/outlook.c pilots/pilot.c pilots/router.c pilots/tactics.c pilots/temper.c
           worlds/belt.c worlds/keystone.c)
list(TRANSFORM voyage PREPEND voyage/)

hairline_add_module(game
    SOURCES catalog.c event.c figure.c game.c kit.c pilot.c classic/classic.c ${voyage}
    USES hairline::collision)
