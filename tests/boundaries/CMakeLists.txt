set(check -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckBoundaries.cmake)
add_test(NAME boundaries COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src ${check})

# Shows that the check finds a breach: `code`, alone in `file`, must draw `complaint`.
function(add_breach name file code complaint)
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${sources}/${file} "${code}\n")
    add_test(NAME boundaries_refuse_${name} COMMAND ${CMAKE_COMMAND} -DSOURCES=${sources} ${check})
    set_tests_properties(boundaries_refuse_${name} PROPERTIES PASS_REGULAR_EXPRESSION ${complaint})
endfunction()

add_breach(module audio/a.c "#include \"render/text.h\"" "audio may not use render")
add_breach(sdl collision/a.c "#include <SDL.h>" "collision may not use SDL2")
add_breach(clock pilot/a.c "#include <time.h>" "no file, clock or float")
add_breach(float game/a.c "/* a double take */ int half = 3 * 0.5f;" "has 0.5")
