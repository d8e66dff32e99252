# find_package(hairline) gives hairline::collision, and hairline::collision_sdl if that was
# installed and SDL2 is found. Name it under COMPONENTS to insist on it.

include(${CMAKE_CURRENT_LIST_DIR}/collision-targets.cmake)

if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/collision_sdl-targets.cmake
   AND NOT TARGET hairline::collision_sdl)
    if(NOT TARGET SDL2::SDL2 AND NOT TARGET SDL2::SDL2-static)
        find_package(SDL2 CONFIG QUIET)
    endif()
    foreach(hairline_sdl2 SDL2::SDL2 SDL2::SDL2-static)
        if(TARGET ${hairline_sdl2} AND NOT TARGET hairline::collision_sdl)
            include(${CMAKE_CURRENT_LIST_DIR}/collision_sdl-targets.cmake)
            set_property(TARGET hairline::collision_sdl APPEND
                PROPERTY INTERFACE_LINK_LIBRARIES ${hairline_sdl2})
        endif()
    endforeach()
endif()

foreach(hairline_component ${hairline_FIND_COMPONENTS})
    if(TARGET hairline::${hairline_component})
        set(hairline_${hairline_component}_FOUND TRUE)
    elseif(hairline_FIND_REQUIRED_${hairline_component})
        set(hairline_FOUND FALSE)
        set(hairline_NOT_FOUND_MESSAGE
            "hairline::${hairline_component} is not installed, or it needs SDL2, which was not found")
    endif()
endforeach()
