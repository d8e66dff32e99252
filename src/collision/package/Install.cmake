# Installs the library with its CMake package and pkg-config files, as the component "library".
# Every path in them is relative, so the prefix may be chosen late or moved.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/hairline)
file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH prefix_to_lib ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_include ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})

function(hairline_install_library name pc_description pc_requires)
    string(REPLACE "_" "-" pc_name hairline-${name})
    install(TARGETS hairline_${name} EXPORT ${pc_name}
        ARCHIVE COMPONENT library LIBRARY COMPONENT library RUNTIME COMPONENT library)
    install(EXPORT ${pc_name} NAMESPACE hairline:: FILE ${name}-targets.cmake
        DESTINATION ${package_dir} COMPONENT library)
    install(FILES include/hairline/${name}.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hairline COMPONENT library)
    configure_file(package/library.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${pc_name}.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)
endfunction()

hairline_install_library(collision "Pixel-exact collision on packed bit masks" "")
foreach(part motion parts shapes terrain)
    install(FILES include/hairline/collision_${part}.h
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/hairline COMPONENT library)
endforeach()
if(TARGET hairline_collision_sdl)
    # A shared adapter finds the core beside it.
    if(APPLE)
        set_property(TARGET hairline_collision_sdl APPEND PROPERTY INSTALL_RPATH @loader_path)
    else()
        set_property(TARGET hairline_collision_sdl APPEND PROPERTY INSTALL_RPATH $ORIGIN)
    endif()
    hairline_install_library(collision_sdl "Collision masks from SDL2 surfaces"
        "hairline-collision = ${PROJECT_VERSION}, sdl2")
endif()

write_basic_package_version_file(hairline-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES package/hairline-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/hairline-config-version.cmake
    DESTINATION ${package_dir} COMPONENT library)
