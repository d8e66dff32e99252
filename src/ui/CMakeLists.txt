hairline_add_module(ui
    SOURCES control.c control_draw.c menu.c names.c notices.c widgets.c
    USES hairline_input hairline_render)
