# The collision library: hairline::collision, and where SDL2 is at hand hairline::collision_sdl.
# BUILD_SHARED_LIBS chooses between static and shared.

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
    if(NOT EMSCRIPTEN)
        # So that the static library can go into someone's plug-in.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    endif()
endfunction()

hairline_add_library(collision
    bands.c bitmap.c border.c bounce.c build.c contact.c edit.c error.c face.c figure.c flood.c
    geometry.c lanes.c layout.c mask.c memory.c moments.c nearest.c obstacle.c overlap.c pairs.c
    parts.c path.c region.c sampler.c scene.c sheet.c simplify.c slide.c sort.c spin.c spread.c
    summary.c sweep.c trace.c transform.c trim.c
    terrain/changes.c terrain/paint.c terrain/terrain.c terrain/tree.c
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
    endif()
endif()

# kernel/kernel.h says why MinGW's gcc needs this.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    include(CheckCCompilerFlag)
    check_c_compiler_flag(-Wa,-muse-unaligned-vector-move HAIRLINE_UNALIGNED_SPILLS)
    if(HAIRLINE_UNALIGNED_SPILLS)
        target_compile_options(hairline_collision PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_definitions(hairline_collision PRIVATE HL_UNALIGNED_SPILLS)
    endif()
endif()

# A parent project may have brought its own SDL2.
if(HAIRLINE_SDL AND NOT TARGET SDL2::SDL2 AND NOT TARGET SDL2::SDL2-static)
    find_package(SDL2 CONFIG QUIET)
endif()
if(HAIRLINE_SDL AND TARGET SDL2::SDL2)
    set(sdl2 SDL2::SDL2)
elseif(HAIRLINE_SDL AND TARGET SDL2::SDL2-static)
    set(sdl2 SDL2::SDL2-static)
else()
    set(sdl2 "")
endif()

if(sdl2)
    hairline_add_library(collision_sdl sdl/carve.c sdl/masks.c sdl/reader.c sdl/surfaces.c)
    # The installed package finds SDL2 again, whichever kind the user has.
    target_link_libraries(hairline_collision_sdl
        PUBLIC hairline_collision $<BUILD_INTERFACE:${sdl2}>)
elseif(HAIRLINE_SDL)
    message(STATUS "SDL2 was not found: building hairline::collision without collision_sdl")
endif()

option(HAIRLINE_INSTALL_LIBRARY "Install the collision library" ${PROJECT_IS_TOP_LEVEL})
if(HAIRLINE_INSTALL_LIBRARY)
    include(package/Install.cmake)
endif()
