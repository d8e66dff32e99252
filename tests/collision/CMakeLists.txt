add_library(collision_oracle STATIC
    support/grid.c support/hills.c support/oracle.c support/specimen.c support/trial.c)
target_include_directories(collision_oracle PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(collision_oracle PUBLIC hairline::collision $<$<NOT:$<BOOL:${MSVC}>>:m>)
hairline_compile_options(collision_oracle)

foreach(name bounce faults figures limits memory move oracle outlines pair_table parts pinned sampler
             scene shapes slide spin summary terrain terrain_memory)
    hairline_add_test(collision_${name} SOURCES test_${name}.c USES collision_oracle)
endforeach()
target_include_directories(test_collision_summary PRIVATE ${PROJECT_SOURCE_DIR}/src)
if(TARGET hairline::collision_sdl)
    hairline_add_test(collision_surfaces SOURCES test_surfaces.c
        USES collision_oracle hairline::collision_sdl)

    # It needs a display, so tests/long/pose.sh runs it.
    hairline_add_test(collision_pose SOURCES test_pose.c
        USES collision_oracle hairline::collision_sdl)
    set_tests_properties(collision_pose PROPERTIES DISABLED ON)

    include(ExtractCode.cmake)
    hairline_extract_code(${PROJECT_SOURCE_DIR}/docs/library-recipes.md recipes.h)
    hairline_add_test(collision_recipes SOURCES test_recipes.c
        USES collision_oracle hairline::collision_sdl)
    target_include_directories(test_collision_recipes PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endif()

if(TARGET hairline::collision_sdl3)
    hairline_add_test(collision_surfaces_sdl3 SOURCES test_surfaces.c
        USES collision_oracle hairline::collision_sdl3)
endif()

include(OneFile.cmake)
include(Examples.cmake)

if(UNIX AND NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    hairline_add_test(collision_threads SOURCES test_threads.c
        USES collision_oracle Threads::Threads)
endif()

# For tests/long/collision.sh.
add_executable(collision_oracle_run long/oracle_run.c)
add_executable(collision_largest long/test_largest.c)
target_include_directories(collision_largest SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
target_link_libraries(collision_oracle_run PRIVATE collision_oracle)
target_link_libraries(collision_largest PRIVATE collision_oracle ${CMOCKA_LIBRARY})
hairline_compile_options(collision_oracle_run)
hairline_compile_options(collision_largest)

if(NOT CMAKE_CROSSCOMPILING)
    set(routes core)
    if(TARGET hairline::collision_sdl)
        list(APPEND routes static shared fetch)
    endif()
    foreach(route IN LISTS routes)
        add_test(NAME collision_package_${route}
            COMMAND ${CMAKE_COMMAND} -DROUTE=${route} -DSOURCE=${PROJECT_SOURCE_DIR}
                -DWORK=${CMAKE_CURRENT_BINARY_DIR}/package-${route} -DGENERATOR=${CMAKE_GENERATOR}
                -DCC=${CMAKE_C_COMPILER} -DNM=${CMAKE_NM}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/Check.cmake)
        set_tests_properties(collision_package_${route} PROPERTIES LABELS packaging)
    endforeach()
endif()

if(TARGET hairline_sdl2_image AND NOT CMAKE_CROSSCOMPILING)
    add_executable(collision_figures figures/figures.c)
    target_compile_definitions(collision_figures PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(collision_figures
        PRIVATE collision_oracle hairline::collision_sdl hairline_sdl2_image)
    hairline_compile_options(collision_figures)
    add_custom_target(library_figures COMMAND collision_figures ${PROJECT_SOURCE_DIR}/docs/images)
endif()
