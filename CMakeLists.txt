cmake_minimum_required(VERSION 3.21)
project(hairline VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "An asteroid dodger and its pixel-exact collision library")

# Inside another project only the library is built.
option(HAIRLINE_GAME "Build the game and hairline-mask" ${PROJECT_IS_TOP_LEVEL})
option(HAIRLINE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HAIRLINE_SDL "Build what needs SDL2; without it, the core and the game's rules" ON)
option(HAIRLINE_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
include(cmake/Modules.cmake)
include(cmake/Dependencies.cmake)

hairline_add_folders(src/collision)
if(HAIRLINE_GAME)
    hairline_add_folders(src/game src/pilot)
endif()
if(HAIRLINE_GAME AND HAIRLINE_SDL)
    hairline_add_folders(src/sprites src/art src/render src/audio src/store src/lab src/app
                         src/masktool)
endif()

if(HAIRLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
