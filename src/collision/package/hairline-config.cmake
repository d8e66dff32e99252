# find_package(hairline) gives hairline::collision, and each adapter that was installed and whose
# SDL is found: hairline::collision_sdl for SDL2, and hairline::collision_sdl3. Name one under
# COMPONENTS to insist on it.

include(${CMAKE_CURRENT_LIST_DIR}/collision-targets.cmake)

macro(hairline_find_adapter name sdl)
    if(EXISTS ${CMAKE_CURRENT_LIST_DIR}/${name}-targets.cmake)
        if(NOT TARGET ${sdl}::${sdl} AND NOT TARGET ${sdl}::${sdl}-static)
            find_package(${sdl} CONFIG QUIET)
        endif()
        foreach(hairline_sdl ${sdl}::${sdl} ${sdl}::${sdl}-static)
            if(TARGET ${hairline_sdl} AND NOT TARGET hairline::${name})
                include(${CMAKE_CURRENT_LIST_DIR}/${name}-targets.cmake)
                set_property(TARGET hairline::${name} APPEND
                    PROPERTY INTERFACE_LINK_LIBRARIES ${hairline_sdl})
            endif()
        endforeach()
    endif()
endmacro()

hairline_find_adapter(collision_sdl SDL2)
hairline_find_adapter(collision_sdl3 SDL3)

foreach(hairline_component ${hairline_FIND_COMPONENTS})
    if(TARGET hairline::${hairline_component})
        set(hairline_${hairline_component}_FOUND TRUE)
    elseif(hairline_FIND_REQUIRED_${hairline_component})
        set(hairline_FOUND FALSE)
        set(hairline_NOT_FOUND_MESSAGE
            "hairline::${hairline_component} is not installed, or its SDL was not found")
    endif()
endforeach()
