# The only tests that may look inside Classic. Its files are compiled one by one for them, and
# take the place of the game's own copy, in which all is static.
set(classic ${PROJECT_SOURCE_DIR}/src/game/classic)
file(GLOB classic_sources ${classic}/*.c)
list(REMOVE_ITEM classic_sources ${classic}/classic.c)
add_library(classic_inside OBJECT ${classic_sources})
target_link_libraries(classic_inside PUBLIC hairline_game)
hairline_compile_options(classic_inside)

function(add_classic_helper name)
    add_library(classic_${name} STATIC ${name}.c)
    target_include_directories(classic_${name} PUBLIC ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(classic_${name} PUBLIC ${ARGN})
    hairline_compile_options(classic_${name})
endfunction()

add_classic_helper(sandbox hairline_game)
foreach(topic contact pulse scoring ship spawner state)
    hairline_add_test(classic_${topic} SOURCES test_${topic}.c USES classic_inside classic_sandbox)
endforeach()

if(HAIRLINE_SDL)
    add_classic_helper(studio hairline_render)
    hairline_add_test(classic_field SOURCES test_field.c flight.c USES classic_inside hairline_art)
    foreach(topic overlay own_art seen_is_hit)
        hairline_add_test(classic_${topic} SOURCES test_${topic}.c
                          USES classic_inside classic_studio)
    endforeach()
endif()
