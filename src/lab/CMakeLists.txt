hairline_add_module(lab
    SOURCES input.c lab.c state.c
            lesson/bits.c lesson/recap.c lesson/shapes.c lesson/step.c lesson/sweep.c
            lesson/words.c
            pages/lesson_page.c pages/masks_page.c pages/methods_page.c pages/sandbox_page.c
            pages/swarm_page.c
            subjects/actor.c subjects/bench.c subjects/example.c subjects/gallery.c
            subjects/method.c subjects/sandbox.c subjects/stopwatch.c subjects/swarm.c
            tools/cutting.c tools/export.c tools/files.c tools/handling.c tools/recipe.c
            tools/tools.c
            widgets/arena.c widgets/cards.c widgets/notes.c widgets/panes.c widgets/sidebar.c
            widgets/thumbs.c widgets/view.c
    USES hairline_sprites hairline_ui)
