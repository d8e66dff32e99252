# The target `bench` runs the benchmarks. They load pygame and read a thread's CPU time, which needs
# a POSIX system.
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()

add_executable(bench_collision
    collision/building.c collision/cell.c collision/crowds.c collision/main.c collision/maps.c
    collision/parts.c collision/pygame.c collision/queries.c collision/race.c collision/scaling.c
    collision/shapes.c collision/terrain.c)
target_compile_definitions(bench_collision PRIVATE SDL_MAIN_HANDLED _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_collision
    PRIVATE collision_oracle hairline::collision_sdl ${CMAKE_DL_LIBS})
hairline_compile_options(bench_collision)

add_subdirectory(game)

add_custom_target(bench COMMAND bench_collision COMMAND bench_game USES_TERMINAL)
