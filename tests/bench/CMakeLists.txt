# The target `bench` runs the benchmarks. They load pygame and read a thread's CPU time, which needs
# a POSIX system. For WebAssembly there is only bench_kernels.
if(NOT UNIX OR (CMAKE_CROSSCOMPILING AND NOT EMSCRIPTEN))
    return()
endif()

add_library(bench_collision_support STATIC
    collision/cell.c collision/pygame.c collision/race.c collision/shapes.c)
target_compile_definitions(bench_collision_support PUBLIC _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_collision_support PUBLIC collision_oracle ${CMAKE_DL_LIBS})
hairline_compile_options(bench_collision_support)

add_executable(bench_kernels collision/kernels.c)
target_link_libraries(bench_kernels PRIVATE bench_collision_support)
hairline_compile_options(bench_kernels)
if(EMSCRIPTEN)
    add_custom_target(bench COMMAND bench_kernels USES_TERMINAL)
    return()
endif()

add_executable(bench_collision
    collision/building.c collision/calls.c collision/crowds.c collision/main.c collision/maps.c
    collision/parts.c collision/queries.c collision/ranking.c collision/scaling.c
    collision/shooter.c collision/terrain.c collision/workbench.c)
target_compile_definitions(bench_collision PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(bench_collision PRIVATE bench_collision_support hairline::collision_sdl)
hairline_compile_options(bench_collision)

add_subdirectory(game)

add_executable(bench_pictures pictures.c)
target_link_libraries(bench_pictures PRIVATE test_easel)
hairline_compile_options(bench_pictures)

add_custom_target(bench COMMAND bench_collision COMMAND bench_game COMMAND bench_pictures
                  USES_TERMINAL)
