# Finds SDL and names it hairline_sdl2, hairline_sdl2_image and hairline_sdl2_ttf, whether the
# installed packages are shared or static, and whether they have CMake files or only pkg-config's.

# Makes the targets that the package's CMake files would, and sets its version.
function(hairline_ask_pkg_config package module)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(hairline_${module} QUIET IMPORTED_TARGET ${module})
    endif()
    if(NOT TARGET PkgConfig::hairline_${module})
        return()
    endif()
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_link_libraries(${package}::${package} INTERFACE PkgConfig::hairline_${module})
    if(package STREQUAL "SDL2" AND NOT TARGET SDL2::SDL2main)
        # Where it is needed, pkg-config's flags have it already.
        add_library(SDL2::SDL2main INTERFACE IMPORTED)
    endif()
    set(${package}_VERSION ${hairline_${module}_VERSION} PARENT_SCOPE)
endfunction()

# `module` is pkg-config's name for the package, and `oldest` the first version that will do.
function(hairline_find_dependency name package module oldest)
    find_package(${package} CONFIG QUIET)
    if(NOT TARGET ${package}::${package} AND NOT TARGET ${package}::${package}-static)
        hairline_ask_pkg_config(${package} ${module})
    endif()

    set(need "Hairline needs ${package} ${oldest} or later")
    if(TARGET ${package}::${package})
        set(found ${package}::${package})
    elseif(TARGET ${package}::${package}-static)
        set(found ${package}::${package}-static)
    else()
        message(FATAL_ERROR "${need}, and neither CMake nor pkg-config finds it. "
                "cmake/run.sh play installs it, or CMAKE_PREFIX_PATH can say where it is.")
    endif()
    # Debian 12 ships CMake files with a placeholder for the version.
    if("${${package}_VERSION}" MATCHES "^[0-9]" AND ${package}_VERSION VERSION_LESS oldest)
        message(FATAL_ERROR "${need}, but found ${${package}_VERSION}.")
    endif()
    add_library(${name} INTERFACE IMPORTED)
    target_link_libraries(${name} INTERFACE ${found})
endfunction()

# These are the versions of Ubuntu 22.04.
if(HAIRLINE_GAME AND HAIRLINE_SDL)
    hairline_find_dependency(hairline_sdl2 SDL2 sdl2 2.0.20)
    hairline_find_dependency(hairline_sdl2_image SDL2_image SDL2_image 2.0.5)
    hairline_find_dependency(hairline_sdl2_ttf SDL2_ttf SDL2_ttf 2.0.18)
endif()
