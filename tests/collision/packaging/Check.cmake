# Takes the library home as a user would, in the folder WORK, and builds and runs the example of
# docs/library.md and a C++ program. ROUTE is static, shared, core (no SDL) or fetch.
cmake_minimum_required(VERSION 3.21)

function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK}
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\nended with ${status}:\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(build source folder)
    run(${CMAKE_COMMAND} -S ${source} -B ${folder} -G ${GENERATOR} -DCMAKE_BUILD_TYPE=Debug
        -DCMAKE_C_COMPILER=${CC} -DCMAKE_INSTALL_LIBDIR=lib
        -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_image=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_ttf=ON ${ARGN})
    run(${CMAKE_COMMAND} --build ${folder} --config Debug)
endfunction()

function(run_example program)
    run(${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy ${program})
    if(NOT output STREQUAL "touched at 238, 54\n")
        message(FATAL_ERROR "The example printed: ${output}")
    endif()
endfunction()

function(check_symbols)
    file(GLOB archives ${prefix}/lib/*.a)
    file(GLOB shared ${prefix}/lib/*.so)
    if(shared)
        run(${NM} --dynamic --defined-only ${shared})
    else()
        run(${NM} --extern-only --defined-only ${archives})
    endif()
    string(REGEX MATCHALL " [A-Za-z] [^\n]+" symbols "${output}")
    set(strangers ${symbols})
    # Names that begin with an underscore are the toolchain's.
    list(FILTER strangers EXCLUDE REGEX "^ . (hl_|_)")
    if(strangers OR NOT " T hl_overlaps" IN_LIST symbols)
        message(FATAL_ERROR "The library must export hl_ symbols and no others: ${symbols}")
    elseif(shared AND " T hl_fail" IN_LIST symbols)
        message(FATAL_ERROR "The shared library exports its internal functions")
    endif()
endfunction()

function(check_pkg_config package source program)
    run(${CMAKE_COMMAND} -E env "PKG_CONFIG_PATH=${prefix}/lib/pkgconfig:$ENV{PKG_CONFIG_PATH}"
        pkg-config --cflags --libs ${package})
    separate_arguments(flags UNIX_COMMAND "${output}")
    run(${CC} -Wall -Wextra -Werror ${source} ${flags} -Wl,-rpath,${prefix}/lib -o ${program})
endfunction()

file(REMOVE_RECURSE ${WORK})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/user DESTINATION ${WORK})
file(READ ${SOURCE}/docs/library.md page)
string(REGEX MATCH "```c\n([^`]+)```" _ "${page}")
file(WRITE ${WORK}/user/example.c "${CMAKE_MATCH_1}")

if(ROUTE STREQUAL "fetch")
    file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/src DESTINATION ${WORK}/remote)
    run(git -C remote init --quiet)
    run(git -C remote checkout --quiet -B main)
    run(git -C remote add .)
    run(git -C remote -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false
        commit --quiet --message test)
    build(user user-build -DHAIRLINE_URL=file://${WORK}/remote)
else()
    string(COMPARE EQUAL ${ROUTE} shared is_shared)
    string(COMPARE EQUAL ${ROUTE} core without_sdl)
    build(${SOURCE} build -DHAIRLINE_GAME=OFF -DHAIRLINE_TESTS=OFF -DBUILD_SHARED_LIBS=${is_shared}
        -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=${without_sdl})
    run(${CMAKE_COMMAND} --install build --config Debug --prefix ${WORK}/installed)
    # The package must not remember where it was built or installed.
    set(prefix ${WORK}/moved)
    file(RENAME ${WORK}/installed ${prefix})
    file(REMOVE_RECURSE ${WORK}/build)
    build(user user-build -DCMAKE_PREFIX_PATH=${prefix})
endif()

run(${WORK}/user-build/from_cpp)
if(NOT ROUTE STREQUAL "core")
    run_example(${WORK}/user-build/example)
endif()
if(prefix AND CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
    check_symbols()
    if(NOT ROUTE STREQUAL "core")
        check_pkg_config(hairline-collision-sdl user/example.c example)
        run_example(${WORK}/example)
    endif()
endif()
