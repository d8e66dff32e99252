# Writes the whole library as FOLDER/hairline.c and FOLDER/hairline.h. SOURCES are the core's, with
# commas between.
#
# Text is only ever held in quoted strings: C is full of what CMake's lists take for their own.
cmake_minimum_required(VERSION 3.21)

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set(identifier "[A-Za-z_][A-Za-z0-9_]*")
set(own_include "#include [\"<](collision|hairline)/[^\n]*\n")
# Each kernel has its own copy of this, and all other headers come once.
set(strategy kernel/strategy.h)

function(read_without_own_includes file result)
    file(READ ${root}/${file} text)
    string(REGEX REPLACE "${own_include}" "" text "${text}")
    set(${result} "\n/* ==== ${file} ==== */\n\n${text}" PARENT_SCOPE)
endfunction()

# What a text defines outside any function, but for what it exports.
function(find_private_names text result)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" text "${text}")
    string(REGEX REPLACE "[][;]" "=" text "${text}")
    string(REGEX MATCHALL
           "\n(static|INLINE|OUT_OF_LINE|TARGET|typedef struct|typedef enum|}) [^=({]*"
           definitions "${text}")
    string(REGEX MATCHALL "\n(typedef )?enum [^}]*" enumerations "${text}")
    string(REGEX MATCHALL "[{,][ \n]*[A-Z][A-Z0-9_]*" constants "${enumerations}")
    set(names "")
    foreach(definition IN LISTS definitions constants)
        if(definition MATCHES "(${identifier}) *$")
            list(APPEND names ${CMAKE_MATCH_1})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES names)
    set(${result} ${names} PARENT_SCOPE)
endfunction()

function(append text)
    file(APPEND ${FOLDER}/hairline.c.new "${text}")
endfunction()

function(note_names names)
    set_property(GLOBAL APPEND PROPERTY taken_names ${names})
endfunction()

function(append_headers_of file)
    file(STRINGS ${root}/${file} includes REGEX "^#include \"collision/")
    foreach(include IN LISTS includes)
        string(REGEX REPLACE ".*\"collision/([^\"]*)\".*" "\\1" header "${include}")
        get_property(appended GLOBAL PROPERTY appended_headers)
        if(NOT header IN_LIST appended)
            set_property(GLOBAL APPEND PROPERTY appended_headers ${header})
            append_headers_of(${header})
            if(NOT header STREQUAL strategy)
                read_without_own_includes(${header} text)
                find_private_names("${text}" names)
                note_names("${names}")
                append("${text}")
            endif()
        endif()
    endforeach()
endfunction()

# A private name that is taken is given the file's name too, and no macro outlasts its file.
function(append_source file)
    file(READ ${root}/${file} text)
    read_without_own_includes(${strategy} inner)
    string(REGEX REPLACE "#(ifndef|define) COLLISION_KERNEL_STRATEGY_H\n|#endif\n$" ""
           inner "${inner}")
    string(REPLACE "#include \"collision/${strategy}\"\n" "${inner}" text "${text}")
    string(REGEX REPLACE "${own_include}" "" text "${text}")
    find_private_names("\n${text}" names)
    get_property(taken GLOBAL PROPERTY taken_names)
    get_filename_component(stem ${file} NAME_WE)
    foreach(name IN LISTS names)
        if(name IN_LIST taken)
            string(PREPEND text "#define ${name} ${name}_of_${stem}\n")
        endif()
    endforeach()
    note_names("${names}")
    string(REGEX MATCHALL "#define ${identifier}" macros "${text}")
    list(REMOVE_DUPLICATES macros)
    foreach(macro IN LISTS macros)
        string(REPLACE "#define" "#undef" macro "${macro}")
        string(APPEND text "${macro}\n")
    endforeach()
    append("\n/* ==== ${file} ==== */\n\n${text}")
endfunction()

function(append_sources)
    foreach(file IN LISTS ARGN)
        append_headers_of(${file})
    endforeach()
    foreach(file IN LISTS ARGN)
        append_source(${file})
    endforeach()
endfunction()

file(READ ${root}/../../LICENSE licence)
set(with_sdl "#if defined(HL_SDL2) || defined(HL_SDL3)")
set(header "/* Hairline ${VERSION}: pixel-exact collision. This file and hairline.c are generated.
 *
 * Add both to a project. They need C11 and libc, and no flag; but with no optimisation they are 5
 * to 12 times slower. For masks from SDL surfaces, define HL_SDL2 or HL_SDL3 throughout.

${licence}*/
")
foreach(part "" _motion _parts _shapes _terrain)
    read_without_own_includes(include/hairline/collision${part}.h text)
    string(APPEND header "${text}")
endforeach()
read_without_own_includes(include/hairline/collision_sdl.h text)
file(WRITE ${FOLDER}/hairline.h "${header}\n${with_sdl}\n${text}#endif\n")

file(WRITE ${FOLDER}/hairline.c.new
     "/* Hairline ${VERSION}, generated. hairline.h has the manual and the licence. */\n"
     "#include \"hairline.h\"\n")
string(REPLACE "," ";" sources ${SOURCES})
append_sources(${sources})
append("\n${with_sdl}\n")
append_sources(sdl/following.c sdl/pose.c sdl/reader.c sdl/surfaces.c)
append("\n#ifdef HL_SDL3\n")
append_source(sdl/sdl3.c)
append("\n#else\n")
append_source(sdl/sdl2.c)
append("#endif\n#endif\n")
file(RENAME ${FOLDER}/hairline.c.new ${FOLDER}/hairline.c)
