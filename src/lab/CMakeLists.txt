hairline_add_module(lab
    SOURCES actor.c arena.c bench.c cards.c cutting.c example.c files.c gallery.c handling.c input.c
            lab.c method.c notes.c panes.c recipe.c sandbox.c sidebar.c state.c stopwatch.c swarm.c
            takeaway.c thumbs.c tools.c view.c
            page_lesson.c page_masks.c page_methods.c page_sandbox.c page_swarm.c
            lesson/bits.c lesson/shapes.c lesson/step.c lesson/sweep.c lesson/word_test.c
            lesson/words.c
    USES hairline_sprites hairline_ui)
