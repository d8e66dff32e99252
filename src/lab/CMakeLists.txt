hairline_add_module(lab
    SOURCES actor.c arena.c bench.c cards.c example.c gallery.c input.c lab.c method.c notes.c
            page_masks.c page_methods.c page_swarm.c sidebar.c state.c swarm.c thumbs.c tools.c
            view.c
    USES hairline_sprites hairline_ui)
