set(voyage assembly.c beams.c bite.c body.c boss.c choices.c course.c cracks.c cut.c figures.c
           fracture.c grid.c ground.c growth.c hash.c hull.c impulse.c items.c journey.c landing.c
           lanes.c light.c material.c meteors.c motion.c pieces.c placing.c rig.c rules.c scoring.c
           shapes.c skimming.c state.c tick.c tunnel.c view.c worm.c pilots/glare.c pilots/outlook.c
           pilots/pilot.c pilots/pupil.c pilots/router.c pilots/tactics.c pilots/temper.c worlds/belt.c
           worlds/keystone.c worlds/glacier.c worlds/wheel.c worlds/wreck.c worlds/lighthouse.c
           worlds/reef.c worlds/worm.c worlds/core.c worlds/heart.c charts/chart.c
           charts/chart_parts.c charts/entering.c charts/marks.c charts/matter.c charts/survey.c
           charts/trial.c)
list(TRANSFORM voyage PREPEND voyage/)

hairline_add_module(game
    SOURCES catalog.c event.c figure.c game.c kit.c pilot.c classic/classic.c ${voyage}
    USES hairline::collision)
