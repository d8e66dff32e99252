# Windows x64 with MinGW. Programs are static, and run under wine.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_use_prefix(windows)

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-win32)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-win32)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# At random addresses, Debian's wine fails to start about once in a thousand times: "failed to map
# the shared user data". A container may not let them be fixed.
execute_process(COMMAND setarch -R true RESULT_VARIABLE refused ERROR_QUIET)
if(NOT refused)
    set(at_fixed_addresses setarch -R)
endif()

# A wine of its own, which leaves the user's alone and asks for neither Mono nor Gecko.
set(CMAKE_CROSSCOMPILING_EMULATOR env WINEPREFIX=${HAIRLINE_PREFIX}/wine WINEDEBUG=-all
    LC_ALL=C.UTF-8 WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= ${at_fixed_addresses} wine)
