hairline_add_module(input
    SOURCES aim.c bindings.c buttons.c input.c pads.c pointers.c steering.c target.c
    USES hairline_base hairline_game)
