# Finds SDL and names it hairline_sdl2, hairline_sdl2_image and hairline_sdl2_ttf, whether the
# installed packages are shared or static.

function(hairline_name_dependency name package)
    add_library(${name} INTERFACE IMPORTED)
    if(TARGET ${package}::${package})
        target_link_libraries(${name} INTERFACE ${package}::${package})
    else()
        target_link_libraries(${name} INTERFACE ${package}::${package}-static)
    endif()
endfunction()

if(HAIRLINE_GAME AND HAIRLINE_SDL)
    find_package(SDL2 CONFIG REQUIRED)
    find_package(SDL2_image CONFIG REQUIRED)
    find_package(SDL2_ttf CONFIG REQUIRED)
    hairline_name_dependency(hairline_sdl2 SDL2)
    hairline_name_dependency(hairline_sdl2_image SDL2_image)
    hairline_name_dependency(hairline_sdl2_ttf SDL2_ttf)
endif()
