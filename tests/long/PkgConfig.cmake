# Builds the game as on a system whose SDL has no CMake files, and has it refuse one that is too old.
cmake_minimum_required(VERSION 3.21)

file(REMOVE_RECURSE ${WORK})

# It leaves `status`, and in `said` the output on one line.
function(configure folder)
    execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE} -B ${WORK}/${folder}
                            -DCMAKE_BUILD_TYPE=None -DHAIRLINE_TESTS=OFF
                            -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
                            -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_image=ON
                            -DCMAKE_DISABLE_FIND_PACKAGE_SDL2_ttf=ON ${ARGN}
                    RESULT_VARIABLE status OUTPUT_VARIABLE said ERROR_VARIABLE said)
    string(REGEX REPLACE "[ \n]+" " " said "${said}")
    set(status ${status} PARENT_SCOPE)
    set(said "${said}" PARENT_SCOPE)
endfunction()

function(expect_refusal complaint)
    configure(refused ${ARGN})
    if(status EQUAL 0 OR NOT said MATCHES "${complaint}")
        message(SEND_ERROR "wanted /${complaint}/, got: ${said}")
    endif()
    file(REMOVE_RECURSE ${WORK}/refused)
endfunction()

configure(found)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "${said}")
endif()
execute_process(COMMAND ${CMAKE_COMMAND} --build ${WORK}/found --target hairline --parallel 2
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
# A screenshot takes all three libraries.
execute_process(COMMAND ${WORK}/found/bin/hairline --headless --ticks 1 --screenshot ${WORK}/a.png
                COMMAND_ERROR_IS_FATAL ANY)

expect_refusal("needs SDL2 2.0.20 or later, and neither" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON)

file(WRITE ${WORK}/old/SDL2_ttf.pc "Name: SDL2_ttf\nDescription: Too old\nVersion: 2.0.15\n")
set(ENV{PKG_CONFIG_PATH} "${WORK}/old:$ENV{PKG_CONFIG_PATH}")
expect_refusal("needs SDL2_ttf 2.0.18 or later, but found 2.0.15")
