set(check -P ${CMAKE_CURRENT_SOURCE_DIR}/CheckBoundaries.cmake)
add_test(NAME boundaries COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src ${check})

# Shows that the check finds a breach: `code`, alone in `file`, must draw `complaint`.
function(add_breach name file code complaint)
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${sources}/${file} "${code}\n")
    add_test(NAME boundaries_refuse_${name} COMMAND ${CMAKE_COMMAND} -DSOURCES=${sources} ${check})
    set_tests_properties(boundaries_refuse_${name} PROPERTIES PASS_REGULAR_EXPRESSION ${complaint})
endfunction()

add_breach(module audio/a.c "#include \"render/draw/text.h\"" "audio may not use render")
add_breach(sdl collision/a.c "#include <SDL.h>" "collision may not use SDL2")
add_breach(clock game/classic/a.c "#include <time.h>" "no file, clock or float")
add_breach(float game/a.c "/* a double take */ int half = 3 * 0.5f;" "has 0.5")
add_breach(leak game/classic/a.c "#include \"base/integer.h\"" "classic may not use arithmetic")
add_breach(file game/voyage/a.c "#include \"base/file.h\"" "voyage may not use base")
add_breach(state render/a.c "#include \"game/voyage/state.h\"" "render may not use voyage")

# add_check(NAME SCRIPT COMPLAINT DEFINITION...): with a complaint, the check must make it.
function(add_check name script complaint)
    add_test(NAME boundaries_${name}
             COMMAND ${CMAKE_COMMAND} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    if(complaint)
        set_tests_properties(boundaries_${name} PROPERTIES PASS_REGULAR_EXPRESSION ${complaint})
    endif()
endfunction()

set(classic_checksum -DCHECKSUM=fde99dfb98bdfb97ae0677974b00578d8e41615ba1c652e9584487c95510e5bb)
add_check(frozen CheckFrozen.cmake "" ${classic_checksum}
          -DFOLDER=${PROJECT_SOURCE_DIR}/src/game/classic)
add_check(refuse_change CheckFrozen.cmake "has changed" ${classic_checksum}
          -DFOLDER=${PROJECT_SOURCE_DIR}/src/game/classic/outlines)

set(prying ${CMAKE_CURRENT_BINARY_DIR}/prying)
file(WRITE ${prying}/src/game/a.c "#include \"classic/world.h\"\n")
add_check(private CheckPrivate.cmake "" -DROOT=${PROJECT_SOURCE_DIR})
add_check(refuse_prying CheckPrivate.cmake "looks inside Classic" -DROOT=${prying})

if(TARGET hairline_app AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_NM)
    foreach(module app art audio base collision collision_sdl game input lab masktool render sprites
                   stages store ui)
        list(APPEND libraries $<TARGET_FILE:hairline_${module}>)
    endforeach()
    list(JOIN libraries $<SEMICOLON> libraries)
    add_check(links CheckLinks.cmake "" -DNM=${CMAKE_NM} -DLIBRARIES=${libraries})

    set(circle ${CMAKE_CURRENT_BINARY_DIR}/circle)
    file(CONFIGURE OUTPUT ${circle}/a.c CONTENT "int b(void);\nint a(void) { return b(); }\n")
    file(CONFIGURE OUTPUT ${circle}/b.c CONTENT "int a(void);\nint b(void) { return a(); }\n")
    add_library(boundaries_circle STATIC ${circle}/a.c ${circle}/b.c)
    add_check(refuse_circle CheckLinks.cmake "in a circle" -DNM=${CMAKE_NM}
              -DLIBRARIES=$<TARGET_FILE:boundaries_circle>)
endif()
