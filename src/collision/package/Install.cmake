# Installs the library with its CMake package and pkg-config files, as the component "library".
# Every path in them is relative, so the prefix may be chosen late or moved.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hairline)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})

function(hairline_install_library name pc_description pc_requires pc_flags)
    string(REPLACE "_" "-" pc_name hairline-${name})
    install(TARGETS hairline_${name} EXPORT ${pc_name}
        ARCHIVE COMPONENT library LIBRARY COMPONENT library RUNTIME COMPONENT library)
    install(EXPORT ${pc_name} NAMESPACE hairline:: FILE ${name}-targets.cmake
        DESTINATION ${package_dir} COMPONENT library)
    configure_file(package/library.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
endfunction()

function(hairline_install_adapter name sdl pc_flags)
    if(NOT TARGET hairline_${name})
        return()
    endif()
    # A shared adapter finds the core beside it.
    if(APPLE)
        set_property(TARGET hairline_${name} APPEND PROPERTY INSTALL_RPATH @loader_path)
    else()
        set_property(TARGET hairline_${name} APPEND PROPERTY INSTALL_RPATH $ORIGIN)
    endif()
    string(TOLOWER ${sdl} pc_sdl)
    hairline_install_library(${name} "Collision masks from ${sdl} surfaces"
        "hairline-collision = ${PROJECT_VERSION}, ${pc_sdl}" "${pc_flags}")
endfunction()

hairline_install_library(collision "Pixel-exact collision on packed bit masks" "" "")
hairline_install_adapter(collision_sdl SDL2 "")
hairline_install_adapter(collision_sdl3 SDL3 " -DHL_SDL3")
install(DIRECTORY include/hairline DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT library)
install(FILES ${one_file} DESTINATION ${CMAKE_INSTALL_DATADIR}/hairline COMPONENT library)

write_basic_package_version_file(hairline-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES package/hairline-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/hairline-config-version.cmake
    DESTINATION ${package_dir} COMPONENT library)
