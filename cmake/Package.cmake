# Installs the game and the tool, and packs them: a .deb and a .tar.gz with the library on Linux, a
# zip on Windows, a folder for the web. The library has install rules of its own.

set(package_files ${CMAKE_CURRENT_LIST_DIR}/package)

if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/Site.cmake)
    return()
endif()

set(CPACK_PACKAGE_VENDOR "The Hairline project")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(WIN32)
    enable_language(RC)
    foreach(program hairline hairline-mask)
        configure_file(${package_files}/windows.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
        # The resource file has the manifest, and MSVC's linker would add a second.
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    endforeach()

    install(TARGETS hairline hairline-mask DESTINATION . COMPONENT game)
    install(FILES LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT game)
    install(FILES docs/playing.md DESTINATION . RENAME playing.txt COMPONENT game)
    install(FILES ${PROJECT_BINARY_DIR}/one-file/hairline.c ${PROJECT_BINARY_DIR}/one-file/hairline.h
            DESTINATION share/hairline COMPONENT game)
    if(HAIRLINE_PREFIX)
        install(DIRECTORY ${HAIRLINE_PREFIX}/licences DESTINATION . COMPONENT game)
        install(FILES ${package_files}/NOTICE.txt DESTINATION licences COMPONENT game)
    endif()

    set(CPACK_GENERATOR ZIP)
    set(CPACK_SYSTEM_NAME windows-x64)
    set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")
else()
    install(TARGETS hairline hairline-mask)
    install(FILES LICENSE TYPE DOC RENAME copyright)
    install(FILES README.md TYPE DOC)
    install(DIRECTORY docs TYPE DOC)

    set(CPACK_GENERATOR TGZ)
    string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
endif()

if(UNIX AND NOT APPLE)
    install(FILES ${package_files}/hairline.desktop
            DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES assets/icon.png RENAME hairline.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)

    # dpkg-shlibdeps works out the dependencies, and knows only the host's libraries.
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS libsdl2-dev)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Skim to charge. Cut through. Lose only what you touch.
The package also holds hairline-mask and the library's development files.")
endif()

include(CPack)
