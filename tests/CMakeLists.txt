add_subdirectory(boundaries)

# How .ci/platforms starts this build's game, a word to a line.
if(TARGET hairline AND NOT CMAKE_CONFIGURATION_TYPES)
    set(words ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:hairline>)
    list(JOIN words "\n" lines)
    file(GENERATE OUTPUT game-command.txt CONTENT "${lines}\n")
endif()

find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY NAMES cmocka cmocka-static)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
    # An empty test run would pass, and hide that nothing was tested.
    message(WARNING "cmocka was not found: the game builds, the tests do not")
    add_test(NAME cmocka_is_installed
             COMMAND ${CMAKE_COMMAND} -P ${PROJECT_SOURCE_DIR}/cmake/MissingCmocka.cmake)
    return()
endif()

# With a display but no session bus, libdbus tries to start one for SDL and leaks, which fails a
# test under ASan.
set(HAIRLINE_NO_DBUS DBUS_SESSION_BUS_ADDRESS=disabled:)

add_compile_definitions(FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# hairline_add_test(NAME SOURCES ... USES ...) builds the cmocka program test_NAME, which ctest
# runs without a display or a sound device.
function(hairline_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;USES")
    add_executable(test_${name} ${test_SOURCES})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_include_directories(test_${name} SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
    target_compile_definitions(test_${name} PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(test_${name} PRIVATE ${test_USES} ${CMOCKA_LIBRARY})
    hairline_compile_options(test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy;${HAIRLINE_NO_DBUS}")
endfunction()

add_subdirectory(collision)
if(HAIRLINE_GAME)
    add_subdirectory(classic)
endif()
if(HAIRLINE_GAME AND HAIRLINE_SDL)
    add_subdirectory(sprites)
    add_subdirectory(game)
    add_subdirectory(voyage)
    add_subdirectory(render)
    add_subdirectory(audio)
    add_subdirectory(store)
    add_subdirectory(stages)
    add_subdirectory(lab)
    add_subdirectory(app)
    add_subdirectory(masktool)
    add_subdirectory(system)
    add_subdirectory(fuzz)
    add_subdirectory(soak)
    add_subdirectory(bench)
endif()
