# add_example(NAME LIBRARY PRINTED ARGUMENT...) builds docs/examples/NAME.c, and runs it.
function(add_example name library printed)
    if(TARGET ${library} AND NOT EMSCRIPTEN)
        add_executable(example_${name} ${PROJECT_SOURCE_DIR}/docs/examples/${name}.c)
        target_link_libraries(example_${name} PRIVATE ${library})
        hairline_compile_options(example_${name})
        add_test(NAME example_${name} COMMAND example_${name} ${ARGN})
        set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${printed}"
            FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error"
            ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_VIDEO_DRIVER=dummy;${HAIRLINE_NO_DBUS}")
    endif()
endfunction()

add_example(rgba hairline::collision "boxes meet at x = 9, and pixels at x = 13")
add_example(sdl2 hairline::collision_sdl "touched at 238, 54")
add_example(sdl3 hairline::collision_sdl3 "touched at 238, 54")
add_example(platformer hairline::collision_sdl
            "reached the flag .* [1-9][0-9]+ on the lift and [1-9][0-9]+ on the ledge" --demo)
add_example(shooter hairline::collision_sdl "^0 blades left" --demo)
