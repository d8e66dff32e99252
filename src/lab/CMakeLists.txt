hairline_add_module(lab
    SOURCES actor.c bench.c cards.c control.c example.c gallery.c input.c lab.c method.c notes.c
            page_masks.c page_methods.c page_swarm.c sidebar.c stage.c swarm.c view.c
    USES hairline_render hairline_sprites)
