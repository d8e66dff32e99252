add_library(collision_oracle STATIC
    support/grid.c support/oracle.c support/specimen.c support/trial.c)
target_include_directories(collision_oracle PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(collision_oracle PUBLIC hairline::collision $<$<NOT:$<BOOL:${MSVC}>>:m>)
hairline_compile_options(collision_oracle)

foreach(name faults limits memory oracle pinned sampler scene shapes)
    hairline_add_test(collision_${name} SOURCES test_${name}.c USES collision_oracle)
endforeach()
if(TARGET hairline::collision_sdl)
    hairline_add_test(collision_surfaces SOURCES test_surfaces.c
        USES collision_oracle hairline::collision_sdl)
endif()
