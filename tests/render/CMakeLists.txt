hairline_add_test(render_look SOURCES test_look.c USES hairline_render)
hairline_add_test(render_stencil SOURCES test_stencil.c USES hairline_render)
hairline_add_test(render_parallax SOURCES test_parallax.c USES hairline_render)
hairline_add_test(render_frames SOURCES test_frames.c USES hairline_render hairline_store)
