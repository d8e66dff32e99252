# How every target of the project is compiled, and how a module is declared.

function(hairline_compile_options target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    # SDL.h would read every x86 intrinsic, which takes longer than most files here.
    target_compile_definitions(${target} PRIVATE SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H
                                                 SDL_DISABLE_XMMINTRIN_H SDL_DISABLE_EMMINTRIN_H)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
            -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef)
    endif()
    if(CMAKE_C_COMPILER_ID MATCHES Clang)
        # Our constants are enumerators, which in C are plain ints.
        target_compile_options(${target} PRIVATE -Wno-enum-float-conversion)
    endif()
    if(MINGW)
        # SDL_PRIs64 is "I64d" there.
        target_compile_options(${target} PRIVATE -Wno-pedantic-ms-format)
    endif()
    if(HAIRLINE_WERROR)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
endfunction()

# hairline_add_module(NAME SOURCES ... USES ...) makes the static library hairline_NAME.
# Its headers are included as "NAME/header.h".
function(hairline_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "SOURCES;USES")
    add_library(hairline_${name} STATIC ${module_SOURCES})
    target_include_directories(hairline_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(hairline_${name} PUBLIC ${module_USES})
    hairline_compile_options(hairline_${name})
    if(EMSCRIPTEN AND HAIRLINE_WASM_SIMD)
        target_compile_options(hairline_${name} PUBLIC -msimd128 -mnontrapping-fptoint -mbulk-memory)
    endif()
endfunction()
