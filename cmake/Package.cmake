# Installs the game and the tool, and packs them: a .deb and a .tar.gz with the library on Linux, a
# zip on Windows, an application on macOS, and a folder and its zip for the web. The library has install rules of its own.

set(package_files ${CMAKE_CURRENT_LIST_DIR}/package)

if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/Site.cmake)
    return()
endif()

set(application_id org.hairline.Hairline)
set(CPACK_PACKAGE_VENDOR "The Hairline project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <hairline@example.org>" CACHE STRING
    "Whom a package names as its maintainer. Give a real address before you publish one")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

function(hairline_install_manual program section summary)
    set(page ${PROJECT_BINARY_DIR}/${program}.${section})
    add_custom_command(OUTPUT ${page}.gz
        COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${program}> -DPAGE=${page}
                -DVERSION=${PROJECT_VERSION} -DSUMMARY=${summary} -P ${package_files}/manual.cmake
        DEPENDS ${program} ${package_files}/manual.cmake VERBATIM)
    add_custom_target(${program}_manual ALL DEPENDS ${page}.gz)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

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
    execute_process(COMMAND gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                    OUTPUT_FILE ${PROJECT_BINARY_DIR}/changelog.gz COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS CHANGELOG.md)
    install(FILES ${PROJECT_BINARY_DIR}/changelog.gz TYPE DOC)
    if(NOT CMAKE_CROSSCOMPILING)
        hairline_install_manual(hairline 6 "an asteroid dodger with pixel-exact collision")
        hairline_install_manual(hairline-mask 1 "show and test the collision masks of images")
    endif()

    set(CPACK_GENERATOR TGZ)
    string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
endif()

if(APPLE)
    configure_file(${package_files}/Info.plist.in Info.plist @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION Hairline.app/Contents)
    install(FILES assets/icon.icns DESTINATION Hairline.app/Contents/Resources)
    install(TARGETS hairline DESTINATION Hairline.app/Contents/MacOS)
elseif(UNIX)
    configure_file(${package_files}/metainfo.xml.in ${application_id}.metainfo.xml @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${application_id}.metainfo.xml
            DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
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
    # A package under "games" keeps its programs in /usr/games, and this one has a tool and a library.
    set(CPACK_DEBIAN_PACKAGE_SECTION misc)
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "asteroid dodger, and its pixel-exact collision library")
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS libsdl2-dev)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Skim to charge. Cut through. Lose only what you touch.
The package also holds hairline-mask and the library's development files.")
endif()

include(CPack)
