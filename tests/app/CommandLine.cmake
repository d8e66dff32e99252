# Runs the real program as a script would, and checks what it prints and how it exits.
cmake_minimum_required(VERSION 3.21)

file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK}/art)
set(ENV{SDL_VIDEODRIVER} dummy)
set(ENV{SDL_AUDIODRIVER} dummy)

# expect(STATUS PATTERN ARGUMENTS...): the pattern must match standard output on success, and
# standard error otherwise. It leaves them in `output` and `errors`.
function(expect status pattern)
    execute_process(COMMAND ${EMULATOR} ${HAIRLINE} ${ARGN} WORKING_DIRECTORY ${WORK} TIMEOUT 120
                    RESULT_VARIABLE got OUTPUT_VARIABLE out ERROR_VARIABLE err)
    string(REPLACE "\r" "" out "${out}")
    set(said "${err}")
    if(status EQUAL 0)
        set(said "${out}")
    endif()
    if(NOT got STREQUAL status OR NOT said MATCHES "${pattern}")
        message(SEND_ERROR "hairline ${ARGN}: wanted ${status} and /${pattern}/, got ${got}:\n"
                           "${out}${err}")
    endif()
    set(output "${out}" PARENT_SCOPE)
    set(errors "${err}" PARENT_SCOPE)
endfunction()

expect(0 "^hairline [0-9]+\\.[0-9]+\\.[0-9]+\n$" --version)
expect(0 "--headless" --help)
expect(2 "--sed is not an option" --sed 4)

expect(0 "^ticks=600 score=[0-9]+ hash=[0-9a-f]+ end=alive\n$"
       --headless --seed 3 --autopilot --ticks 600 --record "a run.hlr")
set(line "^${output}$")
expect(0 "${line}" --verify "a run.hlr")
expect(0 "${line}" --headless --seed 3 --autopilot --ticks 600 --debug --screenshot shot.png)
file(READ ${WORK}/shot.png size OFFSET 16 LIMIT 8 HEX)
if(NOT size STREQUAL "0000028000000168")
    message(SEND_ERROR "the screenshot is not 640 by 360")
endif()
expect(0 "end=crashed\n$" --headless --seed 3 --ticks 100000)

expect(0 "^classic mode\n" --stages)
expect(0 "${line}" --headless --stage classic --seed 3 --pilot expert --ticks 600)
expect(0 "^ticks=377 .*end=crashed\n$" --headless --stage classic --seed 3)
expect(0 "^ticks=2400 score=400 hash=5e821beef2849262 " --headless --seed 3 --pilot dodger --ticks 2400)
expect(1 "no stage \"clasic\"" --headless --stage clasic)
expect(1 "no stage \"clasic\"" --stage clasic --data-dir data)
expect(2 "expert, dodger or beginner" --headless --ticks 1 --pilot ace)

expect(1 "nothing.hlr" --verify nothing.hlr)
expect(1 "shot.png: it is not a Hairline replay" --verify shot.png)
expect(1 "shot.png: it is not a Hairline replay" --replay shot.png --data-dir data)
expect(1 "cannot write no/folder.hlr" --headless --ticks 1 --record no/folder.hlr)
expect(1 "nowhere" --headless --ticks 1 --assets nowhere)

file(COPY_FILE ${OUTLINES}/stone_0.png ${WORK}/art/stone_1.png)
expect(0 "replaced art.*\nticks=50 " --headless --ticks 50 --assets art --record modded.hlr)
expect(0 "replaced art.*\nticks=50 " --verify modded.hlr --assets art)
expect(1 "replaced art" --verify modded.hlr)
expect(0 "${line}" --verify "a run.hlr" --assets art)

file(COPY_FILE ${OUTLINES}/ship.png ${WORK}/art/shipp.png)
expect(0 "^ticks=600 " --verify "a run.hlr" --assets art)
if(NOT errors MATCHES "shipp.png replaces no built-in asset")
    message(SEND_ERROR "a misspelt asset went unmentioned: ${errors}")
endif()

if(NOT SYSTEM STREQUAL "Emscripten")
    set(measured "^first_frame_ms=[0-9]+\nframes=3 peak_memory_kb=[0-9]+\n$")
    expect(0 "${measured}" --frames 3 --data-dir data)
    expect(0 "${measured}" --frames 3 --data-dir data --replay "a run.hlr" --debug)
    expect(0 "${measured}" --frames 3 --data-dir data --lab shot.png)
    expect(0 "${measured}" --frames 3 --data-dir data --stage classic)
    expect(1 "nothing.png" --frames 3 --data-dir data --lab nothing.png)
    if(NOT EXISTS ${WORK}/data/settings.ini)
        message(SEND_ERROR "the first start left no settings.ini to edit")
    endif()
endif()

# A console with a screen of its own is a display, too.
if(SYSTEM STREQUAL "Linux" AND NOT EXISTS /dev/dri)
    unset(ENV{SDL_VIDEODRIVER})
    unset(ENV{DISPLAY})
    unset(ENV{WAYLAND_DISPLAY})
    set(ENV{XDG_RUNTIME_DIR} ${WORK})
    expect(1 "no display" --frames 3 --data-dir data)
endif()
