# The collision library: hairline::collision, and where that SDL is at hand hairline::collision_sdl
# for SDL2 and hairline::collision_sdl3. BUILD_SHARED_LIBS chooses between static and shared.

option(HAIRLINE_INSTALL_LIBRARY "Install the collision library" ${PROJECT_IS_TOP_LEVEL})

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT CMAKE_CONFIGURATION_TYPES
   AND NOT "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}" MATCHES "[-/]O([1-3sxzg ]|fast|$)")
    message(NOTICE "hairline: this build has no optimisation, which makes the collision library 5 "
                   "to 12 times slower. Configure with "
                   "-DCMAKE_BUILD_TYPE=Release or RelWithDebInfo.")
endif()

function(hairline_add_library name)
    set(target hairline_${name})
    add_library(${target} ${ARGN})
    add_library(hairline::${name} ALIAS ${target})
    hairline_compile_options(${target})
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    string(REPLACE "_" "-" file_name ${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name} OUTPUT_NAME ${file_name}
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
        DEFINE_SYMBOL HL_BUILDING_SHARED C_VISIBILITY_PRESET hidden)
    if(NOT PROJECT_IS_TOP_LEVEL AND NOT HAIRLINE_INSTALL_LIBRARY)
        set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(NOT EMSCRIPTEN)
        # So that the static library can go into someone's plug-in.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
endfunction()

hairline_add_library(collision
    core/error.c core/geometry.c core/memory.c core/sort.c
    mask/bands.c mask/layout.c mask/mask.c mask/pixels.c mask/region.c mask/shapes.c mask/sheet.c
    mask/summary.c mask/trim.c
    edit/edit.c edit/morphology.c edit/sampler.c edit/transform.c edit/turning.c
    parts/border.c parts/convex.c parts/flood.c parts/moments.c parts/outlines.c parts/parts.c
    parts/simplify.c parts/trace.c
    query/contact.c query/nearest.c query/obstacle.c query/overlap.c query/pair_table.c
    query/separation.c
    motion/bounce.c motion/face_normal.c motion/move.c motion/path.c motion/push.c
    motion/surroundings.c motion/sweep.c motion/sweep_turning.c motion/walker.c
    scene/lanes.c scene/pairs.c scene/scene.c scene/search.c
    terrain/paint.c terrain/saving.c terrain/terrain.c terrain/tree.c
    kernel/avx2.c kernel/avx512.c kernel/kernel.c kernel/neon.c kernel/portable.c kernel/simd128.c)

# gcc would move the kernels' scalar arithmetic into vector registers, which slows them down.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
    set_source_files_properties(kernel/avx2.c kernel/avx512.c
        PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
endif()

# A WebAssembly module cannot ask at run time: an engine without vectors refuses all of it.
if(EMSCRIPTEN)
    option(HAIRLINE_WASM_SIMD "Use WebAssembly's vectors in the collision library" ON)
    if(HAIRLINE_WASM_SIMD)
        target_compile_options(hairline_collision PRIVATE -msimd128)
        # It stays what a build without them runs, to check and measure the other kernel against.
        set_source_files_properties(kernel/portable.c PROPERTIES COMPILE_OPTIONS -mno-simd128)
    else()
        target_compile_definitions(hairline_collision PRIVATE HL_NO_WASM_SIMD)
    endif()
endif()

# kernel/kernel.h says why MinGW's gcc needs this. Unlike the remedy there, it outlasts -flto.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    include(CheckCCompilerFlag)
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move HAIRLINE_UNALIGNED_SPILLS)
    if(HAIRLINE_UNALIGNED_SPILLS)
        target_compile_options(hairline_collision PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_definitions(hairline_collision PRIVATE HL_UNALIGNED_SPILLS)
    endif()
endif()

# A parent project may have brought its own SDL. The installed package finds it again, whichever
# kind the user has.
function(hairline_add_adapter name sdl)
    if(NOT TARGET ${sdl}::${sdl} AND NOT TARGET ${sdl}::${sdl}-static)
        find_package(${sdl} CONFIG QUIET)
    endif()
    string(TOLOWER sdl/${sdl}.c version)
    foreach(found ${sdl}::${sdl} ${sdl}::${sdl}-static)
        if(TARGET ${found} AND NOT TARGET hairline_${name})
            hairline_add_library(${name}
                sdl/following.c sdl/pose.c sdl/reader.c sdl/surfaces.c ${version})
            target_link_libraries(hairline_${name}
                PUBLIC hairline_collision $<BUILD_INTERFACE:${found}>)
        endif()
    endforeach()
endfunction()

if(HAIRLINE_SDL)
    hairline_add_adapter(collision_sdl SDL2)
    hairline_add_adapter(collision_sdl3 SDL3)
    if(TARGET hairline_collision_sdl3)
        target_compile_definitions(hairline_collision_sdl3 PUBLIC HL_SDL3)
    elseif(NOT TARGET hairline_collision_sdl)
        message(STATUS "Neither SDL2 nor SDL3 was found: there is hairline::collision, "
                       "and no adapter")
    endif()
endif()

# hairline.c and hairline.h, in the build's folder one-file.
if(PROJECT_IS_TOP_LEVEL OR HAIRLINE_INSTALL_LIBRARY)
    set(one_file ${PROJECT_BINARY_DIR}/one-file/hairline.c
                 ${PROJECT_BINARY_DIR}/one-file/hairline.h)
    get_target_property(core_sources hairline_collision SOURCES)
    list(JOIN core_sources "," core_sources)
    file(GLOB_RECURSE all_sources CONFIGURE_DEPENDS *.c *.h)
    add_custom_command(OUTPUT ${one_file}
        COMMAND ${CMAKE_COMMAND} -DSOURCES=${core_sources} -DVERSION=${PROJECT_VERSION}
                -DFOLDER=${PROJECT_BINARY_DIR}/one-file
                -P ${CMAKE_CURRENT_SOURCE_DIR}/package/OneFile.cmake
        DEPENDS ${all_sources} package/OneFile.cmake VERBATIM)
    add_custom_target(hairline_one_file ALL DEPENDS ${one_file})
endif()

if(HAIRLINE_INSTALL_LIBRARY)
    include(package/Install.cmake)
endif()
